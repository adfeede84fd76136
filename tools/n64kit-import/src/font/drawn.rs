//! Fonts that are drawn in a picture, as a grid of characters.

use super::{Face, Glyph};
use crate::picture::{self, Alpha, Image};
use crate::{Asset, Source};
use anyhow::{Result, bail, ensure};
use rdp::TextureFormat;

/// Fainter pixels are the soft rim of a letter, and do not count towards its width.
const VISIBLE_ALPHA: u8 = 96;

/// The grid holds `characters` in reading order, or else printable ASCII.
pub fn read(
    file: &[u8],
    characters: Option<String>,
    source: &mut Source,
    asset: &mut Asset,
) -> Result<Face> {
    let sheet = picture::decode(file)?;
    let characters: Vec<char> = characters.map_or((' '..='~').collect(), |it| it.chars().collect());
    let columns = source.option::<u32>("columns")?.unwrap_or(16) as usize;
    let spacing = source.option::<i32>("spacing")?.unwrap_or(1).clamp(-255, 255);
    ensure!(
        columns > 0 && !characters.is_empty(),
        "it needs at least one column and one character"
    );
    let rows = characters.len().div_ceil(columns);
    ensure!(
        sheet.width % columns == 0 && sheet.height % rows == 0,
        "its {} by {} pixels do not divide into {columns} columns and {rows} rows of characters",
        sheet.width,
        sheet.height
    );
    let alpha = Alpha::of(&sheet);
    ensure!(alpha != Alpha::Opaque, "it has no clear pixels: erase what is behind the letters");
    let (across, down) = (sheet.width / columns, sheet.height / rows);
    let space = (down as i32 + 1) / 3;

    let mut glyphs = Vec::new();
    for (index, &character) in characters.iter().enumerate() {
        if characters[..index].contains(&character) {
            bail!("`characters` has {character:?} twice");
        }
        let (left, top) = (index % columns * across, index / columns * down);
        let image = Image::from_fn(across, down, |x, y| sheet.at(left + x, top + y));
        let is_inked = |&x: &usize| (0..down).any(|y| image.at(x, y)[3] >= VISIBLE_ALPHA);
        let (corner, advance) = match ((0..across).find(is_inked), (0..across).rfind(is_inked)) {
            (Some(first), Some(last)) => (-(first as i32), (last + 1 - first) as i32 + spacing),
            _ if character.is_whitespace() => (0, space),
            // Left out, so that text shows the sign for a missing character.
            _ => continue,
        };
        glyphs.push(Glyph { character, image, corner: [corner, 0], advance }.trimmed());
    }
    if !characters.contains(&' ') {
        let image = Image { width: 0, height: 0, pixels: Vec::new() };
        glyphs.push(Glyph { character: ' ', image, corner: [0; 2], advance: space });
    }
    let is_grey = picture::is_grey(&sheet);
    if !is_grey && alpha == Alpha::Soft {
        asset.warn("in a coloured font, translucent pixels become solid or clear");
    }
    let format = if is_grey { TextureFormat::Ia8 } else { TextureFormat::Rgba16 };
    Ok(Face { glyphs, kerning: Vec::new(), line_height: down as i32, format })
}
