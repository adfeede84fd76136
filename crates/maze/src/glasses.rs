//! Looking glasses and lamps: which glass leads to which, and how many of each a maze may have.

use crate::cell_set::Ways;
use crate::playable::Report;
use crate::{Flaw, Kind, Link, MAX_SIZE, Maze, Position, Thing};

/// The most lamps that the game holds.
pub const MAX_LAMPS: usize = 8;

/// The pairs of looking glasses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Glasses {
    /// A bit for each cell that has one.
    present: [u32; MAX_SIZE as usize],
    pairs: heapless::Vec<(Link, [Position; 2]), { Link::COUNT }>,
}

impl Glasses {
    /// No glasses.
    pub const NONE: Self = Self { present: [0; _], pairs: heapless::Vec::new() };

    /// Each pair, with its digit.
    pub fn pairs(&self) -> &[(Link, [Position; 2])] {
        &self.pairs
    }

    /// The cell that the glass of this one leads to.
    #[inline]
    pub fn beyond(&self, cell: Position) -> Option<Position> {
        if self.present[usize::from(cell.row)] >> cell.column & 1 == 0 {
            return None;
        }
        let other = |&(_, ends): &(Link, [Position; 2])| {
            ends.iter().position(|&end| end == cell).map(|end| ends[1 - end])
        };
        self.pairs.iter().find_map(other)
    }
}

impl Maze {
    fn each_glass(&self) -> impl Iterator<Item = (Position, Link)> {
        let glass = |(cell, thing)| match thing {
            Thing::LookingGlass(link) => Some((cell, link)),
            _ => None,
        };
        self.things().filter_map(glass)
    }

    /// Its looking glasses. One that has no pair is left out.
    pub fn glasses(&self) -> Glasses {
        let (mut glasses, mut firsts) = (Glasses::NONE, [None; Link::COUNT]);
        for (cell, link) in self.each_glass() {
            if let Some(first) = firsts[link.index()].replace(cell)
                && glasses.pairs.push((link, [first, cell])).is_ok()
            {
                for end in [first, cell] {
                    glasses.present[usize::from(end.row)] |= 1 << end.column;
                }
            }
        }
        glasses
    }

    /// Checks that each glass has one pair and its cell to itself, and joins the two.
    pub(crate) fn check_glasses(&self, ways: &mut Ways, report: Report) -> Result<(), Flaw> {
        for (cell, link) in self.each_glass() {
            let mut alike =
                self.each_glass().filter(|&other| other != (cell, link) && other.1 == link);
            let culprit = (cell, None, Kind::Thing(Thing::LookingGlass(link)));
            let (Some((other, _)), None) = (alike.next(), alike.next()) else {
                report(Flaw::UnpairedGlass(culprit))?;
                continue;
            };
            if self.cell(cell).things().count() > 1 {
                report(Flaw::CrowdedGlass(culprit))?;
            }
            if cell < other {
                ways.join(cell, other);
            }
        }
        Ok(())
    }
}
