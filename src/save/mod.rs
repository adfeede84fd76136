//! Progress, records and options on the EEPROM.
//!
//! The game owns a [`SaveData`] and changes it freely; a [`Saver`], shown it once a frame, brings
//! the chip up to date in the background. docs/saves.md gives the format.

mod data;
mod format;
mod records;

#[cfg(test)]
mod tests;

pub use data::{EndlessRecord, HEROES, MAX_DEAD_ZONE, MAX_VOLUME, MIRROR_PRICE, Options, SaveData};
pub use n64kit::save::Status;
pub use records::{Category, Record, Records};

/// Loads the save at power-on and writes every later change.
pub type Saver = n64kit::save::Saver<SaveData>;
