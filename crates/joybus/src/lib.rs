//! Nintendo 64 pads, paks and EEPROM, without the hardware.
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod eeprom;
mod motors;
mod pad;
pub mod poll;

pub use eeprom::{Block, EEPROM_BLOCKS, Eeprom, EepromStatus};
pub use motors::{Motors, PakBlock, PakBus};
pub use pad::{Buttons, PORTS, Pad, Pads};
