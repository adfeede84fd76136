//! The RDP's commands as types, and their encoding as 64-bit words.
//!
//! Triangles are not here: [`crate::geometry`] makes them.

mod combiner;
mod modes;

pub use combiner::{Combiner, Formula, Input};
pub use modes::{Blender, Cycle, Modes};

use crate::{Address, Color, Rectangle, TextureFormat, Wrap};

/// The top byte of each command's first word.
pub mod opcode {
    #![allow(missing_docs, reason = "each is named after the command that it starts")]

    pub const NO_OPERATION: u8 = 0x00;
    /// The low three bits add depth (1), texture (2) and shade (4).
    pub const TRIANGLE: u8 = 0x08;
    pub const TEXTURE_RECTANGLE: u8 = 0x24;
    pub const SYNC_LOAD: u8 = 0x26;
    pub const SYNC_PIPE: u8 = 0x27;
    pub const SYNC_TILE: u8 = 0x28;
    pub const SYNC_FULL: u8 = 0x29;
    pub const SET_SCISSOR: u8 = 0x2D;
    pub const SET_MODES: u8 = 0x2F;
    pub const LOAD_PALETTE: u8 = 0x30;
    pub const SET_TILE_SIZE: u8 = 0x32;
    pub const LOAD_BLOCK: u8 = 0x33;
    pub const LOAD_TILE: u8 = 0x34;
    pub const SET_TILE: u8 = 0x35;
    pub const FILL_RECTANGLE: u8 = 0x36;
    pub const SET_FILL_COLOR: u8 = 0x37;
    pub const SET_FOG_COLOR: u8 = 0x38;
    pub const SET_BLEND_COLOR: u8 = 0x39;
    pub const SET_PRIMITIVE_COLOR: u8 = 0x3A;
    pub const SET_ENVIRONMENT_COLOR: u8 = 0x3B;
    pub const SET_COMBINER: u8 = 0x3C;
    pub const SET_TEXTURE_IMAGE: u8 = 0x3D;
    pub const SET_DEPTH_IMAGE: u8 = 0x3E;
    pub const SET_COLOR_IMAGE: u8 = 0x3F;
}

/// One of the RDP's eight tile descriptors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileDescriptor(pub u8);

/// A picture in RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its first texel.
    pub address: Address,
    /// Texels from one row to the next.
    pub width: u16,
    /// How they are stored.
    pub format: TextureFormat,
}

/// How texels lie in texture memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// How they are stored.
    pub format: TextureFormat,
    /// Bytes from one row to the next; a multiple of 8.
    pub row_bytes: u16,
    /// Where the first row starts, in bytes; a multiple of 8.
    pub start: u16,
    /// Across and down: what lies past the edge, and after how many texels, a power of two.
    pub wrap: [(Wrap, u16); 2],
}

/// A command of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Waits before texture memory that a draw used is loaded again.
    SyncLoad,
    /// Waits before modes, colours or images that a draw used are changed.
    SyncPipe,
    /// Waits before a tile descriptor that a draw used is changed.
    SyncTile,
    /// Finishes all drawing and interrupts the CPU.
    SyncFull,
    /// Keeps drawing inside a rectangle.
    SetScissor(Rectangle),
    /// Sets the mode word.
    SetModes(Modes),
    /// Sets the combiner.
    SetCombiner(Combiner),
    /// Sets the 16-bit pixel that fill mode writes.
    SetFillPixel(u16),
    /// Sets the colour that fog blends to.
    SetFogColor(Color),
    /// Sets the colour whose alpha is the alpha test's threshold.
    SetBlendColor(Color),
    /// Sets [`Input::Primitive`]. It needs no sync.
    SetPrimitiveColor(Color),
    /// Sets [`Input::Environment`].
    SetEnvironmentColor(Color),
    /// Chooses the picture to draw on.
    SetColorImage(Image),
    /// Chooses the depth buffer.
    SetDepthImage(Address),
    /// Chooses the picture to load from.
    SetTextureImage(Image),
    /// Describes a tile.
    SetTile(TileDescriptor, Tile),
    /// Says which texture coordinates a tile covers.
    SetTileSize(TileDescriptor, Rectangle),
    /// Copies part of the texture image to where a tile lies.
    LoadTile(TileDescriptor, Rectangle),
    /// Copies that many colours from the texture image to where a tile lies.
    LoadPalette(TileDescriptor, u16),
    /// Draws a rectangle. Fill mode draws its right and bottom edges too.
    FillRectangle(Rectangle),
}

/// Two coordinates with two bits of fraction each.
const fn corner(x: i16, y: i16) -> u64 {
    (((x as u32) << 2 & 0xFFF) << 12 | (y as u32) << 2 & 0xFFF) as u64
}

/// Texel ranges name their last texel, not the one after it.
const fn texels(tile: TileDescriptor, area: Rectangle) -> u64 {
    corner(area.left, area.top) << 32
        | (tile.0 as u64) << 24
        | corner(area.right - 1, area.bottom - 1)
}

impl Image {
    const fn bits(self) -> u64 {
        (self.format as u64) << 51
            | (self.width as u64).wrapping_sub(1) << 32
            | self.address.0 as u64
    }
}

impl Tile {
    const fn bits(self) -> u64 {
        const fn axis((wrap, period): (Wrap, u16)) -> u64 {
            match wrap {
                Wrap::Repeat => (period.trailing_zeros() as u64) << 4,
                Wrap::Mirror => 1 << 8 | (period.trailing_zeros() as u64) << 4,
                Wrap::Clamp => 1 << 9,
            }
        }
        (self.format as u64) << 51
            | (self.row_bytes as u64 / 8) << 41
            | (self.start as u64 / 8) << 32
            | axis(self.wrap[1]) << 10
            | axis(self.wrap[0])
    }
}

impl Command {
    /// The word that the RDP reads.
    #[inline(always)]
    pub const fn encode(self) -> u64 {
        use opcode::*;
        let (opcode, fields) = match self {
            Self::SyncLoad => (SYNC_LOAD, 0),
            Self::SyncPipe => (SYNC_PIPE, 0),
            Self::SyncTile => (SYNC_TILE, 0),
            Self::SyncFull => (SYNC_FULL, 0),
            Self::SetScissor(area) => {
                (SET_SCISSOR, corner(area.left, area.top) << 32 | corner(area.right, area.bottom))
            }
            Self::SetModes(modes) => (SET_MODES, modes.bits()),
            Self::SetCombiner(combiner) => (SET_COMBINER, combiner.0),
            Self::SetFillPixel(pixel) => (SET_FILL_COLOR, (pixel as u64) << 16 | pixel as u64),
            Self::SetFogColor(color) => (SET_FOG_COLOR, color.to_bits() as u64),
            Self::SetBlendColor(color) => (SET_BLEND_COLOR, color.to_bits() as u64),
            Self::SetPrimitiveColor(color) => (SET_PRIMITIVE_COLOR, color.to_bits() as u64),
            Self::SetEnvironmentColor(color) => (SET_ENVIRONMENT_COLOR, color.to_bits() as u64),
            Self::SetColorImage(image) => (SET_COLOR_IMAGE, image.bits()),
            Self::SetDepthImage(address) => (SET_DEPTH_IMAGE, address.0 as u64),
            Self::SetTextureImage(image) => (SET_TEXTURE_IMAGE, image.bits()),
            Self::SetTile(index, tile) => (SET_TILE, (index.0 as u64) << 24 | tile.bits()),
            Self::SetTileSize(index, area) => (SET_TILE_SIZE, texels(index, area)),
            Self::LoadTile(index, area) => (LOAD_TILE, texels(index, area)),
            Self::LoadPalette(index, colors) => {
                (LOAD_PALETTE, texels(index, Rectangle::new(0, 0, colors as i16, 1)))
            }
            Self::FillRectangle(area) => (
                FILL_RECTANGLE,
                corner(area.right, area.bottom) << 32 | corner(area.left, area.top),
            ),
        };
        // A field out of range, such as a width of 0, must not turn this into another command.
        (opcode as u64) << 56 | fields & ((1 << 56) - 1)
    }
}

/// A rectangle filled from a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureRectangle {
    /// The tile to read.
    pub tile: TileDescriptor,
    /// The pixels to draw; none may be negative.
    pub area: Rectangle,
    /// The texture coordinates of the first pixel, in 32nds of a texel.
    pub start: [i16; 2],
    /// How far they move with each pixel across and down, in 1024ths of a texel.
    pub step: [i16; 2],
}

impl TextureRectangle {
    /// The two words that the RDP reads.
    #[inline(always)]
    pub const fn encode(self) -> [u64; 2] {
        const fn pair([high, low]: [i16; 2]) -> u64 {
            (high as u16 as u64) << 16 | low as u16 as u64
        }
        [
            (opcode::TEXTURE_RECTANGLE as u64) << 56
                | corner(self.area.right, self.area.bottom) << 32
                | (self.tile.0 as u64) << 24
                | corner(self.area.left, self.area.top),
            pair(self.start) << 32 | pair(self.step),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_have_the_documented_bits() {
        let image =
            Image { address: Address(0x10_0000), width: 320, format: TextureFormat::Rgba16 };
        let wrap = [(Wrap::Repeat, 32), (Wrap::Clamp, 32)];
        let tile = Tile { format: TextureFormat::Rgba16, row_bytes: 64, start: 0, wrap };
        for (command, word) in [
            (Command::SetColorImage(image), 0x3F10_013F_0010_0000),
            (Command::SetScissor(Rectangle::SCREEN), 0x2D00_0000_0050_03C0),
            (Command::FillRectangle(Rectangle::new(1, 2, 318, 237)), 0x364F_C3BC_0000_4008),
            (Command::SetTile(TileDescriptor(0), tile), 0x3510_1000_0008_0050),
            (
                Command::LoadTile(TileDescriptor(7), Rectangle::new(0, 0, 32, 32)),
                0x3400_0000_0707_C07C,
            ),
            (Command::LoadPalette(TileDescriptor(7), 16), 0x3000_0000_0703_C000),
        ] {
            assert_eq!(command.encode(), word, "{command:?}");
        }
    }
}
