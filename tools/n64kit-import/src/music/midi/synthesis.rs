//! Makes an instrument's sample for one octave: a tone that settles, and then a loop.

use super::instruments::{Instrument, Spectrum};
use crate::sound::RATE;
use std::f32::consts::{PI, TAU};

/// A sample is played at between half of this step and this.
const HIGHEST_STEP: f32 = 1.8;
const MIDDLE_STEP: f32 = 1.3;
/// Partials stay under this many cycles a sample, where the mixer's straight lines still follow them.
const FINEST: f32 = 0.22;
const MOST_HARMONICS: usize = 48;
/// Partials that are no harmonics are tuned to come round together after this many cycles.
const BELL_CYCLES: usize = 16;
/// A table has this many points to a sample, for the detuned copies of a chorus to read between them.
const OVERSAMPLING: usize = 4;

/// White noise from -1 to 1 that is the same in every build.
pub fn noise() -> impl FnMut() -> f32 {
    let mut state = 1_u32;
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as f32 / (1 << 23) as f32 - 1.0
    }
}

/// The samples in a cycle, for a note that reaches so many `cycles` in one sample of the output.
pub fn period_for(cycles: f32) -> usize {
    1 << ((HIGHEST_STEP / cycles).log2() as u32).clamp(2, 9)
}

/// The samples, and where their loop starts.
pub fn octave(instrument: &Instrument, period: usize) -> (Vec<f32>, Option<usize>) {
    let cycles = if matches!(instrument.spectrum, Spectrum::Bell(_)) { BELL_CYCLES } else { 1 };
    let hertz = MIDDLE_STEP * RATE as f32 / period as f32;
    // Low notes need more partials than high ones to sound as bright.
    let table = |cutoff: f32| {
        table(instrument.spectrum, cutoff * (262.0 / hertz).powf(0.6), period, cycles)
    };
    let [first, last] = instrument.brightness.map(table);
    let has_chorus = instrument.chorus > 0.0 && period <= 256;
    // In a chorus, one copy gains a cycle in the course of the loop, and one loses a cycle.
    let repeated = if has_chorus { (16_384 / period).clamp(96, 192) } else { cycles };
    let is_noisy = instrument.noise >= 1.0;
    let length = if is_noisy { 16_384 } else { repeated * period };
    let settling = ((instrument.settling * hertz) as usize).max(1) * period;

    let (mut noise, mut breath) = (noise(), 0.0);
    let sample = |at: usize| {
        let unsettled = (1.0 - at as f32 / settling as f32).max(0.0).powi(2);
        let wave = |point: usize| {
            last[point % last.len()] * (1.0 - unsettled) + first[point % last.len()] * unsettled
        };
        let point = at * OVERSAMPLING;
        let mut tone = wave(point);
        if has_chorus {
            let drift = point / repeated;
            tone += instrument.chorus
                * (wave(point + drift + last.len() / 3)
                    + 0.8 * wave(point - drift + last.len() / 7));
        }
        breath += 0.4 * (noise() - breath);
        if is_noisy {
            0.1 * tone + instrument.noise * breath
        } else {
            tone + instrument.noise * breath * unsettled.powi(4)
        }
    };
    ((0..settling + length).map(sample).collect(), Some(settling))
}

/// So many `cycles` of the spectrum, with the partials above the `cutoff`th fading out.
fn table(spectrum: Spectrum, cutoff: f32, period: usize, cycles: usize) -> Vec<f32> {
    let harmonics = |level: &dyn Fn(f32) -> f32| {
        Vec::from_iter((1..=MOST_HARMONICS).map(|it| (it as f32, level(it as f32))))
    };
    let partials = match spectrum {
        Spectrum::Saw => harmonics(&|number| 1.0 / number),
        Spectrum::Pulse(width) => harmonics(&|number| (PI * number * width).sin() / number),
        Spectrum::Harmonics(levels) => {
            harmonics(&|number| *levels.get(number as usize - 1).unwrap_or(&0.0))
        }
        Spectrum::Bell(partials) => partials.to_vec(),
    };
    let points = period * cycles * OVERSAMPLING;
    let sine: Vec<f32> = (0..points).map(|at| (TAU * at as f32 / points as f32).sin()).collect();
    let mut table = vec![0.0; points];
    for (ratio, level) in partials {
        if ratio <= (FINEST * period as f32).max(1.0) && level.abs() > 1e-4 {
            let level = level / (1.0 + (ratio / cutoff.max(1.0)).powi(4)).sqrt();
            let turns = (ratio * cycles as f32).round() as usize;
            table
                .iter_mut()
                .enumerate()
                .for_each(|(at, sum)| *sum += level * sine[at * turns % points]);
        }
    }
    table
}
