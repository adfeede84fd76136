//! Pictures, as `include_picture!` makes them.

use super::stream::TileCache;
use crate::assets::Stored;
use crate::game::Data;
use rdp::TextureFormat;

/// Where a picture's tiles are.
pub enum Texels {
    /// Loaded with the program.
    InRam(Data),
    /// Read as they are drawn. Only this names the cache, so a game with no such picture has none.
    Streamed(Stored, fn() -> TileCache),
}

impl Texels {
    /// Left in the cartridge.
    pub const fn streamed(file: Stored) -> Self {
        Self::Streamed(file, TileCache::new)
    }
}

/// How each frame of a picture is cut into tiles that fit texture memory. They lie in reading order.
pub struct Tiling {
    /// The part of the frame that a tile draws.
    pub inner: [u16; 2],
    /// The texels that it holds.
    pub stored: [u16; 2],
    /// How many of its neighbours' texels it repeats on each side.
    pub border: u8,
    /// From one tile to the next.
    pub bytes: u32,
    /// `None` is eight bits a channel.
    pub format: Option<TextureFormat>,
    /// Whether any texel is translucent.
    pub is_soft: bool,
}

/// A picture of any size, or several frames of one size, for [`Frame::picture`](crate::Frame::picture).
///
/// ```
/// # use n64kit::prelude::*;
/// static COIN: Picture = include_picture!("assets/coin.png", columns = 4);
///
/// assert_eq!((COIN.width(), COIN.height(), COIN.frames()), (16, 16, 4));
/// ```
pub struct Picture {
    pub(super) size: [u16; 2],
    frames: u32,
    pub(super) texels: Texels,
    pub(super) tiling: Tiling,
}

impl Picture {
    #[doc(hidden)]
    pub const fn new(size: [u16; 2], frames: u32, texels: Texels, tiling: Tiling) -> Self {
        Self { size, frames, texels, tiling }
    }

    /// The pixels across one frame.
    pub const fn width(&self) -> i16 {
        self.size[0] as i16
    }

    /// The pixels down one frame.
    pub const fn height(&self) -> i16 {
        self.size[1] as i16
    }

    /// How many frames it has.
    pub const fn frames(&self) -> u32 {
        self.frames
    }
}
