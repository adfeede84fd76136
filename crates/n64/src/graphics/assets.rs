//! The block of bytes that meshes and textures are offsets into.

use crate::cpu::{self, OwnLines};
use crate::memory::StaticCell;
use rdp::Address;

/// The offset by which a mesh or texture names these bytes, after
/// [`Graphics::use_all_ram_as_assets`](crate::Graphics::use_all_ram_as_assets). What the CPU has written to
/// them is put in RAM, where the RSP and RDP see it.
pub fn offset_in_ram(bytes: &[u8]) -> u32 {
    cpu::flush(bytes).0
}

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

    /// The bytes themselves, for a program's own cache. They start at a multiple of 16.
    ///
    /// # Panics
    /// If this memory has been given before.
    #[expect(clippy::mut_from_ref, reason = "the cell gives its bytes once")]
    pub fn claim(&'static self) -> &'static mut [u8] {
        // SAFETY: zeros are valid bytes.
        &mut unsafe { self.0.zeroed() }.0
    }

    pub(super) fn take(&'static self) -> Assets {
        Assets::Writable(self.claim())
    }
}

pub(super) enum Assets {
    Fixed(&'static [u8]),
    Writable(&'static mut [u8]),
    AllRam,
}

impl Assets {
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Fixed(bytes) => bytes,
            Self::Writable(bytes) => bytes,
            Self::AllRam => &[],
        }
    }

    /// The address that offsets start from.
    pub(super) fn start(&self) -> Address {
        match self {
            Self::AllRam => Address(0),
            block => cpu::physical(block.bytes().as_ptr() as usize),
        }
    }
}
