//! The bytes of one copy of the save. docs/saves.md has the same layout as a table.
//!
//! The signature, version, generation and checksum keep their places in every version, so that
//! this one can tell a newer save from a damaged one.

use core::array;

use crc::{CRC_32_ISO_HDLC, Crc};
use joybus::{Block, EEPROM_BLOCKS};

use super::{EndlessRecord, HEROES, MAX_DEAD_ZONE, MAX_VOLUME, Options, Record, STAGES, SaveData};

pub const BLOCK_BYTES: usize = size_of::<Block>();
pub const IMAGE_BLOCKS: usize = EEPROM_BLOCKS as usize / 2;
const IMAGE_BYTES: usize = IMAGE_BLOCKS * BLOCK_BYTES;

const SIGNATURE: &[u8] = b"FLAKEHS";
const VERSION: u8 = 1;

const VERSION_AT: usize = 7;
const SETTINGS_AT: usize = 8;
const ENDLESS_CODE_AT: usize = 16;
const ENDLESS_LEVEL_AT: usize = 20;
const RECORDS_AT: usize = 24;
const GENERATION_AT: usize = 248;
const CHECKSUM_AT: usize = 252;

/// What a new chip holds, so a first save need not write the unused blocks.
const UNUSED: u8 = 0xFF;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What one half of the chip turned out to hold.
pub enum Contents {
    /// A save of this version, and how many saves came before it.
    Good { data: SaveData, generation: u32 },
    /// An intact save of a later version.
    Newer,
    /// Nothing usable.
    Invalid,
}

/// One half of the chip.
#[derive(Clone, PartialEq, Eq)]
pub struct Image(pub [Block; IMAGE_BLOCKS]);

impl Image {
    pub const EMPTY: Self = Self([[UNUSED; BLOCK_BYTES]; IMAGE_BLOCKS]);

    pub fn encode(data: &SaveData, generation: u32) -> Self {
        let mut image = Self::EMPTY;
        let options = data.options;
        image.put(0, SIGNATURE);
        image.put(VERSION_AT, &[VERSION]);
        let settings = [
            options.music_volume,
            options.effects_volume,
            options.rumble.into(),
            options.dead_zone,
            options.invert_camera.into(),
            data.hero,
        ];
        image.put(SETTINGS_AT, &settings);
        image.put(ENDLESS_CODE_AT, &data.endless.code.to_be_bytes());
        image.put(ENDLESS_LEVEL_AT, &data.endless.level.to_be_bytes());
        for (index, record) in data.records.as_flattened().iter().enumerate() {
            image.put(RECORDS_AT + 4 * index, &record.0.to_be_bytes());
        }
        image.put(GENERATION_AT, &generation.to_be_bytes());
        image.put(CHECKSUM_AT, &image.checksum().to_be_bytes());
        image
    }

    pub fn decode(&self) -> Contents {
        if !self.is_signed() || self.word(CHECKSUM_AT) != self.checksum() {
            return Contents::Invalid;
        }
        match self.bytes()[VERSION_AT] {
            0 => Contents::Invalid,
            VERSION => Contents::Good { data: self.data(), generation: self.word(GENERATION_AT) },
            _ => Contents::Newer,
        }
    }

    /// Whether nothing was ever written here. Chips and emulators differ in what that looks like.
    pub fn is_blank(&self) -> bool {
        is_blank(self.bytes())
    }

    /// Whether this can be a blank half that our first save had begun on. Blocks are written in
    /// order, so either the signature is in place or nothing after it has been touched. That tells
    /// it from another game's save.
    pub fn may_be_first_save(&self) -> bool {
        self.is_signed() || is_blank(&self.bytes()[BLOCK_BYTES..])
    }

    /// Settings are brought into range, so that an edited save cannot upset the menus.
    fn data(&self) -> SaveData {
        let [music, effects, rumble, dead_zone, invert_camera, hero] = self.get(SETTINGS_AT);
        SaveData {
            records: array::from_fn(|party| {
                array::from_fn(|stage| Record(self.word(RECORDS_AT + 4 * (party * STAGES + stage))))
            }),
            endless: EndlessRecord {
                level: u16::from_be_bytes(self.get(ENDLESS_LEVEL_AT)),
                code: self.word(ENDLESS_CODE_AT),
            },
            hero: hero.min(HEROES - 1),
            options: Options {
                music_volume: music.min(MAX_VOLUME),
                effects_volume: effects.min(MAX_VOLUME),
                rumble: rumble != 0,
                dead_zone: dead_zone.min(MAX_DEAD_ZONE),
                invert_camera: invert_camera != 0,
            },
        }
    }

    fn is_signed(&self) -> bool {
        self.bytes().starts_with(SIGNATURE)
    }

    fn checksum(&self) -> u32 {
        CHECKSUM.checksum(&self.bytes()[..CHECKSUM_AT])
    }

    fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    fn get<const LENGTH: usize>(&self, at: usize) -> [u8; LENGTH] {
        array::from_fn(|index| self.bytes()[at + index])
    }

    fn word(&self, at: usize) -> u32 {
        u32::from_be_bytes(self.get(at))
    }

    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.0.as_flattened_mut()[at..][..bytes.len()].copy_from_slice(bytes);
    }
}

const _: () = assert!(RECORDS_AT + 4 * 2 * STAGES <= GENERATION_AT);
const _: () = assert!(CHECKSUM_AT + 4 == IMAGE_BYTES);

fn is_blank(bytes: &[u8]) -> bool {
    [0x00, 0xFF].iter().any(|fill| bytes.iter().all(|byte| byte == fill))
}
