//! One cell: its floor, and the things that stand on it.

use crate::{Floor, Thing};

/// The most characters that a cell's marks take, which is as many as fit between two walls of the drawing.
pub const MARKS_PER_CELL: usize = 3;

/// A cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// What it is paved with.
    pub floor: Floor,
    /// In the order written, with no gaps.
    things: [Option<Thing>; MARKS_PER_CELL],
}

impl Cell {
    pub(crate) const EMPTY: Self = Self { floor: Floor::Plain, things: [None; MARKS_PER_CELL] };

    /// Its things in the order written. One may repeat: `FF` is two flakes.
    pub fn things(self) -> impl Iterator<Item = Thing> + Clone {
        self.things.into_iter().map_while(|thing| thing)
    }

    /// Whether it holds that thing.
    pub fn has(self, thing: Thing) -> bool {
        self.things.contains(&Some(thing))
    }

    /// Whether it holds no thing.
    pub const fn is_bare(self) -> bool {
        self.things[0].is_none()
    }

    /// The sum of its troopers.
    pub fn troopers(self) -> u8 {
        self.things().map(|thing| if let Thing::Troopers(count) = thing { count } else { 0 }).sum()
    }

    /// Whether a file has room for that many more characters in it.
    fn has_room(self, mark: &str) -> bool {
        let taken: usize = self.things().map(|thing| thing.row().mark.len()).sum();
        taken + self.floor.row().mark.len() + mark.len() <= MARKS_PER_CELL
    }

    pub(crate) fn add(&mut self, thing: Thing) -> bool {
        let fits = self.has_room(thing.row().mark) && Thing::from_bytes(thing.to_bytes()).is_some();
        if fits {
            self.things[self.things().count()] = Some(thing);
        }
        fits
    }

    pub(crate) fn pave(&mut self, floor: Floor) -> bool {
        let fits = Self { floor: Floor::Plain, ..*self }.has_room(floor.row().mark);
        if fits {
            self.floor = floor;
        }
        fits
    }
}
