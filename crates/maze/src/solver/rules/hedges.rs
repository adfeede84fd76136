//! Hedges. One can be cut at any time, so going through it is a way, and needs no fact.

use std::vec::Vec;

use crate::solver::{Abilities, Deed, Move, Rule, Situation};
use crate::{Position, Side, Traits};

/// Turning to it, and a shell's flight.
const CUTTING_TICKS: u32 = 40;

pub struct Hedges;

impl Rule for Hedges {
    fn ways(&self, now: &Situation, from: Position, ways: &mut Vec<Move>) {
        for side in Side::ALL.into_iter().filter(|&side| now.edge_is(from, side, Traits::BREAKS)) {
            let cut = |walk: Move| Move {
                deed: Deed::Cut(side),
                ticks: walk.ticks + CUTTING_TICKS,
                ..walk
            };
            ways.extend(
                now.cross(from, side)
                    .map(|walk| cut(walk).needing(Abilities::HEDGE | Abilities::SHELLS)),
            );
        }
    }
}
