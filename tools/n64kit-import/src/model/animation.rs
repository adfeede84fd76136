//! Animations: what they say at any moment, and the keys that they are stored as.

use super::scene::{Node, ROTATION, TRANSLATION};
use glam::{Quat, Vec4};

/// Curves are followed in steps no longer than this, in seconds.
const LONGEST_STEP: f32 = 1.0 / 60.0;
/// A key's time is a part of its animation's length, in this many steps.
const TICKS: f32 = u16::MAX as f32;

pub struct Animation {
    pub name: String,
    pub seconds: f32,
    /// In the order of their nodes.
    pub tracks: Vec<Track>,
}

/// How one property of one node changes.
pub struct Track {
    pub node: usize,
    /// Its place in [`Node::rest`].
    pub property: usize,
    /// In order, and at least one.
    pub times: Vec<f32>,
    /// One for each time; for a spline, the slope before, the value, and the slope after.
    pub values: Vec<Vec4>,
    pub between: Between,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Between {
    Steps,
    Lines,
    Splines,
}

impl Track {
    pub fn at(&self, seconds: f32) -> Vec4 {
        let next = self.times.partition_point(|&time| time <= seconds);
        let (from, to) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let length = self.times[to] - self.times[from];
        let part = if from == to { 0.0 } else { (seconds - self.times[from]) / length };
        let unit = |value: Vec4| value.normalize_or(Vec4::W);
        let value = match self.between {
            Between::Steps => self.values[from],
            Between::Lines if self.property == ROTATION => {
                let [from, to] = [from, to].map(|key| Quat::from_vec4(unit(self.values[key])));
                from.slerp(to, part).into()
            }
            Between::Lines => self.values[from].lerp(self.values[to], part),
            Between::Splines => {
                let (start, end, left) =
                    (&self.values[3 * from..], &self.values[3 * to..], 1.0 - part);
                start[1].lerp(end[1], part * part * (3.0 - 2.0 * part))
                    + (start[2] * left - end[0] * part) * (length * part * left)
            }
        };
        if self.property == ROTATION { unit(value) } else { value }
    }

    /// Blender writes every property of every bone, moved or not.
    pub fn stays_at_rest(&self, node: &Node) -> bool {
        let rest = node.rest[self.property];
        let slack = 1e-5 * rest.abs().max_element().max(0.1);
        let is_rest = |value: Vec4| {
            value.abs_diff_eq(rest, slack)
                || self.property == ROTATION && value.abs_diff_eq(-rest, slack)
        };
        let middles = self.times.windows(2).map(|pair| pair[0] + (pair[1] - pair[0]) / 3.0);
        self.times.iter().copied().chain(middles).all(|time| is_rest(self.at(time)))
    }

    /// Adds it to `bytes` as the kit's `model/animation.rs` reads it: a byte each for the node and
    /// the property, the number of keys, and the size of a value's steps as a float; then for each
    /// key its tick and four values. All is big-endian.
    pub fn write(&self, node: u8, seconds: f32, bytes: &mut Vec<u8>) {
        let samples = self.samples(seconds);
        let largest = samples.iter().map(|key| key.1.abs().max_element()).fold(1e-6, f32::max);
        let keys =
            needed(&samples, largest * if self.property == TRANSLATION { 0.001 } else { 0.002 });
        let step = largest / f32::from(i16::MAX);
        bytes.extend([node, self.property as u8]);
        bytes.extend((keys.len().min(u16::MAX.into()) as u16).to_be_bytes());
        bytes.extend(step.to_be_bytes());
        for (tick, value) in keys.into_iter().take(u16::MAX.into()) {
            bytes.extend(tick.to_be_bytes());
            bytes.extend(
                value.to_array().map(|part| ((part / step).round() as i16).to_be_bytes()).concat(),
            );
        }
    }

    /// Enough values, by their ticks, that straight lines between them follow it.
    fn samples(&self, seconds: f32) -> Vec<(u16, Vec4)> {
        let mut samples: Vec<(u16, Vec4)> = Vec::new();
        let mut add = |tick: f32, mut value: Vec4| {
            samples.pop_if(|last| last.0 == tick as u16);
            // A rotation has two spellings, and a line between unlike ones goes the long way round.
            if self.property == ROTATION
                && samples.last().is_some_and(|last| last.1.dot(value) < 0.0)
            {
                value = -value;
            }
            samples.push((tick as u16, value));
        };
        let tick = |time: f32| (time / seconds.max(1e-6) * TICKS).round();
        for (index, &time) in self.times.iter().enumerate() {
            add(tick(time), self.at(time));
            let Some(&next) = self.times.get(index + 1) else { break };
            if self.between == Between::Steps {
                add((tick(next) - 1.0).max(tick(time)), self.at(time));
                continue;
            }
            let steps = ((next - time) / LONGEST_STEP).ceil().min(32.0) as u8;
            for between in
                (1..steps).map(|step| time + (next - time) * f32::from(step) / f32::from(steps))
            {
                add(tick(between), self.at(between));
            }
        }
        samples
    }
}

/// The samples without which a line would stray further than `slack`: Douglas and Peucker's way.
fn needed(samples: &[(u16, Vec4)], slack: f32) -> Vec<(u16, Vec4)> {
    let mut keys = vec![samples[0]];
    let (mut from, mut ends) = (0, vec![samples.len() - 1]);
    while let Some(&to) = ends.last() {
        let ((start, first), (end, last)) = (samples[from], samples[to]);
        let stray = |index: usize| {
            let (tick, value) = samples[index];
            let on_line = first.lerp(last, f32::from(tick - start) / f32::from(end - start));
            (index, (value - on_line).abs().max_element())
        };
        match (from + 1..to).map(stray).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, by)) if by > slack => ends.push(worst),
            _ => {
                keys.push(samples[to]);
                from = to;
                ends.pop();
            }
        }
    }
    if matches!(keys[..], [first, last] if first.1.abs_diff_eq(last.1, slack)) {
        keys.pop();
    }
    keys
}
