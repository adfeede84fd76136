//! The cells that a crew has seen and stood in. Friends share one, as they share a screen.

use std::collections::VecDeque;
use std::ops::Range;

use flakehouse::game::World;
use maze::Position;
use maze::solver::Cells;

use crate::{Senses, Sight};

/// A cell is seen once this much of its middle would be.
const GLIMPSE: i32 = 150;
const LOOK_EVERY: u32 = 3;

#[derive(Clone, Default)]
pub struct Memory {
    /// The cells that it can plan over.
    pub known: Cells,
    pub visited: Cells,
    /// Counts up whenever more is known.
    pub discoveries: u32,
    shown: Cells,
    /// Those that have been shown and not yet taken in, with the tick at which they will be.
    sinking_in: VecDeque<(u32, Position)>,
}

impl Memory {
    pub(crate) fn look(&mut self, world: &World, senses: Senses) {
        self.look_from(0..world.players().len(), world, senses);
    }

    /// The same through only some players' cameras.
    pub(crate) fn look_from(&mut self, seats: Range<usize>, world: &World, senses: Senses) {
        let (map, now) = (world.map(), world.ticks());
        for seat in seats {
            let here = map.grid_at(world.players()[seat].position);
            self.visited.insert(here);
            self.discoveries += u32::from(self.known.insert(here));
            if now.is_multiple_of(LOOK_EVERY) {
                let sight = Sight::of(world, seat);
                for cell in world.maze().positions() {
                    let is_shown = || {
                        senses.knows_all
                            || cell.steps_to(here) <= 1
                            || sight.shows(map.centre_of(cell).at_height(0), GLIMPSE)
                    };
                    if !self.shown.contains(cell) && is_shown() {
                        self.shown.insert(cell);
                        self.sinking_in.push_back((now + senses.late, cell));
                    }
                }
            }
        }
        while let Some(&(_, cell)) = self.sinking_in.front().filter(|it| it.0 <= now) {
            self.sinking_in.pop_front();
            self.discoveries += u32::from(self.known.insert(cell));
        }
    }

    /// Takes in all that has been shown, as one does between attempts.
    pub(crate) fn settle(&mut self) {
        self.known.add_all(&self.shown);
        self.sinking_in.clear();
    }
}
