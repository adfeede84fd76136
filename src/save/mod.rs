//! Progress, records and options on the EEPROM.
//!
//! The game owns a [`SaveData`] and changes it freely; a [`Saver`], shown it once a frame, brings
//! the chip up to date in the background. docs/saves.md gives the format.

mod data;
mod format;

#[cfg(test)]
mod tests;

pub use data::{
    EndlessRecord, HEROES, Improvement, MAX_DEAD_ZONE, MAX_VOLUME, Medals, Options, Party, Record,
    STAGES, SaveData,
};
pub use n64kit::save::Status;

/// Loads the save at power-on and writes every later change.
pub type Saver = n64kit::save::Saver<SaveData>;
