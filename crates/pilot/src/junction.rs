//! Where there is a choice of way.

use maze::{Edges, Position, Side, Traits};

/// Whether a cell has three ways out or more, which do not all lead into one open room.
pub fn is_junction(edges: &Edges, cell: Position) -> bool {
    let beyond = |cell, side| {
        edges.neighbour(cell, side).filter(|_| !edges.at(cell, side).is(Traits::STOPS_WALKERS))
    };
    let is_open_round = |&side: &Side| {
        let next = Side::ALL[(side as usize + 1) % 4];
        let round = |first, second| beyond(beyond(cell, first)?, second);
        round(side, next).and(round(next, side)).is_some()
    };
    let ways = 4 - edges.walls_round(cell);
    ways >= 3 && ways > 1 + Side::ALL.into_iter().filter(is_open_round).count()
}
