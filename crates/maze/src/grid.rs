//! Places and directions on the grid.

use bitflags::bitflags;

/// The fewest cells along a side.
pub const MIN_SIZE: u8 = 2;
/// The most cells along a side.
pub const MAX_SIZE: u8 = 32;

/// A cell's place. Column 0 is the west edge; row 0 is the north edge, the drawing's top row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Cells from the west edge.
    pub column: u8,
    /// Cells from the north edge.
    pub row: u8,
}

impl Position {
    /// The cell in that column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Moves to `other` if there were no walls.
    pub const fn steps_to(self, other: Self) -> u16 {
        self.column.abs_diff(other.column) as u16 + self.row.abs_diff(other.row) as u16
    }
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Up in the drawing, negative Z in the world.
    North,
    /// Right in the drawing, positive X in the world.
    East,
    /// Down in the drawing, positive Z in the world.
    South,
    /// Left in the drawing, negative X in the world.
    West,
}

impl Side {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The same edge as the neighbour sees it.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change of column and row on leaving by this side.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }
}

bitflags! {
    /// A set of a cell's sides.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Sides: u8 {
        /// [`Side::North`].
        const NORTH = 1;
        /// [`Side::East`].
        const EAST = 2;
        /// [`Side::South`].
        const SOUTH = 4;
        /// [`Side::West`].
        const WEST = 8;
    }
}

impl From<Side> for Sides {
    fn from(side: Side) -> Self {
        Self::from_bits_retain(1 << side as u8)
    }
}
