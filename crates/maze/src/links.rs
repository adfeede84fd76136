//! Links: which edges a floor opens, and for how long.

use crate::{Distances, Link, Maze, Opening, Position, Side};

impl Maze {
    /// The floors that have a link, in reading order.
    pub fn linked_floors(&self) -> impl Iterator<Item = (Position, Link)> {
        self.positions().filter_map(|cell| Some((cell, self.cell(cell).floor.link()?)))
    }

    /// The edges that have a link.
    pub fn linked_edges(&self) -> impl Iterator<Item = (Position, Side, Link)> {
        let linked = |(cell, side)| Some((cell, side, self.edge(cell, side).link()?));
        // The rim has none.
        let sides = |cell| [(cell, Side::East), (cell, Side::South)];
        let has_any = move |&cell: &Position| {
            linked((cell, Side::East)).is_some() || linked((cell, Side::South)).is_some()
        };
        self.positions().filter(has_any).flat_map(sides).filter_map(linked)
    }

    /// The ticks for which the floor of `cell` keeps its edges open once it is left, or none if that is
    /// for good. A time that grows with the way saves a maker from working one out.
    pub fn ticks_open(&self, cell: Position) -> Option<u16> {
        let floor = self.cell(cell).floor;
        let Opening::For { ticks, ticks_a_move } = floor.row().opens else { return None };
        if ticks_a_move == 0 {
            return Some(ticks);
        }
        let distances = Distances::new(self, [cell]);
        let own = self.linked_edges().filter(|&(.., link)| Some(link) == floor.link());
        let nearer_face = |(cell, side, _)| {
            distances.moves(cell).min(distances.moves(self.neighbour(cell, side)?))
        };
        Some(ticks + ticks_a_move * own.filter_map(nearer_face).max().unwrap_or(0))
    }
}
