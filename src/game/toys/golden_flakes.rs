//! Golden flakes: secrets that count for nothing in the maze, and are kept in the save.

use maze::{Kind, MAX_SIZE, Maze, Position, Thing};
use serde::Serialize;

use super::toy::Toy;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::rule::Rule;
use crate::game::shots::Shots;

/// Its one cue is `Start`, as it is taken.
pub const GOLDEN_FLAKE: Kind = Kind::Thing(Thing::GoldenFlake);
const REACH: i32 = 220;

#[derive(Clone, Serialize)]
pub struct GoldenFlakes {
    /// Those that are still there, a word for each row.
    left: [u32; MAX_SIZE as usize],
    pub total: u16,
    pub found: u16,
}

impl GoldenFlakes {
    pub const NONE: Self = Self { left: [0; _], total: 0, found: 0 };

    pub const fn is_at(&self, grid: Position) -> bool {
        self.left[grid.row as usize] >> grid.column & 1 != 0
    }
}

impl Toy for GoldenFlakes {
    fn reset(&mut self, maze: &Maze, field: &Field) {
        // There it would be taken for the prize.
        if field.setup.terms.rule == Rule::GoldenFlake {
            return;
        }
        for grid in maze.positions().filter(|&grid| maze.cell(grid).has(Thing::GoldenFlake)) {
            self.left[usize::from(grid.row)] |= 1 << grid.column;
            self.total += 1;
        }
    }

    fn act(&mut self, _: &Maze, _: &mut dyn Targets, _: &mut Shots, field: &mut Field) {
        if self.found == self.total {
            return;
        }
        for player in 0..field.setup.players {
            if let Some(grid) = field.grid_by_middle(player, REACH).filter(|&grid| self.is_at(grid))
            {
                self.left[usize::from(grid.row)] &= !(1 << grid.column);
                self.found += 1;
                let at = field.map.centre_of(grid).at_height(150);
                field.events.report(EventKind::Toy(GOLDEN_FLAKE, Cue::Start), at, Some(player));
            }
        }
    }
}
