//! Springs. The one way out of a spring's cell is to be thrown.

use std::vec::Vec;

use crate::solver::{Abilities, Deed, Move, Rule, Situation};
use crate::{Position, Side};

const FLIGHT_TICKS: u32 = 36;

pub struct Springs;

impl Rule for Springs {
    fn allows_walk(&self, now: &Situation, walk: &mut Move, _: Side) -> bool {
        if now.maze.landing(walk.to).is_some() {
            walk.needs |= Abilities::SPRING;
        }
        now.maze.landing(walk.from).is_none()
    }

    fn ways(&self, now: &Situation, from: Position, ways: &mut Vec<Move>) {
        let hop = |(_, to)| Move::new(Deed::Hop, from, FLIGHT_TICKS).ending_in(to);
        ways.extend(now.maze.landing(from).map(|landing| hop(landing).needing(Abilities::SPRING)));
    }
}
