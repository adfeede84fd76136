//! Checkpoints. Once a hero has come by one, a fall no longer ends the game: the fallen return there.

use maze::{Kind, Maze, Thing};
use serde::Serialize;

use super::toy::Toy;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::shots::Shots;
use crate::game::zones::GRID;

/// Its one cue is `Start`, as its flag goes up.
pub const CHECKPOINT: Kind = Kind::Thing(Thing::Checkpoint);

/// The one that counts is [`Field::checkpoint`].
#[derive(Clone, Serialize)]
pub struct Checkpoints {
    pub are_present: bool,
    /// The tick at which that one was reached.
    pub reached_at: u32,
}

impl Checkpoints {
    pub const NONE: Self = Self { are_present: false, reached_at: 0 };
}

impl Toy for Checkpoints {
    fn reset(&mut self, maze: &Maze, _: &Field) {
        self.are_present = maze.places_of(Thing::Checkpoint).next().is_some();
    }

    fn act(&mut self, maze: &Maze, _: &mut dyn Targets, _: &mut Shots, field: &mut Field) {
        /// Friends on two checkpoints would otherwise take it from each other in every tick.
        const LEAST_TICKS: u32 = 120;
        let player = (field.ticks % u32::from(field.setup.players)) as u8;
        if self.are_present
            && (field.checkpoint.is_none()
                || field.ticks.wrapping_sub(self.reached_at) > LEAST_TICKS)
            && let Some(grid) = field.grid_by_middle(player, GRID / 2)
            && maze.cell(grid).has(Thing::Checkpoint)
            && let middle = field.map.centre_of(grid)
            && field.checkpoint.replace(middle) != Some(middle)
        {
            self.reached_at = field.ticks;
            field.events.report(
                EventKind::Toy(CHECKPOINT, Cue::Start),
                middle.at_height(200),
                Some(player),
            );
        }
    }
}
