//! Follows each channel's controllers, as General MIDI defines them.

use super::block_at;
use crate::Asset;
use media_formats::midi::{Event, Message, Timeline};
use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::FRAC_PI_2;

const MODULATION: u8 = 1;
const DATA: u8 = 6;
const VOLUME: u8 = 7;
const PAN: u8 = 10;
const EXPRESSION: u8 = 11;
const FINE_DATA: u8 = 38;
const SUSTAIN: u8 = 64;
const SOUND_OFF: u8 = 120;
const RESET: u8 = 121;
const NOTES_OFF: u8 = 123;
/// The registered parameters that are followed.
const BEND_RANGE: [u8; 2] = [0, 0];
const FINE_TUNING: [u8; 2] = [0, 1];
const COARSE_TUNING: [u8; 2] = [0, 2];
const NO_PARAMETER: [u8; 2] = [127; 2];

/// What a channel does to its notes from some block on.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub from: usize,
    /// Left and right.
    pub gains: [f32; 2],
    pub semitones: f32,
    /// From 0 to 1.
    pub vibrato: f32,
}

/// A key that is played. Times are in blocks.
#[derive(Debug)]
pub struct Key {
    pub channel: u16,
    /// `None` on the drums' channel.
    pub program: Option<u8>,
    pub number: u8,
    pub velocity: u8,
    pub start: usize,
    /// When both the key and the pedal have let it go.
    pub release: usize,
}

/// A file's keys, in order, and its channels' settings.
#[derive(Default)]
pub struct Performance {
    pub keys: Vec<Key>,
    pub settings: BTreeMap<u16, Vec<Setting>>,
    /// What only colours the sound on a synthesiser that has it.
    unplayed: BTreeSet<&'static str>,
    unknown_controllers: BTreeSet<u8>,
    unknown_drums: BTreeSet<u8>,
}

struct Channel {
    program: u8,
    controllers: [u8; 128],
    parameter: [u8; 2],
    bend: f32,
    /// Semitones.
    bend_range: f32,
    tuning: [f32; 2],
    /// The keys that may still be held, by their places.
    sounding: Vec<usize>,
}

impl Default for Channel {
    fn default() -> Self {
        let mut controllers = [0; 128];
        for (number, value) in [(VOLUME, 100), (PAN, 64), (EXPRESSION, 127)] {
            controllers[usize::from(number)] = value;
        }
        let (parameter, sounding) = (NO_PARAMETER, Vec::new());
        Self {
            program: 0,
            controllers,
            parameter,
            bend: 0.0,
            bend_range: 2.0,
            tuning: [0.0; 2],
            sounding,
        }
    }
}

impl Channel {
    fn value(&self, controller: u8) -> f32 {
        f32::from(self.controllers[usize::from(controller)]) / 127.0
    }

    fn setting(&self, from: usize) -> Setting {
        let gain = (self.value(VOLUME) * self.value(EXPRESSION)).powi(2);
        let angle = (self.value(PAN) * 127.0 - 1.0).max(0.0) / 126.0 * FRAC_PI_2;
        Setting {
            from,
            gains: [angle.cos(), angle.sin()].map(|side| gain * side.max(0.0)),
            semitones: self.bend * self.bend_range + self.tuning[0] + self.tuning[1],
            vibrato: self.value(MODULATION),
        }
    }
}

/// Goes through the whole file.
pub fn follow(timeline: &Timeline) -> Performance {
    let (mut performance, mut channels) = (Performance::default(), BTreeMap::<u16, Channel>::new());
    for event in &timeline.events {
        let (channel, now) = (channels.entry(event.channel).or_default(), block_at(event.time));
        performance.follow(event, channel, now);
        if !matches!(event.message, Message::Note { .. })
            || !performance.settings.contains_key(&event.channel)
        {
            performance.settings.entry(event.channel).or_default().push(channel.setting(now));
        }
    }
    for channel in channels.values_mut() {
        performance.pedal(channel, false, block_at(timeline.end));
    }
    if timeline.exclusive_messages > 0 {
        performance.unplayed.insert("system-exclusive messages");
    }
    performance
}

impl Performance {
    /// Says what will not be heard.
    pub fn tell(&self, asset: &mut Asset) {
        if !self.unplayed.is_empty() {
            asset.fact("not played", Vec::from_iter(self.unplayed.clone()).join(", "));
        }
        let list =
            |numbers: &BTreeSet<u8>| Vec::from_iter(numbers.iter().map(u8::to_string)).join(", ");
        if !self.unknown_controllers.is_empty() {
            asset.warn(format!(
                "these controllers have no effect: {}",
                list(&self.unknown_controllers)
            ));
        }
        if !self.unknown_drums.is_empty() {
            asset.warn(format!(
                "these keys of channel 10 are no drums, and click: {}",
                list(&self.unknown_drums)
            ));
        }
    }

    fn follow(&mut self, event: &Event, channel: &mut Channel, now: usize) {
        match event.message {
            Message::Note { key, velocity, end } => {
                let keys = &mut self.keys;
                if channel.value(SUSTAIN) < 0.5 {
                    channel.sounding.retain(|&index| keys[index].release > now);
                }
                // A string that is struck again under the pedal sounds once.
                for index in channel
                    .sounding
                    .extract_if(.., |index| keys[*index].number == key)
                    .collect::<Vec<_>>()
                {
                    keys[index].release = now;
                }
                channel.sounding.push(keys.len());
                let program = (!event.is_for_drums()).then_some(channel.program);
                keys.push(Key {
                    channel: event.channel,
                    program,
                    number: key,
                    velocity,
                    start: now,
                    release: block_at(end),
                });
                if program.is_none() && super::drums::drum(key).is_none() {
                    self.unknown_drums.insert(key);
                }
            }
            Message::Program(program) => {
                channel.program = program;
                self.unplayed
                    .extend((event.is_for_drums() && program > 0).then_some("choice of drum kit"));
            }
            Message::Bend(bend) => channel.bend = bend,
            Message::Pressure => self.unplayed.extend(["aftertouch"]),
            Message::Control(number, value) => self.control(channel, number, value, now),
        }
    }

    fn control(&mut self, channel: &mut Channel, number: u8, value: u8, now: usize) {
        match (number, channel.parameter) {
            (SUSTAIN, _) => self.pedal(channel, value >= 64, now),
            (RESET, _) => {
                self.pedal(channel, false, now);
                channel.controllers[usize::from(MODULATION)] = 0;
                channel.controllers[usize::from(EXPRESSION)] = 127;
                (channel.bend, channel.parameter) = (0.0, NO_PARAMETER);
            }
            (SOUND_OFF | NOTES_OFF.., _) if number != RESET + 1 => {
                for &index in &channel.sounding {
                    self.keys[index].release = self.keys[index].release.min(now);
                }
            }
            (101, [_, low]) => channel.parameter = [value, low],
            (100, [high, _]) => channel.parameter = [high, value],
            (98 | 99, _) => channel.parameter = NO_PARAMETER,
            (DATA, BEND_RANGE) => channel.bend_range = value.into(),
            (FINE_DATA, BEND_RANGE) => {
                channel.bend_range = channel.bend_range.floor() + f32::from(value) / 100.0
            }
            (DATA, FINE_TUNING) => channel.tuning[0] = f32::from(value) / 64.0 - 1.0,
            (DATA, COARSE_TUNING) => channel.tuning[1] = f32::from(value) - 64.0,
            (DATA, _) => self.unplayed.extend(["one synthesiser's own parameters"]),
            // Those from 33 to 63 refine others by less than can be heard.
            (MODULATION | VOLUME | PAN | EXPRESSION | 33..=63 | 122, _) => {}
            _ if value == 0 => {}
            (0 | 32, _) => self.unplayed.extend(["choice of bank"]),
            (70..=79, _) => self.unplayed.extend(["controllers of tone"]),
            (91..=95, _) => self.unplayed.extend(["reverb and chorus"]),
            _ => self.unknown_controllers.extend([number]),
        }
        if number != SUSTAIN {
            channel.controllers[usize::from(number)] = value;
        }
    }

    fn pedal(&mut self, channel: &mut Channel, is_down: bool, now: usize) {
        if channel.value(SUSTAIN) >= 0.5 {
            for &index in &channel.sounding {
                self.keys[index].release = self.keys[index].release.max(now);
            }
        }
        if channel.value(SUSTAIN) < 0.5 || !is_down {
            channel.sounding.retain(|&index| self.keys[index].release > now);
        }
        channel.controllers[usize::from(SUSTAIN)] = 127 * u8::from(is_down);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn perform(messages: &[(f64, Message)]) -> Performance {
        let events = messages.iter().map(|&(time, message)| Event { time, channel: 0, message });
        follow(&Timeline { events: events.collect(), end: 9.0, ..Timeline::default() })
    }

    #[test]
    fn the_pedal_holds_the_notes_that_are_let_go_under_it() {
        let note = |key, end| Message::Note { key, velocity: 9, end };
        let performance = perform(&[
            (0.0, note(60, 0.5)),
            (0.0, note(62, 1.5)),
            (1.0, Message::Control(SUSTAIN, 127)),
            (1.0, note(64, 1.2)),
            (2.0, note(64, 2.2)),
            (2.0, note(65, 4.0)),
            (3.0, Message::Control(SUSTAIN, 0)),
        ]);
        let releases: Vec<_> = performance.keys.iter().map(|key| key.release).collect();
        assert_eq!(releases, [0.5, 3.0, 2.0, 3.0, 4.0].map(block_at));
    }

    #[test]
    fn the_wheel_has_the_range_that_is_set_and_what_is_not_followed_is_noted() {
        let controls = [(101, 0), (100, 0), (DATA, 12), (91, 40), (5, 9), (65, 0)];
        let mut messages =
            Vec::from(controls.map(|(number, value)| (0.0, Message::Control(number, value))));
        messages.push((1.0, Message::Bend(-0.5)));
        let performance = perform(&messages);
        assert_eq!(performance.settings[&0].last().unwrap().semitones, -6.0);
        assert_eq!(performance.unplayed, ["reverb and chorus"].into());
        assert_eq!(performance.unknown_controllers, [5].into());
    }
}
