//! Destroying a gun that pellets and shells harm.

use flakehouse::game::Angle;
use flakehouse::game::guns::Gun;
use flakehouse::game::shots::SHELL_RANGE;
use maze::solver::{Deed, Move};

use crate::{Intent, Me, Progress, Skill};

/// It opens fire on the way to where its plan would fight from, once it is this many moves away.
const EARLY: usize = 3;

pub struct Guns;

impl Skill for Guns {
    fn name(&self) -> &'static str {
        "shooting"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let mut ahead = me.plan.iter().take(1 + EARLY);
        let fight = ahead.find(|next| next.deed != Deed::Walk)?;
        let Deed::Shoot(cell) = fight.deed else { return None };
        match me.gun_of(cell) {
            Some(gun) if step.deed == Deed::Walk => {
                let shot = me.shoot(gun).filter(|_| gun.kind.is_boss)?;
                Some(me.fend_off(Intent::WAIT).unwrap_or(shot).into())
            }
            Some(gun) => Some(attack(me, gun, step).into()),
            None => (step.deed != Deed::Walk).then_some(Progress::Done),
        }
    }
}

/// Shoots, or goes to where it can: a shell's throw from the gun, towards the middle of the move's cell.
pub fn attack(me: &Me, gun: &Gun, step: &Move) -> Intent {
    let stand = me.centre_of(step.from);
    let throw = gun.position + Angle::along(stand - gun.position).offset(SHELL_RANGE);
    let is_there = me.world.map().grid_at(throw) == step.from;
    let shot = me.fend_off(Intent::WAIT).or_else(|| me.shoot(gun));
    shot.unwrap_or_else(|| me.go_to(if is_there { throw } else { stand }).peaceful())
}
