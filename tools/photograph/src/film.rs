//! Many frames in one file.

use anyhow::Result;
use emulator::Picture;
use std::{fs::File, io::BufWriter, path::Path};

const WIDTH: usize = rdp::SCREEN_WIDTH as usize;
const HEIGHT: usize = rdp::SCREEN_HEIGHT as usize;

/// A contact sheet.
pub fn sheet(frames: &[Picture], columns: usize) -> Picture {
    let columns = columns.max(1);
    let (width, height) = (columns * WIDTH, frames.len().div_ceil(columns) * HEIGHT);
    let mut pixels = vec![[0; 3]; width * height];
    for (index, frame) in frames.iter().enumerate() {
        for (y, row) in frame.pixels.chunks(WIDTH).enumerate() {
            let start = (index / columns * HEIGHT + y) * width + index % columns * WIDTH;
            pixels[start..start + WIDTH].copy_from_slice(row);
        }
    }
    Picture { width: width as u32, height: height as u32, pixels }
}

/// An animated PNG that loops.
pub fn animate(frames: &[Picture], frames_per_second: u16, path: &Path) -> Result<()> {
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(path)?), WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    // With so few levels to a channel, the pixels repeat more than their differences do.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_frame_delay(1, frames_per_second)?;
    let mut writer = encoder.write_header()?;
    for frame in frames {
        writer.write_image_data(frame.pixels.as_flattened())?;
    }
    Ok(writer.finish()?)
}
