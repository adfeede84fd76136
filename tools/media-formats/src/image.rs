//! PNG files of any colour type and depth, as 8-bit pixels.

use anyhow::{Context, Result, bail, ensure};
use std::io::Cursor;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// 8,192 by 8,192 pixels. No cartridge holds more.
const MOST_PIXELS: u64 = 1 << 26;

/// A picture on the PC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// In reading order.
    pub pixels: Vec<Pixel>,
}

impl Image {
    /// The picture whose pixel at each column and row is given by `pixel`.
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// The pixel in column `x` of row `y`.
    pub fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }
}

/// Reads a PNG file.
pub fn decode(file: &[u8]) -> Result<Image> {
    const DAMAGED: &str = "it is a damaged PNG file";
    match file {
        [0x89, b'P', b'N', b'G', ..] => {}
        [0xFF, 0xD8, ..] => bail!("it is a JPEG file: save it as PNG"),
        _ => bail!("it is not a PNG file"),
    }
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().context(DAMAGED)?;
    let (width, height) = reader.info().size();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "at {width} by {height} pixels it is larger than a cartridge"
    );
    ensure!(
        reader.info().animation_control.is_none_or(|animation| animation.num_frames == 1),
        "it is an animated PNG: export its frames side by side, as a sprite sheet"
    );
    let mut bytes = vec![0; reader.output_buffer_size().context("it is too large")?];
    let pixels = match reader.next_frame(&mut bytes).context(DAMAGED)?.color_type {
        png::ColorType::GrayscaleAlpha => {
            bytes.chunks_exact(2).map(|it| [it[0], it[0], it[0], it[1]]).collect()
        }
        _ => bytes.as_chunks().0.to_vec(),
    };
    Ok(Image { width: width as usize, height: height as usize, pixels })
}
