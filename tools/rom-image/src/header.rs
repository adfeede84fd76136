//! The fields of the ROM's header that flash carts and emulators read, and two of our own.
//!
//! Each function takes a ROM in the console's byte order, with its whole header.

use std::ops::Range;

use crate::Description;

/// Where the header and the boot code end.
pub(crate) const BOOT_END: usize = 0x1000;

/// The length of the fixed part, which is where appended data starts. No boot code, cart or emulator
/// reads this word or the next.
pub(crate) const FIXED_LENGTH: usize = 0x18;
/// The checksum of the fixed part, taken with this word at 0. It stays 0 in a ROM that has none.
pub(crate) const CHECKSUM: usize = 0x1c;

const TITLE: Range<usize> = 0x20..0x34;
/// A byte for each port: 1 asks an emulator for a Rumble Pak there.
pub(crate) const PAKS: Range<usize> = 0x34..0x38;
/// Bit 0 says that the file ends in a ZIP for the cart's menu.
const MENU_FLAGS: usize = 0x38;
const HOMEBREW_MARKER: usize = 0x3c;
/// The save type is in the upper four bits.
const SAVE_AND_FLAGS: usize = 0x3f;
const REGION_FREE: u8 = 2;

/// Offset, content and meaning of each field that is the same in all our ROMs.
const FIXED_FIELDS: [(usize, &[u8], &str); 3] = [
    (0x34, &[1; 4], "a Rumble Pak in each port"),
    (
        HOMEBREW_MARKER,
        b"ED",
        "the homebrew marker, which makes carts and emulators read the save type from the header",
    ),
    (0x3e, &[0], "no region: an EverDrive X7 forces the TV type from any other value"),
];

/// The save chip that a ROM asks for. Each has the number that stands for it in the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is a kind of chip and its size in bits")]
pub enum SaveType {
    None = 0,
    Eeprom4k = 1,
    Eeprom16k = 2,
    Sram256k = 3,
    Sram768k = 4,
    Flash1m = 5,
    Sram1m = 6,
}

impl SaveType {
    /// Each with its name on a command line, and its size in bytes, in the order of their numbers.
    const TABLE: [(Self, &str, u64); 7] = [
        (Self::None, "none", 0),
        (Self::Eeprom4k, "eeprom-4k", 512),
        (Self::Eeprom16k, "eeprom-16k", 2 << 10),
        (Self::Sram256k, "sram-256k", 32 << 10),
        (Self::Sram768k, "sram-768k", 96 << 10),
        (Self::Flash1m, "flash-1m", 128 << 10),
        (Self::Sram1m, "sram-1m", 128 << 10),
    ];

    /// The length of a whole save file.
    pub fn bytes(self) -> u64 {
        Self::TABLE[self as usize].2
    }
}

impl std::str::FromStr for SaveType {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let row = Self::TABLE.iter().find(|row| row.1 == name);
        row.map(|row| row.0)
            .ok_or_else(|| format!("choose one of {}", Self::TABLE.map(|row| row.1).join(", ")))
    }
}

/// Writes the title, cut or padded with spaces to its 20 bytes, and the other fields that carts read.
pub(crate) fn set(rom: &mut [u8], description: &Description) {
    let padded = description.title.bytes().chain(std::iter::repeat(b' '));
    rom[TITLE].iter_mut().zip(padded).for_each(|(byte, letter)| *byte = letter);
    for (offset, content, _) in FIXED_FIELDS {
        rom[offset..][..content.len()].copy_from_slice(content);
    }
    rom[MENU_FLAGS] = description.menu.is_some().into();
    rom[SAVE_AND_FLAGS] = (description.save as u8) << 4 | REGION_FREE;
}

pub(crate) fn word(rom: &[u8], offset: usize) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|index| rom[offset + index]))
}

pub(crate) fn set_word(rom: &mut [u8], offset: usize, value: u32) {
    rom[offset..][..4].copy_from_slice(&value.to_be_bytes());
}

pub(crate) fn has_menu_files(rom: &[u8]) -> bool {
    rom[MENU_FLAGS] & 1 != 0
}

/// The title, with `?` for whatever is not printable ASCII.
pub fn title(rom: &[u8]) -> String {
    let letter = |&byte: &u8| match byte {
        0 => ' ',
        b' '..=b'~' => char::from(byte),
        _ => '?',
    };
    rom[TITLE].iter().map(letter).collect::<String>().trim().into()
}

/// The save type, if the header names one.
pub fn save_type(rom: &[u8]) -> Option<SaveType> {
    let row = SaveType::TABLE.get(usize::from(rom[SAVE_AND_FLAGS] >> 4))?;
    rom[HOMEBREW_MARKER..].starts_with(b"ED").then_some(row.0)
}

/// What each field that is wrong for a flash cart should say; empty if all are right.
pub fn faults(rom: &[u8]) -> Vec<String> {
    let mut faults: Vec<_> = FIXED_FIELDS
        .iter()
        .filter(|(offset, content, _)| !rom[*offset..].starts_with(content))
        .map(|(offset, content, meaning)| {
            format!("header at {offset:#x} must be {content:02x?}: {meaning}")
        })
        .collect();
    if save_type(rom).is_none() || rom[SAVE_AND_FLAGS] & 0xf != REGION_FREE {
        faults.push(format!("header at {SAVE_AND_FLAGS:#x} must give a save type, region-free"));
    }
    faults
}
