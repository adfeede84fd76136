//! Samples as the mixer reads them: signed bytes, with a window's worth of what follows their end.

use super::{Around, resample};
use mixer::WINDOW;
use std::fmt;

/// A line of the console's cache.
const ALIGNMENT: usize = 16;

/// The largest of the samples, either way.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Where a sound is in a [`Bank`]. It prints as its Rust expression.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    /// Where it starts: a multiple of 8.
    pub offset: usize,
    /// How many samples it has.
    pub length: usize,
    /// How many of the last repeat.
    pub repeated: usize,
    /// Where a copy at half the rate starts, or 0.
    pub half: usize,
}

impl fmt::Display for Sample {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let Self { offset, length, repeated, half } = self;
        write!(
            output,
            "::n64kit::parts::Sample {{ offset: {offset}, length: {length}, repeated: {repeated}, half: {half} }}"
        )
    }
}

/// A file of sounds for the cartridge.
#[derive(Default)]
pub struct Bank {
    /// All of it so far.
    pub bytes: Vec<u8>,
}

impl Bank {
    /// A cartridge of 64 MiB must also hold the game.
    pub const MOST_BYTES: usize = 60 << 20;

    /// Appends `bytes`, and gives their offset.
    pub fn append(&mut self, bytes: impl IntoIterator<Item = u8>) -> usize {
        let offset = self.bytes.len();
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(ALIGNMENT), 0);
        offset
    }

    /// Stores `samples`, with `level` as the largest byte. They repeat from `loop_start`.
    pub fn store(&mut self, samples: &[f32], loop_start: Option<usize>, level: f32) -> Sample {
        let offset = self.append(bytes(&continued(samples, loop_start, WINDOW), level));
        let repeated = loop_start.map_or(0, |start| samples.len() - start);
        Sample { offset, length: samples.len(), repeated, half: 0 }
    }

    /// The same, and a copy for pitches at which a block would run off the end of the mixer's window.
    pub fn store_with_half(
        &mut self,
        samples: &[f32],
        loop_start: Option<usize>,
        level: f32,
    ) -> Sample {
        let sample = self.store(samples, loop_start, level);
        let long = continued(samples, loop_start, 3 * WINDOW + samples.len() % 2);
        Sample {
            half: self.append(bytes(&resample(&long, long.len() / 2, Around::Then(&[])), level)),
            ..sample
        }
    }
}

fn continued(samples: &[f32], loop_start: Option<usize>, more: usize) -> Vec<f32> {
    let again = loop_start.map_or(&[0.0][..], |start| &samples[start..]);
    let mut all = samples.to_vec();
    all.extend(again.iter().cycle().take(more));
    all
}

fn bytes(samples: &[f32], level: f32) -> impl Iterator<Item = u8> {
    let scale = 127.0 / level.max(f32::EPSILON);
    samples.iter().map(move |sample| (sample * scale).round() as i8 as u8)
}
