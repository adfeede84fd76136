//! Sizes and offsets, for the reader and the writer alike. Numbers are big-endian.

use crc::{CRC_32_ISO_HDLC, Crc};

/// The version that is written, and the newest that is read.
pub const VERSION: u32 = 1;
/// Where the ROM's header holds the directory's offset. No boot code, cart or emulator reads this word.
pub const POINTER_OFFSET: u32 = 0x18;
/// The directory and everything in it start on a multiple of this, which suits cartridge DMA.
pub const ALIGNMENT: usize = 16;
/// The longest name of an entry.
pub const NAME_BYTES: usize = 32;
/// The most entries of each kind.
pub const MAX_ENTRIES: usize = 9999;
/// The largest ROM that flash carts hold.
pub const MAX_ROM_BYTES: u32 = 64 << 20;

pub(crate) const MAGIC: &[u8; 8] = b"FLAKEDIR";
const START_FLAG: u32 = 1;
const TRIAL_FLAG: u32 = 2;
pub(crate) const LABEL_FLAG: u32 = 4;

/// Where the game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// At its title.
    Title,
    /// In the first custom maze.
    Maze,
    /// In the first custom maze, and it offers nothing else, because its save will be thrown away.
    Trial,
}

impl Start {
    pub(crate) fn flags(self) -> u32 {
        match self {
            Self::Title => 0,
            Self::Maze => START_FLAG,
            // With both, a game that knows nothing of trials still starts in the maze.
            Self::Trial => START_FLAG | TRIAL_FLAG,
        }
    }

    pub(crate) fn from_flags(flags: u32) -> Self {
        match (flags & START_FLAG != 0, flags & TRIAL_FLAG != 0) {
            (false, _) => Self::Title,
            (true, false) => Self::Maze,
            (true, true) => Self::Trial,
        }
    }
}

/// The directory's first record.
pub(crate) mod head {
    pub const VERSION: usize = 8;
    pub const FLAGS: usize = 12;
    pub const MAZES: usize = 16;
    pub const SCRIPTS: usize = 20;
    pub const LENGTH: usize = 24;
    pub const BYTES: usize = 32;
}

/// The record of each entry, mazes first.
pub(crate) mod entry {
    pub const OFFSET: usize = 0;
    pub const LENGTH: usize = 4;
    pub const DATA_CHECKSUM: usize = 8;
    pub const NAME: usize = 12;
    pub const BYTES: usize = 48;
}

/// The record of a pack's title and author. It comes last, where the first release never looks.
pub(crate) mod label {
    /// The last character is the version.
    pub const SIGNATURE: &[u8; 8] = b"FLAKEPK1";
    pub const TITLE: usize = 12;
    pub const AUTHOR: usize = 44;
    pub const BYTES: usize = 80;
}

/// Every record ends in the checksum of the rest of it.
const SEAL_BYTES: usize = 4;
const _: () =
    assert!(head::LENGTH + 4 + SEAL_BYTES == head::BYTES && head::BYTES.is_multiple_of(ALIGNMENT));
const _: () = assert!(
    entry::NAME + NAME_BYTES + SEAL_BYTES == entry::BYTES && entry::BYTES.is_multiple_of(ALIGNMENT)
);

const _: () = assert!(
    label::AUTHOR + NAME_BYTES + SEAL_BYTES == label::BYTES
        && label::BYTES.is_multiple_of(ALIGNMENT)
);

pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

pub(crate) fn word(record: &[u8], offset: usize) -> u32 {
    u32::from_be_bytes(core::array::from_fn(|index| record[offset + index]))
}

pub(crate) fn set_word(record: &mut [u8], offset: usize, value: u32) {
    record[offset..offset + 4].copy_from_slice(&value.to_be_bytes());
}

pub(crate) fn seal(record: &mut [u8]) {
    let end = record.len() - SEAL_BYTES;
    set_word(record, end, checksum(&record[..end]));
}

pub(crate) fn is_sealed(record: &[u8]) -> bool {
    let end = record.len() - SEAL_BYTES;
    word(record, end) == checksum(&record[..end])
}

pub(crate) fn is_name(bytes: &[u8]) -> bool {
    bytes.len() <= NAME_BYTES && bytes.iter().all(|byte| matches!(byte, b' '..=b'~'))
}
