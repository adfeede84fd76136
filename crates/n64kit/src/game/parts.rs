//! What the macros for models, pictures, fonts and sound build their values from.

pub use super::mixer::Sample;
pub use super::model::compiled as model;
pub use super::sprite::{Texels, Tiling};
pub use super::text::Glyph;
pub use rdp::TextureFormat;

/// A cache's bytes. They are zeros that start at a multiple of 16, and take no room in the ROM.
/// On the console, each use of the macro can run only once.
macro_rules! cache_memory {
    ($bytes:expr) => {{
        #[cfg(target_vendor = "nintendo64")]
        static MEMORY: n64::AssetMemory<{ $bytes }> = n64::AssetMemory::new();
        #[cfg(target_vendor = "nintendo64")]
        let bytes = MEMORY.claim();
        #[cfg(not(target_vendor = "nintendo64"))]
        let bytes = std::vec![0_u8; $bytes].leak();
        bytes
    }};
}
pub(super) use cache_memory;
