//! WAV files to 8-bit instruments and recordings.

use super::WINDOW;
use crate::output::Blob;
use anyhow::{Result, bail, ensure};
use hound::{SampleFormat, WavReader};
use media_formats::riff::WaveFile;
use std::fmt::Write;

/// The mixer reads a recording at less than twice its own 32 kHz.
const MAX_RATE: u32 = 48_000;
/// An effect is held in RAM.
const MAX_SAMPLES: u32 = 1 << 18;
/// Cycles that differ by no more than this, of 127, share a window.
const SAME_SHAPE: u8 = 4;

/// A WAV file's sound in one channel, from -1 to 1.
pub struct Wave {
    pub samples: Vec<f32>,
    pub rate: u32,
}

impl Wave {
    /// Reads any depth and any number of channels.
    pub fn read(file: &[u8]) -> Result<Self> {
        let file = WaveFile::parse(file)?;
        if let Some(name) = file.compression() {
            bail!("it is compressed, as {name}: save it as PCM");
        }
        let plain = file.plain();
        let reader = WavReader::new(&plain[..])?;
        let (format, length) = (reader.spec(), reader.duration());
        ensure!(
            (1..=MAX_SAMPLES).contains(&length),
            "it has {length} samples, and a sound has 1 to {MAX_SAMPLES}"
        );
        let full_scale = 2_f32.powi(i32::from(format.bits_per_sample) - 1);
        let interleaved: Vec<f32> = match format.sample_format {
            SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
            SampleFormat::Int => reader
                .into_samples::<i32>()
                .map(|sample| sample.map(|sample| sample as f32 / full_scale))
                .collect::<Result<_, _>>()?,
        };
        let frames = interleaved.chunks(format.channels.into());
        let samples = frames.map(|frame| frame.iter().sum::<f32>() / frame.len() as f32).collect();
        Ok(Self { samples, rate: format.sample_rate })
    }

    /// Stores it as a sound that is played once, and gives the Rust expression of its patch.
    pub fn store_recording(&self, output: &mut Blob) -> Result<String> {
        let rate = self.rate;
        ensure!((1000..=MAX_RATE).contains(&rate), "its rate is {rate} Hz, not 1000 to {MAX_RATE}");
        let (mut bytes, level) = quantise(&self.samples);
        let length = bytes.len();
        bytes.extend([0; WINDOW]);
        let offset = output.store(&bytes);
        Ok(format!(
            "Patch::Recording(Recording {{ offset: {offset}, length: {length}, rate: {rate}, level: {level} }})"
        ))
    }

    /// Stores it as a series of single cycles, and gives the Rust expression of its patch.
    pub fn store_instrument(&self, output: &mut Blob) -> Result<String> {
        let (cycles, rest) = self.samples.as_chunks::<WINDOW>();
        ensure!(
            rest.is_empty(),
            "an instrument is whole cycles of {WINDOW} samples, and {} are left over",
            rest.len()
        );
        let mut source = String::new();
        let (mut shape, mut offset) = (Vec::new(), 0);
        for cycle in cycles {
            let (bytes, level) = quantise(cycle);
            let differs = |(&new, &old): (&u8, &u8)| (new as i8).abs_diff(old as i8) > SAME_SHAPE;
            if shape.is_empty() || level > 0 && bytes.iter().zip(&shape).any(differs) {
                offset = output.store(&bytes);
                shape = bytes;
            }
            write!(source, "NoteSlice {{ offset: {offset}, level: {level} }},")?;
        }
        Ok(format!("Patch::Instrument(&[{source}])"))
    }
}

/// Signed bytes that reach 127 either way, and the peak that they stand for, of 255.
fn quantise(samples: &[f32]) -> (Vec<u8>, u8) {
    let peak = samples.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    let bytes = samples.iter().map(|sample| (sample / peak * 127.0).round() as i8 as u8).collect();
    (bytes, (peak * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hound::{WavSpec, WavWriter};
    use std::io::Cursor;

    fn wave(samples: &[f32], channels: u16, bits: u16, rate: u32) -> Result<Wave> {
        let sample_format = if bits == 32 { SampleFormat::Float } else { SampleFormat::Int };
        let format = WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format)?;
        for &sample in samples.iter().flat_map(|sample| vec![sample; channels.into()]) {
            match sample_format {
                SampleFormat::Float => writer.write_sample(sample)?,
                SampleFormat::Int => {
                    writer.write_sample((sample * (1 << (bits - 1)) as f32) as i32)?
                }
            }
        }
        writer.finalize()?;
        Wave::read(&file.get_ref()[..])
    }

    #[test]
    fn every_depth_and_channel_count_gives_the_same_recording() {
        for (channels, bits) in [(1, 8), (1, 16), (2, 16), (2, 24), (1, 32)] {
            let mut output = Blob::default();
            let wave = wave(&[0.25, -0.5, 0.0], channels, bits, 16_000).unwrap();
            let source = wave.store_recording(&mut output).unwrap();
            assert!(source.contains("length: 3, rate: 16000, level: 128"), "{source}");
            assert_eq!(output.0, [&[64, -127_i8 as u8, 0][..], &[0; WINDOW + 13]].concat());
        }
    }

    #[test]
    fn an_odd_chunk_is_passed_over_and_compression_is_named() {
        let read = |name| {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../media-formats/tests/files");
            Wave::read(&std::fs::read(format!("{folder}/{name}.wav")).unwrap())
        };
        let (odd, plain) = (read("odd-chunk").unwrap(), read("plain").unwrap());
        assert_eq!((odd.samples.len(), odd.rate, odd.samples), (64, 16_000, plain.samples));
        assert!(read("adpcm").err().unwrap().to_string().contains("compressed, as ADPCM"));
    }

    #[test]
    fn cycles_that_differ_only_in_level_share_a_window() {
        let square = |level: f32| [[level; WINDOW / 2], [-level; WINDOW / 2]].concat();
        let samples = [square(0.5), square(0.25), square(-0.25), square(0.0)].concat();
        let mut output = Blob::default();
        let source = wave(&samples, 1, 16, 16_000).unwrap().store_instrument(&mut output).unwrap();
        assert_eq!(output.0.len(), 2 * WINDOW);
        assert!(
            source.contains("offset: 0, level: 64") && source.contains("offset: 256, level: 0")
        );
    }

    #[test]
    fn unusable_files_are_refused_with_the_cause() {
        let cause = |result: Result<String>| result.unwrap_err().to_string();
        let output = &mut Blob::default();
        let fast = wave(&[0.5; 300], 1, 16, 96_000).unwrap();
        assert!(cause(fast.store_recording(output)).contains("96000 Hz"));
        assert!(cause(fast.store_instrument(output)).contains("44 are left over"));
        assert!(wave(&[], 1, 16, 16_000).err().unwrap().to_string().contains("0 samples"));
        assert!(Wave::read(&b"not a WAV file at all"[..]).is_err());
    }
}
