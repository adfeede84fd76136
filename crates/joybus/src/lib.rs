//! Nintendo 64 pads, paks and EEPROM, without the hardware.
#![no_std]
#![forbid(unsafe_code)]

mod eeprom;
mod pad;

pub use eeprom::{Block, EEPROM_BLOCKS, Eeprom};
pub use pad::{Buttons, PORTS, Pad, Pads};
