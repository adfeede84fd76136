//! Reading the cartridge's ROM.

use crate::DmaBuffer;

/// Interrupts are off during a transfer, so each is kept to about 0.1 ms.
const CHUNK_BYTES: usize = 512;
const MOST_ROM_BYTES: u32 = 64 << 20;

/// The cartridge's ROM.
pub struct Cartridge(());

impl Cartridge {
    pub(crate) fn new() -> Self {
        Self(())
    }

    /// Fills `bytes` from any offset in the ROM, at about 5 MB a second. Returns false, having read nothing,
    /// for a range that no cartridge has. What lies past the end of this ROM is whatever the cartridge holds.
    #[must_use]
    pub fn read(&mut self, offset: u32, mut bytes: &mut [u8]) -> bool {
        if offset > MOST_ROM_BYTES || bytes.len() as u32 > MOST_ROM_BYTES - offset {
            return false;
        }
        let mut chunk = DmaBuffer::<u8, CHUNK_BYTES>::ZERO;
        let mut position = offset as usize;
        while !bytes.is_empty() {
            // The bus moves aligned halfwords, and is exact only for whole words of RAM.
            let skip = position % 2;
            let count = bytes.len().min(CHUNK_BYTES - skip);
            let length = (skip + count).next_multiple_of(8);
            let lent = chunk.lend();
            // SAFETY: the length is neither zero nor more than the lent buffer, and the call waits for the end.
            unsafe {
                libdragon_sys::dma_read(
                    lent.address().0 as *mut _,
                    (position - skip) as _,
                    length as _,
                )
            };
            drop(lent);
            let (filled, rest) = bytes.split_at_mut(count);
            filled.copy_from_slice(&chunk[skip..][..count]);
            (bytes, position) = (rest, position + count);
        }
        true
    }
}
