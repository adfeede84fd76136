//! What conveyors deliver: a shell to a gun, and a gun to a pit, a beam or a held switch.
//!
//! A gun on a belt waits at the first shut door. `Fact::Changed` of that cell says that it has been let through.

use std::vec;
use std::vec::Vec;

use super::sweepers::{burnt_from, switches};
use super::wafers::{LOB_TICKS, is_quarry, lobbing_stands};
use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Position, Side, Thing, Traits};

/// The ticks in which a belt moves a cell, and the most cells that a shell rides.
const CELL_TICKS: u32 = 38;
const LONGEST_RIDE: usize = 12;
/// A gun on a ring of belts is followed no further than this.
const LONGEST_HAUL: usize = 64;

pub struct Freight;

/// The way that the belt of a cell runs, and the cell that it leads to.
fn belt(now: &Situation, cell: Position) -> Option<(Side, Position)> {
    let Floor::Conveyor(side) = now.maze.cell(cell).floor else { return None };
    Some((side, now.maze.neighbour(cell, side)?))
}

/// Where a shell that lands on the belt of `cell` bursts, the way that it is then going, and the cells ridden.
fn shell_ride(now: &Situation, cell: Position) -> Option<(Position, Side, u32)> {
    let onward =
        |cell| belt(now, cell).filter(|&(side, _)| !now.edge_is(cell, side, Traits::STOPS_WALKERS));
    let ride = core::iter::successors(onward(cell), |&(_, next)| onward(next)).take(LONGEST_RIDE);
    (1..).zip(ride).last().map(|(cells, (side, end))| (end, side, cells))
}

/// The cells that a gun rides through from `cell`, which is the first, if the door of `gate` is opened for it.
fn haul(now: &Situation, cell: Position, gate: Option<Position>) -> Vec<Position> {
    let onward = |&cell: &Position| {
        let (side, next) = belt(now, cell)?;
        let passes = match now.maze.edge(cell, side).link() {
            Some(_) => gate == Some(cell) || now.holds(Fact::Changed(cell)),
            None => !now.edge_is(cell, side, Traits::STOPS_WALKERS),
        };
        passes.then_some(next)
    };
    core::iter::successors(Some(cell), onward).take(LONGEST_HAUL).collect()
}

/// What comes of a gun's ride through those cells, and what it takes to count on that.
fn effects(
    now: &Situation,
    (home, thing): (Position, Thing),
    ride: &[Position],
) -> (Vec<Fact>, Abilities) {
    let (mut facts, mut needs) = (Vec::new(), Abilities::SWITCH | Abilities::CONVEYOR);
    let end = ride[ride.len() - 1];
    if thing == Thing::Sweeper {
        facts.extend(
            burnt_from(now, end, None)
                .into_iter()
                .filter(|&it| is_quarry(now, it))
                .map(Fact::Destroyed),
        );
        needs.set(Abilities::SWEEPER, !facts.is_empty());
    }
    let is_burnt =
        || now.maze.places_of(Thing::Sweeper).any(|it| burnt_from(now, it, None).contains(&end));
    match now.maze.cell(end).floor {
        Floor::Pit if thing.is(Traits::GUN) => facts.push(Fact::Destroyed(home)),
        _ if thing.is(Traits::GUN) && is_burnt() => {
            facts.push(Fact::Destroyed(home));
            needs |= Abilities::SWEEPER;
        }
        // One that can be destroyed is no weight to count on.
        Floor::HeldSwitch(link) if !thing.is(Traits::GUN) => facts.push(Fact::Open(link)),
        Floor::LastingSwitch(link) => facts.push(Fact::Open(link)),
        _ => {}
    }
    (facts, needs)
}

fn offer_shells(now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
    for on in now.maze.positions() {
        let Some((gun, side, cells)) = shell_ride(now, on).filter(|it| is_quarry(now, it.0)) else {
            continue;
        };
        let is_open = |it: Thing| {
            !it.is(Traits::ARMOURED) && (!it.is(Traits::WEAK_BEHIND) || it.facing() == Some(side))
        };
        let (shells, needs) = match now.maze.cell(gun) {
            cell if cell.floor == Floor::Wafer => (1, Abilities::WAFER),
            cell if cell.things().all(is_open) => (3, Abilities::empty()),
            _ => continue,
        };
        for stand in lobbing_stands(now, on).filter(|&it| reach.contains(it)) {
            let lob =
                Move::new(Deed::Lob { on, gun }, stand, shells * LOB_TICKS + cells * CELL_TICKS);
            let moves = vec![lob.needing(needs | Abilities::SHELLS | Abilities::CONVEYOR)];
            tasks.push(Task { aim: Fact::Destroyed(gun), moves });
        }
    }
}

fn offer_guns(now: &Situation, tasks: &mut Vec<Task>) {
    let rides = |&(home, thing): &(Position, Thing)| {
        thing.is(Traits::STOPS_WALKERS)
            && belt(now, home).is_some()
            && !now.holds(Fact::Destroyed(home))
    };
    for load in now.maze.things().filter(rides) {
        let Some(gate) = haul(now, load.0, None).pop() else { continue };
        let Some(link) = belt(now, gate).and_then(|(side, _)| now.maze.edge(gate, side).link())
        else {
            continue;
        };
        let ride = haul(now, gate, Some(gate));
        let (facts, needs) = effects(now, load, &ride);
        for (switch, _) in
            switches(now).filter(|it| it.1 == link && !now.holds(Fact::Changed(gate)))
        {
            let send =
                Move::new(Deed::Send(gate), switch, ride.len() as u32 * CELL_TICKS).needing(needs);
            let send = facts
                .iter()
                .chain([&Fact::Changed(gate)])
                .fold(send, |send, &fact| send.making(fact, true));
            let aims = facts.iter().copied().chain(facts.is_empty().then_some(Fact::Changed(gate)));
            tasks.extend(aims.map(|aim| Task { aim, moves: vec![send.clone()] }));
        }
    }
}

impl Rule for Freight {
    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        if now.maze.positions().any(|cell| belt(now, cell).is_some()) {
            offer_shells(now, reach, tasks);
            offer_guns(now, tasks);
        }
    }
}
