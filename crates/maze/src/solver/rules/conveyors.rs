//! Conveyors slow whoever does not go their way.

use crate::solver::{Abilities, Move, Rule, STEP_TICKS, Situation};
use crate::{Floor, Maze, Position, Side};

/// The game's top speed in units a tick, and the side of a cell.
const TOP_SPEED: u32 = 30;
const CELL: u32 = 600;

pub struct Conveyors;

impl Rule for Conveyors {
    fn allows_walk(&self, now: &Situation, walk: &mut Move, side: Side) -> bool {
        if let Floor::Conveyor(_) = now.maze.cell(walk.to).floor {
            walk.ticks += delay(now.maze, walk.to, side);
            walk.needs |= Abilities::CONVEYOR;
        }
        true
    }
}

/// The ticks that a moving floor adds for one who comes into `cell` heading that way.
pub fn delay(maze: &Maze, cell: Position, heading: Side) -> u32 {
    let floor = maze.cell(cell).floor;
    let speed = if floor.facing() == Some(heading) { 0 } else { u32::from(floor.row().speed) };
    CELL / (TOP_SPEED - speed) - STEP_TICKS
}
