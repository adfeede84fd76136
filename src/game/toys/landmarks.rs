//! Landmarks and signs are scenery, so they have no rules. This only notes where to look for them.

use maze::{Maze, Thing};
use serde::Serialize;

use super::toy::Toy;
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::shots::Shots;

#[derive(Clone, Serialize)]
pub struct Landmarks {
    /// A bit for each row that has a landmark, and for each that has a sign.
    pub rows: u32,
    #[serde(skip)]
    pub sign_rows: u32,
}

impl Landmarks {
    pub const NONE: Self = Self { rows: 0, sign_rows: 0 };
}

impl Toy for Landmarks {
    fn reset(&mut self, maze: &Maze, _: &Field) {
        for (grid, thing) in maze.things() {
            self.rows |= u32::from(matches!(thing, Thing::Landmark(_))) << grid.row;
            self.sign_rows |= u32::from(matches!(thing, Thing::Sign(_))) << grid.row;
        }
    }

    fn act(&mut self, _: &Maze, _: &mut dyn Targets, _: &mut Shots, _: &mut Field) {}
}
