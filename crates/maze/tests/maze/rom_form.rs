//! The ROM form, and bytes that only resemble it.

use maze::{DecodeError, MAX_ROM_BYTES, Maze, Thing};
use proptest::prelude::*;

use crate::{sample, seeded};

const VERSION_1: &[u8] = include_bytes!("../fixtures/first-bite.v1.bin");
const VERSION_2: &[u8] = include_bytes!("../fixtures/every-kind.v2.bin");

#[test]
fn version_1_is_read_and_written_as_released() {
    assert_eq!(Maze::from_bytes(VERSION_1), Ok(sample()));
    assert_eq!(sample().to_bytes(), VERSION_1);
}

#[test]
fn version_2_is_read_and_written_as_released() {
    let maze = maze::text::parse(include_bytes!("../fixtures/every-kind.txt"), "").unwrap();
    assert_eq!(Maze::from_bytes(VERSION_2).as_ref(), Ok(&maze));
    assert_eq!(maze.to_bytes(), VERSION_2);
}

#[test]
fn signs_and_the_numbered_settings_are_read_and_written_as_released() {
    let maze = maze::text::parse(include_bytes!("../fixtures/signs.txt"), "").unwrap();
    let stored = include_bytes!("../fixtures/signs.v2.bin");
    assert_eq!((Maze::from_bytes(stored).as_ref(), &maze.to_bytes()[..]), (Ok(&maze), &stored[..]));
    let settings = maze::Settings::peek(&stored[..30]).unwrap();
    assert_eq!((settings.hearts, settings.helps, settings.modes), (5, 0, maze::Modes::COOP));
}

#[test]
fn a_newer_version_is_named() {
    assert_eq!(Maze::from_bytes(&[&[3], &VERSION_1[1..]].concat()), Err(DecodeError::Newer(3)));
}

#[test]
fn a_kind_that_a_later_release_added_is_not_called_damage() {
    let mut bytes = sample().second_form();
    let last_thing = bytes.len() - 2;
    bytes[last_thing] = Thing::ROWS.len() as u8;
    assert_eq!(Maze::from_bytes(&bytes), Err(DecodeError::NewerKind));
}

#[test]
fn any_other_length_is_damage() {
    for bytes in [VERSION_1, VERSION_2] {
        for length in 0..bytes.len() {
            assert_eq!(Maze::from_bytes(&bytes[..length]), Err(DecodeError::Damaged), "{length}");
        }
        assert_eq!(Maze::from_bytes(&[bytes, &[0]].concat()), Err(DecodeError::Damaged));
    }
}

#[test]
fn the_largest_maze_fills_the_stated_length() {
    let mut maze = Maze::new(32, 32).unwrap();
    while maze.settings.name.push('n').is_ok() {}
    while maze.settings.author.push('a').is_ok() {}
    while maze.settings.hint.push('h').is_ok() {}
    maze.settings.signs.iter_mut().for_each(|words| while words.push('s').is_ok() {});
    assert!(maze::EXTRAS.iter().all(|extra| extra.set(&mut maze.settings, extra.most())));
    maze.add_thing(Default::default(), Thing::Start);
    maze.positions().for_each(|cell| while maze.add_thing(cell, Thing::Goal) {});
    assert_eq!(maze.second_form().len(), MAX_ROM_BYTES);
    assert_eq!(Maze::from_bytes(&maze.second_form()), Ok(maze));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn changed_bytes_are_refused_or_are_exactly_a_playable_maze(
        is_first: bool,
        changes in prop::collection::vec((any::<usize>(), prop_oneof![0..12u8, any::<u8>()]), 1..4),
    ) {
        let mut bytes = if is_first { VERSION_1 } else { VERSION_2 }.to_vec();
        for (place, byte) in changes {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        if let Ok(maze) = Maze::from_bytes(&bytes) {
            let again = if bytes[0] == 1 { maze.to_bytes() } else { maze.second_form() };
            prop_assert_eq!(again.to_vec(), bytes);
            prop_assert!(maze.fewest_moves().is_some());
            prop_assert!(maze.settings.name.chars().all(|letter| (' '..='~').contains(&letter)));
        }
    }
}
