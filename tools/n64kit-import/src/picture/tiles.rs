//! Cuts a picture into tiles that each fit texture memory.

use super::{Format, Image};
use anyhow::Result;
use rdp::TEXTURE_MEMORY_BYTES;

/// Keeps a tile's coordinates well within the RDP's range.
const LONGEST_SIDE: usize = 256;
/// Tiles start on a line of the console's cache, so that they can be read straight from the cartridge.
const ALIGNMENT: usize = 16;

/// How each frame of a picture is cut. Tiles are all of one size, and each has its own palette.
pub struct Tiling {
    format: Format,
    size: [usize; 2],
    /// The part of the frame that one tile draws.
    pub inner: [usize; 2],
    /// The texels that it holds.
    pub stored: [usize; 2],
    /// How many of its neighbours' texels it repeats on each side, so that filtering leaves no seam.
    pub border: usize,
}

impl Tiling {
    /// The fewest tiles, and of those the smallest.
    pub fn new(format: Format, width: usize, height: usize) -> Self {
        let tiling = |inner: [usize; 2], border: usize| {
            let unit = if format == Format::Rgba32 { 4 } else { 1 };
            let stored = [(inner[0] + 2 * border).next_multiple_of(unit), inner[1] + 2 * border];
            Self { format, size: [width, height], inner, stored, border }
        };
        let most_rows = |tiling: &Self| {
            (format.capacity() / format.row_bytes(tiling.stored[0])).min(LONGEST_SIDE)
        };
        let whole = tiling([width, height], 0);
        if width <= LONGEST_SIDE && height <= most_rows(&whole) {
            return whole;
        }
        let choices = (1..=width.min(LONGEST_SIDE - 2)).map(|across| {
            let rows = height.div_ceil(most_rows(&tiling([across, 0], 1)) - 2);
            tiling([across, height.div_ceil(rows)], 1)
        });
        choices.min_by_key(|it| (it.count(), it.tile_bytes())).expect("a picture has a column")
    }

    fn grid(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.size[axis].div_ceil(self.inner[axis]))
    }

    /// Tiles to a frame.
    pub fn count(&self) -> usize {
        self.grid().iter().product()
    }

    fn texel_bytes(&self) -> usize {
        self.format.row_bytes(self.stored[0]) * self.stored[1]
    }

    /// From one tile to the next.
    pub fn tile_bytes(&self) -> usize {
        (self.texel_bytes() + self.format.palette_bytes()).next_multiple_of(ALIGNMENT)
    }

    /// What a tile takes of texture memory, where a palette takes half.
    pub fn memory(&self) -> usize {
        self.texel_bytes() + TEXTURE_MEMORY_BYTES as usize - self.format.capacity()
    }

    /// The tiles of each frame in reading order. In `frames` they lie one below another.
    pub fn pack(&self, frames: &Image) -> Result<Vec<u8>> {
        let (mut bytes, columns) = (Vec::new(), self.grid()[0]);
        let source = |axis: usize, tile: usize, at: usize| {
            (tile * self.inner[axis] + at).saturating_sub(self.border).min(self.size[axis] - 1)
        };
        for top in (0..frames.height).step_by(self.size[1]) {
            for index in 0..self.count() {
                let tile = Image::from_fn(self.stored[0], self.stored[1], |x, y| {
                    frames.at(source(0, index % columns, x), top + source(1, index / columns, y))
                });
                bytes.extend(self.format.pack(&tile.pixels, tile.width)?);
                bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
            }
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rdp::TextureFormat;

    #[test]
    fn every_size_in_every_format_fits_texture_memory() {
        for format in TextureFormat::ALL.map(Format::Narrow).into_iter().chain([Format::Rgba32]) {
            for (width, height) in [(1, 1), (32, 32), (33, 65), (320, 240), (16_384, 1), (3, 9000)]
            {
                let tiling = Tiling::new(format, width, height);
                assert!(tiling.memory().max(tiling.tile_bytes()) <= 4096, "{format} {width}");
                assert!(tiling.count() * tiling.inner[0] * tiling.inner[1] >= width * height);
            }
            assert_eq!(Tiling::new(format, 32, 32).count(), 1);
        }
    }

    #[test]
    fn a_tile_repeats_its_neighbours_edge() {
        let image = Image::from_fn(2, 300, |x, y| [x as u8, (y / 2) as u8, (y % 2) as u8, 9]);
        let tiling = Tiling::new(Format::Rgba32, 2, 300);
        let bytes = tiling.pack(&image).unwrap();
        let second = bytes[tiling.tile_bytes()..].as_chunks().0;
        assert_eq!(second[..4], [0, 0, 1, 1].map(|x| image.at(x, 149)));
    }
}
