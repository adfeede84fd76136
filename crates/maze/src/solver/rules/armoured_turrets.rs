//! Armoured turrets: shot from the next cell, off a mirror wall that runs beside the two. Shots round standing mirrors,
//! and swats, are among the [lanes](super::lanes).

use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Side, Thing, Traits};

const GLANCE_TICKS: u32 = 120;

pub struct ArmouredTurrets;

impl Rule for ArmouredTurrets {
    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        for cell in now.maze.places_of(Thing::ArmouredTurret).filter(|&cell| now.awaits(cell)) {
            for side in Side::ALL {
                let is_open = !now.edge_is(cell, side, Traits::STOPS_PELLETS);
                let Some(stand) = now.maze.neighbour(cell, side).filter(|_| is_open) else {
                    continue;
                };
                let is_mirror = |&beside: &Side| {
                    ![side, side.opposite()].contains(&beside)
                        && [cell, stand].iter().any(|&it| now.edge_is(it, beside, Traits::BOUNCES))
                };
                for beside in Side::ALL.into_iter().filter(is_mirror) {
                    let glance = Move::new(Deed::Glance(beside, cell), stand, GLANCE_TICKS);
                    let moves = vec![glance.needing(Abilities::PELLETS | Abilities::BANK)];
                    tasks.push(Task { aim: Fact::Destroyed(cell), moves });
                }
            }
        }
    }
}
