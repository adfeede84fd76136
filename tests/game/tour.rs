//! A walk through every screen, shared by the tests that look at them.

use flakehouse::stages::{ARENAS, CAMPAIGN};
use playtest::Trial;

/// The way to each picture from the one before, and the picture's name.
pub const STOPS: [(&str, &str); 31] = [
    ("", "title"),
    ("press A", "menu"),
    ("press UP; press A", "credits"),
    ("press B; press UP; press A", "controls"),
    ("press B; press UP; press A; press LEFT", "options"),
    ("press UP; press A", "erase"),
    ("press B; press B; press UP; press A", "custom-mode"),
    ("press A; press A; press A; press DOWN", "custom"),
    ("press B; press B; press UP; press A; press A; press A", "endless"),
    ("press B; press B; press UP; press UP; press A; hold 3 A; ahead 1; hold 3 -; press A", "join"),
    ("hold 3 A; ahead 1; hold 3 -; press Z", "arenas"),
    ("press A; pads racer; until results; ahead 100", "results"),
    (
        "stage 1; press START; press UP; press A; press B; press B; press UP; press UP; press A; press A; press A; ahead 330",
        "opening",
    ),
    ("press A; press START; press UP; press A", "map"),
    ("press A; press START; press UP; press UP; press A", "pause-options"),
    ("stage 1; ahead 10", "ready"),
    ("pads collector; ahead 500", "play"),
    ("press START", "pause"),
    ("press A; pads racer; until clear", "cheer"),
    ("ahead 170", "medals"),
    ("press UP; press A", "stages"),
    ("stage 2 2; pads racer; ahead 300", "two-players"),
    ("stage 10 3; pads racer; ahead 300", "three-players"),
    ("stage 1; pads held; until game-over; ahead 50", "game-over"),
    ("stage 16; pads racer; until clear; ahead 100; press A; ahead 100", "ending"),
    (
        "arena 1; press START; press UP; press A; press UP; press UP; press UP; press RIGHT",
        "locked-arena",
    ),
    ("press B; press R; press A; press DOWN; press A", "terms"),
    ("press B; press A; press A; press RIGHT; press UP; press LEFT; press LEFT", "cup"),
    ("press UP; press RIGHT; press RIGHT; press A; ahead 60", "card"),
    ("press A; pads racer; until tally; ahead 130", "tally"),
    ("until podium; ahead 120", "podium"),
];

/// The tour, with a `frame` at each stop once any wipe is over.
pub fn trial() -> Trial {
    let trial = Trial::default().maze(&CAMPAIGN[4].maze()).maze(&ARENAS[0].maze());
    STOPS
        .iter()
        .fold(trial, |trial, (way, name)| trial.then(format!("{way}; ahead 20; frame {name}")))
}
