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
    pub fn is_versus(self) -> bool {
        matches!(self, Self::Arena(_) | Self::Custom { versus: true, .. })
    }
}
