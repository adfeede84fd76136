//! Bytes that the RSP and RDP can read.

use super::hardware;

/// Constant bytes that start at a multiple of 16. The `include_` macros make them.
///
/// ```
/// const TEXELS: n64kit::Data = n64kit::data_in_ram!(8, b"\xF8\x01\x07\xC1\x00\x3F\xFF\xFF");
///
/// let format = n64kit::rdp::TextureFormat::Rgba16;
/// let texture = n64kit::rdp::Texture { offset: TEXELS.offset(), width: 4, height: 1, format };
/// assert_eq!(TEXELS.bytes().len() as u32, texture.texel_bytes());
/// ```
#[derive(Clone, Copy)]
pub struct Data(#[doc(hidden)] pub &'static [u8]);

impl Data {
    /// The bytes, for the CPU to read.
    pub const fn bytes(&self) -> &'static [u8] {
        self.0
    }

    /// The offset by which a [`Mesh`](rdp::geometry::Mesh) or a [`Texture`](rdp::Texture) names them.
    #[inline]
    pub fn offset(&self) -> u32 {
        // A constant is in RAM already, so no line of the cache need be written back.
        offset_of(&self.0[..0])
    }
}

/// As [`Data::offset`], for bytes that the game has written. They start at a multiple of 8, and must stay as
/// they are until two more frames have been drawn.
///
/// ```
/// #[repr(align(8))]
/// struct Texels([u8; 64]);
///
/// let texels = Texels([0xFF; 64]);
/// assert_eq!(n64kit::offset_of(&texels.0) % 8, 0);
/// ```
#[inline]
pub fn offset_of(bytes: &[u8]) -> u32 {
    hardware::offset_in_ram(bytes)
}

#[doc(hidden)]
#[macro_export]
macro_rules! data_in_ram {
    ($length:expr, $bytes:expr) => {{
        #[repr(C, align(16))]
        struct Aligned([u8; $length]);
        static BYTES: Aligned = Aligned(*$bytes);
        $crate::Data(&BYTES.0)
    }};
}
