//! A maze as another notation gives it: walls, gaps in the rim, and marks that are yet to be understood.

use maze::{Edge, Flaw, Maze, Position, Side};

pub(super) struct Sketch {
    pub maze: Maze,
    /// The cells that are open to the outside.
    pub gaps: Vec<(Position, Side)>,
    pub marks: Vec<(Position, String)>,
    /// Cells that are drawn as blocks of wall.
    pub solid: Vec<Position>,
    /// Whether it is drawn as ours are, so that its marks mean what ours do.
    pub is_ours: bool,
    pub notes: Vec<String>,
}

impl Sketch {
    /// `edge` says what stands on a side of the cell in a column and a row.
    pub fn new(
        (width, height): (usize, usize),
        edge: impl Fn(usize, usize, Side) -> Edge,
    ) -> Result<Self, String> {
        let size = |cells: usize| u8::try_from(cells).unwrap_or(u8::MAX);
        let mut maze = Maze::new(size(width), size(height))
            .map_err(|_| Flaw::Size { width, height }.to_string())?;
        let mut gaps = Vec::new();
        for (cell, side) in maze.edges().places() {
            let edge = edge(cell.column.into(), cell.row.into(), side);
            if edge == Edge::Open && maze.neighbour(cell, side).is_none() {
                gaps.push((cell, side));
            }
            maze.set_edge(cell, side, edge);
        }
        gaps.sort_by_key(|&(cell, _)| (cell.row, cell.column));
        let (marks, solid, notes) = Default::default();
        Ok(Self { maze, gaps, marks, solid, is_ours: false, notes })
    }

    /// Notes a mark in that cell, or in the nearest if it is outside the rim.
    pub fn mark(&mut self, column: usize, row: usize, mark: &str) {
        let within = |index: usize, size: u8| index.min(usize::from(size) - 1) as u8;
        let cell =
            Position::new(within(column, self.maze.width()), within(row, self.maze.height()));
        self.marks.push((cell, mark.into()));
    }
}

pub(super) fn wall_if(is_wall: bool) -> Edge {
    if is_wall { Edge::Wall } else { Edge::Open }
}

/// The numbers of the upright line and of the level line on which a cell's side begins.
pub(super) fn post_of(column: usize, row: usize, side: Side) -> (usize, usize) {
    (column + usize::from(side == Side::East), row + usize::from(side == Side::South))
}

pub(super) fn is_upright(side: Side) -> bool {
    matches!(side, Side::East | Side::West)
}

pub(super) fn greatest_common_divisor(numbers: impl IntoIterator<Item = usize>) -> usize {
    numbers.into_iter().fold(0, |mut one, mut other| {
        while other != 0 {
            (one, other) = (other, one % other);
        }
        one
    })
}
