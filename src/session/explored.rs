//! The grids that have come within sight of a round's people, for the pause's map.

use crate::game::{Point, World};
use maze::{MAX_SIZE, Position};

/// A word for each row.
pub struct Explored([u32; MAX_SIZE as usize]);

impl Explored {
    pub const NOTHING: Self = Self([0; _]);

    pub fn has(&self, grid: Position) -> bool {
        self.0[usize::from(grid.row)] >> grid.column & 1 != 0
    }

    /// Takes in the grids of which most is within the reach of a player's camera.
    pub fn look_round(&mut self, world: &World, player: usize) {
        let camera = world.camera(player);
        let (middle, reach) =
            (camera.middle(world.players()[player].position), camera.reach() - 200);
        let [first, last] =
            [-reach, reach].map(|it| world.map().grid_at(middle + Point::from_units(it, it)));
        let columns = u32::MAX >> (31 - (last.column - first.column)) << first.column;
        self.0[first.row.into()..=last.row.into()].iter_mut().for_each(|row| *row |= columns);
    }
}
