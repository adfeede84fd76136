//! PNG files become pictures for the screen, and textures for models.

mod edit;
mod format;
mod palette;
mod texture;
mod tiles;

use crate::{Asset, Source};
use anyhow::{Result, ensure};
use format::Format;
use tiles::Tiling;

pub use format::{Alpha, is_grey};
pub use media_formats::image::{Image, Pixel, decode};
pub use texture::{Fitted, fit_texture};

/// A larger picture stays in the cartridge. One that fills the screen does not.
const MOST_IN_RAM: usize = 256 << 10;
const LARGEST_SIDE: usize = 16_384;

/// The converter of `include_picture!`.
pub fn convert(source: &mut Source) -> Result<Asset> {
    let sheet = decode(&source.read()?)?;
    let mut count = |name| -> Result<Option<usize>> {
        let value = source.option::<u32>(name)?.map(|value| value as usize);
        let is_valid = value.is_none_or(|value| (1..=LARGEST_SIDE).contains(&value));
        ensure!(is_valid, "`{name}` must be from 1 to {LARGEST_SIDE}");
        Ok(value)
    };
    let (columns, rows) = (count("columns")?.unwrap_or(1), count("rows")?.unwrap_or(1));
    ensure!(
        sheet.width % columns == 0 && sheet.height % rows == 0,
        "its {} by {} pixels do not divide into {columns} columns and {rows} rows",
        sheet.width,
        sheet.height
    );
    let (across, down) = (sheet.width / columns, sheet.height / rows);
    let in_proportion = |side: usize, new: usize, old: usize| ((side * new + old / 2) / old).max(1);
    let (width, height) = match (count("width")?, count("height")?) {
        (Some(width), None) => (width, in_proportion(down, width, across)),
        (None, Some(height)) => (in_proportion(across, height, down), height),
        (width, height) => (width.unwrap_or(across), height.unwrap_or(down)),
    };
    let frames = columns * rows;
    ensure!(
        width.max(height) <= LARGEST_SIDE && width * height * frames <= 1 << 26,
        "at {width} by {height} pixels it is too large: give a smaller `width`"
    );

    // The frames go one below another, to share a format and a palette.
    let mut column = Image { width, height: height * frames, pixels: Vec::new() };
    for frame in 0..frames {
        let (left, top) = (frame % columns * across, frame / columns * down);
        let frame = Image::from_fn(across, down, |x, y| sheet.at(left + x, top + y));
        column.pixels.extend(edit::bleed(&edit::resize(&frame, width, height)).pixels);
    }
    let format = match source.option::<String>("format")? {
        Some(name) => Format::named(&name)?,
        None => Format::best_for(&column),
    };
    let (losses, is_soft) = (format.prepare(&mut column), format.is_soft_for(&column));
    let tiling = Tiling::new(format, width, height);
    let bytes = tiling.pack(&column)?;

    let mut asset = Asset::default();
    asset.fact("pixels", format!("{width} by {height}"));
    if frames > 1 {
        asset.fact("frames", frames);
    }
    asset.fact("format", format);
    losses.into_iter().for_each(|loss| asset.fact("as asked", loss));
    let (tile_bytes, tiles) = (tiling.tile_bytes(), tiling.count());
    let loads = if tiles == 1 { "1 load".into() } else { format!("each of {tiles} loads") };
    asset.fact("texture memory", format!("{} of 4096 bytes, in {loads}", tiling.memory()));
    let texels = if source.option("stream")?.unwrap_or(bytes.len() > MOST_IN_RAM) {
        format!("streamed({})", asset.in_cartridge(bytes))
    } else {
        format!("InRam({})", asset.in_ram(bytes))
    };
    let Tiling { inner, stored, border, .. } = tiling;
    let format =
        format.narrow().map(|format| format!("::n64kit::parts::TextureFormat::{format:?}"));
    let format = format.map_or("None".into(), |format| format!("Some({format})"));
    asset.code = format!(
        "::n64kit::Picture::new([{width}, {height}], {frames}, ::n64kit::parts::Texels::{texels}, \
         ::n64kit::parts::Tiling {{ inner: {inner:?}, stored: {stored:?}, border: {border}, \
         bytes: {tile_bytes}, format: {format}, is_soft: {is_soft} }})"
    );
    Ok(asset)
}

#[cfg(test)]
mod tests {
    use crate::trial::assert_says;

    #[test]
    fn the_cost_is_told_and_a_wrong_option_is_refused() {
        let says = |options, wanted| assert_says("picture", "coin.png", options, wanted);
        says(
            "columns=4",
            "16 by 16\nframes: 4\nformat: ci4\ntexture memory: 2176 of 4096 bytes, in 1 load",
        );
        says("width=32 format=i4", "32 by 8\nformat: i4\nas asked: colours become greys");
        says("columns=3", "coin.png: its 64 by 16 pixels do not divide into 3 columns");
        says("rows=0", "`rows` must be from 1");
        says("format=rgb", "`rgb` is not a format");
        assert_says("picture", "ding.wav", "", "ding.wav: it is not a PNG file");
    }
}
