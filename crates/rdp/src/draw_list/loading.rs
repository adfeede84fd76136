//! The commands that bring a part of a picture into texture memory. A material works them out once.

use crate::command::{Command, Image, Tile, TileDescriptor};
use crate::{Address, Rectangle, Texture, TextureFormat, Wrap};

/// Triangles and rectangles read this tile.
pub(super) const DRAW_TILE: TileDescriptor = TileDescriptor(0);
/// Loads go through another, so that they need no tile sync.
pub(super) const LOAD_TILE: TileDescriptor = TileDescriptor(7);
pub(super) const PALETTE_TILE: TileDescriptor = TileDescriptor(6);
pub(super) const CLAMPED: [(Wrap, u16); 2] = [(Wrap::Clamp, 0); 2];

/// What the tiles describe: a part of some size and wrapping, anywhere in the picture at some offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TileShape(u64);

impl TileShape {
    /// No part has it.
    pub const NONE: Self = Self(u64::MAX);

    #[inline(always)]
    pub const fn new(offset: u32, part: Rectangle, [across, down]: [Wrap; 2]) -> Self {
        let size = (part.width() as u32 & 0xFFF) << 12 | part.height() as u32 & 0xFFF;
        Self((offset as u64) << 32 | (size << 8 | (across as u32) << 2 | down as u32) as u64)
    }

    /// The same for texels of four bytes.
    pub const fn in_true_color(self) -> Self {
        Self(self.0 | 1 << 4)
    }

    pub const fn offset(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loading {
    pub(super) shape: TileShape,
    pub(super) load: u64,
    /// It lacks its address.
    pub(super) image: u64,
    pub(super) load_tile: u64,
    pub(super) draw_tile: u64,
    pub(super) draw_size: u64,
    /// How far after the texels' start the palette lies, and its colours.
    pub(super) palette: (u32, u16),
}

impl Loading {
    /// Every format is loaded as if it had 16 bits, since loading a 4-bit image hangs a console.
    #[inline(always)]
    pub(crate) const fn new(texture: &Texture, part: Rectangle, wrap: [Wrap; 2]) -> Self {
        const FORMAT: TextureFormat = TextureFormat::Rgba16;
        let (format, width, height) = (texture.format, part.width(), part.height());
        let image_width = (format.row_bytes(texture.width) / 2) as u16;
        let image = Image { address: Address(0), width: image_width, format: FORMAT };
        let row_bytes = format.row_bytes(width as u16) as u16;
        let tile = Tile { format: FORMAT, row_bytes, start: 0, wrap: CLAMPED };
        let drawn =
            Tile { format, wrap: [(wrap[0], width as u16), (wrap[1], height as u16)], ..tile };
        let size = Rectangle::new(0, 0, width, height);
        Self {
            shape: TileShape::new(texture.offset, part, wrap),
            load: load_command(format, part),
            image: Command::SetTextureImage(image).encode(),
            load_tile: Command::SetTile(LOAD_TILE, tile).encode(),
            draw_tile: Command::SetTile(DRAW_TILE, drawn).encode(),
            draw_size: Command::SetTileSize(DRAW_TILE, size).encode(),
            palette: (texture.texel_bytes(), format.palette_colors() as u16),
        }
    }
}

#[inline(always)]
pub(super) const fn load_command(format: TextureFormat, part: Rectangle) -> u64 {
    let left = (part.left as u32 * format.bits() / 16) as i16;
    let right = left + format.row_bytes(part.width() as u16) as i16 / 2;
    Command::LoadTile(LOAD_TILE, Rectangle { left, right, ..part }).encode()
}
