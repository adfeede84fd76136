//! A set of grids, with a word for each row.

use maze::Position;

use crate::game::zones::MAX_GRIDS;

#[derive(Clone, PartialEq, Eq)]
pub struct GridSet([u32; MAX_GRIDS]);

impl GridSet {
    pub const EMPTY: Self = Self([0; MAX_GRIDS]);

    pub fn insert(&mut self, grid: Position) {
        *self.row_mut(grid.row.into()) |= 1 << grid.column;
    }

    pub fn contains(&self, grid: Position) -> bool {
        self.row(grid.row.into()) >> grid.column & 1 != 0
    }

    /// A bit for each column.
    pub fn row(&self, row: usize) -> u32 {
        self.0[row % MAX_GRIDS]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0[row % MAX_GRIDS]
    }

    /// Whether the two agree in that many rows from the north.
    pub fn matches(&self, other: &Self, rows: u8) -> bool {
        (0..rows.into()).all(|row| self.row(row) == other.row(row))
    }
}

impl FromIterator<Position> for GridSet {
    fn from_iter<Grids: IntoIterator<Item = Position>>(grids: Grids) -> Self {
        let mut set = Self::EMPTY;
        grids.into_iter().for_each(|grid| set.insert(grid));
        set
    }
}
