//! The game's part of a save. docs/saves.md has the same layout as a table.

use core::array;

use n64kit::save::{Format, Payload};

use super::data::{EndlessRecord, HEROES, MAX_DEAD_ZONE, MAX_VOLUME, Options, SaveData};
use super::records::{CLASSIC_STAGES, Category, PackedWord, Records};
use crate::stages::{Medals, StageId};

// From the start of the body, which is byte 8 of a copy.
const SETTINGS_AT: usize = 0;
const SPARE_OPTIONS_AT: usize = 6;
const ENDLESS_CODE_AT: usize = 8;
const ENDLESS_LEVEL_AT: usize = 12;
const RECORDS_AT: usize = 16;
const _: () = assert!(RECORDS_AT + size_of::<Records>() <= size_of::<Payload>());

/// Among the spare options. An older save has it clear, and keeps the camera that it had.
const STEADY_CAMERA: u16 = 1 << 1;
/// Three more of them.
const TROPHIES_SHIFT: u16 = 2;
const TROPHIES: u16 = 0b111 << TROPHIES_SHIFT;

impl Format for SaveData {
    const SIGNATURE: [u8; 7] = *b"FLAKEHS";
    const VERSION: u8 = 2;

    fn encode(&self, body: &mut Payload) {
        let mut put = |at: usize, bytes: &[u8]| body[at..][..bytes.len()].copy_from_slice(bytes);
        let options = self.options;
        let settings = [
            options.music_volume,
            options.effects_volume,
            options.rumble.into(),
            options.dead_zone,
            options.invert_camera.into(),
            self.hero,
        ];
        put(SETTINGS_AT, &settings);
        let flags = self.spare_options
            | u16::from(self.trophies) << TROPHIES_SHIFT
            | if options.steady_camera { STEADY_CAMERA } else { 0 };
        put(SPARE_OPTIONS_AT, &flags.to_be_bytes());
        put(ENDLESS_CODE_AT, &self.endless.code.to_be_bytes());
        put(ENDLESS_LEVEL_AT, &self.endless.level.to_be_bytes());
        for (index, word) in self.records.0.iter().enumerate() {
            put(RECORDS_AT + 4 * index, &word.0.to_be_bytes());
        }
    }

    /// Settings are brought into range, so that an edited save cannot upset the menus.
    fn decode(version: u8, body: &Payload) -> Option<Self> {
        let word = |at| u32::from_be_bytes(get(body, at));
        let [music, effects, rumble, dead_zone, invert_camera, hero] = get(body, SETTINGS_AT);
        let (records, flags) = match version {
            1 => (records_of_version_1(body), 0),
            _ => (
                Records(array::from_fn(|index| PackedWord(word(RECORDS_AT + 4 * index)))),
                u16::from_be_bytes(get(body, SPARE_OPTIONS_AT)),
            ),
        };
        Some(Self {
            records,
            trophies: ((flags & TROPHIES) >> TROPHIES_SHIFT) as u8,
            spare_options: flags & !(STEADY_CAMERA | TROPHIES),
            endless: EndlessRecord {
                level: u16::from_be_bytes(get(body, ENDLESS_LEVEL_AT)),
                code: word(ENDLESS_CODE_AT),
            },
            hero: hero.min(HEROES - 1),
            options: Options {
                music_volume: music.min(MAX_VOLUME),
                effects_volume: effects.min(MAX_VOLUME),
                rumble: rumble != 0,
                dead_zone: dead_zone.min(MAX_DEAD_ZONE),
                invert_camera: invert_camera != 0,
                steady_camera: flags & STEADY_CAMERA != 0,
            },
        })
    }
}

/// Version 1 has a byte of medals and three of ticks for each stage alone, and then for each in co-op.
fn records_of_version_1(body: &Payload) -> Records {
    let (mut records, mut entries) = (Records::default(), body[RECORDS_AT..].as_chunks().0.iter());
    for category in [Category::Solo, Category::Coop] {
        for (id, &[medals, high, middle, low]) in (1..=CLASSIC_STAGES).zip(&mut entries) {
            let ticks = u32::from_be_bytes([0, high, middle, low]);
            if ticks != 0 {
                records.enter(StageId(id), category, ticks, Medals::from_bits_truncate(medals));
            }
        }
    }
    records
}

fn get<const LENGTH: usize>(body: &Payload, at: usize) -> [u8; LENGTH] {
    array::from_fn(|index| body[at + index])
}
