//! Armoured turrets: shot by way of a mirror wall at the side.

use flakehouse::game::collision::WALL_THICKNESS;
use flakehouse::game::{Angle, GRID, heading_of};
use joybus::Buttons;
use maze::Traits;
use maze::solver::{Deed, Move};

use crate::{Intent, Me, Progress, Skill};

/// It stands this far from the turret, so that the shot meets the mirror well clear of the post between the cells.
const BY_THE_TURRET_S_MIRROR: i32 = 430;
const BY_ITS_OWN_MIRROR: i32 = 760;
/// It fires from within this of that spot.
const NEAR_ENOUGH: i32 = 70;

pub struct ArmouredTurrets;

impl Skill for ArmouredTurrets {
    fn name(&self) -> &'static str {
        "armoured turrets"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Glance(side, cell) = step.deed else { return None };
        let Some(gun) = me.gun_of(cell) else { return Some(Progress::Done) };
        let (middle, to_mirror) = (me.centre_of(cell), heading_of(side));
        let away = match me.world.edges().at(cell, side).is(Traits::BOUNCES) {
            true => BY_THE_TURRET_S_MIRROR,
            false => BY_ITS_OWN_MIRROR,
        };
        let stand = middle + Angle::along(me.centre_of(step.from) - middle).offset(away);
        let image = gun.position + to_mirror.offset(GRID - WALL_THICKNESS);
        let intent = match me.is_within(NEAR_ENOUGH, stand) {
            true => Intent::WAIT.facing(me.bearing_to(image)).within(6).holding(Buttons::A),
            false => me.go_to(stand).peaceful(),
        };
        Some(Progress::Doing(me.fend_off(Intent::WAIT).unwrap_or(intent)))
    }
}
