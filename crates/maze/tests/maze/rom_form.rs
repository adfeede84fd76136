//! The ROM form, and bytes that only resemble it.

use maze::{DecodeError, MAX_ROM_BYTES, Maze, generate};
use proptest::prelude::*;

use crate::{sample, seeded};

const VERSION_1: &[u8] = include_bytes!("../fixtures/first-bite.v1.bin");

#[test]
fn version_1_is_read_and_written_as_released() {
    assert_eq!(Maze::from_bytes(VERSION_1), Ok(sample()));
    assert_eq!(sample().to_bytes(), VERSION_1);
}

#[test]
fn a_newer_version_is_named() {
    assert_eq!(Maze::from_bytes(&[&[2], &VERSION_1[1..]].concat()), Err(DecodeError::Newer(2)));
}

#[test]
fn any_other_length_is_damage() {
    for length in 0..VERSION_1.len() {
        assert_eq!(Maze::from_bytes(&VERSION_1[..length]), Err(DecodeError::Damaged), "{length}");
    }
    assert_eq!(Maze::from_bytes(&[VERSION_1, &[0]].concat()), Err(DecodeError::Damaged));
}

#[test]
fn the_largest_maze_fills_the_stated_length() {
    let mut maze = generate(32, 32, 1, 10);
    while maze.settings.name.push('n').is_ok() {}
    while maze.settings.author.push('a').is_ok() {}
    while maze.settings.hint.push('h').is_ok() {}
    assert_eq!(maze.to_bytes().len(), MAX_ROM_BYTES);
    assert_eq!(Maze::from_bytes(&maze.to_bytes()), Ok(maze));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn changed_bytes_are_refused_or_are_exactly_a_playable_maze(
        changes in prop::collection::vec((0..VERSION_1.len(), any::<u8>()), 1..4),
    ) {
        let mut bytes = VERSION_1.to_vec();
        for (place, byte) in changes {
            bytes[place] = byte;
        }
        if let Ok(maze) = Maze::from_bytes(&bytes) {
            prop_assert_eq!(maze.to_bytes().to_vec(), bytes);
            prop_assert!(maze.fewest_moves().is_some());
            prop_assert!(maze.settings.name.chars().all(|letter| (' '..='~').contains(&letter)));
        }
    }
}
