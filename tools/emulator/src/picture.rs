//! Captured pictures, and holding them to reference PNGs.

use crate::built;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;

const FRAME_WIDTH: u32 = 320;
const FRAME_HEIGHT: u32 = 240;

/// Set this environment variable, as `make test ACCEPT=1` does, to replace references that differ.
const ACCEPT: &str = "ACCEPT";

const DIFFERENT: [u8; 3] = [255, 0, 255];

/// A picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From the bytes of a 320x240 16-bit frame buffer.
    pub fn from_frame(bytes: &[u8]) -> Result<Self> {
        ensure!(
            bytes.len() as u32 == FRAME_WIDTH * FRAME_HEIGHT * 2,
            "{} bytes are not a frame",
            bytes.len()
        );
        let widen = |pixel: u16, shift: u16| {
            (pixel >> shift & 31) as u8 * 8 + (pixel >> shift & 31) as u8 / 4
        };
        let pixels = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| [11, 6, 1].map(|shift| widen(u16::from_be_bytes(pixel), shift)));
        Ok(Self { width: FRAME_WIDTH, height: FRAME_HEIGHT, pixels: pixels.collect() })
    }

    /// The colour of a pixel, counted from the top left.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside the picture");
        self.pixels[(y * self.width + x) as usize]
    }

    /// With every row twice.
    pub(crate) fn with_rows_doubled(&self) -> Self {
        let rows = self.pixels.chunks(self.width as usize).flat_map(|row| row.repeat(2));
        Self { width: self.width, height: 2 * self.height, pixels: rows.collect() }
    }

    /// Reads a colour PNG.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let png::OutputInfo { width, height, color_type, .. } = reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(color_type.samples()).map(|pixel| pixel.first_chunk().copied());
        Ok(Self {
            width,
            height,
            pixels: pixels.collect::<Option<_>>().context("not a colour picture")?,
        })
    }

    /// Writes a PNG, and any folders that it needs.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        path.parent().map(fs::create_dir_all).transpose()?;
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut encoder = png::Encoder::new(BufWriter::new(file), self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// Fails unless every pixel equals the reference PNG's, and then writes `NAME-actual.png` and
    /// `NAME-difference.png` in `build/frames`. With `ACCEPT=1` in the environment it replaces the reference.
    pub fn assert_matches(&self, reference: impl AsRef<Path>) -> Result<()> {
        self.assert_matches_in(reference, &built("frames"))
    }

    /// As [`Self::assert_matches`], with another folder for what a failure writes.
    pub fn assert_matches_in(&self, reference: impl AsRef<Path>, evidence: &Path) -> Result<()> {
        let accept = std::env::var(ACCEPT).is_ok_and(|value| value == "1");
        match self.compare(reference.as_ref(), evidence) {
            Err(_) if accept => self.save(reference),
            verdict => verdict,
        }
    }

    fn compare(&self, reference: &Path, evidence: &Path) -> Result<()> {
        let expected = Self::open(reference);
        if expected.as_ref().is_ok_and(|expected| expected == self) {
            return Ok(());
        }
        let name = reference.file_stem().unwrap_or_default().to_string_lossy();
        let actual = evidence.join(format!("{name}-actual.png"));
        self.save(&actual)?;
        let advice =
            format!("look at {}, and if it is right run again with {ACCEPT}=1", actual.display());
        ensure!(reference.exists(), "there is no {} yet; {advice}", reference.display());
        let expected =
            expected.with_context(|| format!("cannot read {}; {advice}", reference.display()))?;

        let pairs = || self.pixels.iter().zip(&expected.pixels);
        ensure!(
            (self.width, self.height) == (expected.width, expected.height),
            "{name} has another size; {advice}"
        );
        let pixels = pairs()
            .map(|(a, b)| if a == b { a.map(|channel| channel / 4) } else { DIFFERENT })
            .collect();
        let difference = evidence.join(format!("{name}-difference.png"));
        Self { pixels, ..*self }.save(&difference)?;
        bail!(
            "{} pixels differ from {}, and {} marks them; {advice}",
            pairs().filter(|(a, b)| a != b).count(),
            reference.display(),
            difference.display()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_has_red_at_the_top_and_reaches_full_brightness() {
        let picture = Picture::from_frame(&[0xF8, 0x21].repeat(320 * 240)).unwrap();
        assert_eq!(picture.pixels[0], [255, 0, 132]);
    }

    #[test]
    fn one_wrong_pixel_fails_and_is_marked() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, reference) = (folder.path(), folder.path().join("grey.png"));
        let mut picture = Picture { width: 2, height: 1, pixels: vec![[100; 3]; 2] };
        assert!(picture.compare(&reference, folder).is_err(), "there is no reference yet");
        picture.save(&reference).unwrap();
        picture.compare(&reference, folder).unwrap();

        picture.pixels[1][2] += 1;
        assert!(
            picture
                .compare(&reference, folder)
                .unwrap_err()
                .to_string()
                .starts_with("1 pixels differ")
        );
        assert!(Picture::open(folder.join("grey-actual.png")).unwrap() == picture);
        assert_eq!(
            Picture::open(folder.join("grey-difference.png")).unwrap().pixels,
            [[25; 3], DIFFERENT]
        );
    }
}
