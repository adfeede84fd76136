//! Everyone walks to one cell and stands there, as people do and bots do not.

use crate::bot::stick_toward;
use crate::game::player::control::FULL_TILT;
use crate::game::{Angle, World};
use crate::replay::PlayerPads;
use joybus::Pad;
use maze::{Distances, Position};

/// A player this near the middle of the cell has arrived.
const NEAR_ENOUGH: i32 = 150;

pub struct Gathering(Distances);

impl Gathering {
    pub const NOWHERE: Self = Self(Distances::EMPTY);

    #[inline(never)]
    pub fn at(cell: Position, world: &World) -> Self {
        Self(Distances::new(world.maze(), [cell]))
    }

    /// Whoever has no way there stays in the cell where they are.
    #[inline(never)]
    pub fn pads(&self, world: &World) -> PlayerPads {
        let walk = |index: usize| {
            let position = world.players().get(index)?.position;
            let here = world.map().grid_at(position);
            let next = self.0.next_step(world.maze(), here).unwrap_or(here);
            let way = world.map().centre_of(next) - position;
            (way.length() > NEAR_ENOUGH)
                .then(|| stick_toward(world, index, Angle::along(way), FULL_TILT + 10))
        };
        core::array::from_fn(|index| walk(index).unwrap_or(Pad::default()))
    }
}
