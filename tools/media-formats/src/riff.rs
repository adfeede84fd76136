//! The chunks of a WAV file, as recorders and editors really write them.
//!
//! Decoders are strict about what lies round the samples. So they are handed a file of two chunks.

use anyhow::{Context, Result, bail, ensure};
use std::ops::Range;

/// The tag that leaves the encoding to a later field.
const EXTENSIBLE: u16 = 0xFFFE;

/// The parts of a WAV file that bear on its sound.
pub struct WaveFile<'file> {
    format: &'file [u8],
    samples: &'file [u8],
    sampler: &'file [u8],
    count: &'file [u8],
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

impl<'file> WaveFile<'file> {
    /// Finds the chunks, in any order.
    pub fn parse(file: &'file [u8]) -> Result<Self> {
        let mut rest = match file {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', rest @ ..] => rest,
            [b'O', b'g', b'g', b'S', ..] => bail!("it is an Ogg file: save it as WAV"),
            [b'f', b'L', b'a', b'C', ..] => bail!("it is a FLAC file: save it as WAV"),
            [b'I', b'D', b'3', ..] | [0xFF, 0xE0..=0xFF, ..] => {
                bail!("it is an MP3 file: save it as WAV")
            }
            [b'R', b'F', b'6', b'4', ..] | [b'R', b'I', b'F', b'X', ..] => {
                bail!("it is an RF64 or big-endian WAV file: save it as a plain one")
            }
            _ => bail!("it is not a WAV file"),
        };
        let (mut format, mut samples, mut sampler, mut count) = (None, None, &[][..], &[][..]);
        while let Some(mut size) = word(rest, 4) {
            let (name, body) = (&rest[..4], &rest[8..]);
            // A program that writes to a pipe cannot go back to fill in the size.
            if name == b"data" && (size == 0 || size >= 0x7FFF_0000) {
                size = body.len();
            }
            let Some(chunk) = body.get(..size) else {
                ensure!(name != b"data", "it is cut short, at {} of {size} bytes", body.len());
                break;
            };
            match name {
                b"fmt " => format = Some(chunk),
                b"data" => samples = samples.or(Some(chunk)),
                b"smpl" => sampler = chunk,
                b"fact" => count = chunk,
                _ => {}
            }
            // A byte follows a chunk of odd size, though some programs leave it out.
            let is_padded =
                size % 2 == 1 && body.get(size).is_some_and(|it| !it.is_ascii_graphic());
            rest = &body[size + usize::from(is_padded)..];
        }
        let format = format.filter(|it| it.len() >= 16).context("it has no `fmt` chunk")?;
        Ok(Self { format, samples: samples.context("it has no `data` chunk")?, sampler, count })
    }

    fn field(&self, at: usize) -> u16 {
        self.format.get(at..at + 2).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]))
    }

    /// The name of its compression, unless it holds plain integers or floats.
    pub fn compression(&self) -> Option<String> {
        Some(match self.field(if self.field(0) == EXTENSIBLE { 24 } else { 0 }) {
            1 | 3 => return None,
            0x02 | 0x11 => "ADPCM".into(),
            6 => "A-law".into(),
            7 => "mu-law".into(),
            0x31 => "GSM".into(),
            0x55 => "MP3".into(),
            tag => format!("encoding {tag:#06x}"),
        })
    }

    /// The bytes of one sample of every channel, or of one block if it is compressed.
    pub fn block_bytes(&self) -> usize {
        self.field(12).into()
    }

    /// Samples a second.
    pub fn rate(&self) -> usize {
        word(self.format, 4).unwrap_or(0)
    }

    /// How many samples a compressed file says that it has. Its last block may hold more.
    pub fn stated_length(&self) -> Option<usize> {
        self.compression().and(word(self.count, 0)).filter(|&length| length > 0)
    }

    /// The samples of the first loop that an editor has marked.
    pub fn marked_loop(&self) -> Option<Range<usize>> {
        word(self.sampler, 28).filter(|&loops| loops > 0)?;
        Some(word(self.sampler, 44)?..word(self.sampler, 48)? + 1)
    }

    /// The file with nothing but its format and its samples, in whole blocks.
    pub fn plain(&self) -> Vec<u8> {
        let block = self.block_bytes().max(1);
        let length = match self.compression() {
            Some(_) => self.samples.len().next_multiple_of(block),
            None => self.samples.len() / block * block,
        };
        let size = |bytes: usize| (bytes as u32).to_le_bytes();
        let (whole, format) = (size(20 + self.format.len() + length), size(self.format.len()));
        let head =
            [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, self.format, b"data", &size(length)];
        let mut file = head.concat();
        let end = file.len() + length;
        file.extend(self.samples);
        file.resize(end, 0);
        file
    }
}
