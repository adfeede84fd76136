//! The cartridge's save chip.

use crate::serial;
use joybus::{Block, EepromStatus};
use libdragon_sys as dragon;

/// The serial channel after the four ports.
const CARTRIDGE_CHANNEL: i32 = 4;
const STATUS_COMMAND: i32 = 0;

/// The cartridge's save chip. Each call holds the CPU for most of a millisecond, and in the last 5 ms of a
/// frame may also wait for the pads' poll: make one a frame, early in it.
pub struct SaveChip(());

impl SaveChip {
    /// libdragon's own test misses a 16 kbit chip, whose first 64 blocks serve as well.
    pub(crate) fn detect() -> Option<Self> {
        status().is_present().then_some(Self(()))
    }
}

fn status() -> EepromStatus {
    let mut answer = [0; 3];
    let buffer = answer.as_mut_ptr();
    // SAFETY: libdragon reads no bytes from the buffer and writes three.
    serial::exclusively(|| unsafe {
        dragon::execute_raw_command(CARTRIDGE_CHANNEL, STATUS_COMMAND, 0, 3, buffer, buffer);
    });
    EepromStatus(answer)
}

impl joybus::Eeprom for SaveChip {
    fn is_busy(&mut self) -> bool {
        status().is_busy()
    }

    fn read(&mut self, index: u8) -> Block {
        let mut block = Block::default();
        // SAFETY: libdragon writes one block.
        serial::exclusively(|| unsafe { dragon::eeprom_read(index.into(), block.as_mut_ptr()) });
        block
    }

    fn start_write(&mut self, index: u8, block: Block) {
        // SAFETY: libdragon reads one block.
        serial::exclusively(|| unsafe { dragon::eeprom_write(index.into(), block.as_ptr()) });
    }
}
