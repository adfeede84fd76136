//! Names any maze that the game can play.

use crate::stages::{EndlessCode, StageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeId {
    Stage(StageId),
    /// A stage of the House, with left and right exchanged.
    Mirrored(StageId),
    Arena(StageId),
    /// Levels count from 1.
    Endless {
        code: EndlessCode,
        level: u16,
    },
    /// Indices count from 0.
    Custom {
        index: usize,
        versus: bool,
    },
    Demo,
}

impl MazeId {
    /// Its number in its series. A custom maze is always the first, so that it sounds the same in any ROM.
    pub fn number(self) -> u16 {
        match self {
            Self::Stage(id) | Self::Mirrored(id) | Self::Arena(id) => id.0.into(),
            Self::Endless { level, .. } => level,
            Self::Custom { .. } | Self::Demo => 1,
        }
    }

    pub fn is_versus(self) -> bool {
        matches!(self, Self::Arena(_) | Self::Custom { versus: true, .. })
    }
}
