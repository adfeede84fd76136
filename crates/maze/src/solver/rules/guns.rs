//! Guns that pellets and shells harm. One is fought from its own cell or the next, over a wall if need be.

use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Position, Side, Thing, Traits};

const TAKING_AIM: u32 = 40;
const BETWEEN_PELLETS: u32 = 11;

pub struct Guns;

impl Rule for Guns {
    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        for (cell, thing) in now.maze.things() {
            // The hardest of a cell's guns sets the task for them all.
            let is_shielded = |it: Thing| it.is(Traits::WEAK_BEHIND) || it.is(Traits::ARMOURED);
            let has_shield = now.maze.cell(cell).things().any(is_shielded);
            if thing.is(Traits::GUN)
                && !has_shield
                && !matches!(thing, Thing::PepperMill | Thing::Reflection)
                && now.awaits(cell)
            {
                offer(now, (cell, thing), Deed::Shoot(cell), &Side::ALL, Abilities::empty(), tasks);
            }
        }
    }
}

/// Adds the tasks of fighting a gun from beyond each of those sides of its cell, and from within it.
pub fn offer(
    now: &Situation,
    (cell, gun): (Position, Thing),
    deed: Deed,
    sides: &[Side],
    needs: Abilities,
    tasks: &mut Vec<Task>,
) {
    let is_on_the_ground = gun.is(Traits::STOPS_WALKERS);
    let beside = sides.iter().filter_map(|&side| {
        Some((now.maze.neighbour(cell, side)?, now.edge_is(cell, side, Traits::STOPS_PELLETS)))
    });
    for (stand, is_walled) in beside.chain([(cell, false)]) {
        let lobs = is_on_the_ground && (is_walled || !now.may(Abilities::PELLETS));
        let weapon = if lobs { Abilities::SHELLS } else { Abilities::PELLETS };
        let ticks = TAKING_AIM + u32::from(gun.row().hits) * BETWEEN_PELLETS;
        // A shell flies a cell's length, so from the gun's own cell it would overshoot.
        if !lobs || stand != cell {
            let fight = Move::new(deed, stand, ticks).needing(needs | weapon);
            tasks.push(Task { aim: Fact::Destroyed(cell), moves: vec![fight] });
        }
    }
}
