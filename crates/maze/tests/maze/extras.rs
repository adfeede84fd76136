//! The settings that change the rules.

use maze::text::{parse, write};
use maze::{EXTRAS, Maze};

use crate::sample;

fn read(heading: &str) -> Result<Maze, String> {
    let text = format!("{heading}\no---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n");
    parse(text.as_bytes(), "file").map_err(|error| error.to_string())
}

#[test]
fn every_value_survives_the_file_and_the_rom() {
    for extra in EXTRAS {
        for value in 0..=extra.most() {
            let mut maze = sample();
            assert!(extra.set(&mut maze.settings, value));
            assert_eq!((extra.get)(&maze.settings), value);
            assert_eq!(parse(write(&maze).as_bytes(), "").unwrap(), maze);
            assert_eq!(Maze::from_bytes(&maze.to_bytes()), Ok(maze));
        }
    }
}

#[test]
fn they_are_read_as_people_type_them() {
    let clean = read("spoon: yes\nshells: no\nflake time: 5");
    for typed in [
        "Spoon: ON\nShells : off.\nFlake Time: +5s",
        "- spoon = true\n**shells**: none\nflake_time: 5 seconds",
    ] {
        assert_eq!(read(typed), clean, "{typed}");
    }
    assert!(read("spoon: maybe").unwrap_err().contains("one of no, yes"));
    assert!(read("flake time: 61").unwrap_err().contains("up to 60"));
}

#[test]
fn a_title_that_begins_with_one_of_their_keys_is_still_a_title() {
    for title in ["Spoon", "Guns of the Garden", "Camera Obscura", "Shells Everywhere"] {
        assert_eq!(read(title).unwrap().settings.name, title);
    }
}
