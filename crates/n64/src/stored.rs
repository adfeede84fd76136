//! Files that are in the ROM but take no RAM, because the boot code does not load them.

use crate::Cartridge;

/// Where `n64.ld` has the cartridge's first byte.
const CARTRIDGE: usize = 0xB000_0000;

/// Bytes that stay in the cartridge until they are read. [`include_stored!`](crate::include_stored) makes one.
#[derive(Clone, Copy)]
pub struct Stored(#[doc(hidden)] pub *const [u8]);

// SAFETY: the pointer only names a place in the cartridge, and is never followed.
unsafe impl Sync for Stored {}

impl Stored {
    /// How many bytes there are.
    pub const fn size(&self) -> usize {
        self.0.len()
    }

    /// Fills `bytes` from `offset` on, as [`Cartridge::read`] does.
    ///
    /// # Panics
    /// If they go past the end.
    pub fn read(&self, offset: usize, bytes: &mut [u8]) {
        let is_within = offset <= self.size() && bytes.len() <= self.size() - offset;
        let start = self.0.addr().wrapping_sub(CARTRIDGE).wrapping_add(offset);
        assert!(is_within && Cartridge::new().read(start as u32, bytes), "read past a stored file");
    }
}

/// As `include_bytes!`, but leaves the file in the cartridge and gives a [`Stored`].
#[macro_export]
macro_rules! include_stored {
    ($path:expr) => {{
        #[repr(C, align(16))]
        struct Aligned([u8; include_bytes!($path).len()]);
        #[unsafe(link_section = ".stored")]
        static FILE: Aligned = Aligned(*include_bytes!($path));
        $crate::Stored(&raw const FILE.0)
    }};
}
