//! A maze in a PNG picture.

use std::io::Cursor;

use maze::{Distances, Position};
use png::{ColorType, Decoder, Limits, Transformations};

use super::Found;
use super::bitmap::Bitmap;
use super::sketch::Sketch;

pub(super) const NOTATION: &str = "a picture of a maze";
const MOST_PIXELS: usize = 4096 * 4096;

/// How much of a wall a pixel is: a dark one, so that coloured dots and solutions are floor; a light one; and one of
/// any colour on white.
const INKS: [fn([u8; 3]) -> u8; 3] = [
    |[red, green, blue]| 255 - red.max(green).max(blue),
    |[red, green, blue]| red.min(green).min(blue),
    |[red, green, blue]| 255 - red.min(green).min(blue),
];

pub(super) fn read(bytes: &[u8]) -> Found {
    Found { notation: NOTATION, lines: 0..0, sketch: sketch(bytes) }
}

fn sketch(bytes: &[u8]) -> Result<Sketch, String> {
    let (size, pixels) = pixels(bytes)?;
    let bitmap = |ink: &fn([u8; 3]) -> u8| {
        let inks: Vec<u8> = pixels.iter().map(|&pixel| ink(pixel)).collect();
        let middle = inks.iter().min()?.midpoint(*inks.iter().max()?);
        Bitmap::of_pixels(size, |x, y| inks[y * size.0 + x] > middle)
    };
    let mut readings = INKS.iter().filter_map(bitmap).filter_map(|bitmap| bitmap.thin_walled(&[]));
    let is_sound = |reading: &Result<Sketch, String>| !reading.as_ref().is_ok_and(is_inside_out);
    let thin_walled = readings.next().map(|first| match is_sound(&first) {
        true => first,
        false => readings.find(|it| it.is_ok() && is_sound(it)).unwrap_or(first),
    });
    let tiled = || bitmap(&INKS[0]).map(|bitmap| bitmap.tiled(&[])).filter(Result::is_ok);
    thin_walled.or_else(tiled).unwrap_or_else(|| {
        Err("no maze was found in the picture: it must show one upright grid of dark walls on a light ground, or light on dark, with a wall round the outside".into())
    })
}

/// Whether walls may have been taken for corridors. The maze would then be in pieces or full of gaps, or its outer
/// wall would be an open ring.
fn is_inside_out(sketch: &Sketch) -> bool {
    let maze = &sketch.maze;
    let is_outer = |cell: &Position| maze.neighbours(*cell).count() < 4;
    let ring = || maze.positions().filter(is_outer);
    let broken = ring().filter(|&cell| maze.exits(cell).filter(is_outer).count() < 2).count();
    let joined = |cell| {
        let distances = Distances::new(maze, [cell]);
        maze.positions().filter(|&it| distances.moves(it).is_some()).count()
    };
    let is_in_pieces = ring().map(joined).all(|cells| cells * 4 < maze.positions().count() * 3);
    is_in_pieces || sketch.gaps.len() > 4 || broken <= 4 && ring().count() >= 16
}

/// Its width and height, and each pixel as it would be on white paper.
#[expect(clippy::type_complexity)]
fn pixels(bytes: &[u8]) -> Result<((usize, usize), Vec<[u8; 3]>), String> {
    let damaged = |error| format!("the picture is damaged or cut short: {error}");
    let mut decoder =
        Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 4 * MOST_PIXELS });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    if u64::from(width) * u64::from(height) > MOST_PIXELS as u64 {
        return Err(format!(
            "the picture is {width}x{height} pixels: scale it down to 4096x4096 or less"
        ));
    }
    let mut buffer = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
    let on_paper = |pixel: &[u8]| {
        let (colour, alpha) = match frame.color_type {
            ColorType::Rgb => ([pixel[0], pixel[1], pixel[2]], 255),
            ColorType::Rgba => ([pixel[0], pixel[1], pixel[2]], pixel[3]),
            _ => ([pixel[0]; 3], pixel.get(1).copied().unwrap_or(255)),
        };
        colour.map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8)
    };
    let pixels = buffer[..frame.buffer_size()].chunks(frame.color_type.samples()).map(on_paper);
    Ok(((frame.width as usize, frame.height as usize), pixels.collect()))
}
