//! Every edge of a maze. A game keeps a copy of its own, which it may change in play.

use crate::{Edge, MAX_SIZE, Position, Side, Traits};

const POSTS: usize = MAX_SIZE as usize + 1;

/// The edges of a grid of cells, each stored once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edges {
    width: u8,
    height: u8,
    /// For the post at each cell's north-west corner, the edges that run east and south from it.
    posts: [[[Edge; 2]; POSTS]; POSTS],
}

impl Edges {
    /// Those of no cells.
    pub const NONE: Self = Self { width: 0, height: 0, posts: [[[Edge::Open; 2]; POSTS]; POSTS] };

    /// Leaves only the walls round a bare room, whose size the caller has checked.
    pub(crate) fn clear(&mut self, width: u8, height: u8) {
        for row in &mut self.posts[..=self.height.into()] {
            row[..=self.width.into()].fill([Edge::Open; 2]);
        }
        (self.width, self.height) = (width, height);
        let (width, height) = (usize::from(width), usize::from(height));
        for row in [0, height] {
            self.posts[row][..width].iter_mut().for_each(|[east, _]| *east = Edge::Wall);
        }
        for row in &mut self.posts[..height] {
            (row[0][1], row[width][1]) = (Edge::Wall, Edge::Wall);
        }
    }

    /// Cells from west to east.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells from north to south.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether the position is inside the rim.
    pub const fn contains(&self, position: Position) -> bool {
        position.column < self.width && position.row < self.height
    }

    /// The cell beyond that side, wall or no wall; none beyond the rim.
    #[inline]
    pub fn neighbour(&self, position: Position, side: Side) -> Option<Position> {
        let (across, down) = side.offset();
        let column = position.column.wrapping_add_signed(across);
        Some(Position::new(column, position.row.wrapping_add_signed(down)))
            .filter(|&it| self.contains(it))
    }

    /// Each edge once: the north rim, the west rim, and then each cell's east and south sides.
    pub fn places(&self) -> impl Iterator<Item = (Position, Side)> + use<> {
        let (width, height) = (self.width, self.height);
        let north = (0..width).map(|column| (Position::new(column, 0), Side::North));
        let west = (0..height).map(|row| (Position::new(0, row), Side::West));
        let cells =
            (0..height).flat_map(move |row| (0..width).map(move |it| Position::new(it, row)));
        north.chain(west).chain(cells.flat_map(|cell| [(cell, Side::East), (cell, Side::South)]))
    }

    /// What stands on that side of a cell. Outside the rim, cells have no walls.
    #[inline]
    pub const fn at(&self, position: Position, side: Side) -> Edge {
        let (row, column, arm) = slot(position, side);
        if self.contains(position) { self.posts[row][column][arm] } else { Edge::Open }
    }

    /// Changes an edge. One outside the rim is left alone, and so is the rim if `edge` could ever open.
    #[inline]
    pub fn set(&mut self, position: Position, side: Side, edge: Edge) {
        let (row, column, arm) = slot(position, side);
        if self.contains(position) && (self.neighbour(position, side).is_some() || is_lasting(edge))
        {
            self.posts[row][column][arm] = edge;
        }
    }

    /// The edges that meet at a cell's north-west corner, clockwise from north. The cell may lie just
    /// past the far rims.
    #[inline(always)]
    pub fn arms(&self, corner: Position) -> [Edge; 4] {
        let (row, column) = (usize::from(corner.row), usize::from(corner.column));
        let north = if row > 0 { self.posts[row - 1][column][1] } else { Edge::Open };
        let west = if column > 0 { self.posts[row][column - 1][0] } else { Edge::Open };
        let [east, south] = self.posts[row][column];
        [north, east, south, west]
    }

    /// For each post of a row from the west, the edges that run east and south from it. None past the south rim.
    #[inline]
    pub fn row(&self, row: u8) -> &[[Edge; 2]] {
        self.posts.get(usize::from(row)).map_or(&[], |row| row)
    }

    /// How many sides of a cell stop a walker.
    pub fn walls_round(&self, position: Position) -> usize {
        Side::ALL.iter().filter(|&&side| self.at(position, side).is(Traits::STOPS_WALKERS)).count()
    }

    /// The cells that lie straight on from `from`, up to the first edge that stops a walker.
    pub fn corridor(&self, from: Position, side: Side) -> impl Iterator<Item = Position> {
        let onward = move |&cell: &Position| {
            self.neighbour(cell, side).filter(|_| !self.at(cell, side).is(Traits::STOPS_WALKERS))
        };
        core::iter::successors(Some(from), onward).skip(1)
    }
}

/// Whether an edge stops walkers for good.
#[inline]
pub(crate) fn is_lasting(edge: Edge) -> bool {
    edge.is(Traits::STOPS_WALKERS) && !edge.is(Traits::BREAKS) && edge.link().is_none()
}

#[inline]
const fn slot(Position { column, row }: Position, side: Side) -> (usize, usize, usize) {
    let (row, column) = (row as usize, column as usize);
    match side {
        Side::North => (row, column, 0),
        Side::South => (row + 1, column, 0),
        Side::West => (row, column, 1),
        Side::East => (row, column + 1, 1),
    }
}
