//! Shielded turrets: fought from behind, or made to fire at a mirror wall that faces them.

use std::vec;
use std::vec::Vec;

use super::guns;
use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Side, Thing, Traits};

/// A lock, a shot, and its flight there and back.
const REBOUND_TICKS: u32 = 150;

pub struct ShieldedTurrets;

impl Rule for ShieldedTurrets {
    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        for gun @ (cell, thing) in now.maze.things().filter(|&(cell, _)| now.awaits(cell)) {
            let Thing::ShieldedTurret(facing) = thing else { continue };
            guns::offer(now, gun, Deed::Flank(cell), &[facing.opposite()], Abilities::FLANK, tasks);
            // It sees the next cell, to the front and to each side.
            for side in Side::ALL.into_iter().filter(|&side| side != facing.opposite()) {
                if let Some(stand) = now.maze.neighbour(cell, side)
                    && !now.edge_is(cell, side, Traits::HIDES)
                    && now.edge_is(stand, side, Traits::BOUNCES)
                {
                    let bait = Move::new(Deed::Rebound(cell), stand, REBOUND_TICKS);
                    let moves = vec![bait.needing(Abilities::BANK)];
                    tasks.push(Task { aim: Fact::Destroyed(cell), moves });
                }
            }
        }
    }
}
