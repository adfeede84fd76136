//! Measures the fonts, so that a glyph is as wide as it is drawn.
//!
//! A font is a picture named `font-NAME.FORMAT.png`: printable ASCII in 16 columns and 6 rows,
//! each glyph against the left of its cell.

use crate::{Graphics, pictures, sources};
use anyhow::{Result, ensure};
use std::path::Path;

const COLUMNS: usize = 16;
const ROWS: usize = 6;
/// Fainter pixels are the soft rim of the outline, and do not count.
const VISIBLE_ALPHA: u8 = 96;

/// Adds `assets::glyph_widths`, for the fonts among the pictures in `folder`.
pub fn compile(folder: &Path, output: &mut Graphics) -> Result<()> {
    let mut items = String::new();
    for path in sources::files(folder, "png")? {
        let (name, _) = pictures::split_name(&path)?;
        if !name.starts_with("FONT_") {
            continue;
        }
        let (size, pixels) = pictures::read(&path)?;
        let [width, height] = size.map(usize::from);
        ensure!(
            width % (COLUMNS * 4) == 0 && height % ROWS == 0,
            "{}: a font has {ROWS} rows of {COLUMNS} cells, each a multiple of 4 wide",
            path.display()
        );
        let mut widths = [0; COLUMNS * ROWS];
        for (index, _) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] >= VISIBLE_ALPHA) {
            let (x, y, cell) = (index % width, index / width, width / COLUMNS);
            let glyph = &mut widths[y / (height / ROWS) * COLUMNS + x / cell];
            *glyph = (x % cell + 1).max(*glyph);
        }
        items += &format!("pub const {name}: [u8; {}] = {widths:?};\n", widths.len());
    }
    output.module("glyph_widths", &items);
    Ok(())
}
