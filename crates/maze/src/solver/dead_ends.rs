//! The states that cannot be gone back from, among which any dead end lies.

use std::collections::{BTreeSet, VecDeque};
use std::vec::Vec;

use super::{Cells, Prospects, Solver, State};

/// Every order of tasks is tried until this many states have been found.
const MOST_ORDERS: usize = 64;

impl Solver<'_> {
    /// States that a player can come to and not walk back from, each with what can still come of it.
    ///
    /// The fewer tasks a player has done, the worse off they are. So besides the first orders of tasks, it
    /// tries each part of the maze with only those that it takes to get there.
    pub fn points_of_no_return(&self, start: &State) -> Vec<(State, Prospects)> {
        let (mut waiting, mut found) = (VecDeque::from([start.clone()]), BTreeSet::new());
        let (mut points, mut covered) = (Vec::new(), Cells::NONE);
        while let Some(state) = waiting.pop_front() {
            let reach = self.reach(&state);
            covered.add_all(reach.cells());
            let mut settled = reach.with_a_way_back();
            for cell in reach.nearest_first().filter(|&cell| !self.ends.contains(cell)) {
                if !settled.contains(cell) {
                    let beyond = State { cell, ..state.clone() };
                    settled.add_all(&self.reach(&beyond).with_a_way_back());
                    points.push(beyond);
                }
            }
            for task in self.next_tasks(&state) {
                if found.len() < MOST_ORDERS && found.insert(task.end.clone()) {
                    if !self.reach(&task.end).contains(state.cell) {
                        points.push(task.end.clone());
                    }
                    waiting.push_back(task.end);
                }
            }
            if waiting.is_empty() {
                waiting
                    .extend(self.plan(start, &|cell, _| !covered.contains(cell)).map(|it| it.end));
            }
        }
        let with_prospects = |state| {
            let prospects = self.prospects(&state);
            (state, prospects)
        };
        points.into_iter().map(with_prospects).collect()
    }
}
