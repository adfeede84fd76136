//! One cell: its floor, and the things that stand on it.

use crate::{Floor, Particular, Thing};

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

    /// How many things it holds, and the characters that their marks take.
    #[inline]
    fn fullness(&self) -> (usize, usize) {
        self.things().fold((0, 0), |(count, taken), it| (count + 1, taken + it.row().mark.len()))
    }

    #[inline]
    pub(crate) fn add(&mut self, thing: Thing) -> bool {
        let (count, taken) = if self.is_bare() { (0, 0) } else { self.fullness() };
        let fits = taken + self.floor.row().mark.len() + thing.row().mark.len() <= MARKS_PER_CELL
            && !matches!(thing.particular(), Particular::Count(0 | 10..));
        if fits {
            self.things[count] = Some(thing);
        }
        fits
    }

    #[inline]
    pub(crate) fn pave(&mut self, floor: Floor) -> bool {
        let taken = if self.is_bare() { 0 } else { self.fullness().1 };
        let fits = taken + floor.row().mark.len() <= MARKS_PER_CELL;
        if fits {
            self.floor = floor;
        }
        fits
    }
}
