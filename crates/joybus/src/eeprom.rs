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
