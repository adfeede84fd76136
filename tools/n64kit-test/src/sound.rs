//! Recorded sound, and what a test can ask of it.

use anyhow::Result;
use n64kit::script::SAMPLE_RATE;
use std::f64::consts::TAU;
use std::ops::Range;
use std::path::Path;

const FULL_SCALE: f64 = 32_768.0;

/// Recorded sound. Levels are from 0, silence, to 1, the loudest that the console plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    /// Left and right, 32,000 to a second.
    pub samples: Vec<[i16; 2]>,
}

impl Sound {
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        let pairs = bytes.as_chunks().0.as_chunks().0;
        self.samples.extend(pairs.iter().map(|pair| pair.map(i16::from_be_bytes)));
    }

    /// How long it is.
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(SAMPLE_RATE)
    }

    /// The part between two times, in seconds.
    pub fn part(&self, seconds: Range<f64>) -> Self {
        let index = |time| ((time * f64::from(SAMPLE_RATE)) as usize).min(self.samples.len());
        Self { samples: self.samples[index(seconds.start)..index(seconds.end)].into() }
    }

    /// Its mean level: the root mean square of both sides.
    pub fn loudness(&self) -> f64 {
        let [left, right] = self.sides();
        left.hypot(right) / 2f64.sqrt()
    }

    /// The mean level on the left, and on the right.
    pub fn sides(&self) -> [f64; 2] {
        [0, 1].map(|side| {
            let power: f64 = self.samples.iter().map(|pair| f64::from(pair[side]).powi(2)).sum();
            (power / self.samples.len().max(1) as f64).sqrt() / FULL_SCALE
        })
    }

    /// The level of one pitch in it.
    pub fn level_at(&self, hertz: f64) -> f64 {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, [left, right]) in self.samples.iter().enumerate() {
            let (sin, cos) = (TAU * hertz * index as f64 / f64::from(SAMPLE_RATE)).sin_cos();
            let both = f64::from(*left) + f64::from(*right);
            (real, imaginary) = (real + both * cos, imaginary + both * sin);
        }
        f64::hypot(real, imaginary) / self.samples.len().max(1) as f64 / FULL_SCALE
    }

    /// Writes a WAV file, to listen to.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let sample_format = hound::SampleFormat::Int;
        let form = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format,
        };
        let mut writer = hound::WavWriter::create(path, form)?;
        self.samples.as_flattened().iter().try_for_each(|&sample| writer.write_sample(sample))?;
        Ok(writer.finalize()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_on_the_left_is_measured_as_such() {
        let mut sound = Sound::default();
        for index in 0..SAMPLE_RATE {
            let sample =
                (TAU * 440.0 * f64::from(index) / f64::from(SAMPLE_RATE)).sin() * FULL_SCALE / 2.0;
            sound.extend(&[(sample as i16).to_be_bytes(), [0; 2]].concat());
        }
        let [left, right] = sound.sides();
        let half = sound.part(0.5..9.0).seconds();
        let found =
            [half, left, right, sound.loudness(), sound.level_at(440.0), sound.level_at(450.0)];
        assert_eq!(found.map(|it| (it * 100.0).round()), [50.0, 35.0, 0.0, 25.0, 25.0, 0.0]);
    }
}
