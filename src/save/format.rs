//! The game's part of a save. docs/saves.md has the same layout as a table.

use core::array;

use n64kit::save::{Body, Format};

use super::{EndlessRecord, HEROES, MAX_DEAD_ZONE, MAX_VOLUME, Options, Record, STAGES, SaveData};

// From the start of the body, which is byte 8 of a copy.
const SETTINGS_AT: usize = 0;
const ENDLESS_CODE_AT: usize = 8;
const ENDLESS_LEVEL_AT: usize = 12;
const RECORDS_AT: usize = 16;
const _: () = assert!(RECORDS_AT + 4 * 2 * STAGES <= size_of::<Body>());

impl Format for SaveData {
    const SIGNATURE: [u8; 7] = *b"FLAKEHS";
    const VERSION: u8 = 1;

    fn encode(&self, body: &mut Body) {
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
        put(ENDLESS_CODE_AT, &self.endless.code.to_be_bytes());
        put(ENDLESS_LEVEL_AT, &self.endless.level.to_be_bytes());
        for (index, record) in self.records.as_flattened().iter().enumerate() {
            put(RECORDS_AT + 4 * index, &record.0.to_be_bytes());
        }
    }

    /// Settings are brought into range, so that an edited save cannot upset the menus.
    fn decode(_version: u8, body: &Body) -> Option<Self> {
        let word = |at| u32::from_be_bytes(get(body, at));
        let [music, effects, rumble, dead_zone, invert_camera, hero] = get(body, SETTINGS_AT);
        Some(Self {
            records: array::from_fn(|party| {
                array::from_fn(|stage| Record(word(RECORDS_AT + 4 * (party * STAGES + stage))))
            }),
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
            },
        })
    }
}

fn get<const LENGTH: usize>(body: &Body, at: usize) -> [u8; LENGTH] {
    array::from_fn(|index| body[at + index])
}
