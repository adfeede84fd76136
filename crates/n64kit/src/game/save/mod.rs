//! One value of the game's choosing, kept on the cartridge.

mod sram;

use super::SaveStatus;
use super::hardware::{Eeprom, Sram};
use crate::save::{Format, Payload, Saver};
use core::fmt;
use serde::{Serialize, de::DeserializeOwned};
use sram::SramSave;
pub(super) use sram::Words;

const EEPROM_BYTES: usize = size_of::<Payload>() - 1;

pub(super) enum Chip {
    #[cfg_attr(not(target_vendor = "nintendo64"), expect(dead_code))]
    None,
    Eeprom(Eeprom),
    #[cfg_attr(not(target_vendor = "nintendo64"), expect(dead_code))]
    Sram(Sram),
}

/// One value of any type that serde can store, kept on the cartridge.
///
/// The chip holds two copies, and one is whole at every moment. So after a power cut the game finds either
/// the last value stored or the one before. An EEPROM holds 239 bytes, and SRAM 16,000.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// let best: u32 = console.save.load().unwrap_or(0);
/// console.save.store(&(best + 10)).unwrap();
/// assert_eq!(console.save.load(), Some(10u32));
///
/// assert_eq!(console.save.status(), SaveStatus::Saving);
/// while console.save.status() != SaveStatus::Saved {
///     while console.tick() {}
/// }
/// ```
pub struct Save(Store);

#[expect(clippy::large_enum_variant, reason = "there is only one, and no allocator")]
enum Store {
    None,
    Eeprom { chip: Eeprom, saver: Saver<Encoded>, latest: Encoded },
    Sram(SramSave<Sram>),
}

/// Why a value was not stored. The chip keeps what it had.
///
/// ```
/// # let mut console = n64kit::Console::on_host();
/// let too_much = [[u32::MAX; 32]; 2];
/// assert_eq!(console.save.store(&too_much), Err(n64kit::SaveError::TooLarge));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// It does not fit on the chip.
    TooLarge,
    /// The cartridge has no save chip.
    NoChip,
    /// The chip holds something that cannot be read, and only [`Save::erase`] writes over that.
    Unreadable,
}

impl fmt::Display for SaveError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLarge => "the save is too large for the chip",
            Self::NoChip => "the cartridge has no save chip",
            Self::Unreadable => "the chip holds a save that cannot be read",
        })
    }
}

impl core::error::Error for SaveError {}

impl Save {
    pub(super) fn new(chip: Chip) -> Self {
        Self(match chip {
            Chip::None => Store::None,
            Chip::Eeprom(mut chip) => {
                let (saver, latest) = Saver::load(&mut chip);
                Store::Eeprom { chip, saver, latest }
            }
            Chip::Sram(chip) => Store::Sram(SramSave::open(chip)),
        })
    }

    /// The value last stored. `None` if there is none, or its bytes do not make exactly one `T`.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        match &self.0 {
            Store::None => None,
            Store::Eeprom { latest, .. } => decode(&latest.bytes[..latest.length?.into()]),
            Store::Sram(save) => decode(save.read(&mut [0; _])?),
        }
    }

    /// Stores a value in place of the last. An EEPROM is written in the background, in a second or so for a
    /// few numbers; SRAM is written at once. Storing the same value again writes nothing.
    pub fn store<T: Serialize>(&mut self, value: &T) -> Result<(), SaveError> {
        let status = self.status();
        match &mut self.0 {
            _ if matches!(status, SaveStatus::Damaged | SaveStatus::Newer) => {
                return Err(SaveError::Unreadable);
            }
            Store::Eeprom { latest, .. } if status != SaveStatus::NoChip => {
                let mut bytes = [u8::MAX; _];
                let length = Some(encode(value, &mut bytes)?.len() as u8);
                *latest = Encoded { length, bytes };
            }
            Store::Sram(save) => save.write(Some(encode(value, &mut [0; sram::MOST_BYTES])?)),
            _ => return Err(SaveError::NoChip),
        }
        self.note_change();
        Ok(())
    }

    /// Forgets whatever the chip holds, even if that is damaged or another game's. Ask the player first.
    ///
    /// ```
    /// # let mut console = n64kit::Console::on_host();
    /// console.save.store(&7u8).unwrap();
    /// console.save.erase();
    /// assert_eq!(console.save.load::<u8>(), None);
    /// ```
    pub fn erase(&mut self) {
        match &mut self.0 {
            Store::None => {}
            Store::Eeprom { saver, latest, .. } => {
                saver.overwrite();
                *latest = Encoded::default();
            }
            Store::Sram(save) => save.write(None),
        }
        self.note_change();
    }

    /// Whether the chip is up to date, and if not, why.
    pub fn status(&self) -> SaveStatus {
        match &self.0 {
            Store::None => SaveStatus::NoChip,
            Store::Eeprom { saver, .. } => saver.status(),
            Store::Sram(save) => save.status(),
        }
    }

    /// Called once a frame.
    pub(super) fn step(&mut self) {
        if let Store::Eeprom { chip, saver, latest } = &mut self.0 {
            saver.step(latest, chip);
        }
    }

    fn note_change(&mut self) {
        if let Store::Eeprom { saver, latest, .. } = &mut self.0 {
            saver.note(latest);
        }
    }
}

fn encode<'room>(value: &impl Serialize, room: &'room mut [u8]) -> Result<&'room [u8], SaveError> {
    match postcard::to_slice(value, room) {
        Ok(bytes) => Ok(bytes),
        Err(postcard::Error::SerializeBufferFull) => Err(SaveError::TooLarge),
        Err(error) => panic!("this type cannot be saved: {error}"),
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

/// A value as an EEPROM holds it: its length, which is `FF` for none, and then its bytes.
#[derive(Clone, PartialEq)]
struct Encoded {
    length: Option<u8>,
    bytes: [u8; EEPROM_BYTES],
}

impl Default for Encoded {
    fn default() -> Self {
        Self { length: None, bytes: [u8::MAX; _] }
    }
}

impl Format for Encoded {
    const SIGNATURE: [u8; 7] = *b"N64 KIT";
    const VERSION: u8 = 1;

    fn encode(&self, [length, bytes @ ..]: &mut Payload) {
        (*length, *bytes) = (self.length.unwrap_or(u8::MAX), self.bytes);
    }

    fn decode(_version: u8, &[length, bytes @ ..]: &Payload) -> Option<Self> {
        Some(Self { length: (usize::from(length) <= EEPROM_BYTES).then_some(length), bytes })
    }
}

#[cfg(test)]
mod tests {
    use crate::Console;

    #[test]
    fn a_value_of_another_shape_is_not_loaded_and_a_refused_one_changes_nothing() {
        let mut save = Console::on_host().save;
        save.store(&(1u8, 2u8)).unwrap();
        assert!(save.store(&[[u32::MAX; 32]; 2]).is_err());
        assert_eq!((save.load::<u8>(), save.load::<[u8; 3]>()), (None, None));
        assert_eq!(save.load(), Some((1u8, 2u8)));
    }
}
