//! Chargers. Baiting one is a task for each thing that its run changes: a hedge, a lasting switch or a gun. It
//! goes home afterwards, so where it is needs no fact.

use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Cells, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Position, Ray, SCENT_CELLS, Side, Slants, Thing, Traits};

/// Marking the lane, and each step of the run.
const MARKING_TICKS: u32 = 60;
const STEP_TICKS: u32 = 12;

pub struct Chargers;

impl Rule for Chargers {
    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        let bars = |cell, side, traits| now.edge_is(cell, side, traits);
        for (cell, thing) in now.maze.things() {
            let Thing::Charger(facing) = thing else { continue };
            for heading in Side::ALL.into_iter().filter(|&side| side != facing.opposite()) {
                let post = Ray { cell, heading };
                let scent = now.maze.scent(post, &bars).take(SCENT_CELLS);
                let stands: Vec<_> = scent
                    .filter(|&it| reach.contains(it) && now.maze.landing(it).is_none())
                    .collect();
                if !stands.is_empty() {
                    Baiting { now, post, stands }.offer(now.maze.slants(), tasks);
                }
            }
        }
    }
}

/// One way that one charger can be set off, and the cells that it can be done from.
struct Baiting<'a> {
    now: &'a Situation<'a>,
    post: Ray,
    stands: Vec<Position>,
}

impl Baiting<'_> {
    fn offer(&self, slants: Slants, tasks: &mut Vec<Task>) {
        let now = self.now;
        let bars = |cell, side, traits| now.edge_is(cell, side, traits);
        let lane: Vec<_> = now.maze.charge(self.post, &slants, &bars).collect();
        let (changes, cells) = (self.changes(&lane), lane.iter().map(|ray| ray.cell).collect());
        for &stand in self.stands.iter().filter(|&&stand| self.has_a_refuge(stand, &cells, 2)) {
            let ticks = MARKING_TICKS + STEP_TICKS * lane.len() as u32;
            let mut bait =
                Move::new(Deed::Bait(self.post.cell), stand, ticks).needing(Abilities::BAIT);
            bait.changes.extend(changes.iter().map(|&fact| (fact, true)));
            let moves = vec![bait];
            tasks.extend(
                changes
                    .iter()
                    .filter(|it| self.is_worth_it(it))
                    .map(|&aim| Task { aim, moves: moves.clone() }),
            );
        }
    }

    fn changes(&self, lane: &[Ray]) -> Vec<Fact> {
        let (now, mut changes) = (self.now, vec![]);
        for step in lane.windows(2) {
            let (Ray { cell, heading }, next) = (step[0], now.maze.cell(step[1].cell));
            if now.maze.landing(cell).is_none() && now.edge_is(cell, heading, Traits::BREAKS) {
                changes.push(Fact::broken(cell, heading));
            }
            if let Floor::LastingSwitch(link) = next.floor {
                changes.push(Fact::Open(link));
            }
            if next.things().any(|thing| thing.is(Traits::GUN | Traits::STOPS_WALKERS)) {
                changes.push(Fact::Destroyed(step[1].cell));
            }
        }
        changes.retain(|&fact| !now.holds(fact));
        changes
    }

    /// A shell is the quicker way through a hedge, and a gun that no goal waits for can be left.
    fn is_worth_it(&self, fact: &Fact) -> bool {
        match *fact {
            Fact::Broken(..) => !self.now.may(Abilities::HEDGE | Abilities::SHELLS),
            Fact::Destroyed(cell) => self.now.awaits(cell),
            _ => true,
        }
    }

    /// Whether so many walks lead from a cell to one that is out of the lane.
    fn has_a_refuge(&self, cell: Position, lane: &Cells, walks: u8) -> bool {
        let onward =
            |side| self.now.walk(cell, side).filter(|it| self.now.maze.landing(it.to).is_none());
        !lane.contains(cell)
            || walks > 0
                && Side::ALL
                    .into_iter()
                    .filter_map(onward)
                    .any(|it| self.has_a_refuge(it.to, lane, walks - 1))
    }
}
