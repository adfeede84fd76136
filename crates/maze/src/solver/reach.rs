//! Where the ways lead from one state, and how soon.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::vec;
use std::vec::Vec;

use super::{Facts, MOST_KEPT, Move, Plan, Solver, State, Task};
use crate::{MAX_SIZE, Position, Side};

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells([u32; MAX_SIZE as usize]);

impl Cells {
    /// The empty set.
    pub const NONE: Self = Self([0; MAX_SIZE as usize]);

    /// Whether it has that cell.
    pub const fn contains(&self, cell: Position) -> bool {
        self.0[cell.row as usize] >> cell.column & 1 != 0
    }

    /// Adds a cell, and returns whether it was new.
    pub const fn insert(&mut self, cell: Position) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.row as usize] |= 1 << cell.column;
        is_new
    }

    /// Adds all of another's.
    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(row, more)| *row |= more);
    }

    /// Whether it has all of another's.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(row, theirs)| theirs & !row == 0)
    }
}

impl FromIterator<Position> for Cells {
    fn from_iter<All: IntoIterator<Item = Position>>(all: All) -> Self {
        let mut cells = Self::NONE;
        for cell in all {
            cells.insert(cell);
        }
        cells
    }
}

/// The ways out of each cell under one set of facts, and the floods and tasks from each.
/// All are made when first asked for.
pub(super) struct Ways {
    out_of: Rc<[OnceCell<Vec<Move>>]>,
    floods: RefCell<BTreeMap<Position, Rc<Reach>>>,
    pub(super) tasks: RefCell<BTreeMap<Position, Rc<[Task]>>>,
}

/// The cells that can be come to without a task.
pub struct Reach {
    width: usize,
    out_of: Rc<[OnceCell<Vec<Move>>]>,
    /// For each cell, the ticks to it, and the cell and the way by which it is come to.
    arrivals: Vec<(u32, Option<(Position, u16)>)>,
    nearest_first: Vec<Position>,
    cells: Cells,
}

impl Reach {
    fn slot(&self, cell: Position) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.column)
    }

    /// Whether there is a way to that cell.
    pub fn contains(&self, cell: Position) -> bool {
        self.cells.contains(cell)
    }

    /// The ticks to that cell, if there is a way.
    pub fn ticks(&self, cell: Position) -> Option<u32> {
        self.contains(cell).then(|| self.arrivals[self.slot(cell)].0)
    }

    /// All of them.
    pub const fn cells(&self) -> &Cells {
        &self.cells
    }

    /// All of them, the nearest first.
    pub fn nearest_first(&self) -> impl Iterator<Item = Position> {
        self.nearest_first.iter().copied()
    }

    fn ways_out_of(&self, cell: Position) -> &[Move] {
        self.out_of[self.slot(cell)].get().map_or(&[], |ways| ways)
    }

    /// Those from which there is a way back to where the flood began.
    pub fn with_a_way_back(&self) -> Cells {
        let mut back: Cells = self.nearest_first().take(1).collect();
        loop {
            let before = back;
            for cell in self.nearest_first() {
                if self.ways_out_of(cell).iter().any(|way| back.contains(way.to)) {
                    back.insert(cell);
                }
            }
            if back == before {
                return back;
            }
        }
    }

    /// Adds the quickest way to `cell` to a plan that ends where the flood began.
    pub(super) fn lead(&self, plan: &mut Plan, mut cell: Position) -> Option<()> {
        self.ticks(cell)?;
        let mut moves = Vec::new();
        while let Some((before, way)) = self.arrivals[self.slot(cell)].1 {
            moves.push(self.ways_out_of(before)[usize::from(way)].clone());
            cell = before;
        }
        moves.into_iter().rev().for_each(|step| plan.push(step));
        Some(())
    }
}

impl Solver<'_> {
    /// Floods the ways from a state.
    pub fn reach(&self, from: &State) -> Rc<Reach> {
        let ways = self.ways_under(&from.facts);
        let flood = || Rc::new(self.flood(from, &ways, |_| false).0);
        ways.floods.borrow_mut().entry(from.cell).or_insert_with(flood).clone()
    }

    /// The nearest cell that is wanted, and a flood that goes at least that far. Most are near, so it stops there.
    pub(crate) fn nearest(
        &self,
        from: &State,
        is_wanted: impl Fn(Position) -> bool,
    ) -> Option<(Position, Rc<Reach>)> {
        let ways = self.ways_under(&from.facts);
        let known = ways.floods.borrow().get(&from.cell).cloned();
        if let Some(reach) = known {
            let cell = reach.nearest_first().find(|&cell| is_wanted(cell))?;
            return Some((cell, reach));
        }
        let (reach, found) = self.flood(from, &ways, is_wanted);
        let reach = Rc::new(reach);
        if found.is_none() {
            ways.floods.borrow_mut().insert(from.cell, reach.clone());
        }
        found.map(|cell| (cell, reach))
    }

    /// The quickest plan that goes to a cell with no task on the way.
    pub fn way(&self, from: &State, to: Position) -> Option<Plan> {
        let mut plan = Plan::stay(from);
        self.reach(from).lead(&mut plan, to).map(|()| plan)
    }

    pub(super) fn ways_under(&self, facts: &Facts) -> Rc<Ways> {
        let mut kept = self.kept.borrow_mut();
        if let Some(ways) = kept.get(facts) {
            return ways.clone();
        } else if kept.len() == MOST_KEPT {
            kept.clear();
        }
        let out_of = self.maze.positions().map(|_| OnceCell::new()).collect();
        let ways = Rc::new(Ways { out_of, floods: RefCell::default(), tasks: RefCell::default() });
        kept.insert(facts.clone(), ways.clone());
        ways
    }

    fn ways_from(&self, cell: Position, facts: &Facts) -> Vec<Move> {
        if self.ends.contains(cell) {
            return Vec::new();
        }
        let now = self.situation(facts);
        let mut ways = Side::ALL.into_iter().filter_map(|side| now.walk(cell, side)).collect();
        self.rules.iter().for_each(|rule| rule.ways(&now, cell, &mut ways));
        ways.retain(|way| self.allows(way));
        ways
    }

    /// Whole, or else as far as the first cell that is wanted, which comes with it.
    fn flood(
        &self,
        from: &State,
        ways: &Ways,
        is_wanted: impl Fn(Position) -> bool,
    ) -> (Reach, Option<Position>) {
        let mut reach = Reach {
            width: self.maze.width().into(),
            out_of: ways.out_of.clone(),
            arrivals: vec![(u32::MAX, None); ways.out_of.len()],
            nearest_first: Vec::with_capacity(ways.out_of.len()),
            cells: Cells::NONE,
        };
        let first = reach.slot(from.cell);
        reach.arrivals[first].0 = 0;
        // In order of ticks, and then of finding. Most ways take equally long, so most join at the back.
        let mut waiting = VecDeque::from([(0, from.cell)]);
        while let Some((ticks, cell)) = waiting.pop_front() {
            if !reach.cells.insert(cell) {
                continue;
            }
            reach.nearest_first.push(cell);
            if is_wanted(cell) {
                return (reach, Some(cell));
            }
            let out =
                ways.out_of[reach.slot(cell)].get_or_init(|| self.ways_from(cell, &from.facts));
            for (index, way) in (0..).zip(out) {
                let (slot, arrival) = (reach.slot(way.to), ticks + way.ticks);
                if arrival < reach.arrivals[slot].0 {
                    reach.arrivals[slot] = (arrival, Some((cell, index)));
                    if waiting.back().is_none_or(|last| last.0 <= arrival) {
                        waiting.push_back((arrival, way.to));
                    } else {
                        let place = waiting.partition_point(|other| other.0 <= arrival);
                        waiting.insert(place, (arrival, way.to));
                    }
                }
            }
        }
        (reach, None)
    }
}
