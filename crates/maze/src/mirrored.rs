//! A maze with left and right exchanged.

use crate::{Floor, Maze, Particular, Position, Side, Thing};

const fn flipped(side: Side) -> Side {
    if matches!(side, Side::East | Side::West) { side.opposite() } else { side }
}

/// The bytes of a kind, facing the other way if it faces east or west.
fn turned([code, particular]: [u8; 2], facing: Option<Side>) -> [u8; 2] {
    [code, facing.map_or(particular, |side| Particular::Facing(flipped(side)).byte())]
}

impl Maze {
    /// The same maze as a mirror would show it.
    pub fn mirrored(&self) -> Self {
        let mut image = Self::new(self.width(), self.height()).unwrap_or(Self::EMPTY);
        image.settings.clone_from(&self.settings);
        let across = |cell: Position| Position::new(self.width() - 1 - cell.column, cell.row);
        for (cell, side) in self.edges().places() {
            image.set_edge(across(cell), flipped(side), self.edge(cell, side));
        }
        for cell in self.positions() {
            let floor = self.cell(cell).floor;
            image.set_floor(
                across(cell),
                Floor::from_bytes(turned(floor.to_bytes(), floor.facing())).unwrap_or(floor),
            );
            for thing in self.cell(cell).things() {
                let thing = match thing {
                    Thing::RisingMirror => Thing::FallingMirror,
                    Thing::FallingMirror => Thing::RisingMirror,
                    _ => {
                        Thing::from_bytes(turned(thing.to_bytes(), thing.facing())).unwrap_or(thing)
                    }
                };
                image.add_thing(across(cell), thing);
            }
        }
        image
    }
}
