//! What the campaign's bosses share: three phases, more health against more players, and the fall.
//!
//! A boss is a [`GunKind`] that starts from [`BOSS`], with [`HEALTH`] as the `hits` of its row. Its `harm` says what a
//! hit would take from it against one player, and its `conduct` does whatever needs the players or the field.

use super::gun::{Gun, GunKind, Posture, TURRET};
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::shots::Shots;

pub const HEALTH: u8 = 240;
pub const PHASES: u8 = 3;
/// It rages for this long as a phase begins, and neither attacks nor can be harmed.
pub const RAGE_TICKS: u8 = 110;
/// It takes this long to fall, and bursts this often as it does.
pub const FALL_TICKS: u32 = 168;
pub const BURST_TICKS: u32 = 28;

const PHASE_HEALTH: u8 = HEALTH / PHASES;
/// The game stands still for this long at the last blow.
const LAST_BLOW_PAUSE: u8 = 20;

pub const BOSS: GunKind = GunKind {
    half_size: 215,
    range: 2600,
    is_boss: true,
    never_sleeps: true,
    conduct: Some(|_, _, _, _| {}),
    ..TURRET
};

/// What a hit worth `damage` takes from it. Each further player makes it a quarter tougher, and no blow reaches
/// into the next phase.
pub(super) fn toughen(gun: &Gun, damage: u8, field: &Field) -> u8 {
    let damage = (4 * u32::from(damage)).div_ceil(3 + u32::from(field.setup.players)) as u8;
    let later = (PHASES - 1 - gun.phase) * PHASE_HEALTH;
    if gun.rage > 0 { 0 } else { damage.min(gun.health - later) }
}

/// Begins the next phase when it is due, and ends the rage. Its `timer` and `attacks` start again from 0.
pub(super) fn follow_phase(gun: &mut Gun, shots: &mut Shots, field: &mut Field) {
    let phase = (HEALTH - gun.health) / PHASE_HEALTH;
    if phase > gun.phase {
        (gun.phase, gun.rage, gun.timer, gun.attacks) = (phase, RAGE_TICKS, 0, 0);
        gun.lock.rest(RAGE_TICKS);
        shots.end_those_of(gun.who());
        field.events.report(EventKind::GreatFortressEnraged, gun.centre(), None);
    }
    if gun.rage > 0 {
        gun.rage -= 1;
        gun.posture = if gun.rage > 0 { Posture::Shielded } else { Posture::Attacking };
    }
}

/// How far into its fall it is, in ticks, until that is over.
pub fn falling_for(gun: &Gun, ticks: u32) -> Option<u32> {
    let age = gun.destroyed_at.map(|at| ticks.wrapping_sub(at));
    age.filter(|&age| gun.kind.conduct.is_some() && age <= FALL_TICKS)
}

/// A tick of the fall.
pub(super) fn fall(gun: &Gun, shots: &mut Shots, field: &mut Field) {
    match falling_for(gun, field.ticks) {
        Some(1) => {
            field.pause = LAST_BLOW_PAUSE;
            shots.end_those_of(gun.who());
        }
        Some(FALL_TICKS) => field.events.report(EventKind::GunDestroyed, gun.centre(), None),
        Some(age @ 2..) if age.is_multiple_of(BURST_TICKS) => {
            field.events.report(EventKind::Blast, gun.centre(), None)
        }
        _ => {}
    }
}
