//! Sets of cells, a word to a row, and a flood that takes a row at a time.

use crate::edges::is_lasting;
use crate::{Edges, MAX_SIZE, Position, Side};

const ROWS: usize = MAX_SIZE as usize;

/// A set of cells, one bit each.
#[derive(Clone, Default)]
pub(crate) struct CellSet([u32; ROWS]);

impl CellSet {
    pub fn of(position: Position) -> Self {
        let mut set = Self::default();
        set.insert(position);
        set
    }

    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.0[usize::from(position.row)] >> position.column & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, position: Position) {
        self.0[usize::from(position.row)] |= 1 << position.column;
    }

    /// The first in reading order.
    pub fn first(&self) -> Option<Position> {
        let row = self.0.iter().position(|&cells| cells != 0)?;
        Some(Position::new(self.0[row].trailing_zeros() as u8, row as u8))
    }

    /// Removes the first in reading order.
    pub fn take_first(&mut self) -> Option<Position> {
        let first = self.first()?;
        self.0[usize::from(first.row)] ^= 1 << first.column;
        Some(first)
    }

    pub fn without(&self, other: &Self) -> Self {
        Self::by_rows(&|row| self.0[row] & !other.0[row])
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self::by_rows(&|row| self.0[row] & other.0[row])
    }

    /// With the cells that touch these, wall or no wall.
    pub fn with_neighbours(&self) -> Self {
        Self::by_rows(&|row| {
            let here = self.0[row];
            here | here << 1 | here >> 1 | self.row(row.wrapping_sub(1)) | self.row(row + 1)
        })
    }

    fn row(&self, row: usize) -> u32 {
        self.0.get(row).copied().unwrap_or(0)
    }

    fn by_rows(cells: &dyn Fn(usize) -> u32) -> Self {
        Self(core::array::from_fn(cells))
    }
}

/// The cells that are joined to their east neighbours, and those joined to their south ones.
#[derive(Default)]
pub(crate) struct Ways {
    east: CellSet,
    south: CellSet,
    /// Cells that are joined however far apart they are.
    pairs: heapless::Vec<[Position; 2], { crate::Link::COUNT }>,
}

impl Ways {
    /// The ways of [`Maze::exits`](crate::Maze::exits).
    pub fn through(edges: &Edges) -> Self {
        let mut ways = Self::default();
        for row in 0..edges.height() {
            let (mut east, mut south) = (0, 0);
            for column in 0..edges.width() {
                let is_open = |side| !is_lasting(edges.at(Position::new(column, row), side));
                east |= u32::from(is_open(Side::East)) << column;
                south |= u32::from(is_open(Side::South)) << column;
            }
            (ways.east.0[usize::from(row)], ways.south.0[usize::from(row)]) = (east, south);
        }
        ways
    }

    /// Joins the cells from one to another of the same row or column.
    pub fn open_between(&mut self, one: Position, other: Position) {
        for column in one.column.min(other.column)..one.column.max(other.column) {
            self.east.insert(Position { column, ..one });
        }
        for row in one.row.min(other.row)..one.row.max(other.row) {
            self.south.insert(Position { row, ..one });
        }
    }

    /// Between any two of `cells` that touch, wall or no wall.
    pub fn among(cells: &CellSet) -> Self {
        Self {
            east: CellSet::by_rows(&|row| cells.0[row] & cells.0[row] >> 1),
            south: CellSet::by_rows(&|row| cells.0[row] & cells.row(row + 1)),
            ..Self::default()
        }
    }

    /// Joins two cells, wherever they are.
    pub fn join(&mut self, one: Position, other: Position) {
        self.pairs.push([one, other]).ok();
    }

    /// Every cell that can be reached from `sources`.
    pub fn flood(&self, sources: &CellSet) -> CellSet {
        let mut reached = self.flood_on_foot(sources);
        while let Some(ends) =
            self.pairs.iter().find(|it| reached.contains(it[0]) != reached.contains(it[1]))
        {
            ends.iter().for_each(|&end| reached.insert(end));
            reached = self.flood_on_foot(&reached);
        }
        reached
    }

    fn flood_on_foot(&self, sources: &CellSet) -> CellSet {
        let mut reached = sources.clone();
        // The rows that have yet to be spread from, as a stack and as a bit for each.
        let (mut waiting, mut is_waiting) = (heapless::Vec::<u8, ROWS>::new(), u32::MAX);
        waiting.extend(0..MAX_SIZE);
        while let Some(row) = waiting.pop().map(usize::from) {
            is_waiting &= !(1 << row);
            let (east, mut cells, mut before) = (self.east.0[row], reached.0[row], 0);
            while cells != before {
                (before, cells) = (cells, cells | (cells & east) << 1 | cells >> 1 & east);
            }
            reached.0[row] = cells;
            let above = row.wrapping_sub(1);
            for (next, open) in [(above, self.south.row(above)), (row + 1, self.south.0[row])] {
                if cells & open & !reached.row(next) != 0 {
                    reached.0[next] |= cells & open;
                    if is_waiting & 1 << next == 0 {
                        is_waiting |= 1 << next;
                        waiting.extend([next as u8]);
                    }
                }
            }
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Distances, Edge};

    #[test]
    fn a_flood_by_rows_reaches_what_one_by_cells_does() {
        let (mut reached, mut missed) = (0, 0);
        for seed in 0..60u32 {
            let (width, height) = (MAX_SIZE - (seed % 31) as u8, MAX_SIZE - (seed / 2) as u8);
            let mut maze = crate::generate(width, height, seed, 0);
            for cell in maze.positions().step_by(7 + seed as usize) {
                maze.set_edge(cell, Side::ALL[usize::from(cell.column) % 4], Edge::Wall);
            }
            let source = Position::new(width - 1, seed as u8 % height);
            let by_rows = Ways::through(maze.edges()).flood(&CellSet::of(source));
            let by_cells = Distances::new(&maze, [source]);
            for cell in maze.positions() {
                assert_eq!(by_rows.contains(cell), by_cells.moves(cell).is_some(), "seed {seed}");
                *if by_rows.contains(cell) { &mut reached } else { &mut missed } += 1;
            }
        }
        assert!(reached > 1000 && missed > 1000);
    }
}
