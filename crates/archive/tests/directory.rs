//! Writing directories, and reading good, damaged and forged ones.

use archive::{
    Directory, EntryKind, Error, Item, Label, MAX_ENTRIES, POINTER_OFFSET, ReadAt, Start,
    WriteError,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const VERSION_1: &[u8] = include_bytes!("fixtures/directory.v1.bin");
const START: usize = 64;
const MAZES: [Item; 2] = [
    Item { name: "First", data: b"one" },
    Item { name: "A name of thirty-two characters!", data: b"a second maze's bytes" },
];
const SCRIPT: Item = Item { name: "script", data: b"" };
/// Offset and length of the fixture's head and its three entry records.
const RECORDS: [(usize, usize); 4] = [(0, 32), (32, 48), (80, 48), (128, 48)];

fn rom_with(directory: &[u8]) -> Vec<u8> {
    let mut rom = vec![0; START];
    rom[POINTER_OFFSET as usize + 3] = START as u8;
    [&rom, directory].concat()
}

fn read_all(mut rom: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let directory = Directory::open(&mut rom)?;
    let mut found = Vec::new();
    for kind in [EntryKind::Maze, EntryKind::Script] {
        for index in 0..directory.count(kind) {
            let entry = directory.entry(&mut rom, kind, index)?;
            assert!(
                directory.extent().start < entry.extent().start
                    && entry.extent().end <= directory.extent().end
            );
            found.push((entry.name().into(), entry.read(&mut rom, &mut [0; 64])?.into()));
        }
    }
    Ok(found)
}

fn contents() -> Vec<(String, Vec<u8>)> {
    MAZES.iter().chain([&SCRIPT]).map(|item| (item.name.into(), item.data.into())).collect()
}

#[test]
fn version_1_is_read_and_written_as_released() {
    let rom = rom_with(VERSION_1);
    assert_eq!(read_all(&rom), Ok(contents()));
    assert!(Directory::open(&mut rom.as_slice()).unwrap().starts_in_maze());
    let mut written = Vec::new();
    archive::write(&mut written, &MAZES, &[SCRIPT], Start::Maze).unwrap();
    assert_eq!(written, VERSION_1);
}

#[test]
fn a_label_is_read_and_written_as_released_and_its_damage_spares_the_mazes() {
    let (stored, label) = (include_bytes!("fixtures/label.v1.bin"), Label::new("Six Rings", "Jo"));
    let label_of = |mut rom: &[u8]| Directory::open(&mut rom)?.label(&mut rom);
    let mut written = Vec::new();
    archive::write_labelled(&mut written, &MAZES, &[SCRIPT], Start::Maze, &label.unwrap()).unwrap();
    assert_eq!((&written[..], label_of(&rom_with(stored)).ok()), (&stored[..], label.ok()));
    assert!(label_of(&rom_with(VERSION_1)).unwrap().is_blank());
    for place in VERSION_1.len()..stored.len() {
        let mut rom = rom_with(stored);
        rom[START + place] ^= 2;
        let is_version = place == VERSION_1.len() + 7;
        assert_eq!(
            label_of(&rom),
            Err(if is_version { Error::NewerEntry } else { Error::Damaged })
        );
        assert_eq!(read_all(&rom), Ok(contents()));
    }
}

#[test]
fn a_trial_also_has_the_flag_by_which_the_first_release_starts_in_a_maze() {
    for (start, flags) in [(Start::Title, 0), (Start::Maze, 1), (Start::Trial, 3)] {
        let mut rom = rom_with(&[]);
        archive::write(&mut rom, &MAZES, &[], start).unwrap();
        assert_eq!(rom[START + 12..][..4], [0, 0, 0, flags]);
        let directory = Directory::open(&mut rom.as_slice()).unwrap();
        assert_eq!(
            (directory.start(), directory.starts_in_maze(), directory.is_trial()),
            (start, flags != 0, flags == 3)
        );
    }
}

#[test]
fn listing_a_name_reads_only_its_record() {
    struct Counting<'a>(&'a [u8], usize);
    impl ReadAt for Counting<'_> {
        fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
            assert!(offset.is_multiple_of(8));
            self.1 += buffer.len();
            self.0.read_at(offset, buffer)
        }
    }
    let mut bytes = rom_with(&[]);
    archive::write(&mut bytes, &vec![MAZES[0]; MAX_ENTRIES], &[], Start::Title).unwrap();
    let mut rom = Counting(&bytes, 0);
    let directory = Directory::open(&mut rom).unwrap();
    let last = directory.entry(&mut rom, EntryKind::Maze, MAX_ENTRIES - 1).unwrap();
    assert_eq!((last.name(), rom.1), ("First", 36 + 48));
    assert_eq!(directory.entry(&mut rom, EntryKind::Maze, MAX_ENTRIES), Err(Error::NoSuchEntry));
    assert_eq!(directory.entry(&mut rom, EntryKind::Script, 0), Err(Error::NoSuchEntry));
    assert_eq!(last.read(&mut rom, &mut [0; 2]), Err(Error::TooLarge));
}

#[test]
fn no_flipped_bit_or_lost_tail_passes_for_other_contents() {
    let good = rom_with(VERSION_1);
    let flipped = (0..good.len() * 8).map(|bit| {
        let mut rom = good.clone();
        rom[bit / 8] ^= 1 << (bit % 8);
        rom
    });
    for rom in flipped.chain((0..good.len()).map(|length| good[..length].to_vec())) {
        assert!(read_all(&rom).ok().is_none_or(|found| found == contents()));
    }
}

#[test]
fn damage_to_one_maze_spares_the_next() {
    let mut bytes = rom_with(VERSION_1);
    bytes[START + 176] ^= 1;
    let mut rom = bytes.as_slice();
    let directory = Directory::open(&mut rom).unwrap();
    let mut length = |index| {
        directory
            .entry(&mut rom, EntryKind::Maze, index)?
            .read(&mut rom, &mut [0; 64])
            .map(<[u8]>::len)
    };
    assert_eq!([length(0), length(1)], [Err(Error::Damaged), Ok(21)]);
}

#[test]
fn a_newer_version_is_named() {
    let mut rom = rom_with(VERSION_1);
    rom[START + 11] = 2;
    assert_eq!(read_all(&rom), Err(Error::Newer(2)));
}

#[test]
fn what_cannot_be_stored_is_refused_with_nothing_written() {
    let mut output = Vec::new();
    let mut refusal =
        |mazes: &[Item], start| archive::write(&mut output, mazes, &[], start).unwrap_err();
    assert_eq!(refusal(&vec![SCRIPT; MAX_ENTRIES + 1], Start::Title), WriteError::TooMany);
    assert_eq!(
        refusal(&[Item { name: "", data: &vec![0; 1 << 20] }; 64], Start::Title),
        WriteError::TooLarge
    );
    assert_eq!(refusal(&[Item { name: "tab\t", data: b"" }], Start::Title), WriteError::BadName);
    assert_eq!(
        refusal(&[Item { name: &"n".repeat(33), data: b"" }], Start::Title),
        WriteError::BadName
    );
    assert_eq!(refusal(&[], Start::Maze), WriteError::NothingToStart);
    assert_eq!(refusal(&[], Start::Trial), WriteError::NothingToStart);
    assert!(output.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() })]

    /// Checksums are put right after the change, so that the checks behind them are reached.
    #[test]
    fn forged_records_never_lead_outside_the_directory(
        changes in prop::collection::vec((2..44usize, prop_oneof![0..300u32, any::<u32>(), u32::MAX - 300..]), 1..4),
    ) {
        let mut directory = VERSION_1.to_vec();
        for (word, value) in changes {
            directory[word * 4..][..4].copy_from_slice(&value.to_be_bytes());
        }
        for (offset, length) in RECORDS {
            let (record, seal) = directory[offset..][..length].split_at_mut(length - 4);
            seal.copy_from_slice(&crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(record).to_be_bytes());
        }
        for (name, _) in read_all(&rom_with(&directory)).unwrap_or_default() {
            prop_assert!(name.chars().all(|letter| (' '..='~').contains(&letter)));
        }
    }
}
