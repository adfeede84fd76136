//! WAV files of any rate, depth and encoding, as floats.

use anyhow::{Context, Result, ensure};
use media_formats::riff::WaveFile;
use std::io::{Cursor, ErrorKind};
use std::ops::Range;
use symphonia::core::audio::Signal;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::formats::WavReader;

/// A sound on the PC.
pub struct Recording {
    /// Samples a second.
    pub rate: f64,
    /// At least one, all as long, with samples from -1 to 1.
    pub channels: Vec<Vec<f32>>,
    /// The samples that are to repeat.
    pub marked_loop: Option<Range<usize>>,
}

impl Recording {
    /// Reads a WAV file.
    pub fn read(file: &[u8]) -> Result<Self> {
        let file = WaveFile::parse(file)?;
        let rate = file.rate();
        ensure!((1000..=768_000).contains(&rate), "its rate is {rate} Hz, not 1,000 to 768,000");
        ensure!(file.block_bytes() > 0, "its `fmt` chunk is damaged");
        // The decoder trusts a header's arithmetic.
        let decoded = std::panic::catch_unwind(|| decode(file.plain()));
        let decoded = decoded.unwrap_or(Err(Error::DecodeError("its `fmt` chunk is damaged")));
        let mut channels = decoded.with_context(|| match file.compression() {
            Some(name) => format!("it is compressed as {name}, and cannot be read: save it as PCM"),
            None => "its samples cannot be read".into(),
        })?;
        for channel in &mut channels {
            channel.truncate(file.stated_length().unwrap_or(usize::MAX));
        }
        let length = channels.first().map_or(0, Vec::len);
        ensure!(length > 0, "it has no samples");
        ensure!(channels.iter().flatten().all(|it| it.is_finite()), "some samples are not numbers");
        // Editors differ on whether a loop includes its last sample.
        let marked_loop = file.marked_loop().map(|marked| marked.start..marked.end.min(length));
        Ok(Self {
            rate: rate as f64,
            channels,
            marked_loop: marked_loop.filter(|it| !it.is_empty()),
        })
    }

    /// How long it is.
    pub fn seconds(&self) -> f64 {
        self.channels[0].len() as f64 / self.rate
    }

    /// The mean of its channels.
    pub fn mono(&self) -> Vec<f32> {
        mean(self.channels.iter())
    }

    /// Left and right. Each has a share of any channels after the first two.
    pub fn stereo(&self) -> [Vec<f32>; 2] {
        let (sides, rest) = self.channels.split_at(self.channels.len().min(2));
        [&sides[0], &sides[sides.len() - 1]].map(|side| mean([side].into_iter().chain(rest)))
    }
}

fn mean<'a>(mut channels: impl Iterator<Item = &'a Vec<f32>> + Clone) -> Vec<f32> {
    let count = channels.clone().count() as f32;
    let mut sums = channels.next().cloned().unwrap_or_default();
    for channel in channels {
        sums.iter_mut().zip(channel).for_each(|(sum, sample)| *sum += sample);
    }
    sums.iter_mut().for_each(|sum| *sum /= count);
    sums
}

fn decode(file: Vec<u8>) -> Result<Vec<Vec<f32>>, Error> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let mut reader = WavReader::try_new(stream, &Default::default())?;
    let track = &reader.tracks()[0].codec_params;
    let mut decoder = symphonia::default::get_codecs().make(track, &Default::default())?;
    let mut channels = Vec::new();
    loop {
        let packet = match reader.next_packet() {
            Err(Error::IoError(end)) if end.kind() == ErrorKind::UnexpectedEof => {
                return Ok(channels);
            }
            packet => packet?,
        };
        let decoded = decoder.decode(&packet)?;
        let mut floats = decoded.make_equivalent::<f32>();
        decoded.convert(&mut floats);
        channels.resize(floats.spec().channels.count(), Vec::new());
        for (index, channel) in channels.iter_mut().enumerate() {
            channel.extend(floats.chan(index));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Recording {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../media-formats/tests/files");
        Recording::read(&std::fs::read(format!("{folder}/{name}.wav")).unwrap()).unwrap()
    }

    fn wave(tag: u16, channels: u16, bits: u16, samples: &[u8]) -> Vec<u8> {
        let fields =
            [tag, channels, 8000, 0, 0, 0, channels * bits / 8, bits].map(u16::to_le_bytes);
        let length = (samples.len() as u32).to_le_bytes();
        [&b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0"[..], fields.as_flattened(), b"data", &length, samples]
            .concat()
    }

    #[test]
    fn every_depth_and_count_of_channels_gives_the_same_sound() {
        let halves: [(u16, &[u8]); 6] = [
            (1, &[0xC0]),
            (1, &[0, 0x40]),
            (1, &[0, 0, 0x40]),
            (1, &[0, 0, 0, 0x40]),
            (3, &0.5_f32.to_le_bytes()),
            (3, &0.5_f64.to_le_bytes()),
        ];
        for (tag, half) in halves {
            for channels in [1, 2, 6] {
                let samples = half.repeat(3 * usize::from(channels));
                let recording =
                    Recording::read(&wave(tag, channels, 8 * half.len() as u16, &samples));
                assert_eq!(recording.unwrap().stereo(), [[0.5; 3]; 2], "{half:?} {channels}");
            }
        }
    }

    #[test]
    fn odd_chunks_and_adpcm_are_read() {
        let odd = read("odd-chunk");
        assert_eq!((odd.rate, odd.mono().len(), odd.mono()), (16_000.0, 64, read("plain").mono()));
        let compressed = read("adpcm").mono();
        let rises = compressed.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert_eq!((compressed.len(), rises), (1017, 18));
    }

    #[test]
    fn what_cannot_be_used_is_refused_with_the_cause() {
        let cause = |file: Vec<u8>| Recording::read(&file).err().unwrap().to_string();
        assert!(cause(wave(0x31, 1, 8, &[0; 65])).contains("compressed as GSM"));
        assert!(cause(wave(1, 1, 16, &[])).contains("no samples"));
        assert!(cause(wave(1, 0, 16, &[0; 4])).contains("damaged"));
        assert!(cause(wave(3, 1, 32, &f32::NAN.to_le_bytes())).contains("not numbers"));
    }
}
