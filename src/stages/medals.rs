//! What a cleared stage earns.

use crate::game::{Outcome, TICKS_PER_SECOND, World};

bitflags::bitflags! {
    /// A stage's medals. In co-op the team earns them together.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Medals: u8 {
        /// Cleared within the par time, if the maze has one.
        const PAR = 1;
        /// Cleared with every flake eaten.
        const ALL_FLAKES = 2;
        /// Cleared without losing a heart.
        const NO_HITS = 4;
    }
}

impl Medals {
    /// None, unless the world is a cleared stage.
    pub fn earned_in(world: &World) -> Self {
        let within = |par: u16| world.clock().played <= u32::from(par) * TICKS_PER_SECOND;
        let mut medals = Self::empty();
        if world.outcome() == Some(Outcome::Cleared) {
            medals.set(Self::PAR, world.maze().settings.par.is_some_and(within));
            medals.set(Self::ALL_FLAKES, world.flakes_left() == 0);
            medals.set(Self::NO_HITS, world.players().iter().all(|player| player.hits_taken == 0));
        }
        medals
    }
}
