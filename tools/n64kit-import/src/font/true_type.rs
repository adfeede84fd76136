//! TrueType and OpenType fonts, drawn at one size.

use super::{Face, Glyph};
use crate::Source;
use crate::picture::Image;
use anyhow::{Context, Result, anyhow, ensure};
use fontdue::{Font, FontSettings};
use rdp::TextureFormat;
use std::collections::BTreeSet;

/// With ASCII and Latin-1, these are included if the font has them.
const PUNCTUATION: &str = "Œœ–—‘’“”•…€";
/// The search for kerning takes the square of the characters, and the scripts beyond this need none.
const LAST_KERNED: char = '\u{2100}';

/// Draws the usual characters, and the `extra` ones, which the font must have.
pub fn read(file: &[u8], extra: &str, source: &mut Source) -> Result<Face> {
    let size = source.option::<f32>("size")?.unwrap_or(16.0);
    let outline = source.option::<u32>("outline")?.unwrap_or(0) as usize;
    ensure!((4.0..=160.0).contains(&size), "`size` must be from 4 to 160 pixels");
    ensure!(outline <= 8, "`outline` must be at most 8 pixels");
    ensure!(!file.starts_with(b"wOF"), "it is a web font: use the font's TTF or OTF file");
    let settings = FontSettings { scale: size, load_substitutions: false, ..Default::default() };
    let font = Font::from_bytes(file, settings)
        .map_err(|cause| anyhow!("it is not a TrueType or OpenType font: {cause}"))?;

    let extra = extra.chars().filter(|it| !it.is_control());
    let lacking: String = extra.clone().filter(|&it| !font.has_glyph(it)).collect();
    ensure!(lacking.is_empty(), "it lacks these of the `characters`: {lacking}");
    let usual = (' '..='~').chain('\u{A0}'..='ÿ').chain(PUNCTUATION.chars());
    let characters: BTreeSet<char> = usual.filter(|&it| font.has_glyph(it)).chain(extra).collect();

    let line = font.horizontal_line_metrics(size).context("it has no horizontal lines")?;
    let (baseline, rim) = (line.ascent.round() as i32, outline as i32);
    let mut glyphs = Vec::new();
    for &character in &characters {
        let metrics = font.metrics(character, size);
        ensure!(metrics.width.max(metrics.height) <= 255, "its {character:?} is over 255 pixels");
        let coverage = font.rasterize(character, size).1;
        let image = Image::from_fn(metrics.width, metrics.height, |x, y| {
            [255, 255, 255, coverage[y * metrics.width + x]]
        });
        let image = if outline > 0 { outlined(&image, outline) } else { image };
        let corner = [metrics.xmin, baseline - metrics.ymin - metrics.height as i32];
        // Neighbours share their outline.
        let advance = metrics.advance_width.round() as i32 + rim;
        glyphs.push(Glyph { character, image, corner, advance }.trimmed());
    }
    ensure!(
        glyphs.iter().any(|glyph| glyph.image.width > 0),
        "it has no outlines of Latin letters: name the `characters` that you need. \
         Fonts of bitmaps or of coloured emoji cannot be read"
    );

    let mut kerning = Vec::new();
    for &left in characters.range(..LAST_KERNED) {
        for &right in characters.range(..LAST_KERNED) {
            let pixels = font.horizontal_kern(left, right, size).unwrap_or(0.0).round() as i32;
            kerning.extend((pixels != 0).then_some((left, right, pixels)));
        }
    }
    let format = if outline > 0 { TextureFormat::Ia8 } else { TextureFormat::I4 };
    Ok(Face { glyphs, kerning, line_height: line.new_line_size.round() as i32 + 2 * rim, format })
}

/// A white letter on a black copy of itself that is `rim` pixels fatter all round.
fn outlined(letter: &Image, rim: usize) -> Image {
    let coverage = |x: usize, y: usize| {
        let is_inside = x < letter.width && y < letter.height;
        if is_inside { f32::from(letter.at(x, y)[3]) } else { 0.0 }
    };
    let offsets = (0..=2 * rim).flat_map(|x| (0..=2 * rim).map(move |y| (x, y)));
    let disc: Vec<_> = offsets
        .map(|(x, y)| {
            let distance = (x.abs_diff(rim) as f32).hypot(y.abs_diff(rim) as f32);
            (x, y, (rim as f32 + 1.0 - distance).clamp(0.0, 1.0))
        })
        .collect();
    Image::from_fn(letter.width + 2 * rim, letter.height + 2 * rim, |x, y| {
        let near = disc.iter().map(|&(across, down, weight)| {
            weight * coverage(x.wrapping_sub(across), y.wrapping_sub(down))
        });
        // Thin strokes cover no pixel wholly, and should have a solid outline all the same.
        let alpha = (near.fold(0.0, f32::max) * 1.5).min(255.0);
        let white =
            (coverage(x.wrapping_sub(rim), y.wrapping_sub(rim)) * 255.0 / alpha.max(1.0)) as u8;
        [white, white, white, alpha as u8]
    })
}
