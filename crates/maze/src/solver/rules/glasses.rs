//! Looking glasses. Nobody stays in the cell of one that they walk into: they stand in its pair's.

use std::vec::Vec;

use crate::solver::{Abilities, Deed, Move, Rule, STEP_TICKS, Situation};
use crate::{Position, Side, Traits};

const PASSAGE_TICKS: u32 = 40;

pub struct LookingGlasses;

impl Rule for LookingGlasses {
    fn allows_walk(&self, now: &Situation, walk: &mut Move, _: Side) -> bool {
        now.beyond_glass(walk.to).is_none()
    }

    fn ways(&self, now: &Situation, from: Position, ways: &mut Vec<Move>) {
        for side in Side::ALL {
            if let Some(glass) = now.maze.neighbour(from, side)
                && let Some(beyond) = now.beyond_glass(glass)
                && !now.ends(glass)
                && !now.edge_is(from, side, Traits::STOPS_WALKERS)
            {
                let passage = Move::new(Deed::Pass(glass), from, STEP_TICKS + PASSAGE_TICKS);
                ways.push(passage.ending_in(beyond).needing(Abilities::GLASS));
            }
        }
    }
}
