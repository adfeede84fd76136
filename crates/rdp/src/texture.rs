//! Handles to the textures among a program's assets.

use crate::Rectangle;

/// Bytes of texture memory on the RDP.
pub const TEXTURE_MEMORY_BYTES: u32 = 4096;

/// How a texel is stored. Each value is the RDP's format and size fields, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
#[expect(clippy::unusual_byte_groupings, reason = "grouped as the two fields")]
pub enum TextureFormat {
    /// Five bits each of red, green and blue, and one of alpha.
    Rgba16 = 0b000_10,
    /// An index into a palette of 16 `Rgba16` colours.
    Ci4 = 0b010_00,
    /// An index into a palette of 256 `Rgba16` colours.
    Ci8 = 0b010_01,
    /// Three bits of brightness and one of alpha.
    Ia4 = 0b011_00,
    /// Four bits each of brightness and alpha.
    Ia8 = 0b011_01,
    /// Eight bits each of brightness and alpha.
    Ia16 = 0b011_10,
    /// Four bits that are both brightness and alpha.
    I4 = 0b100_00,
    /// Eight bits that are both brightness and alpha.
    I8 = 0b100_01,
}

impl TextureFormat {
    /// Every format.
    pub const ALL: [Self; 8] =
        [Self::Rgba16, Self::Ci4, Self::Ci8, Self::Ia4, Self::Ia8, Self::Ia16, Self::I4, Self::I8];

    /// Bits in one texel.
    pub const fn bits(self) -> u32 {
        4 << (self as u32 & 3)
    }

    /// Colours in the palette: none unless the format is indexed.
    pub const fn palette_colors(self) -> u32 {
        match self {
            Self::Ci4 => 16,
            Self::Ci8 => 256,
            _ => 0,
        }
    }

    /// Bytes in a row of `width` texels, padded to the eight that texture memory works in.
    pub const fn row_bytes(self, width: u16) -> u32 {
        (width as u32 * self.bits()).div_ceil(64) * 8
    }

    /// Bytes of texels that can be loaded at once: a palette takes the upper half of the memory.
    pub const fn capacity(self) -> u32 {
        if self.palette_colors() == 0 { TEXTURE_MEMORY_BYTES } else { TEXTURE_MEMORY_BYTES / 2 }
    }
}

/// A picture among the assets: its rows from the top, each [`TextureFormat::row_bytes`] long, and
/// then its whole palette if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    /// Where it starts in the assets; a multiple of 8.
    pub offset: u32,
    /// Texels across. To repeat or mirror, a power of two.
    pub width: u16,
    /// Texels down. To repeat or mirror, a power of two.
    pub height: u16,
    /// How its texels are stored.
    pub format: TextureFormat,
}

impl Texture {
    /// Every texel.
    pub const fn bounds(&self) -> Rectangle {
        Rectangle::new(0, 0, self.width as i16, self.height as i16)
    }

    /// Bytes of texels, without the palette.
    pub const fn texel_bytes(&self) -> u32 {
        self.format.row_bytes(self.width) * self.height as u32
    }

    /// Whether it can be loaded whole, as a mesh needs.
    pub const fn fits(&self) -> bool {
        self.texel_bytes() <= self.format.capacity()
    }
}

/// What lies beyond a texture's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The texture again.
    Repeat,
    /// The texture again, flipped each time.
    Mirror,
    /// The edge's texels, drawn out.
    Clamp,
}
