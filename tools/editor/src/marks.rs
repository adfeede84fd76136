//! How the page names a place in a maze, and a kind of edge, floor or thing.

use maze::{Edge, Floor, Kind, Maze, Position, Side, Thing};
use serde::{Deserialize, Serialize};

/// A place in the drawing, in half cells from its north-west post. A cell has both odd, an edge one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn of(cell: Position, side: Option<Side>) -> Self {
        let (across, down) = side.map_or((0, 0), Side::offset);
        let half_cells = |cells: u8, offset: i8| 2 * i32::from(cells) + 1 + i32::from(offset);
        Self { x: half_cells(cell.column, across), y: half_cells(cell.row, down) }
    }

    pub const fn is_cell(self) -> bool {
        self.x & self.y & 1 == 1
    }

    pub const fn is_edge(self) -> bool {
        (self.x ^ self.y) & 1 == 1
    }
}

/// A row of the three tables laid end to end, and its facing, digit or count as a ROM stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub row: u8,
    pub variant: u8,
}

const FIRST_FLOOR: u8 = Thing::ROWS.len() as u8;
const FIRST_EDGE: u8 = FIRST_FLOOR + Floor::ROWS.len() as u8;

impl Mark {
    pub fn of(kind: Kind) -> Self {
        let (first, [code, variant]) = match kind {
            Kind::Thing(thing) => (0, thing.to_bytes()),
            Kind::Floor(floor) => (FIRST_FLOOR, floor.to_bytes()),
            Kind::Edge(edge) => (FIRST_EDGE, edge.to_bytes()),
        };
        Self { row: first + code, variant }
    }

    pub fn kind(self) -> Option<Kind> {
        let bytes = |first| [self.row - first, self.variant];
        match self.row {
            ..FIRST_FLOOR => Thing::from_bytes(bytes(0)).map(Kind::Thing),
            FIRST_FLOOR..FIRST_EDGE => Floor::from_bytes(bytes(FIRST_FLOOR)).map(Kind::Floor),
            FIRST_EDGE.. => Edge::from_bytes(bytes(FIRST_EDGE)).map(Kind::Edge),
        }
    }
}

/// Another of the same row, with that facing, digit or count, if the row has such a one.
pub fn with_variant(kind: Kind, variant: u8) -> Option<Kind> {
    Mark { variant, ..Mark::of(kind) }.kind()
}

/// Whether it is the lack of a mark.
pub const fn is_nothing(kind: Kind) -> bool {
    matches!(kind, Kind::Edge(Edge::Open) | Kind::Floor(Floor::Plain))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub spot: Spot,
    pub mark: Mark,
}

impl Placed {
    pub fn new((spot, kind): (Spot, Kind)) -> Self {
        Self { spot, mark: Mark::of(kind) }
    }
}

/// Every mark of a maze.
pub fn marks_of(maze: &Maze) -> impl Iterator<Item = (Spot, Kind)> {
    let marks = maze.contents().filter(|&(.., kind)| !is_nothing(kind));
    marks.map(|(cell, side, kind)| (Spot::of(cell, side), kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_mark_of_its_own() {
        for kind in Kind::all() {
            assert_eq!(Mark::of(kind).kind(), Some(kind));
        }
    }
}
