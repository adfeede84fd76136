//! Measures the fonts, so that a glyph is as wide as it is drawn and its empty rows cost nothing.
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

/// Adds `assets::glyph_extents`, for the fonts among the pictures in `folder`.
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
        let (across, down) = (width / COLUMNS, height / ROWS);
        let extents = (0..COLUMNS * ROWS).map(|glyph| {
            let corner = glyph / COLUMNS * down * width + glyph % COLUMNS * across;
            extent([across, down], |x, y| pixels[corner + y * width + x][3])
        });
        let extents: Vec<_> = extents.collect();
        items += &format!("pub const {name}: [[u8; 3]; {}] = {extents:?};\n", extents.len());
    }
    output.module("glyph_extents", &items);
    Ok(())
}

/// The width, the first row and the count of rows of what can be seen in a cell.
fn extent([across, down]: [usize; 2], alpha: impl Fn(usize, usize) -> u8) -> [usize; 3] {
    let end_of = |y| (0..across).rfind(|&x| alpha(x, y) >= VISIBLE_ALPHA).map(|x| x + 1);
    let rows: Vec<_> = (0..down).filter(|&y| end_of(y).is_some()).collect();
    let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return [0; 3] };
    [rows.into_iter().filter_map(end_of).fold(0, usize::max), first, last + 1 - first]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extent_takes_in_what_is_visible_and_the_gaps_between() {
        let alpha = |x, y| match (x, y) {
            (1, 2) | (4, 5) => VISIBLE_ALPHA,
            _ => VISIBLE_ALPHA - 1,
        };
        assert_eq!(extent([8, 8], alpha), [5, 2, 4]);
        assert_eq!(extent([8, 8], |_, _| 0), [0; 3]);
    }
}
