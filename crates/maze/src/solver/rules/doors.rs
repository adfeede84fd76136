//! Doors and switches. A lasting switch is a task. A door that shuts again is passed by one long way
//! from its switch, if that can be run in time.

use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Cells, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Link, Position, Side, Traits};

pub struct Doors;

fn switch_at(now: &Situation, cell: Position) -> Option<Link> {
    match now.maze.cell(cell).floor {
        Floor::HeldSwitch(link) | Floor::CountdownSwitch(link) | Floor::LastingSwitch(link) => {
            Some(link).filter(|&link| !now.holds(Fact::Open(link)))
        }
        _ => None,
    }
}

impl Rule for Doors {
    fn opens(&self, now: &Situation, cell: Position, side: Side) -> bool {
        now.maze.edge(cell, side).link().is_some_and(|link| now.holds(Fact::Open(link)))
    }

    /// The quickest run to each cell that lies just beyond one of the switch's doors.
    fn ways(&self, now: &Situation, from: Position, ways: &mut Vec<Move>) {
        let Some(link) = switch_at(now, from) else { return };
        let Some(ticks) = now.maze.ticks_open(from) else { return };
        let mut waiting = vec![Move::new(Deed::Dash, from, 0).needing(Abilities::SWITCH)];
        let mut visited = Cells::NONE;
        while let Some(soonest) = (0..waiting.len()).min_by_key(|&index| waiting[index].ticks) {
            let run = waiting.swap_remove(soonest);
            if run.ticks > ticks.into() || !visited.insert(run.to) || now.ends(run.to) {
                continue;
            }
            for side in Side::ALL {
                let is_shut = now.edge_is(run.to, side, Traits::STOPS_WALKERS);
                let passes = !is_shut || now.maze.edge(run.to, side).link() == Some(link);
                let Some(walk) = now.cross(run.to, side).filter(|it| passes && now.may(it.needs))
                else {
                    continue;
                };
                let mut longer = run.clone().ending_in(walk.to).needing(walk.needs);
                longer.through.extend(Some(run.to).filter(|&cell| cell != from));
                longer.ticks += walk.ticks;
                ways.extend(is_shut.then(|| longer.clone()));
                waiting.push(longer);
            }
        }
    }

    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        for cell in reach.nearest_first() {
            if let Some(link) = switch_at(now, cell)
                && now.maze.cell(cell).floor == Floor::LastingSwitch(link)
            {
                let press = Move::new(Deed::Press, cell, 0).needing(Abilities::SWITCH);
                tasks.push(Task { aim: Fact::Open(link), moves: vec![press] });
            }
        }
    }
}
