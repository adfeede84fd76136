//! Pits and wafer. Wafer bakes again, so it is always a way. A shell on it drops the guns that stand there.

use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Position, Side, Traits};

/// Taking aim, and a shell's flight.
pub const LOB_TICKS: u32 = 80;

pub struct Wafers;

/// Whether a cell has guns that the goal still waits for.
pub fn is_quarry(now: &Situation, cell: Position) -> bool {
    now.awaits(cell)
        && now.maze.cell(cell).things().any(|thing| thing.is(Traits::GUN | Traits::STOPS_WALKERS))
}

/// The cells from which a shell can be lobbed into `cell`, by one who stands still.
pub fn lobbing_stands(now: &Situation, cell: Position) -> impl Iterator<Item = Position> {
    let is_still = |&it: &Position| {
        let floor = now.maze.cell(it).floor;
        floor != Floor::Wafer && floor.facing().is_none()
    };
    Side::ALL.into_iter().filter_map(move |side| now.maze.neighbour(cell, side)).filter(is_still)
}

impl Rule for Wafers {
    fn allows_walk(&self, now: &Situation, walk: &mut Move, _: Side) -> bool {
        let floor = now.maze.cell(walk.to).floor;
        if floor == Floor::Wafer {
            walk.needs |= Abilities::WAFER;
        }
        floor != Floor::Pit
    }

    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        let is_on_wafer =
            |&cell: &Position| now.maze.cell(cell).floor == Floor::Wafer && is_quarry(now, cell);
        for gun in now.maze.positions().filter(is_on_wafer) {
            for stand in lobbing_stands(now, gun) {
                let lob = Move::new(Deed::Lob { on: gun, gun }, stand, LOB_TICKS);
                let moves = vec![lob.needing(Abilities::SHELLS | Abilities::WAFER)];
                tasks.push(Task { aim: Fact::Destroyed(gun), moves });
            }
        }
    }
}
