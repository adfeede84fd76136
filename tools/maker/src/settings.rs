//! Every setting, with its values and what it means.

use maze::text::keys;
use maze::{Aim, EXTRAS, GoalRule, Settings, Theme};

use crate::value_of;

/// A row of the table of settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// What a file calls it.
    pub key: &'static str,
    /// What it does, in a sentence or two.
    pub about: &'static str,
    /// Its value in a maze that does not name it, as [`value_of`] gives it.
    pub default: String,
    /// What it may be.
    pub values: Values,
}

/// What a setting may be. Each word comes with what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub enum Values {
    /// Up to that many characters.
    Text { most: usize },
    /// Seconds or `m:ss`, from 0:01 to 59:59, or nothing.
    Time,
    /// A whole number.
    Number { least: u8, most: u8 },
    /// One word.
    OneOf(Vec<(&'static str, &'static str)>),
    /// One or more words, parted by commas.
    SomeOf(Vec<(&'static str, &'static str)>),
}

/// What a setting does, and what each of its words means, in their order.
fn meaning(key: &str) -> (&'static str, &'static [&'static str]) {
    match key {
        "name" => ("What the menus call the maze. Without it, the file's name serves.", &[]),
        "author" => ("Who made it.", &[]),
        "hint" => ("A line that is shown at the start, and in the pause.", &[]),
        "time" => ("The clock. Without it, 0.61 s a cell, and at least 1:01.", &[]),
        "par" => ("The time to beat for a medal.", &[]),
        "theme" => (
            "The look and the music.",
            &["a warm kitchen", "hedges at dusk", "steel and embers", "a hall of mirrors"],
        ),
        "aim" => (
            "How guns shoot.",
            &["straight at the player", "along the nearest of eight directions"],
        ),
        "goal" => (
            "What opens the goal.",
            &["it is open from the start", "eating every flake", "destroying every gun"],
        ),
        "spoon" => (
            "A spoon swats shots, turns standing mirrors and knocks troopers back.",
            &["no spoon", "Z swings a spoon"],
        ),
        "pellets" => {
            ("Pellets fly straight, and bounce off mirrors.", &["A fires pellets", "no pellets"])
        }
        "shells" => (
            "Shells fly over walls, and cut hedges.",
            &["B lobs shells", "no shells, so a wall is cover"],
        ),
        "guns" => {
            ("What a gun does when it is hit from out of its range.", &["nothing", "it fires back"])
        }
        "flake time" => ("The seconds that each flake adds to the clock.", &[]),
        "camera" => (
            "What the camera keeps in the picture.",
            &[
                "the hero",
                "the whole room that the hero is in",
                "the whole maze, in one view for all",
            ],
        ),
        "hearts" => ("The hits that a hero can take.", &[]),
        "helps" => {
            ("How often a hero can see the maze from above. Each flake gives one more.", &[])
        }
        "modes" => (
            "The ways of playing that the maze is offered for.",
            &["one player alone", "two to four together", "each against the others"],
        ),
        _ if key.starts_with("sign") => {
            ("What the signs of this digit say to a hero who stands by one.", &[])
        }
        _ => ("", &[]),
    }
}

fn values(key: &str) -> Values {
    let explained = |words: &[&'static str]| {
        let meanings = meaning(key).1.iter().copied().chain(std::iter::repeat(""));
        words.iter().copied().zip(meanings).collect()
    };
    match (key, EXTRAS.iter().find(|extra| extra.key == key).map(|extra| &extra.values)) {
        ("name" | "author", _) => Values::Text { most: Settings::DEFAULT.name.capacity() },
        ("time" | "par", _) => Values::Time,
        ("theme", _) => Values::OneOf(explained(&Theme::ALL.map(Theme::word))),
        ("aim", _) => Values::OneOf(explained(&Aim::ALL.map(Aim::word))),
        ("goal", _) => Values::OneOf(explained(&GoalRule::ALL.map(GoalRule::word))),
        (_, Some(maze::Values::Words(words))) => Values::OneOf(explained(words)),
        (_, Some(maze::Values::SomeOf(words))) => Values::SomeOf(explained(words)),
        (_, Some(&maze::Values::Seconds(most))) => Values::Number { least: 0, most },
        (_, Some(maze::Values::Count(it))) => Values::Number { least: it.least, most: it.most },
        (_, None) => Values::Text { most: Settings::DEFAULT.hint.capacity() },
    }
}

/// Every setting, in the order in which a file is written.
pub fn settings() -> Vec<Setting> {
    let row = |key| Setting {
        key,
        about: meaning(key).0,
        default: value_of(&Settings::DEFAULT, key),
        values: values(key),
    };
    keys().map(row).collect()
}
