//! What a toy's rules must offer.

use maze::Maze;

use crate::game::field::Field;
use crate::game::hits::{Hit, Targets};
use crate::game::shots::Shots;

/// All of one kind of toy in a maze, with whatever they remember.
pub trait Toy {
    /// Finds its own in a maze. It starts out as its `NONE`.
    fn reset(&mut self, maze: &Maze, field: &Field);

    /// One tick, after the players have moved and before the enemies do.
    fn act(&mut self, maze: &Maze, targets: &mut dyn Targets, shots: &mut Shots, field: &mut Field);

    /// Hears of a blow anywhere in the maze, at the end of its tick. `hit.at` is the middle of a spoon's sweep or
    /// of a blast, or the place inside a wall where a pellet has ended.
    fn struck(&mut self, _hit: &Hit, _maze: &Maze, _field: &mut Field) {}
}
