//! Reading the cartridge's ROM.

use crate::cpu::{self, DATA_LINE_BYTES, OwnLines};

/// Interrupts are off during a transfer, so each is kept to about 0.1 ms.
const CHUNK_BYTES: usize = 512;
const MOST_ROM_BYTES: u32 = 64 << 20;

/// The cartridge's ROM.
pub struct Cartridge(());

impl Cartridge {
    pub(crate) fn new() -> Self {
        Self(())
    }

    /// Fills `bytes` from any offset in the ROM, and waits until it is done. Returns false, having read
    /// nothing, for a range that no cartridge has. Past the end of this ROM lies whatever the cartridge holds.
    ///
    /// It reads about 5 MB a second, straight into place, if the offset and the address of `bytes` are both
    /// even or both odd. Otherwise it also has to copy them.
    #[must_use]
    pub fn read(&mut self, offset: u32, mut bytes: &mut [u8]) -> bool {
        if offset > MOST_ROM_BYTES || bytes.len() as u32 > MOST_ROM_BYTES - offset {
            return false;
        }
        let mut buffer = OwnLines([0; CHUNK_BYTES]);
        let mut position = offset as usize;
        while !bytes.is_empty() {
            // The bus moves aligned halfwords, and a transfer must not share a cache line with other data.
            let (skip, into_line) = (position % 2, bytes.as_ptr() as usize % DATA_LINE_BYTES);
            let mut count = bytes.len().min(CHUNK_BYTES - skip);
            if skip == 0 && into_line == 0 && count >= DATA_LINE_BYTES {
                count -= count % DATA_LINE_BYTES;
                transfer(position, &mut bytes[..count]);
            } else {
                if skip == into_line % 2 {
                    count = count.min(DATA_LINE_BYTES - into_line);
                }
                let lines = &mut buffer.0[..(skip + count).next_multiple_of(DATA_LINE_BYTES)];
                transfer(position - skip, lines);
                bytes[..count].copy_from_slice(&lines[skip..][..count]);
            }
            (bytes, position) = (&mut bytes[count..], position + count);
        }
        true
    }
}

/// Fills one or more whole cache lines from an even offset.
fn transfer(offset: usize, lines: &mut [u8]) {
    let address = cpu::flush(&raw mut *lines);
    // SAFETY: the hardware writes just these lines, none is in the cache, and the call waits for the end.
    unsafe { libdragon_sys::dma_read(address.0 as *mut _, offset as _, lines.len() as _) };
}
