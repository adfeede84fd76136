//! Shielded turrets: shot in the back, or led to fire at a mirror wall.

use flakehouse::game::guns::Gun;
use flakehouse::game::{Angle, GRID};
use maze::Traits;
use maze::solver::{Abilities, Deed, Move};

use super::guns::attack;
use crate::{Intent, Me, Progress, Skill};

/// How far from the turret it stands to draw a shot, which is just within its range.
const BAIT_RANGE: i32 = 660;
/// How far it steps aside.
const SIDESTEP: i32 = 165;
/// A model cannot wait for the shot, and goes when the wind-up is this far on, of 255.
const LAST_MOMENT: u8 = 250;

pub struct ShieldedTurrets;

impl Skill for ShieldedTurrets {
    fn name(&self) -> &'static str {
        "shielded turrets"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let (Deed::Flank(cell) | Deed::Rebound(cell)) = step.deed else { return None };
        let Some(gun) = me.gun_of(cell) else { return Some(Progress::Done) };
        Some(Progress::Doing(match step.deed {
            Deed::Rebound(_) => draw_fire(me, gun, step),
            _ if step.from == cell => creep_round(me, gun),
            _ => attack(me, gun, step),
        }))
    }

    fn spares(&self, me: &Me, gun: &Gun) -> bool {
        gun.kind.thing.is(Traits::WEAK_BEHIND) && !me.may(Abilities::FLANK)
    }
}

fn creep_round(me: &Me, gun: &Gun) -> Intent {
    me.shoot(gun)
        .unwrap_or_else(|| me.run_through(gun.position - gun.facing.offset(GRID / 3)).peaceful())
}

fn draw_fire(me: &Me, gun: &Gun, step: &Move) -> Intent {
    let line = Angle::along(me.centre_of(step.from) - gun.position);
    let stand = gun.position + line.offset(BAIT_RANGE);
    let has_fired = me.world.shots().iter().any(|shot| shot.source == gun.who());
    if has_fired || gun.lock.wind_up() >= LAST_MOMENT {
        me.run_through(stand + (line + Angle::QUARTER).offset(SIDESTEP)).steadfast()
    } else {
        me.go_to(stand).peaceful()
    }
}
