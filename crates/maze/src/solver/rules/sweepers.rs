//! Sweepers. A beam can always be slipped past. It burns a gun once a door between the two is open.

use std::vec;
use std::vec::Vec;

use super::wafers::is_quarry;
use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Link, Position, SWEEPER_REACH, Side, Thing, Traits};

/// Half a turn of a beam: the usual wait for it.
const WAIT_TICKS: u32 = 180;
/// Its own cell is the worst place to pass a sweeper.
const DETOUR_TICKS: u32 = 120;
/// The whole cells that a beam reaches along a row or a column.
const CELLS: usize = SWEEPER_REACH as usize / 600;

pub struct Sweepers;

/// The cells of its row and column that a sweeper in `cell` burns, while the doors of `held` are open too.
pub fn burnt_from(now: &Situation, cell: Position, held: Option<Link>) -> Vec<Position> {
    let lane = |side| {
        let next = move |&from: &Position| {
            let is_held = held.is_some() && now.maze.edge(from, side).link() == held;
            let is_open = is_held || !now.edge_is(from, side, Traits::STOPS_PELLETS);
            now.maze.neighbour(from, side).filter(|_| is_open)
        };
        core::iter::successors(Some(cell), next).skip(1).take(CELLS)
    };
    Side::ALL.into_iter().flat_map(lane).collect()
}

/// Each switch that a player can stand on, with its link.
pub fn switches(now: &Situation) -> impl Iterator<Item = (Position, Link)> {
    now.maze.linked_floors().filter(|&(cell, _)| {
        let floor = now.maze.cell(cell).floor;
        matches!(floor, Floor::HeldSwitch(_) | Floor::CountdownSwitch(_) | Floor::LastingSwitch(_))
    })
}

impl Rule for Sweepers {
    fn allows_walk(&self, now: &Situation, walk: &mut Move, _: Side) -> bool {
        if now.maze.cell(walk.to).has(Thing::Sweeper) {
            walk.ticks += DETOUR_TICKS;
        }
        true
    }

    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        for sweeper in now.maze.places_of(Thing::Sweeper) {
            for (switch, link) in switches(now) {
                let crosses_its_door = |gun: &Position| {
                    let between = |cell: Position| {
                        sweeper.steps_to(cell) + cell.steps_to(*gun) == sweeper.steps_to(*gun)
                    };
                    now.maze.linked_edges().any(|(cell, side, other)| {
                        other == link
                            && between(cell)
                            && now.maze.neighbour(cell, side).is_some_and(between)
                    })
                };
                let burnt = burnt_from(now, sweeper, Some(link)).into_iter();
                for gun in burnt.filter(|&it| is_quarry(now, it)).filter(crosses_its_door) {
                    let hold = Move::new(Deed::Burn(gun), switch, WAIT_TICKS);
                    let moves = vec![hold.needing(Abilities::SWITCH | Abilities::SWEEPER)];
                    tasks.push(Task { aim: Fact::Destroyed(gun), moves });
                }
            }
        }
    }
}
