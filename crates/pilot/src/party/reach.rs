//! The shortest ways from the pilot's cell through those that it knows, by springs, glasses and hedges too.

use std::collections::VecDeque;

use maze::solver::Abilities;
use maze::{Position, Side, Traits};

use crate::Me;

pub struct Reach {
    columns: usize,
    /// For each cell that can be stood in: its moves from here, the cell before, and the cell that was stepped into.
    arrivals: Vec<Option<(u32, Position, Position)>>,
    /// The same cells, the nearest first.
    pub cells: Vec<Position>,
}

impl Reach {
    /// It keeps off the cells that it avoids, unless it `is_desperate`, and off those that it `shuns`.
    pub fn of(me: &Me, is_desperate: bool, shuns: impl Fn(Position) -> bool) -> Self {
        let (world, columns) = (me.world, usize::from(me.world.map().columns));
        let arrivals = vec![None; columns * usize::from(world.map().rows)];
        let mut reach = Self { columns, arrivals, cells: Vec::new() };
        let cuts = me.may(Abilities::SHELLS) && !me.hero.has_gold;
        let first = me.luck(0, 4) as usize;
        let mut waiting = VecDeque::from([(me.cell, (0, me.cell, me.cell))]);
        while let Some((cell, arrival)) = waiting.pop_front() {
            let slot = reach.slot(cell);
            if reach.arrivals[slot].is_some() {
                continue;
            }
            reach.arrivals[slot] = Some(arrival);
            reach.cells.push(cell);
            if cell != me.cell && (shuns(cell) || !me.knows(cell)) {
                continue;
            }
            for side in (first..first + 4).map(|nth| Side::ALL[nth % 4]) {
                let edge = world.edges().at(cell, side);
                let is_open = !edge.is(Traits::STOPS_WALKERS) || cuts && edge.is(Traits::BREAKS);
                let Some(next) = world.edges().neighbour(cell, side).filter(|_| is_open) else {
                    continue;
                };
                let glass = world.field().mirrors.slants.glasses.beyond(next);
                let end =
                    world.maze().landing(next).map(|it| it.1).or(glass).filter(|_| me.knows(next));
                let is_bad = |cell| {
                    world.field().holes.contains(cell) || !is_desperate && me.avoided.contains(cell)
                };
                // A glass is avoided in passing, and is still a place to come out at.
                if !is_bad(end.unwrap_or(next))
                    || glass.is_some() && !super::is_doomed(next, 0, world)
                {
                    waiting.push_back((end.unwrap_or(next), (arrival.0 + 1, cell, next)));
                }
            }
        }
        reach
    }

    fn slot(&self, cell: Position) -> usize {
        usize::from(cell.row) * self.columns + usize::from(cell.column)
    }

    pub fn moves_to(&self, cell: Position) -> Option<u32> {
        self.arrivals[self.slot(cell)].map(|it| it.0)
    }

    /// The cells to walk through, with both ends, as far as the first spring or glass.
    pub fn way_to(&self, mut cell: Position) -> Vec<Position> {
        let mut way = Vec::new();
        while let Some((moves, before, stepped)) = self.arrivals[self.slot(cell)] {
            if stepped != cell {
                way.clear();
            }
            way.push(stepped);
            if moves == 0 {
                break;
            }
            cell = before;
        }
        way.reverse();
        // To go back into the glass that it came out of, it must first truly leave it.
        if way.len() > 2 && way[2] == way[0] {
            way.truncate(2);
        }
        way
    }
}
