//! What the pilot knows of each toy: a file for each, and a row in the list below.

mod armoured_turrets;
mod beams;
pub mod chargers;
mod doors;
mod freight;
mod glasses;
mod guns;
pub mod hedges;
mod pepper_mill;
mod reflection;
mod shielded_turrets;
mod spoon;
mod springs;
mod stag_king;
mod sweepers;
mod wafers;
mod waffle_iron;
mod walking;

use flakehouse::game::guns::Gun;
use flakehouse::game::{Point, World};
use maze::Position;
use maze::solver::Move;

use crate::{Belief, Danger, Intent, Me, Progress};

/// The first that answers is heeded, so a skill comes before any that it overrules.
#[rustfmt::skip]
pub fn all() -> Vec<Box<dyn Skill>> {
    vec![
        Box::new(beams::Beams::default()),
        Box::new(glasses::Glasses),
        Box::new(springs::Springs),
        Box::new(chargers::Chargers),
        Box::new(stag_king::StagKing::default()),
        Box::new(hedges::Hedges),
        Box::new(spoon::Spoon::default()),
        Box::new(pepper_mill::PepperMill::default()),
        Box::new(waffle_iron::WaffleIron::default()),
        Box::new(sweepers::Sweepers::default()),
        Box::new(wafers::Wafers),
        Box::new(freight::Freight::default()),
        Box::new(reflection::Reflection::default()),
        Box::new(doors::Doors::default()),
        Box::new(shielded_turrets::ShieldedTurrets),
        Box::new(armoured_turrets::ArmouredTurrets),
        Box::new(guns::Guns),
        Box::new(walking::Walking),
    ]
}

/// Those whose reflexes and dangers serve in versus, where there is no puzzle to plan for.
pub fn for_versus() -> Vec<Box<dyn Skill>> {
    vec![
        Box::new(spoon::Spoon::default()),
        Box::new(sweepers::Sweepers::default()),
        Box::new(wafers::Wafers),
        Box::new(glasses::Glasses),
        Box::new(springs::Springs),
    ]
}

/// How to play with one toy, enemy or boss. It has only the methods that it needs. Each player has their
/// own, so it may remember things from tick to tick.
#[expect(unused_variables)]
pub trait Skill {
    /// What traces call the time that it takes.
    fn name(&self) -> &'static str;

    /// Tells the solver how its toys stand now, just before a plan is made.
    fn observe(&self, me: &Me, belief: &mut Belief) {}

    /// One tick of a move, or none if the deed is not this skill's. The hero has come to `step.from`,
    /// but may be anywhere in it, and may since have been pushed out.
    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        None
    }

    /// Sets the plan aside for this tick: a reflex, or all of a boss's tactics. It is asked in every tick.
    fn react(&mut self, me: &Me) -> Option<Intent> {
        None
    }

    /// Adds the places that will hurt, of those that it has noticed. Shots are dodged without this.
    fn dangers(&self, me: &Me, dangers: &mut Vec<Danger>) {}

    /// Whether a cell is one not to stray into when cutting a corner or dodging.
    fn avoids(&self, world: &World, cell: Position) -> bool {
        false
    }

    /// Whether a gun is not to be shot at in passing, because it is of use or cannot be harmed.
    fn spares(&self, me: &Me, gun: &Gun) -> bool {
        false
    }

    /// If its toy cost that player a heart in the last tick, other than by a shot: where from.
    fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        None
    }
}

/// Where a hit came from.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub place: Point,
    /// Whether a mark on the ground by the hero had given half a second's warning.
    pub was_signalled: bool,
}
