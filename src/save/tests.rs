//! The records and both versions of the format, on a mock chip. The kit tests the saver itself.

use n64kit::save::{Format, MockChip, Payload};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::vec::Vec;

use super::Category::{Coop, Mirrored, Solo};
use super::records::{CLASSIC_STAGES, LAST_STAGE};
use super::*;
use crate::game::TICKS_PER_SECOND;
use crate::stages::{ARENAS, CAMPAIGN, Medals, Opens, StageId};

const VERSION_1: &[u8; 512] = include_bytes!("../../tests/fixtures/save-v1.eeprom");
const VERSION_2: &[u8; 512] = include_bytes!("../../tests/fixtures/save-v2.eeprom");

/// The contents of [`VERSION_1`].
fn veteran() -> SaveData {
    let mut data = SaveData::default();
    data.records.enter(StageId(1), Solo, 1234, Medals::all());
    data.records.enter(StageId(2), Solo, 70_000, Medals::NO_HITS);
    data.records.enter(StageId(16), Coop, 4321, Medals::PAR | Medals::ALL_FLAKES);
    data.record_endless(300, 0xC0FF_EE42);
    data.hero = 2;
    data.options = Options {
        steady_camera: false,
        music_volume: 3,
        effects_volume: 10,
        rumble: false,
        dead_zone: 12,
        invert_camera: true,
    };
    data
}

/// The contents of [`VERSION_2`].
fn later_veteran() -> SaveData {
    let mut data = SaveData { spare_options: 0x8001, ..veteran() };
    data.records.enter(StageId(17), Solo, 6000, Medals::PAR);
    data.records.enter(StageId(17), Coop, 1, Medals::ALL_FLAKES);
    data.records.enter(StageId(48), Mirrored, 1, Medals::NO_HITS);
    data.records.enter_golden_flake(StageId(48));
    data
}

/// Powers on and saves `data`. Gives the chip as it was just after each write was sent.
fn save(data: &SaveData, chip: &mut MockChip) -> Vec<MockChip> {
    let (mut saver, mut moments) = (Saver::load(chip).0, Vec::new());
    chip.settle(&mut saver, data, |chip| moments.push(chip.clone()));
    assert_eq!(saver.status(), Status::Saved);
    moments
}

/// `fixture`, with the same edit in both copies, and checksums to match.
fn edited(fixture: &[u8; 512], edit: impl Fn(&mut [u8])) -> MockChip {
    let mut chip = MockChip::holding(fixture);
    for copy in chip.bytes().chunks_mut(256) {
        edit(copy);
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&copy[..252]);
        copy[252..].copy_from_slice(&checksum.to_be_bytes());
    }
    chip
}

fn every_slot() -> impl Iterator<Item = (StageId, Category)> {
    let all = (1..=LAST_STAGE).flat_map(|id| [Solo, Coop, Mirrored].map(|it| (StageId(id), it)));
    all.filter(|&(id, category)| id.0 > CLASSIC_STAGES || category != Mirrored)
}

#[test]
fn medals_accumulate_and_only_a_faster_run_is_a_best_time() {
    let mut records = Records::default();
    let runs = [
        (900, Medals::PAR),
        (2000, Medals::ALL_FLAKES),
        (900, Medals::PAR),
        (899, Medals::empty()),
    ];
    let bests = runs.map(|(ticks, medals)| records.enter(StageId(1), Solo, ticks, medals));
    assert_eq!(bests, [true, false, false, true]);
    let medals = Medals::PAR | Medals::ALL_FLAKES;
    assert_eq!(
        records.get(StageId(1), Solo),
        Record { is_cleared: true, best_ticks: Some(899), medals }
    );
    assert_eq!(records.get(StageId(1), Coop), Record::default());
}

#[test]
fn times_are_rounded_up_and_extreme_ones_still_count_as_clears() {
    for (id, ticks, kept) in
        [(3, 0, 1), (3, u32::MAX, 0xF_FFFF), (20, 601, 606), (20, u32::MAX, 49_146)]
    {
        let mut records = Records::default();
        records.enter(StageId(id), Solo, ticks, Medals::empty());
        let record = records.get(StageId(id), Solo);
        assert_eq!((record.best_ticks, record.medals), (Some(kept), Medals::empty()));
    }
}

#[test]
fn the_endless_record_keeps_the_code_of_the_furthest_run() {
    let mut data = SaveData::default();
    assert_eq!(
        [(0, 1), (5, 2), (5, 3)].map(|run| data.record_endless(run.0, run.1)),
        [false, true, false]
    );
    assert_eq!(data.endless(), EndlessRecord { level: 5, code: 2 });
}

#[test]
fn either_category_opens_the_next_classic_stage_and_no_more() {
    for category in [Solo, Coop] {
        let mut data = SaveData::default();
        for id in 1..=16 {
            let open = (1..=16).filter(|&id| data.is_open(StageId(id).stage()));
            assert!(open.eq(1..=id));
            data.records.enter(StageId(id), category, 60, Medals::empty());
        }
    }
}

#[test]
fn a_medal_won_both_ways_counts_once() {
    let (mut data, mut arena) = (veteran(), ARENAS[0]);
    data.records.enter(StageId(1), Coop, 60, Medals::PAR);
    let opens = [6, 7].map(|count| {
        arena.opens = Opens::WithPrizes { flakes: 1, medals: count };
        data.is_open(&arena)
    });
    assert_eq!(opens, [true, false]);
}

#[test]
fn everything_in_the_catalogue_can_be_opened_and_its_longest_time_kept() {
    let mut data = SaveData::default();
    for stage in &CAMPAIGN {
        assert!(data.is_open(stage), "{}", stage.name);
        let longest = u32::from(stage.maze().seconds()) * TICKS_PER_SECOND;
        data.records.enter(stage.id, Solo, longest, Medals::all());
        assert_eq!(data.record(stage.id, Solo).best_ticks, Some(longest), "{}", stage.name);
    }
    assert!(ARENAS.iter().all(|arena| data.is_open(arena)));
}

#[test]
fn every_slot_of_48_stages_is_kept_apart_and_survives_the_chip() {
    let mut data = SaveData::default();
    let medals = |nth: u32| Medals::from_bits_truncate(1 + (nth % 7) as u8);
    let ticks = |nth: u32| 49_146 - 6 * 37 * nth;
    for (nth, (id, category)) in (0..).zip(every_slot()) {
        assert_eq!(data.record(id, category), Record::default());
        data.records.enter(id, category, ticks(nth), medals(nth));
    }
    let later = || (CLASSIC_STAGES + 1..=LAST_STAGE).map(StageId);
    for id in later() {
        assert!(!data.records.has_golden_flake(id));
        data.records.enter_golden_flake(id);
    }
    let mut chip = MockChip::filled(0xFF);
    save(&data, &mut chip);
    let found: SaveData = chip.found().unwrap();
    for (nth, (id, category)) in (0..).zip(every_slot()) {
        let best_ticks = (id.0 <= CLASSIC_STAGES || category == Solo).then_some(ticks(nth));
        assert_eq!(
            found.record(id, category),
            Record { is_cleared: true, best_ticks, medals: medals(nth) }
        );
    }
    assert_eq!(later().filter(|&id| found.records.has_golden_flake(id)).count(), 32);
}

#[test]
fn version_2_is_read_and_written_as_the_fixture_has_it() {
    assert_eq!(MockChip::holding(VERSION_2).found(), Some(later_veteran()));
    let mut chip = MockChip::filled(0x00);
    save(&later_veteran(), &mut chip);
    assert_eq!(chip.bytes(), VERSION_2);
}

#[test]
fn version_1_is_migrated_whole_whenever_the_power_is_cut_even_twice() {
    let mut chip = MockChip::holding(VERSION_1);
    let moments = save(&veteran(), &mut chip);
    assert_eq!((chip.bytes()[7], chip.bytes()[263], moments.is_empty()), (2, 2, false));
    assert_eq!(chip.found(), Some(veteran()));
    for mut torn in moments.iter().flat_map(MockChip::power_cuts) {
        assert_eq!(torn.found(), Some(veteran()));
        for again in save(&veteran(), &mut torn).iter().flat_map(MockChip::power_cuts) {
            assert_eq!(again.found(), Some(veteran()));
        }
    }
}

#[test]
fn every_time_that_version_1_could_be_given_is_migrated_exactly() {
    // A run ends when its clock does, and no maze has a longer clock than this.
    let longest = u32::from(maze::MAX_SECONDS) * TICKS_PER_SECOND;
    let times: Vec<u32> = (1..=longest).chain([0xF_FFFF, 0x10_0000, 0xFF_FFFF]).collect();
    for batch in times.chunks(32) {
        let mut body: Payload = [0; _];
        for (entry, ticks) in body[16..].chunks_mut(4).zip(batch) {
            entry.copy_from_slice(&((ticks % 8) << 24 | ticks).to_be_bytes());
        }
        let data = SaveData::decode(1, &body).unwrap();
        for (nth, &ticks) in (0..).zip(batch) {
            let record = data.record(StageId(1 + nth % 16), if nth < 16 { Solo } else { Coop });
            // Only an edited file has more than 20 bits. It stays a clear, with its medals.
            assert_eq!(record.best_ticks, Some(ticks.min(0xF_FFFF)));
            assert_eq!(u32::from(record.medals.bits()), ticks % 8);
        }
    }
    assert!(longest < 0xF_FFFF);
}

#[test]
fn the_first_release_calls_version_2_newer() {
    #[derive(Clone, Default, PartialEq)]
    struct FirstRelease;

    impl Format for FirstRelease {
        const SIGNATURE: [u8; 7] = *b"FLAKEHS";
        const VERSION: u8 = 1;

        fn encode(&self, _: &mut Payload) {}

        fn decode(_: u8, _: &Payload) -> Option<Self> {
            Some(Self)
        }
    }
    let status = |fixture| {
        n64kit::save::Saver::<FirstRelease>::load(&mut MockChip::holding(fixture)).0.status()
    };
    assert_eq!([VERSION_1, VERSION_2].map(status), [Status::Saved, Status::Newer]);
}

#[test]
fn erasing_keeps_the_options_and_leaves_nothing_else_in_either_copy() {
    let (mut chip, mut data) = (MockChip::holding(VERSION_2), later_veteran());
    data.erase();
    assert_eq!(
        data,
        SaveData { options: veteran().options, spare_options: 0x8001, ..SaveData::default() }
    );
    save(&data, &mut chip);
    for spoilt_half in [0, 256] {
        let mut chip = chip.clone();
        chip.bytes()[spoilt_half] ^= 1;
        assert_eq!(chip.found().as_ref(), Some(&data));
    }
}

#[test]
fn settings_out_of_range_are_brought_in() {
    for fixture in [VERSION_1, VERSION_2] {
        let SaveData { hero, options, .. } =
            edited(fixture, |copy| copy[8..14].fill(200)).found().unwrap();
        assert_eq!((hero, options.music_volume, options.effects_volume), (3, 10, 10));
        assert_eq!(options.dead_zone, MAX_DEAD_ZONE);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_chip_is_read_whole_or_kept_as_it_is(
        is_old: bool,
        flips in prop::collection::btree_map(0..512_usize, 1..=255_u8, 1..6),
    ) {
        let (fixture, whole) = if is_old { (VERSION_1, veteran()) } else { (VERSION_2, later_veteran()) };
        let mut chip = MockChip::holding(fixture);
        flips.iter().for_each(|(&at, bits)| chip.bytes()[at] ^= bits);
        if flips.keys().all(|&at| at < 256) || flips.keys().all(|&at| at >= 256) {
            prop_assert_eq!(chip.found(), Some(whole));
        } else {
            let mut saver = Saver::load(&mut chip).0;
            chip.settle(&mut saver, &whole, |_| {});
            prop_assert_eq!((saver.status(), chip.writes), (Status::Damaged, 0));
        }
    }

    #[test]
    fn any_body_with_a_good_checksum_can_be_played_and_saved_again(
        version in 1..=2_u8,
        body in prop::collection::vec(any::<u8>(), 240),
    ) {
        let mut chip = edited(VERSION_2, |copy| {
            copy[7] = version;
            copy[8..248].copy_from_slice(&body);
        });
        let mut data: SaveData = chip.found().unwrap();
        prop_assert!(data.hero < HEROES);
        for (id, category) in every_slot() {
            let before = data.record(id, category);
            data.records.enter(id, category, u32::MAX, Medals::empty());
            let after = data.record(id, category);
            prop_assert!(after == before || !before.is_cleared && after.medals == before.medals);
        }
        save(&data, &mut chip);
        prop_assert_eq!(chip.found(), Some(data));
    }
}
