//! Looking glasses.

use flakehouse::game::World;
use maze::solver::{Deed, Move};
use maze::{Position, Thing};

use crate::{Belief, Intent, Me, Progress, Skill};

pub struct Glasses;

impl Skill for Glasses {
    fn name(&self) -> &'static str {
        "looking glasses"
    }

    /// A glass that has been seen leads somewhere, which is then a place to explore.
    fn observe(&self, me: &Me, belief: &mut Belief) {
        for &(link, ends) in me.world.field().mirrors.slants.glasses.pairs() {
            if ends.iter().any(|&end| me.knows(end)) {
                let unseen = ends.into_iter().filter(|&end| !me.knows(end));
                belief.things.extend(unseen.map(|end| (end, Thing::LookingGlass(link))));
            }
        }
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Pass(glass) = step.deed else { return None };
        let arrival = me.world.toys().glasses.arrivals[me.seat];
        Some(match arrival {
            _ if me.hero.flight.is_some() => Intent::WAIT.steadfast().into(),
            Some(cell) if cell == step.to && me.cell == cell => Progress::Done,
            Some(cell) if cell == glass => me.run_through(me.centre_of(step.from)).into(),
            _ => me.run_through(me.centre_of(glass)).into(),
        })
    }

    fn avoids(&self, world: &World, cell: Position) -> bool {
        world.field().mirrors.slants.glasses.beyond(cell).is_some()
    }
}
