//! The saver against a mock chip: power cuts, damage, and chips that fail.

use std::vec::Vec;

use joybus::Eeprom;

use super::copy::SaveCopy;
use super::{MockChip as Chip, *};

/// Version 1 keeps the scores as they are. Later ones keep them backwards, and further on.
#[derive(Clone, Debug, Default, PartialEq)]
struct Scores<const VERSION: u8>([u64; 20]);
type Data = Scores<1>;
type Saver = super::Saver<Data>;

impl<const VERSION: u8> Format for Scores<VERSION> {
    const SIGNATURE: [u8; 7] = *b"TESTING";
    const VERSION: u8 = VERSION;

    fn encode(&self, body: &mut Payload) {
        for (index, score) in self.0.iter().enumerate() {
            body.as_chunks_mut().0[block_of(VERSION, index)] = score.to_be_bytes();
        }
    }

    fn decode(version: u8, body: &Payload) -> Option<Self> {
        let score = |index| u64::from_be_bytes(body.as_chunks().0[block_of(version, index)]);
        (score(0) != REFUSED).then(|| Self(core::array::from_fn(score)))
    }
}

const REFUSED: u64 = 13;

fn block_of(version: u8, index: usize) -> usize {
    if version == 1 { index } else { 25 - index }
}

fn veteran() -> Data {
    Scores(core::array::from_fn(|index| 1000 + index as u64))
}

/// Differs from the other two in every block.
fn champion() -> Data {
    Scores([7; 20])
}

fn changed(mut data: Data, index: usize) -> Data {
    data.0[index] += 1;
    data
}

fn chip_with<T: Format>(data: &T) -> Chip {
    let half = SaveCopy::encode(data, 1).0;
    Chip::holding([half, half].as_flattened().as_flattened().try_into().unwrap())
}

fn fixture_chip() -> Chip {
    chip_with(&veteran())
}

fn frame(saver: &mut Saver, data: &Data, chip: &mut Chip) {
    saver.step(data, chip);
    chip.pass_frame();
}

/// Runs until the saver rests, and gives the chip as it was just after each write was sent.
fn settle<T: Format>(saver: &mut super::Saver<T>, data: &T, chip: &mut Chip) -> Vec<Chip> {
    let mut moments = Vec::new();
    chip.settle(saver, data, |moment| moments.push(moment.clone()));
    moments
}

/// Powers on and saves `data`.
fn save<T: Format>(data: &T, chip: &mut Chip) -> Vec<Chip> {
    let (mut saver, _) = super::Saver::load(chip);
    let moments = settle(&mut saver, data, chip);
    assert_eq!(saver.status(), Status::Saved);
    moments
}

/// Whether every cut at each of `moments` leaves, without a word, `old` and from some point `new`.
fn survives_cuts(moments: &[Chip], old: &Data, new: &Data) -> bool {
    let mut committed = false;
    moments.iter().all(|moment| {
        let results: Vec<_> = moment.power_cuts().map(|chip| chip.found::<Data>()).collect();
        let allowed = |data: &Data| data == new || data == old && !committed;
        let safe = results.iter().all(|result| result.as_ref().is_some_and(allowed));
        committed |= results.iter().any(|result| result.as_ref() == Some(new));
        safe
    })
}

#[test]
fn an_earlier_version_is_rewritten_and_two_cuts_anywhere_lose_nothing() {
    let data = Scores::<2>(veteran().0);
    let whole = |moment: &Chip| moment.power_cuts().all(|torn| torn.found() == Some(data.clone()));
    for spoilt_byte in [None, Some(20), Some(300)] {
        let mut chip = fixture_chip();
        spoilt_byte.inspect(|&byte| chip.bytes()[byte] ^= 1);
        for moment in save(&data, &mut chip) {
            assert!(whole(&moment));
            for mut torn in moment.power_cuts() {
                assert!(save(&data, &mut torn).iter().all(whole));
                assert_eq!(torn.bytes(), chip.bytes());
            }
        }
        assert_eq!((chip.bytes()[7], chip.bytes()[263]), (2, 2));
    }
}

#[test]
fn a_cut_at_any_block_leaves_the_old_save_or_the_new() {
    let new_game = Data::default();
    let starts = [
        (Chip::filled(0x00), &new_game),
        (Chip::filled(0xFF), &new_game),
        (fixture_chip(), &veteran()),
    ];
    for (mut chip, old) in starts {
        let moments = save(&champion(), &mut chip);
        assert!(moments.len() >= 38);
        assert!(survives_cuts(&moments, old, &champion()));
        assert_eq!(chip.found::<Data>(), Some(champion()));
    }
}

#[test]
fn a_second_cut_after_any_first_is_as_harmless() {
    let second = changed(Data::default(), 1);
    let third = changed(second.clone(), 0);
    let mut written = Chip::filled(0xFF);
    save(&second, &mut written);
    for (mut chip, next) in [(Chip::filled(0xFF), &second), (written, &third)] {
        for moment in save(next, &mut chip) {
            for mut torn in moment.power_cuts() {
                let old = torn.found::<Data>().unwrap();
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
    for (place, block) in (0..).zip(SaveCopy::encode(&champion(), 2).0) {
        for index in [place, place + 32] {
            chip.start_write(index, block);
            moments.push(chip.clone());
            (0..2).for_each(|_| chip.pass_frame());
        }
    }
    assert_eq!(chip.found::<Data>(), Some(champion()));
    assert!(!survives_cuts(&moments, &veteran(), &champion()));
}

#[test]
fn only_changed_blocks_are_written_however_slow_the_chip() {
    for write_frames in [1, 2, 25] {
        let mut chip = fixture_chip();
        chip.write_frames = write_frames;
        let data = changed(veteran(), 2);
        save(&data, &mut chip);
        assert_eq!(chip.writes, 4, "the record and the checksum, twice");
        assert_eq!(chip.found::<Data>(), Some(data));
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
    let (first, second) = (changed(changed(veteran(), 0), 9), changed(veteran(), 4));
    for frames in 1..30 {
        let mut chip = fixture_chip();
        let (mut saver, _) = Saver::load(&mut chip);
        (0..frames).for_each(|_| frame(&mut saver, &first, &mut chip));
        for moment in settle(&mut saver, &second, &mut chip) {
            for torn in moment.power_cuts() {
                assert!([&veteran(), &first, &second].contains(&&torn.found::<Data>().unwrap()));
            }
        }
        assert_eq!(chip.found::<Data>().as_ref(), Some(&second));
    }
}

#[test]
fn damage_anywhere_in_one_copy_is_mended_without_a_word() {
    for byte in 0..512 {
        let mut chip = fixture_chip();
        chip.bytes()[byte] ^= 1 << (byte % 8);
        assert_eq!(chip.found::<Data>(), Some(veteran()));
        save(&veteran(), &mut chip);
        assert_eq!(chip.bytes(), fixture_chip().bytes());
    }
}

#[test]
fn a_damaged_foreign_or_newer_save_is_kept_until_the_player_agrees() {
    fn make_newer(half: &mut [u8]) {
        half.copy_from_slice(SaveCopy::encode(&Scores::<2>::default(), 1).0.as_flattened());
    }
    let edited = |mut chip: Chip, edit: fn(&mut [u8])| {
        edit(chip.bytes());
        chip
    };
    let cases = [
        (Status::Damaged, Chip::filled(0x5A)),
        (Status::Damaged, edited(fixture_chip(), |bytes| (bytes[30], bytes[300]) = (9, 9))),
        (Status::Damaged, edited(Chip::filled(0xFF), |bytes| bytes[..40].fill(7))),
        (Status::Damaged, edited(Chip::filled(0x00), |bytes| bytes[400] = 7)),
        (Status::Damaged, chip_with(&Scores::<1>([REFUSED; 20]))),
        (Status::Newer, edited(fixture_chip(), |bytes| make_newer(&mut bytes[..256]))),
        (Status::Newer, edited(fixture_chip(), |bytes| make_newer(&mut bytes[256..]))),
    ];
    for (status, mut chip) in cases {
        let (mut saver, data) = Saver::load(&mut chip);
        assert_eq!(data, Data::default());
        (0..100).for_each(|_| frame(&mut saver, &champion(), &mut chip));
        assert_eq!((saver.status(), chip.writes), (status, 0));

        saver.overwrite();
        for moment in settle(&mut saver, &champion(), &mut chip) {
            for torn in moment.power_cuts() {
                assert!(
                    torn.found::<Data>()
                        .is_none_or(|data| data == champion() || data == Data::default())
                );
            }
        }
        assert_eq!(chip.found::<Data>(), Some(champion()));
    }
}

#[test]
fn a_file_cut_short_anywhere_is_read_whole_or_called_damaged_and_kept() {
    for (length, padding) in (1..512).flat_map(|length| [(length, 0x00), (length, 0xFF)]) {
        let mut chip = Chip::filled(padding);
        chip.bytes()[..length].copy_from_slice(&fixture_chip().bytes()[..length]);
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
    let data = changed(champion(), 0);
    settle(&mut saver, &data, &mut chip);
    assert_eq!((saver.status(), chip.found::<Data>()), (Status::Saved, Some(data)));
}

#[test]
fn a_block_that_does_not_verify_is_reported_and_one_copy_stays_whole() {
    for (worn, kept) in [(5, veteran()), (37, champion())] {
        let mut chip = fixture_chip();
        chip.worn_block = Some(worn);
        let (mut saver, _) = Saver::load(&mut chip);
        settle(&mut saver, &champion(), &mut chip);
        assert_eq!(saver.status(), Status::Failed);
        settle(&mut saver, &Data::default(), &mut chip);
        assert_eq!((saver.status(), chip.found::<Data>()), (Status::Failed, Some(kept)));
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
        assert!([veteran(), champion()].contains(&chip.found::<Data>().unwrap()));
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
