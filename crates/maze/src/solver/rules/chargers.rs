//! Chargers. Baiting one is a task for each thing that its run changes: a hedge, a lasting switch or a gun. The player
//! may first turn the standing mirrors on its way. It goes home afterwards, so where it is needs no fact.

use std::vec;
use std::vec::Vec;

use super::lanes;
use crate::solver::{Abilities, Cells, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Position, Ray, SCENT_CELLS, Side, Slants, Thing, Traits};

/// Marking the lane, and each step of the run.
const MARKING_TICKS: u32 = 60;
const STEP_TICKS: u32 = 12;
/// The most mirrors that are turned for one run.
const MOST_TURNS: usize = 4;

pub struct Chargers;

impl Rule for Chargers {
    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        let bars = |cell, side, traits| now.edge_is(cell, side, traits);
        for (cell, thing) in now.maze.things() {
            let Thing::Charger(facing) = thing else { continue };
            let mut slants = Slants::NONE;
            for (cell, drawn) in now.maze.mirrors() {
                slants.set(cell, lanes::slant_at(now, cell).unwrap_or(drawn));
            }
            for heading in Side::ALL.into_iter().filter(|&side| side != facing.opposite()) {
                let post = Ray { cell, heading };
                let scent = now.maze.scent(post, &bars).take(SCENT_CELLS);
                let stands: Vec<_> = scent
                    .filter(|&it| reach.contains(it) && now.maze.landing(it).is_none())
                    .collect();
                if !stands.is_empty() {
                    Baiting { now, reach, post, stands }.offer(slants.clone(), &[], 0, tasks);
                }
            }
        }
    }
}

/// One way that one charger can be set off, and the cells that it can be done from.
struct Baiting<'a> {
    now: &'a Situation<'a>,
    reach: &'a Reach,
    post: Ray,
    stands: Vec<Position>,
}

impl Baiting<'_> {
    /// Offers the run that follows those `turns`, and each that a turn after its `settled` first steps would give.
    fn offer(&self, slants: Slants, turns: &[Move], settled: usize, tasks: &mut Vec<Task>) {
        let now = self.now;
        let bars = |cell, side, traits| now.edge_is(cell, side, traits);
        let lane: Vec<_> = now.maze.charge(self.post, &slants, &bars).collect();
        let (changes, cells) = (self.changes(&lane), lane.iter().map(|ray| ray.cell).collect());
        for &stand in self.stands.iter().filter(|&&stand| self.has_a_refuge(stand, &cells, 2)) {
            let ticks = MARKING_TICKS + STEP_TICKS * lane.len() as u32;
            let mut bait =
                Move::new(Deed::Bait(self.post.cell), stand, ticks).needing(Abilities::BAIT);
            bait.changes.extend(changes.iter().map(|&fact| (fact, true)));
            let moves = [turns, &[bait]].concat();
            tasks.extend(
                changes
                    .iter()
                    .filter(|it| self.is_worth_it(it))
                    .map(|&aim| Task { aim, moves: moves.clone() }),
            );
        }
        for (step, ray) in
            lane.iter().enumerate().skip(settled + 1).filter(|_| turns.len() < MOST_TURNS)
        {
            if let Some(slant) = slants.at(ray.cell)
                && !lane[..step].iter().any(|earlier| earlier.cell == ray.cell)
                && self.reach.contains(ray.cell)
                && let Some(turn) = lanes::turn(now, ray.cell)
            {
                let mut turned = slants.clone();
                turned.set(ray.cell, slant.turned());
                self.offer(turned, &[turns, &[turn]].concat(), step, tasks);
            }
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
