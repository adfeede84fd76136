//! Changes how many samples a sound has, to an exact count so that a loop stays whole.

use std::f64::consts::PI;

/// The filter reaches this many of the slower rate's samples each way.
const REACH: f64 = 12.0;
/// It passes this much of what the slower rate can hold.
const BAND: f64 = 0.92;
/// It is worked out for this many places between two samples.
const PHASES: usize = 256;

/// What lies beyond a sound's ends, which the filter reaches into.
#[derive(Clone, Copy)]
pub enum Around<'a> {
    /// It is a loop.
    Itself,
    /// Silence comes before it, and this after it.
    Then(&'a [f32]),
}

/// The same sound in `length` samples.
pub fn resample(samples: &[f32], length: usize, around: Around) -> Vec<f32> {
    if length == samples.len() || length == 0 {
        return samples[..length].to_vec();
    }
    let stretch = (samples.len() as f64 / length as f64).max(1.0);
    let reach = (REACH * stretch).ceil() as usize;
    let filters: Vec<Vec<f32>> = (0..PHASES).map(|phase| filter(phase, reach, stretch)).collect();
    let sample = |at: isize| match around {
        Around::Itself => samples[at.rem_euclid(samples.len() as isize) as usize],
        Around::Then(next) => {
            let later = || next.get((at as usize).checked_sub(samples.len())?);
            samples.get(at as usize).or_else(later).copied().unwrap_or(0.0)
        }
    };
    let padded: Vec<f32> =
        (1 - reach as isize..=(samples.len() + reach) as isize).map(sample).collect();
    let at = |index: usize| {
        let place = (index * samples.len() * PHASES + length / 2) / length;
        dot(&filters[place % PHASES], &padded[place / PHASES..])
    };
    (0..length).map(at).collect()
}

/// A sinc in a Blackman window.
fn filter(phase: usize, reach: usize, stretch: f64) -> Vec<f32> {
    let tap = |index: usize| {
        let distance = index as f64 + 1.0 - reach as f64 - phase as f64 / PHASES as f64;
        let (angle, turn) = (PI * distance * BAND / stretch, PI * distance / reach as f64);
        let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
        sinc * (0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos())
    };
    let sum: f64 = (0..2 * reach).map(tap).sum();
    (0..2 * reach).map(|index| (tap(index) / sum) as f32).collect()
}

/// Macros are built without optimisation, where this loop is several times as fast as an iterator.
fn dot(filter: &[f32], samples: &[f32]) -> f32 {
    let (mut sum, mut index, taps) = (0.0, 0, filter.len());
    while index < taps {
        sum += filter[index] * samples[index];
        index += 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::peak;

    fn tone(cycles: usize, length: usize) -> Vec<f32> {
        (0..length)
            .map(|at| (2.0 * PI * (at * cycles) as f64 / length as f64).sin() as f32)
            .collect()
    }

    #[test]
    fn a_loop_keeps_its_tone_to_its_very_ends_and_what_is_too_high_is_removed() {
        for length in [320, 1000] {
            let (got, wanted) =
                (resample(&tone(30, 441), length, Around::Itself), tone(30, length));
            assert!(got.iter().zip(wanted).all(|(got, wanted)| (got - wanted).abs() < 0.002));
        }
        assert!(peak(&resample(&tone(200, 441), 320, Around::Itself)) < 0.002);
    }
}
