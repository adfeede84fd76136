//! The game's format, on a mock chip. The kit tests the saver itself.

use n64kit::save::MockChip;

use super::*;

const FIXTURE: &[u8; 512] = include_bytes!("../../tests/fixtures/save-v1.eeprom");

/// The contents of [`FIXTURE`].
fn veteran() -> SaveData {
    let mut data = SaveData::default();
    data.record_clear(0, Party::Solo, 1234, Medals::all());
    data.record_clear(1, Party::Solo, 70_000, Medals::NO_HITS);
    data.record_clear(15, Party::Coop, 4321, Medals::PAR | Medals::ALL_FLAKES);
    data.record_endless(300, 0xC0FF_EE42);
    data.hero = 2;
    data.options = Options {
        music_volume: 3,
        effects_volume: 10,
        rumble: false,
        dead_zone: 12,
        invert_camera: true,
    };
    data
}

/// Powers on and saves `data`.
fn save(data: &SaveData, chip: &mut MockChip) {
    let (mut saver, _) = Saver::load(chip);
    chip.settle(&mut saver, data, |_| {});
    assert_eq!(saver.status(), Status::Saved);
}

fn set_version(half: &mut [u8], version: u8) {
    half[7] = version;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&half[..252]);
    half[252..256].copy_from_slice(&checksum.to_be_bytes());
}

#[test]
fn version_1_is_read_and_written_as_the_fixture_has_it() {
    assert_eq!(MockChip::holding(FIXTURE).found(), Some(veteran()));
    let mut chip = MockChip::filled(0x00);
    save(&veteran(), &mut chip);
    assert_eq!(chip.bytes(), FIXTURE);
}

#[test]
fn erasing_leaves_nothing_to_recover_in_either_copy() {
    let mut chip = MockChip::holding(FIXTURE);
    let mut data = veteran();
    data.erase();
    assert_eq!(data, SaveData { options: veteran().options, ..SaveData::default() });
    save(&data, &mut chip);
    for spoilt_half in [0, 256] {
        let mut chip = chip.clone();
        chip.bytes()[spoilt_half] ^= 1;
        assert_eq!(chip.found().as_ref(), Some(&data));
    }
}

#[test]
fn settings_out_of_range_are_brought_in() {
    let mut chip = MockChip::holding(FIXTURE);
    for half in chip.bytes().chunks_mut(256) {
        half[8..14].fill(200);
        set_version(half, 1);
    }
    let SaveData { hero, options, .. } = chip.found().unwrap();
    assert_eq!((hero, options.music_volume, options.effects_volume), (3, 10, 10));
    assert_eq!(options.dead_zone, MAX_DEAD_ZONE);
}
