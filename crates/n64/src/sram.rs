//! The battery-backed RAM that some cartridges have in place of an EEPROM.

use crate::Cartridge;
use crate::registers::pi;
use libdragon_sys::{io_read, io_write};

const START: u32 = 0x0800_0000;
const TIMING: [u32; 4] = [0x05, 0x0C, 0x0D, 0x02];

/// The header's byte whose upper half names the save chip, and the three values that mean SRAM.
const SAVE_TYPE: u32 = 0x3F;
const SRAM_TYPES: [u8; 3] = [3, 4, 6];

/// The first 32 KiB of the cartridge's SRAM, as words. Each is read or written at once.
pub struct Sram(());

impl Sram {
    /// How many words there are.
    pub const WORDS: usize = 8192;

    /// The SRAM, if the ROM's header asks for one. The chip itself cannot be asked without writing to it.
    pub fn find(cartridge: &mut Cartridge) -> Option<Self> {
        let mut byte = [0];
        (cartridge.read(SAVE_TYPE, &mut byte) && SRAM_TYPES.contains(&(byte[0] >> 4))).then(|| {
            pi::SAVE_TIMING.into_iter().zip(TIMING).for_each(|(place, value)| place.write(value));
            Self(())
        })
    }

    /// Reads a word. Panics if there is none of that index.
    pub fn read(&self, index: usize) -> u32 {
        // SAFETY: the address is in the SRAM.
        unsafe { io_read(address(index)) }
    }

    /// Writes a word. Panics if there is none of that index.
    pub fn write(&mut self, index: usize, word: u32) {
        // SAFETY: the address is in the SRAM.
        unsafe { io_write(address(index), word) }
    }
}

fn address(index: usize) -> u32 {
    assert!(index < Sram::WORDS, "past the end of the SRAM");
    START + 4 * index as u32
}
