//! The bytes of one copy of a save: signature, version, the game's body, generation and checksum.
//!
//! These keep their places in every version, so that a game can tell a newer save from a damaged one.

use core::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc};
use joybus::{Block, EEPROM_BLOCKS};

use super::{Format, Payload};

pub const IMAGE_BLOCKS: usize = EEPROM_BLOCKS as usize / 2;

const VERSION_AT: usize = 7;
const BODY: Range<usize> = 8..8 + size_of::<Payload>();
const GENERATION_AT: usize = BODY.end;
const CHECKSUM_AT: usize = GENERATION_AT + 4;
const _: () = assert!(CHECKSUM_AT + 4 == size_of::<SaveCopy>());

/// What a new chip holds, so a first save need not write the unused blocks.
const UNUSED: u8 = 0xFF;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What one half of the chip turned out to hold.
pub enum Contents<T> {
    /// A save of this version or an earlier one, and how many saves came before it.
    Good { data: T, generation: u32 },
    /// An intact save of a later version.
    Newer,
    /// Nothing usable.
    Invalid,
}

/// One half of the chip.
#[derive(Clone, PartialEq, Eq)]
pub struct SaveCopy(pub [Block; IMAGE_BLOCKS]);

impl SaveCopy {
    pub const EMPTY: Self = Self([[UNUSED; _]; _]);

    pub fn encode<T: Format>(data: &T, generation: u32) -> Self {
        const { assert!(T::VERSION > 0, "versions are counted from 1") };
        let mut body = [UNUSED; _];
        data.encode(&mut body);
        let mut image = Self::EMPTY;
        image.put(0, &T::SIGNATURE);
        image.put(VERSION_AT, &[T::VERSION]);
        image.put(BODY.start, &body);
        image.put(GENERATION_AT, &generation.to_be_bytes());
        image.put(CHECKSUM_AT, &image.checksum().to_be_bytes());
        image
    }

    pub fn decode<T: Format>(&self) -> Contents<T> {
        let is_intact = u32::from_be_bytes(self.get(CHECKSUM_AT)) == self.checksum();
        if !self.bytes().starts_with(&T::SIGNATURE) || !is_intact || self.version() == 0 {
            return Contents::Invalid;
        }
        if self.version() > T::VERSION {
            return Contents::Newer;
        }
        let generation = u32::from_be_bytes(self.get(GENERATION_AT));
        T::decode(self.version(), &self.get(BODY.start))
            .map_or(Contents::Invalid, |data| Contents::Good { data, generation })
    }

    pub fn version(&self) -> u8 {
        self.bytes()[VERSION_AT]
    }

    /// Whether nothing was ever written here. Chips and emulators differ in what that looks like.
    pub fn is_blank(&self) -> bool {
        is_blank(self.bytes())
    }

    /// Whether this can be a blank half that our first save had begun on. Blocks are written in
    /// order, so either the signature is in place or nothing after it has been touched. That tells
    /// it from another game's save.
    pub fn may_be_first_save<T: Format>(&self) -> bool {
        self.bytes().starts_with(&T::SIGNATURE) || is_blank(self.0[1..].as_flattened())
    }

    fn checksum(&self) -> u32 {
        CHECKSUM.checksum(&self.bytes()[..CHECKSUM_AT])
    }

    fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    fn get<const LENGTH: usize>(&self, at: usize) -> [u8; LENGTH] {
        core::array::from_fn(|index| self.bytes()[at + index])
    }

    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.0.as_flattened_mut()[at..][..bytes.len()].copy_from_slice(bytes);
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    [0x00, 0xFF].iter().any(|fill| bytes.iter().all(|byte| byte == fill))
}
