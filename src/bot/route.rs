//! Finding the way: a flood that spreads from every wanted grid at once, and leaves in each grid the
//! sides to leave by. A row of the maze is one word, so a step of the flood costs a few hundred
//! cycles, and it can stop and go on in a later tick.

use maze::{Edges, Floor, Glasses, Maze, Position, Side, Sides, Traits};

use super::grid_set::GridSet;
use crate::game::zones::MAX_GRIDS;

/// Empty rows above and below, so that not even a spring's throw needs an edge case.
const MARGIN: usize = 2;

/// What a route says to do in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Leave(Side),
    Arrived,
    /// The flood has not come this far yet.
    Wait,
    NoWay,
}

/// A row of the maze, with a bit for each grid. It is kept together, so a small maze touches little memory.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Row {
    open_east: u32,
    open_south: u32,
    reached: u32,
    /// The grids that it is worth stepping into.
    onward: u32,
    /// The grids to leave by each side, in the order of [`Side::ALL`].
    leave: [u32; 4],
    /// Likewise the springs that throw towards each side, which can be left in no other way.
    springs: [u32; 4],
    /// The grids that no way may lead through.
    barred: u32,
    glasses: u32,
}

#[derive(Clone)]
pub struct Route {
    rows: [Row; MAX_GRIDS + 2 * MARGIN],
    height: usize,
    /// The next row to learn the walls of.
    surveyed: usize,
    has_springs: bool,
    exhausted: bool,
}

impl Route {
    pub const EMPTY: Self = {
        let (leave, springs) = ([0; 4], [0; 4]);
        let row = Row {
            open_east: 0,
            open_south: 0,
            reached: 0,
            onward: 0,
            leave,
            springs,
            barred: 0,
            glasses: 0,
        };
        Self { rows: [row; _], height: 0, surveyed: 0, has_springs: false, exhausted: true }
    };

    /// Has [`Self::survey_row`] begin again. What it knew stands until then.
    pub fn doubt_the_walls(&mut self) {
        self.surveyed = 0;
    }

    /// Learns one more row of the walls. Returns false once it knows them all.
    pub fn survey_row(&mut self, edges: &Edges, maze: &Maze) -> bool {
        self.height = edges.height().into();
        if self.surveyed == self.height {
            return false;
        }
        let row = &mut self.rows[self.surveyed + MARGIN];
        (row.open_east, row.open_south) = (0, 0);
        let is_pit = |grid| maze.cell(grid).floor == Floor::Pit;
        for grid in (0..edges.width()).map(|column| Position::new(column, self.surveyed as u8)) {
            if let Some((side, _)) = maze.landing(grid) {
                row.springs[side as usize] |= 1 << grid.column;
                self.has_springs = true;
            }
            for (side, open) in
                [(Side::East, &mut row.open_east), (Side::South, &mut row.open_south)]
            {
                let edge = edges.at(grid, side);
                let passes = !edge.is(Traits::STOPS_WALKERS)
                    || maze.settings.shells && edge.is(Traits::BREAKS);
                if passes && !is_pit(grid) && !edges.neighbour(grid, side).is_some_and(is_pit) {
                    *open |= 1 << grid.column;
                }
            }
        }
        self.surveyed += 1;
        true
    }

    /// Takes an edge within the rim to be open, or shut.
    pub fn set_open(&mut self, grid: Position, side: Side, is_open: bool) {
        let row = usize::from(grid.row) + MARGIN - usize::from(side == Side::North);
        let column = grid.column - u8::from(side == Side::West);
        let Row { open_east, open_south, .. } = &mut self.rows[row];
        let open = if matches!(side, Side::East | Side::West) { open_east } else { open_south };
        *open = *open & !(1 << column) | u32::from(is_open) << column;
    }

    pub fn aim_for(&mut self, wanted: &GridSet, barred: &GridSet, glasses: &Glasses) {
        for (index, row) in self.rows[MARGIN..].iter_mut().take(self.height).enumerate() {
            (row.reached, row.onward) = (wanted.row(index), wanted.row(index));
            (row.barred, row.leave) = (barred.row(index), [0; 4]);
        }
        for end in glasses.pairs().iter().flat_map(|pair| pair.1) {
            self.row_of(end).glasses |= 1 << end.column;
        }
        self.exhausted = false;
    }

    /// The way on from `grid`, after flooding at most `budget` more rows to find it.
    pub fn advice(&mut self, grid: Position, mut budget: usize, glasses: &Glasses) -> Advice {
        while self.row_of(grid).reached >> grid.column & 1 == 0 {
            if self.exhausted {
                return Advice::NoWay;
            }
            let Some(left) = budget.checked_sub(self.height) else { return Advice::Wait };
            budget = left;
            self.spread();
            self.pass_through(glasses);
        }
        let ways = self.ways(grid);
        Side::ALL
            .into_iter()
            .find(|&side| ways.contains(side.into()))
            .map_or(Advice::Arrived, Advice::Leave)
    }

    /// Every side that is as good to leave by as any, as far as the flood has come.
    pub fn ways(&self, grid: Position) -> Sides {
        let leave = &self.rows[usize::from(grid.row) + MARGIN].leave;
        let bits = leave.iter().rev().fold(0, |bits, word| bits << 1 | word >> grid.column & 1);
        Sides::from_bits_retain(bits as u8)
    }

    fn row_of(&mut self, grid: Position) -> &mut Row {
        &mut self.rows[usize::from(grid.row) + MARGIN]
    }

    fn spread(&mut self) {
        self.exhausted = true;
        // The two rows above, as they were before this step.
        let mut above = [0; 2];
        for index in MARGIN..self.height.min(MAX_GRIDS) + MARGIN {
            let (from_above, below) =
                (self.rows[index - 1].open_south, self.rows[index + 1].onward);
            let far_below = self.rows[index + 2].onward;
            let row = &mut self.rows[index];
            let (here, east) = (row.onward, row.open_east);
            let mut ways = [
                above[0] & from_above,
                here >> 1 & east,
                below & row.open_south,
                (here & east) << 1,
            ];
            if self.has_springs {
                let (landings, springs) =
                    ([above[1], here >> 2, far_below, here << 2], row.springs);
                let plain = !(springs[0] | springs[1] | springs[2] | springs[3]);
                for side in 0..4 {
                    ways[side] = ways[side] & plain | landings[side] & springs[side];
                }
            }
            let fresh = (ways[0] | ways[1] | ways[2] | ways[3]) & !row.reached;
            if fresh != 0 {
                for (leave, way) in row.leave.iter_mut().zip(ways) {
                    *leave |= way & fresh;
                }
                row.reached |= fresh;
                row.onward |= fresh & !(row.barred | row.glasses);
                self.exhausted = false;
            }
            above = [here, above[0]];
        }
    }

    /// A looking glass is worth stepping into once there is a way on from its pair.
    fn pass_through(&mut self, glasses: &Glasses) {
        for &(_, [first, second]) in glasses.pairs() {
            for (entry, exit) in [(first, second), (second, first)] {
                let Row { reached, barred, .. } = *self.row_of(exit);
                let leads_on = (reached & !barred) >> exit.column & 1;
                let row = self.row_of(entry);
                let fresh = leads_on << entry.column & !(row.onward | row.barred);
                row.onward |= fresh;
                self.exhausted &= fresh == 0;
            }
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
        while route.survey_row(maze.edges(), &maze) {}
        maze.places_of(maze::Thing::Goal).for_each(|goal| goals.insert(goal));
        route.aim_for(&goals, &GridSet::EMPTY, &Glasses::NONE);
        for grid in maze.positions() {
            let mut tries = core::iter::repeat_with(|| route.advice(grid, 64, &Glasses::NONE));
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
