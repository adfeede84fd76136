//! Doors and switches.

use flakehouse::game::Rect;
use flakehouse::game::guns::Gun;
use flakehouse::game::toys::doors::{FOR_GOOD, SWITCH_REACH, Switch};
use maze::solver::{Deed, Fact, Move};

use crate::{Belief, Me, Progress, Skill};

#[derive(Default)]
pub struct Doors {
    has_set_off: bool,
}

fn stands_on(gun: &Gun, switch: &Switch) -> bool {
    gun.is_solid() && Rect::around(switch.position, SWITCH_REACH).contains(gun.position)
}

impl Skill for Doors {
    fn name(&self) -> &'static str {
        "switches"
    }

    fn observe(&self, me: &Me, belief: &mut Belief) {
        let doors = &me.world.toys().doors;
        let for_good = doors.doors.iter().map(|door| door.link);
        let for_good = for_good.filter(|link| doors.ticks_left[link.index()] == FOR_GOOD);
        let is_weighted =
            |switch: &&Switch| me.world.guns().iter().any(|gun| stands_on(gun, switch));
        let weighted = doors.switches.iter().filter(is_weighted).map(|switch| switch.link);
        belief.facts.extend(for_good.chain(weighted).map(Fact::Open));
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        if !matches!(step.deed, Deed::Press | Deed::Dash) {
            return None;
        }
        let doors = &me.world.toys().doors;
        let switch = doors.switches.iter().find(|switch| switch.grid == step.from)?;
        let left = doors.ticks_left[switch.link.index()];
        self.has_set_off &= me.elapsed > 0;
        self.has_set_off |=
            Rect::around(switch.position, SWITCH_REACH).contains(me.hero.position) && left > 0;
        if left == FOR_GOOD && step.deed == Deed::Press
            || me.cell == step.to && step.deed == Deed::Dash
        {
            return Some(Progress::Done);
        } else if !self.has_set_off {
            return Some(me.run_through(switch.position).into());
        }
        let path: Vec<_> = [step.from].into_iter().chain(step.cells()).collect();
        let is_open = doors.doors.iter().any(|door| door.link == switch.link && door.sunk > 0);
        let run = me.follow(&path).or_else(|| me.follow(&me.path_to(step.to)?)).filter(|_| is_open);
        Some(run.map_or(Progress::Failed, |run| run.peaceful().into()))
    }

    /// A gun that holds a door open is of more use standing.
    fn spares(&self, me: &Me, gun: &Gun) -> bool {
        me.world.toys().doors.switches.iter().any(|switch| stands_on(gun, switch))
    }
}
