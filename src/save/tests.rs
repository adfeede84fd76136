//! The saver against a mock chip: power cuts, damage, and chips that fail.

use std::vec::Vec;

use joybus::Eeprom;

use super::format::Image;
use super::mock::Chip;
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

/// Differs from the other two in every block of records.
fn champion() -> SaveData {
    let mut data = SaveData::default();
    for stage in 0..STAGES {
        data.record_clear(stage, Party::Solo, 600 + stage as u32, Medals::all());
        data.record_clear(stage, Party::Coop, 500, Medals::PAR);
    }
    data
}

fn fixture_chip() -> Chip {
    let mut chip = Chip::filled(0);
    chip.bytes().copy_from_slice(FIXTURE);
    chip
}

fn frame(saver: &mut Saver, data: &SaveData, chip: &mut Chip) {
    let before = chip.exchanges;
    saver.step(data, chip);
    assert!(chip.exchanges - before <= 1, "more than one exchange in a frame");
    chip.pass_frame();
}

/// Runs until the saver rests, and gives the chip as it was just after each write was sent.
fn settle(saver: &mut Saver, data: &SaveData, chip: &mut Chip) -> Vec<Chip> {
    let mut moments = Vec::new();
    for _ in 0..2000 {
        let writes = chip.writes;
        frame(saver, data, chip);
        if chip.writes != writes {
            moments.push(chip.clone());
        }
        if saver.status() != Status::Saving {
            return moments;
        }
    }
    panic!("the saver never came to rest");
}

/// Powers on and saves `data`.
fn save(data: &SaveData, chip: &mut Chip) -> Vec<Chip> {
    let (mut saver, _) = Saver::load(chip);
    let moments = settle(&mut saver, data, chip);
    assert_eq!(saver.status(), Status::Saved);
    moments
}

/// What the next power-on finds, or `None` if it has to tell the player of trouble.
fn found(chip: &Chip) -> Option<SaveData> {
    let (saver, data) = Saver::load(&mut chip.clone());
    matches!(saver.status(), Status::Saved | Status::Saving).then_some(data)
}

/// Whether every cut at each of `moments` leaves, without a word, `old` and from some point `new`.
fn survives_cuts(moments: &[Chip], old: &SaveData, new: &SaveData) -> bool {
    let mut committed = false;
    moments.iter().all(|moment| {
        let results: Vec<_> = moment.power_cuts().map(|chip| found(&chip)).collect();
        let allowed = |data: &SaveData| data == new || data == old && !committed;
        let safe = results.iter().all(|result| result.as_ref().is_some_and(allowed));
        committed |= results.iter().any(|result| result.as_ref() == Some(new));
        safe
    })
}

fn set_version(half: &mut [u8], version: u8) {
    half[7] = version;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&half[..252]);
    half[252..256].copy_from_slice(&checksum.to_be_bytes());
}

#[test]
fn version_1_is_read_and_written_as_the_fixture_has_it() {
    assert_eq!(found(&fixture_chip()), Some(veteran()));
    let mut chip = Chip::filled(0x00);
    save(&veteran(), &mut chip);
    assert_eq!(chip.bytes(), FIXTURE);
}

#[test]
fn a_cut_at_any_block_leaves_the_old_save_or_the_new() {
    let new_game = SaveData::default();
    let starts = [
        (Chip::filled(0x00), &new_game),
        (Chip::filled(0xFF), &new_game),
        (fixture_chip(), &veteran()),
    ];
    for (mut chip, old) in starts {
        let moments = save(&champion(), &mut chip);
        assert!(moments.len() >= 38);
        assert!(survives_cuts(&moments, old, &champion()));
        assert_eq!(found(&chip), Some(champion()));
    }
}

#[test]
fn a_second_cut_after_any_first_is_as_harmless() {
    let mut second = SaveData::default();
    second.record_endless(1, 7);
    let mut third = second.clone();
    third.hero = 1;
    let mut written = Chip::filled(0xFF);
    save(&second, &mut written);
    for (mut chip, next) in [(Chip::filled(0xFF), &second), (written, &third)] {
        for moment in save(next, &mut chip) {
            for mut torn in moment.power_cuts() {
                let old = found(&torn).unwrap();
                let moments = save(&veteran(), &mut torn);
                assert!(survives_cuts(&moments, &old, &veteran()));
            }
        }
    }
}

#[test]
fn the_cut_check_catches_a_saver_that_writes_both_copies_together() {
    let mut chip = fixture_chip();
    let mut moments = Vec::new();
    for (place, block) in (0..).zip(Image::encode(&champion(), 2).0) {
        for index in [place, place + 32] {
            chip.start_write(index, block);
            moments.push(chip.clone());
            (0..2).for_each(|_| chip.pass_frame());
        }
    }
    assert_eq!(found(&chip), Some(champion()));
    assert!(!survives_cuts(&moments, &veteran(), &champion()));
}

#[test]
fn only_changed_blocks_are_written_however_slow_the_chip() {
    for write_frames in [1, 2, 25] {
        let mut chip = fixture_chip();
        chip.write_frames = write_frames;
        let mut data = veteran();
        data.record_clear(2, Party::Solo, 999, Medals::PAR);
        save(&data, &mut chip);
        assert_eq!(chip.writes, 4, "the record and the checksum, twice");
        assert_eq!(found(&chip), Some(data));
    }
}

#[test]
fn an_idle_saver_leaves_the_chip_alone() {
    for mut chip in [Chip::filled(0x00), Chip::filled(0xFF), fixture_chip()] {
        let (mut saver, data) = Saver::load(&mut chip);
        (0..100).for_each(|_| frame(&mut saver, &data, &mut chip));
        assert_eq!((saver.status(), chip.exchanges), (Status::Saved, 65));
    }
}

#[test]
fn a_change_at_any_frame_of_a_save_is_never_mixed_into_it() {
    let mut first = veteran();
    first.hero = 0;
    first.record_clear(9, Party::Coop, 77, Medals::PAR);
    let mut second = veteran();
    second.record_clear(4, Party::Solo, 88, Medals::PAR);
    for frames in 1..30 {
        let mut chip = fixture_chip();
        let (mut saver, _) = Saver::load(&mut chip);
        (0..frames).for_each(|_| frame(&mut saver, &first, &mut chip));
        for moment in settle(&mut saver, &second, &mut chip) {
            for torn in moment.power_cuts() {
                assert!([&veteran(), &first, &second].contains(&&found(&torn).unwrap()));
            }
        }
        assert_eq!(found(&chip).as_ref(), Some(&second));
    }
}

#[test]
fn damage_anywhere_in_one_copy_is_mended_without_a_word() {
    for byte in 0..512 {
        let mut chip = fixture_chip();
        chip.bytes()[byte] ^= 1 << (byte % 8);
        assert_eq!(found(&chip), Some(veteran()));
        save(&veteran(), &mut chip);
        assert_eq!(chip.bytes(), FIXTURE);
    }
}

#[test]
fn a_damaged_foreign_or_newer_save_is_kept_until_the_player_agrees() {
    let edited = |mut chip: Chip, edit: fn(&mut [u8])| {
        edit(chip.bytes());
        chip
    };
    let cases = [
        (Status::Damaged, Chip::filled(0x5A)),
        (Status::Damaged, edited(fixture_chip(), |bytes| (bytes[30], bytes[300]) = (9, 9))),
        (Status::Damaged, edited(Chip::filled(0xFF), |bytes| bytes[..40].fill(7))),
        (Status::Damaged, edited(Chip::filled(0x00), |bytes| bytes[400] = 7)),
        (Status::Newer, edited(fixture_chip(), |bytes| set_version(bytes, 2))),
        (Status::Newer, edited(fixture_chip(), |bytes| set_version(&mut bytes[256..], 2))),
    ];
    for (status, mut chip) in cases {
        let (mut saver, data) = Saver::load(&mut chip);
        assert_eq!(data, SaveData::default());
        (0..100).for_each(|_| frame(&mut saver, &champion(), &mut chip));
        assert_eq!((saver.status(), chip.writes), (status, 0));

        saver.overwrite();
        for moment in settle(&mut saver, &champion(), &mut chip) {
            for torn in moment.power_cuts() {
                assert!(
                    found(&torn)
                        .is_none_or(|data| data == champion() || data == SaveData::default())
                );
            }
        }
        assert_eq!(found(&chip), Some(champion()));
    }
}

#[test]
fn a_file_cut_short_anywhere_is_read_whole_or_called_damaged_and_kept() {
    for (length, padding) in (1..512).flat_map(|length| [(length, 0x00), (length, 0xFF)]) {
        let mut chip = Chip::filled(padding);
        chip.bytes()[..length].copy_from_slice(&FIXTURE[..length]);
        let (mut saver, data) = Saver::load(&mut chip);
        if length >= 256 {
            assert_eq!(data, veteran());
        } else {
            (0..100).for_each(|_| frame(&mut saver, &champion(), &mut chip));
            assert_eq!((saver.status(), chip.writes), (Status::Damaged, 0), "{length} bytes");
        }
    }
}

#[test]
fn erasing_leaves_nothing_to_recover_in_either_copy() {
    let mut chip = fixture_chip();
    let mut data = veteran();
    data.erase();
    assert_eq!(data, SaveData { options: veteran().options, ..SaveData::default() });
    save(&data, &mut chip);
    for spoilt_half in [0, 256] {
        let mut chip = chip.clone();
        chip.bytes()[spoilt_half] ^= 1;
        assert_eq!(found(&chip).as_ref(), Some(&data));
    }
}

#[test]
fn a_chip_that_stays_busy_is_reported_and_tried_again_on_the_next_change() {
    let mut chip = fixture_chip();
    chip.write_frames = u32::MAX;
    let (mut saver, _) = Saver::load(&mut chip);
    settle(&mut saver, &champion(), &mut chip);
    let exchanges = chip.exchanges;
    frame(&mut saver, &champion(), &mut chip);
    assert_eq!((saver.status(), chip.writes, chip.exchanges), (Status::Failed, 1, exchanges));
    assert_eq!(Saver::load(&mut chip).0.status(), Status::NoChip);

    chip.write_frames = 2;
    let data = SaveData { hero: 3, ..champion() };
    settle(&mut saver, &data, &mut chip);
    assert_eq!((saver.status(), found(&chip)), (Status::Saved, Some(data)));
}

#[test]
fn a_block_that_does_not_verify_is_reported_and_one_copy_stays_whole() {
    for (worn, kept) in [(5, veteran()), (37, champion())] {
        let mut chip = fixture_chip();
        chip.worn_block = Some(worn);
        let (mut saver, _) = Saver::load(&mut chip);
        settle(&mut saver, &champion(), &mut chip);
        assert_eq!(saver.status(), Status::Failed);
        settle(&mut saver, &SaveData::default(), &mut chip);
        assert_eq!((saver.status(), found(&chip)), (Status::Failed, Some(kept)));
    }
}

#[test]
fn reset_at_any_frame_ends_all_exchanges_and_loses_no_save() {
    for frames in 0..200 {
        let mut chip = fixture_chip();
        let (mut saver, _) = Saver::load(&mut chip);
        (0..frames).for_each(|_| frame(&mut saver, &champion(), &mut chip));
        saver.stop();
        let exchanges = chip.exchanges;
        (0..12).for_each(|_| frame(&mut saver, &champion(), &mut chip));
        assert_eq!(chip.exchanges, exchanges);
        assert!([veteran(), champion()].contains(&found(&chip).unwrap()));
    }
}

#[test]
fn without_a_chip_nothing_is_sent() {
    let mut chip = Chip::filled(0xFF);
    let mut saver = Saver::without_chip();
    saver.overwrite();
    frame(&mut saver, &champion(), &mut chip);
    assert_eq!((saver.status(), chip.exchanges), (Status::NoChip, 0));
}

#[test]
fn settings_out_of_range_are_brought_in() {
    let mut chip = fixture_chip();
    for half in chip.bytes().chunks_mut(256) {
        half[8..14].fill(200);
        set_version(half, 1);
    }
    let SaveData { hero, options, .. } = found(&chip).unwrap();
    assert_eq!((hero, options.music_volume, options.effects_volume), (3, 10, 10));
    assert_eq!(options.dead_zone, MAX_DEAD_ZONE);
}
