//! Turns a note's gains and steps, which it has for every block, into few orders.

use crate::music::score::{LONGEST_GLIDE, Level, WHOLE_STEP};

/// A straight line may be this part of a gain away from it: 0.7 dB.
const TOLERANCE: f32 = 0.08;
/// And this much more, 66 dB below full scale.
const FLOOR: f32 = 0.0005;
/// A step changes when it is this part out: 3 cents.
const PITCH_TOLERANCE: f32 = 0.0018;

/// The ends of straight lines that stay close to `gains`.
pub fn levels(gains: &[[f32; 2]]) -> Vec<(usize, [Level; 2])> {
    let fits = |from: usize, to: usize| {
        (0..2).all(|side| {
            let (first, rise) = (gains[from][side], gains[to][side] - gains[from][side]);
            (from + 1..to).all(|at| {
                let line = first + rise * (at - from) as f32 / (to - from) as f32;
                (line - gains[at][side]).abs() <= gains[at][side] * TOLERANCE + FLOOR
            })
        })
    };
    let (mut knots, mut from) = (vec![0], 0);
    while from + 1 < gains.len() {
        let (last, mut to, mut stride) =
            ((gains.len() - 1).min(from + LONGEST_GLIDE), from + 1, 128);
        while stride > 0 {
            if to + stride <= last && fits(from, to + stride) {
                to += stride;
            }
            stride /= 2;
        }
        knots.push(to);
        from = to;
    }
    knots.into_iter().map(|at| (at, gains[at].map(Level::near))).collect()
}

/// The steps that differ enough from the last, or at which a slide comes to rest.
pub fn steps(steps: &[f32]) -> Vec<(usize, u16)> {
    let (mut changes, mut last) = (Vec::new(), 0.0);
    for (at, &step) in steps.iter().enumerate() {
        if (step - last).abs() > step * PITCH_TOLERANCE
            || step != last && steps.get(at + 8) == Some(&step)
        {
            changes.push((at, (f64::from(step) * WHOLE_STEP).round() as u16));
            last = step;
        }
    }
    changes
}
