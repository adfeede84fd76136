//! The parts of the ROM's main program that need both the game and the console layer.

mod meter;
mod probe;
mod stopwatch;

pub use meter::Meter;
pub use probe::Probe;

use core::fmt::Arguments;

/// The cartridge's ROM, and the log.
pub struct Hardware(pub n64::Cartridge);

impl archive::ReadAt for Hardware {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        self.0.read(offset, buffer)
    }
}

impl flakehouse::app::Platform for Hardware {
    fn log(&mut self, line: Arguments) {
        n64::log!("{line}");
    }
}
