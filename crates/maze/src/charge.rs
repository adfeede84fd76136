//! What a charger smells, and the lane that it runs. The rules, the marks on the floor and the solver all follow these.

use crate::{Maze, Position, Ray, Side, Slants, Traits};

/// How many cells off a charger smells a hero.
pub const SCENT_CELLS: usize = 3;
/// A charger is out of breath after this many steps, so a ring of mirrors does not keep it for ever.
pub const LONGEST_CHARGE: u8 = 32;

/// Whether that side of a cell, as it is now, has those traits.
pub type Bars<'a> = &'a dyn Fn(Position, Side, Traits) -> bool;

/// A hedge is nothing to a charger.
fn is_barred(bars: Bars, Ray { cell, heading }: Ray, traits: Traits) -> bool {
    bars(cell, heading, traits) && !bars(cell, heading, Traits::BREAKS)
}

impl Maze {
    /// The cells straight on from a ray's in which a charger there has no wall between it and a hero, the nearest
    /// first. It smells the first [`SCENT_CELLS`].
    pub fn scent(&self, from: Ray, bars: Bars) -> impl Iterator<Item = Position> {
        let onward = move |&cell: &Position| {
            let is_hidden = is_barred(bars, Ray { cell, ..from }, Traits::HIDES);
            self.neighbour(cell, from.heading).filter(|_| !is_hidden)
        };
        core::iter::successors(Some(from.cell), onward).skip(1)
    }

    /// A charger's next step: off a spring or into the next cell, and round a standing mirror there. None if
    /// it meets a wall.
    pub fn charge_on(&self, from: Ray, slants: &Slants, bars: Bars) -> Option<Ray> {
        let (heading, cell) = match self.landing(from.cell) {
            Some(leap) => leap,
            None if is_barred(bars, from, Traits::STOPS_WALKERS) => return None,
            None => (from.heading, self.neighbour(from.cell, from.heading)?),
        };
        Some(Ray { cell, heading: slants.at(cell).map_or(heading, |it| it.reflect(heading)) })
    }

    /// Each step of a charge, with the first.
    pub fn charge(&self, from: Ray, slants: &Slants, bars: Bars) -> impl Iterator<Item = Ray> {
        core::iter::successors(Some(from), move |&ray| self.charge_on(ray, slants, bars))
            .take(1 + usize::from(LONGEST_CHARGE))
    }
}
