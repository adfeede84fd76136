//! What is chosen before a game begins.

use serde::Serialize;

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

/// Everything but the maze and the pads that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Setup {
    pub mode: Mode,
    /// From 1 to [`MAX_PLAYERS`], computer rivals included; a world holds any other to that range.
    pub players: u8,
    pub seed: u32,
    pub controls: [PadOptions; MAX_PLAYERS],
}

impl Setup {
    pub const SOLO: Self = Self::new(Mode::Solo, 1);

    /// With seed 0 and the default controls.
    pub const fn new(mode: Mode, players: u8) -> Self {
        Self { mode, players, seed: 0, controls: [PadOptions::DEFAULT; MAX_PLAYERS] }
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
