//! The block of bytes that meshes and textures are offsets into.

use crate::cpu::OwnLines;
use crate::memory::StaticCell;

/// RAM for assets that change, such as those read from the cartridge for each level.
///
/// ```text
/// static ASSETS: AssetMemory<500_000> = AssetMemory::new();
///
/// graphics.set_asset_memory(&ASSETS);
/// let whole = graphics.write_assets(|bytes| cartridge.read(level.offset, &mut bytes[..level.length]));
/// ```
pub struct AssetMemory<const BYTES: usize>(StaticCell<OwnLines<[u8; BYTES]>>);

impl<const BYTES: usize> AssetMemory<BYTES> {
    /// All zeros, which take no space in the ROM.
    #[expect(clippy::new_without_default, reason = "only of use in a static")]
    pub const fn new() -> Self {
        Self(StaticCell::new())
    }

    pub(super) fn take(&'static self) -> Assets {
        // SAFETY: zeros are valid bytes.
        Assets::Writable(&mut unsafe { self.0.zeroed() }.0)
    }
}

pub(super) enum Assets {
    Fixed(&'static [u8]),
    Writable(&'static mut [u8]),
}

impl Assets {
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Fixed(bytes) => bytes,
            Self::Writable(bytes) => bytes,
        }
    }
}
