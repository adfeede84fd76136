//! Springs: it steps on one only on purpose, and plans nothing in the air.

use flakehouse::game::World;
use maze::Position;
use maze::solver::{Deed, Move};

use crate::{Intent, Me, Progress, Skill};

pub struct Springs;

impl Skill for Springs {
    fn name(&self) -> &'static str {
        "springs"
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        me.hero.flight.map(|_| Intent::WAIT.steadfast())
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        (step.deed == Deed::Hop).then(|| match me.cell.steps_to(step.from) {
            0 | 1 => me.run_through(me.centre_of(step.from)).peaceful().into(),
            _ => Progress::Done,
        })
    }

    fn avoids(&self, world: &World, cell: Position) -> bool {
        world.maze().landing(cell).is_some()
    }
}
