//! The cartridge's save chip.

/// The unit that the chip reads and writes.
pub type Block = [u8; 8];

/// Blocks on a 4 kbit chip.
pub const EEPROM_BLOCKS: u8 = 64;

/// A save chip. Each call is one exchange with it, and none waits for a write to finish.
pub trait Eeprom {
    /// Whether a write is still under way. One takes 6 to 20 ms.
    fn is_busy(&mut self) -> bool;

    /// Reads a block. The answer means nothing while the chip is busy.
    fn read(&mut self, index: u8) -> Block;

    /// Starts to write a block. A write sent while the chip is busy is lost without a word.
    fn start_write(&mut self, index: u8, block: Block);
}

/// The chip's answer to the status command. With no chip, the bytes stay as they were sent.
#[derive(Clone, Copy, Debug)]
pub struct EepromStatus(pub [u8; 3]);

impl EepromStatus {
    /// Whether a 4 or 16 kbit chip answered.
    pub fn is_present(self) -> bool {
        matches!(self.0, [0x00, 0x80 | 0xC0, _])
    }

    /// Whether it is writing. A chip that does not answer counts as busy, so that nothing is taken as saved.
    pub fn is_busy(self) -> bool {
        !self.is_present() || self.0[2] & 0x80 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sizes_of_chip_are_found_and_an_unanswered_question_is_no_chip() {
        let found = [[0, 0x80, 0], [0, 0xC0, 0], [0xFF; 3], [0; 3]]
            .map(|answer| EepromStatus(answer).is_present());
        assert_eq!(found, [true, true, false, false]);
    }

    #[test]
    fn a_writing_or_silent_chip_is_busy() {
        let busy =
            [[0, 0x80, 0], [0, 0x80, 0x80], [0; 3]].map(|answer| EepromStatus(answer).is_busy());
        assert_eq!(busy, [false, true, true]);
    }
}
