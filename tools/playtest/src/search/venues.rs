//! Where the search starts: every maze with every party, and the bad moments that we know of.

use super::plan::Plan;
use flakehouse::game::random::Random;
use flakehouse::game::{MAX_PLAYERS, Rule, TICKS_PER_SECOND};
use flakehouse::stages::{ARENAS, EndlessCode, HOUSE, Stage, catalogue};
use maze::Framing;
use scenarios::HEAVY_MAZES;

pub const LAST_ENDLESS_LEVEL: u32 = 50;
const KNOWN: &str = include_str!("known.txt");

/// All that ship, but for the arenas.
pub fn stages() -> impl Iterator<Item = &'static Stage> {
    catalogue().filter(|stage| ARENAS.iter().all(|arena| arena.id != stage.id))
}

/// The commands that begin every arena under every rule that fits it, with rivals in the other seats. On one screen,
/// two or three people show nothing that one or four do not.
pub fn rounds(people: usize) -> Vec<String> {
    let mut all = Vec::new();
    for (number, arena) in (1..).zip(&ARENAS) {
        let (maze, rivals) = (arena.maze(), MAX_PLAYERS - people);
        if maze.settings.camera != Framing::Fixed || [1, MAX_PLAYERS].contains(&people) {
            let rules = Rule::ALL.into_iter().filter(|rule| rule.fits(&maze));
            all.extend(
                rules.map(|rule| format!("arena {number} {people} {rivals} {}", rule.word())),
            );
        }
    }
    all
}

/// The commands that begin every stage, arena and heavy maze, and one endless level in `level_stride`,
/// for every number of views.
pub fn openings(level_stride: u32, random: &mut Random) -> Vec<String> {
    let mut all = Vec::new();
    for people in 1..=MAX_PLAYERS {
        all.extend(stages().map(|stage| format!("stage {} {people}", stage.id.0)));
        all.extend(rounds(people));
        all.extend(HEAVY_MAZES.iter().map(|maze| format!("heavy {} {people}", maze.name)));
        let levels = (1..=LAST_ENDLESS_LEVEL).rev().skip(people % level_stride as usize);
        for level in levels.step_by(level_stride as usize) {
            all.push(format!(
                "endless {level} {people} 0 {}",
                EndlessCode::from_bits(random.bits())
            ));
        }
    }
    all
}

/// If `opening` begins one of the stages that the pilot plays, the most ticks that it can take there.
pub fn piloted_ticks(opening: &str) -> Option<u32> {
    let id: u8 = opening.strip_prefix("stage ")?.split(' ').next()?.parse().ok()?;
    let maze = HOUSE.iter().find(|stage| stage.id.0 == id)?.maze();
    let gained = maze.census().flakes as u32 * u32::from(maze.settings.flake_seconds);
    Some((u32::from(maze.seconds()) + gained) * TICKS_PER_SECOND)
}

/// Each ends at its worst frame.
pub fn known() -> impl Iterator<Item = Plan> {
    let scripts = KNOWN.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    scripts.map(|script| Plan::parse(script).expect("a test reads them all"))
}

/// Mazes of different classes are ranked apart, or those that were built to be dear would hide the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Shipped,
    Heavy,
    /// Too full to be held to a frame's time.
    Crammed,
}

impl Class {
    /// That of the maze which `opening` begins.
    pub fn of(opening: &str) -> Self {
        let name = opening.strip_prefix("heavy ").and_then(|rest| rest.split(' ').next());
        match HEAVY_MAZES.iter().find(|maze| Some(maze.name) == name) {
            None => Self::Shipped,
            Some(maze) if maze.is_crammed => Self::Crammed,
            Some(_) => Self::Heavy,
        }
    }
}
