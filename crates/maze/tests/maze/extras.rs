//! The settings that change the rules.

use maze::text::{parse, write};
use maze::{EXTRAS, Maze, Modes};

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

#[test]
fn counts_modes_and_signs_are_read_as_people_type_them() {
    let clean =
        read("hearts: 1\nhelps: 0\nmodes: solo, co-op\nsign 1: Go left, then right").unwrap();
    let settings = &clean.settings;
    assert_eq!(
        (settings.hearts, settings.helps, settings.modes),
        (1, 0, Modes::SOLO | Modes::COOP)
    );
    for typed in [
        "Hearts = 1\nHELPS: none\nmodes: Co op and Alone\nSign: Go left, then right",
        "- hearts: 1.\nhelps: 0\nmodes: coop/solo only\nsign1: Go left,\nthen right",
    ] {
        assert_eq!(read(typed).as_ref(), Ok(&clean), "{typed}");
    }
    for (typed, wanted) in [
        ("hearts: 0", "from 1 to 5"),
        ("hearts: 6", "from 1 to 5"),
        ("helps: 255", "from 0 to 99"),
        ("modes:", "one or more of solo, co-op, versus"),
        ("modes: solo, teams", "one or more of"),
        ("sign: a\nsign 1: b", "set twice"),
    ] {
        assert!(read(typed).unwrap_err().contains(wanted), "{typed}");
    }
}

#[test]
fn naming_the_usual_value_keeps_a_maze_in_the_first_form() {
    assert_eq!(read("hearts: 3\nhelps: 5\nmodes: all").unwrap().to_bytes()[0], 1);
    assert_eq!(read("sign 3: Hello").unwrap().to_bytes()[0], 2);
}
