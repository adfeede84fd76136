//! What is chosen before a game begins.

use serde::Serialize;

use super::rule::Rule;

pub const MAX_PLAYERS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Mode {
    #[default]
    Solo,
    Coop,
    Versus,
}

/// One player's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PadOptions {
    /// The stick's tilt that counts as none.
    pub dead_zone: u8,
    /// Swaps C-left and C-right.
    pub reversed_camera: bool,
    /// The camera never turns by itself.
    pub steady_camera: bool,
}

impl PadOptions {
    pub const DEFAULT: Self = Self { dead_zone: 8, reversed_camera: false, steady_camera: false };
}

/// Steps of help for one player, or of hindrance below 0. Each is a heart, and a fifteenth of the top speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Handicap(i8);

impl Handicap {
    pub const NONE: Self = Self(0);
    /// The most steps either way.
    pub const MOST: i8 = 2;

    /// Held to [`Self::MOST`] either way.
    pub fn new(steps: i8) -> Self {
        Self(steps.clamp(-Self::MOST, Self::MOST))
    }

    pub const fn steps(self) -> i8 {
        self.0
    }
}

/// What the players of a versus round have agreed. Other modes take no notice of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Terms {
    pub rule: Rule,
    /// Each player's side. Those with the same number share a score and a place, and cannot harm each other.
    pub teams: [u8; MAX_PLAYERS],
    pub handicaps: [Handicap; MAX_PLAYERS],
    /// Each player takes the start of the one this many after it. Give it the round's number.
    pub rotation: u8,
}

impl Terms {
    /// Everyone for themselves, on equal terms.
    pub const fn new(rule: Rule) -> Self {
        Self { rule, teams: [0, 1, 2, 3], handicaps: [Handicap::NONE; MAX_PLAYERS], rotation: 0 }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self::new(Rule::Classic)
    }
}

/// Everything but the maze and the pads that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Setup {
    pub mode: Mode,
    /// From 1 to [`MAX_PLAYERS`], computer rivals included; a world holds any other to that range.
    pub players: u8,
    pub seed: u32,
    pub controls: [PadOptions; MAX_PLAYERS],
    pub terms: Terms,
}

impl Setup {
    pub const SOLO: Self = Self::new(Mode::Solo, 1);

    /// With seed 0 and the default controls.
    pub const fn new(mode: Mode, players: u8) -> Self {
        let (controls, terms) = ([PadOptions::DEFAULT; MAX_PLAYERS], Terms::new(Rule::Classic));
        Self { mode, players, seed: 0, controls, terms }
    }

    /// The same for a versus round under `rule`.
    pub const fn versus(rule: Rule, players: u8) -> Self {
        Self { terms: Terms::new(rule), ..Self::new(Mode::Versus, players) }
    }

    /// As a world plays it: with one to four players, who outside versus are all on one side.
    pub(super) fn settled(self) -> Self {
        let together = Terms { teams: [0; MAX_PLAYERS], ..Terms::default() };
        let terms = if self.mode == Mode::Versus { self.terms } else { together };
        Self { players: self.players.clamp(1, MAX_PLAYERS as u8), terms, ..self }
    }
}

/// Some of the players, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayerSet(pub u8);

impl PlayerSet {
    pub const fn contains(self, player: u8) -> bool {
        self.0 >> player & 1 != 0
    }

    pub const fn insert(&mut self, player: u8) {
        self.0 |= 1 << player;
    }
}
