//! Where springs throw. A maze is refused if one would throw over the rim, or for ever.

use crate::cell_set::{CellSet, Ways};
use crate::playable::Report;
use crate::{Flaw, Floor, Kind, Maze, Position, Side};

impl Maze {
    /// The way that the spring of that cell throws, and the cell that it throws to: the next but one.
    #[inline]
    pub fn landing(&self, cell: Position) -> Option<(Side, Position)> {
        let Floor::Spring(side) = self.cell(cell).floor else { return None };
        Some((side, self.neighbour(self.neighbour(cell, side)?, side)?))
    }

    pub(crate) fn springs(&self) -> impl Iterator<Item = Position> {
        self.positions().filter(|&cell| matches!(self.cell(cell).floor, Floor::Spring(_)))
    }

    /// Opens the edges that springs throw over, too. That allows more than a spring does, and the solver warns
    /// of the rest.
    pub(crate) fn check_springs(&self, ways: &mut Ways, report: Report) -> Result<(), Flaw> {
        for cell in self.springs() {
            let culprit = (cell, None, Kind::Floor(self.cell(cell).floor));
            let hops = core::iter::successors(self.landing(cell), |hop| self.landing(hop.1));
            let Some((_, landing)) = self.landing(cell) else {
                report(Flaw::SpringOverRim(culprit))?;
                continue;
            };
            let mut landed = CellSet::default();
            for (_, next) in hops {
                if landed.contains(next) {
                    report(Flaw::SpringsForEver(culprit))?;
                    break;
                }
                landed.insert(next);
            }
            ways.open_between(cell, landing);
        }
        Ok(())
    }
}
