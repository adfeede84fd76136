//! Works out each note's gains and pitch for every block, and makes the samples that it needs.

use super::channels::{Key, Setting};
use super::instruments::{Instrument, instrument};
use super::{drums, synthesis};
use crate::music::BLOCK_SECONDS;
use crate::sound::{Bank, RATE, Sample, peak};
use mixer::BLOCK_SAMPLES;
use std::collections::HashMap;
use std::f32::consts::TAU;

const BLOCK: f32 = BLOCK_SECONDS as f32;
/// A note ends this far below its start: 42 dB.
const INAUDIBLE: f32 = 0.008;
/// A note is held for at least this many blocks, since some files give theirs no length.
const SHORTEST: usize = 6;
/// Any faster and a block would run off the end of the mixer's window.
const FASTEST: f32 = 1.87;
const VIBRATO_HERTZ: f32 = 5.5;
const VIBRATO_SEMITONES: f32 = 0.5;
/// A drum counts as held for this many blocks.
const DRUM_HELD: usize = 12;

/// One note. Times are in blocks.
#[derive(Default)]
pub struct Note {
    pub voice: u8,
    pub start: usize,
    pub release: usize,
    pub sample: usize,
    /// The root of its sample's mean power, where the peak is 1.
    pub strength: f32,
    /// A note ends the others that have the same.
    pub choke: Option<u8>,
    /// Left and right, at the start of each block and at the end of the last.
    pub gains: Vec<[f32; 2]>,
    pub steps: Vec<f32>,
}

impl Note {
    pub fn end(&self) -> usize {
        self.start + self.gains.len() - 1
    }

    pub fn is_held(&self, now: usize) -> bool {
        now < self.release.min(self.end())
    }

    /// How much would be lost by ending it `now`. Any held note is worth more than any other.
    pub fn worth(&self, now: usize) -> f32 {
        if now >= self.end() {
            return 0.0;
        }
        let coming = self.gains[now - self.start..].iter().step_by(8).take(8);
        let loudness =
            self.strength * coming.fold(1e-6, |most: f32, [left, right]| most.max(left + right));
        loudness + if self.is_held(now) { 16.0 } else { 0.0 }
    }

    /// Fades it over the block before `now`.
    pub fn end_at(&mut self, now: usize) {
        if now < self.end() {
            self.gains.truncate(now - self.start);
            self.gains.push([0.0; 2]);
        }
    }
}

/// What a sample is made for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// An instrument by its name, and the samples in one cycle.
    Octave(&'static str, usize),
    Drum(u8),
}

/// The samples that a piece has needed so far.
#[derive(Default)]
pub struct Orchestra {
    pub bank: Bank,
    pub samples: Vec<Sample>,
    /// Each one's index and strength.
    made: HashMap<Part, (usize, f32)>,
}

impl Orchestra {
    /// The note that `key` sounds, under its channel's `settings`.
    pub fn play(&mut self, key: &Key, settings: &[Setting]) -> Note {
        let envelope = match key.program {
            Some(program) => envelope(instrument(program), key),
            None => drums::drum(key.number).unwrap_or(drums::CLICK).envelope(),
        };
        let mut note = Note { start: key.start, release: key.release, ..Note::default() };
        let mut index = settings.partition_point(|it| it.from <= key.start).saturating_sub(1);
        let force = (f32::from(key.velocity) / 127.0).powi(2);
        for (age, level) in envelope.into_iter().chain([0.0]).enumerate() {
            while settings.get(index + 1).is_some_and(|next| next.from <= key.start + age) {
                index += 1;
            }
            let Setting { gains: [left, right], mut semitones, vibrato, .. } = settings[index];
            if vibrato > 0.0 {
                // In steps of four blocks, which need a quarter of the orders.
                semitones += vibrato
                    * VIBRATO_SEMITONES
                    * (TAU * VIBRATO_HERTZ * BLOCK * (age & !3) as f32).sin();
            }
            note.gains.push([left * level * force, right * level * force]);
            note.steps.push((semitones / 12.0).exp2());
        }
        let (step, scale);
        if let Some(instrument) = key.program.map(instrument) {
            let cycles = 440.0 * ((f32::from(key.number) - 69.0) / 12.0).exp2() / RATE as f32;
            let period = synthesis::period_for(cycles * peak(&note.steps));
            let make = || synthesis::octave(instrument, period);
            (note.sample, note.strength) = self.sample(Part::Octave(instrument.name, period), make);
            (step, scale) =
                (cycles * period as f32, instrument.loudness * 0.4 / note.strength.max(0.2));
        } else {
            let drum = drums::drum(key.number).unwrap_or(drums::CLICK);
            let make = || (drum.samples(note.gains.len() * BLOCK_SAMPLES), None);
            (note.sample, note.strength) = self.sample(Part::Drum(key.number), make);
            (note.release, note.choke) = (key.start + DRUM_HELD, drums::choke(key.number));
            (step, scale) = (1.0, drum.loudness);
        }
        note.steps.iter_mut().for_each(|it| *it = (*it * step).min(FASTEST));
        note.gains.as_flattened_mut().iter_mut().for_each(|gain| *gain *= scale);
        note
    }

    fn sample(
        &mut self,
        part: Part,
        make: impl FnOnce() -> (Vec<f32>, Option<usize>),
    ) -> (usize, f32) {
        *self.made.entry(part).or_insert_with(|| {
            let (samples, loop_start) = make();
            let power = samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32;
            self.samples.push(self.bank.store(&samples, loop_start, peak(&samples)));
            (self.samples.len() - 1, power.sqrt() / peak(&samples))
        })
    }
}

/// A note's level at each block, until it cannot be heard.
fn envelope(instrument: &Instrument, key: &Key) -> Vec<f32> {
    let &Instrument { attack, half_life, sustain, release, .. } = instrument;
    // Low strings and long bars ring longer.
    let half_life = half_life * ((60.0 - f32::from(key.number)) / 30.0).exp2();
    let (decay, dying) = (0.5_f32.powf(BLOCK / half_life), INAUDIBLE.powf(BLOCK / release));
    let held = (key.release - key.start).max(SHORTEST);
    // A short note on a slow instrument must still be heard.
    let attack = (attack / BLOCK).min(held as f32 * 0.6);
    let (mut levels, mut fading, mut left) = (Vec::new(), 1.0 - sustain, 1.0);
    while (sustain + fading) * left > INAUDIBLE {
        let age = levels.len() as f32;
        levels.push((sustain + fading) * left * if age < attack { age / attack } else { 1.0 });
        fading *= decay;
        if levels.len() > held {
            left *= dying;
        }
    }
    levels
}
