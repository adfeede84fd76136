//! Finding the way: a flood that spreads from every wanted grid at once, and leaves in each grid the
//! side to leave by. A row of the maze is one word, so a step of the flood costs a few hundred
//! cycles, and it can stop and go on in a later tick.

use maze::{Edges, Floor, Link, Maze, Position, Side, Traits};

use crate::game::zones::MAX_GRIDS;

/// A set of grids, with an empty row above and below so that a flood needs no edge cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GridSet([u32; MAX_GRIDS + 2]);

impl GridSet {
    pub const EMPTY: Self = Self([0; MAX_GRIDS + 2]);

    pub fn insert(&mut self, grid: Position) {
        self.0[usize::from(grid.row) + 1] |= 1 << grid.column;
    }

    pub fn contains(&self, grid: Position) -> bool {
        self.0[usize::from(grid.row) + 1] >> grid.column & 1 != 0
    }
}

impl FromIterator<Position> for GridSet {
    fn from_iter<Grids: IntoIterator<Item = Position>>(grids: Grids) -> Self {
        let mut set = Self::EMPTY;
        grids.into_iter().for_each(|grid| set.insert(grid));
        set
    }
}

/// What a route says to do in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Leave(Side),
    Arrived,
    /// The flood has not come this far yet.
    Wait,
    NoWay,
}

#[derive(Clone)]
pub struct Route {
    rows: usize,
    open_east: GridSet,
    open_south: GridSet,
    reached: GridSet,
    /// The grids that no way may lead through.
    barred: GridSet,
    /// The grids to leave by each side, in the order of [`Side::ALL`].
    leave: [GridSet; 4],
    /// Likewise the springs that throw towards each side, which can be left in no other way.
    springs: [GridSet; 4],
    has_springs: bool,
    exhausted: bool,
}

impl Route {
    pub const EMPTY: Self = Self {
        rows: 0,
        open_east: GridSet::EMPTY,
        open_south: GridSet::EMPTY,
        reached: GridSet::EMPTY,
        barred: GridSet::EMPTY,
        leave: [GridSet::EMPTY; 4],
        springs: [GridSet::EMPTY; 4],
        has_springs: false,
        exhausted: true,
    };

    /// Learns one more row of the walls. Returns false once it knows them all.
    pub fn survey(&mut self, edges: &Edges, maze: &Maze) -> bool {
        self.survey_row(edges, maze, &|_| false)
    }

    /// Learns all the walls afresh, taking those whose link `opens` for open.
    pub fn survey_again(&mut self, edges: &Edges, maze: &Maze, opens: &dyn Fn(Link) -> bool) {
        *self = Self::EMPTY;
        while self.survey_row(edges, maze, opens) {}
    }

    fn survey_row(&mut self, edges: &Edges, maze: &Maze, opens: &dyn Fn(Link) -> bool) -> bool {
        if self.rows == usize::from(edges.height()) {
            return false;
        }
        let cuts = maze.settings.shells;
        for grid in (0..edges.width()).map(|column| Position::new(column, self.rows as u8)) {
            if let Some((side, _)) = maze.landing(grid) {
                self.springs[side as usize].insert(grid);
                self.has_springs = true;
            }
            for (side, open) in
                [(Side::East, &mut self.open_east), (Side::South, &mut self.open_south)]
            {
                let edge = edges.at(grid, side);
                let is_pit = |grid| maze.cell(grid).floor == Floor::Pit;
                let passes = !edge.is(Traits::STOPS_WALKERS)
                    || edge.link().is_some_and(opens)
                    || cuts && edge.is(Traits::BREAKS);
                if passes && !is_pit(grid) && !edges.neighbour(grid, side).is_some_and(is_pit) {
                    open.insert(grid);
                }
            }
        }
        self.rows += 1;
        true
    }

    pub fn aim_for(&mut self, wanted: GridSet, barred: GridSet) {
        self.barred = GridSet(core::array::from_fn(|row| barred.0[row] & !wanted.0[row]));
        (self.reached, self.leave, self.exhausted) = (wanted, [GridSet::EMPTY; 4], false);
    }

    /// The way on from `grid`, after flooding at most `budget` more rows to find it.
    pub fn advice(&mut self, grid: Position, mut budget: usize) -> Advice {
        while !self.reached.contains(grid) {
            if self.exhausted {
                return Advice::NoWay;
            }
            let Some(left) = budget.checked_sub(self.rows) else { return Advice::Wait };
            budget = left;
            self.spread();
        }
        let side = Side::ALL.into_iter().find(|&side| self.leave[side as usize].contains(grid));
        side.map_or(Advice::Arrived, Advice::Leave)
    }

    fn spread(&mut self) {
        self.exhausted = true;
        let passable = |route: &Self, row: usize| route.reached.0[row] & !route.barred.0[row];
        let mut above = 0;
        for row in 1..self.rows.min(MAX_GRIDS) + 1 {
            let (here, below) = (passable(self, row), passable(self, row + 1));
            let (east, south) = (self.open_east.0[row], &self.open_south.0);
            let mut ways =
                [above & south[row - 1], here >> 1 & east, below & south[row], (here & east) << 1];
            if self.has_springs {
                let far_below = if row < self.rows { passable(self, row + 2) } else { 0 };
                let landings =
                    [passable(self, row.saturating_sub(2)), here >> 2, far_below, here << 2];
                let springs = self.springs.each_ref().map(|springs| springs.0[row]);
                let plain = !(springs[0] | springs[1] | springs[2] | springs[3]);
                ways = core::array::from_fn(|side| {
                    ways[side] & plain | landings[side] & springs[side]
                });
            }
            let fresh = (ways[0] | ways[1] | ways[2] | ways[3]) & !self.reached.0[row];
            if fresh != 0 {
                for (leave, way) in self.leave.iter_mut().zip(ways) {
                    leave.0[row] |= way & fresh;
                }
                self.reached.0[row] |= fresh;
                self.exhausted = false;
            }
            above = here;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_spread_over_ticks_finds_a_shortest_way_from_everywhere() {
        let maze = maze::generate(32, 32, 7, 0);
        let distances = maze.distances_to_goal();
        let (mut route, mut goals) = (Route::EMPTY, GridSet::EMPTY);
        while route.survey(maze.edges(), &maze) {}
        maze.places_of(maze::Thing::Goal).for_each(|goal| goals.insert(goal));
        route.aim_for(goals, GridSet::EMPTY);
        for grid in maze.positions() {
            let mut tries = core::iter::repeat_with(|| route.advice(grid, 64));
            let onward = match tries.find(|&advice| advice != Advice::Wait) {
                Some(Advice::Leave(side)) => {
                    distances.moves(maze.neighbour(grid, side).unwrap()).unwrap() + 1
                }
                _ => 0,
            };
            assert_eq!(distances.moves(grid), Some(onward));
        }
    }
}
