//! Walking, on any floor. A conveyor needs no more, since the pilot steers afresh in every tick.

use maze::solver::{Deed, Move};
use maze::{Side, Traits};

use crate::{Me, Progress, Skill};

/// The walks ahead that are steered along as one.
const STRETCH: usize = 4;
/// It finds its own way back from this many cells off the plan.
const MOST_ASTRAY: usize = 3;

pub struct Walking;

impl Skill for Walking {
    fn name(&self) -> &'static str {
        "walking"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        if step.deed != Deed::Walk {
            return None;
        }
        let walks = me.plan.iter().take_while(|next| next.deed == Deed::Walk).take(STRETCH);
        let path: Vec<_> = [step.from].into_iter().chain(walks.map(|walk| walk.to)).collect();
        let edges = me.world.edges();
        let is_shut = |side| {
            edges.neighbour(step.from, side) == Some(step.to)
                && edges.at(step.from, side).is(Traits::STOPS_WALKERS)
        };
        if path[1..].contains(&me.cell) {
            return Some(Progress::Done);
        } else if Side::ALL.into_iter().any(is_shut) {
            return Some(Progress::Failed);
        }
        let way_back = || me.follow(&me.path_to(step.to).filter(|it| it.len() <= 1 + MOST_ASTRAY)?);
        Some(me.follow(&path).or_else(way_back).map_or(Progress::Failed, Progress::Doing))
    }
}
