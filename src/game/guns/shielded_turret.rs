//! The shielded turret: harmed only from behind, or by its own fire. It sees only what is before it,
//! and a pellet on its shield makes it answer from as far off as a player can shoot.

use maze::{Kind, Side, Thing};

use super::gun::{Gun, GunKind, Posture, SWEEP_RATE, TURRET};
use super::lock_on::LOCK_RANGE;
use crate::game::aim::PELLET_RANGE;
use crate::game::angle::Angle;
use crate::game::events::{Cue, EventKind, Events};
use crate::game::hits::{Force, Hit};
use crate::game::shots::Shots;

/// How far to each side of its facing it sees, and sweeps.
const SIGHT: Angle = Angle::from_degrees(100);
const SWEEP: Angle = Angle::from_degrees(50);
/// It sees this far, for this many ticks, after a hit on its shield. The first few light the shield up.
const ROUSED_RANGE: i32 = PELLET_RANGE + 130;
const ROUSED_TICKS: u8 = 180;
const GLOW_TICKS: u8 = 7;
/// One of its pellets that rebounds this nearly towards it is steered home, as a player's would be.
const HOMING: Angle = Angle::from_degrees(25);

/// Its `timer` has the ticks left of being roused, and `phase` the side that it is sweeping to. Its one
/// cue is the `Pulse` of a hit on the shield.
pub const SHIELDED_TURRET: GunKind = GunKind {
    thing: Thing::ShieldedTurret(Side::East),
    half_size: 125,
    advance,
    idle: |gun| gun.heading.toward(end_of_sweep(gun), SWEEP_RATE),
    notices: |gun, offset| gun.facing.is_within(SIGHT, Angle::along(offset)),
    harm,
    ..TURRET
};

fn end_of_sweep(gun: &Gun) -> Angle {
    if gun.phase == 0 { gun.facing + SWEEP } else { gun.facing - SWEEP }
}

fn advance(gun: &mut Gun, shots: &mut Shots, _: &mut Events) {
    gun.phase ^= u8::from(gun.heading == end_of_sweep(gun));
    gun.timer = gun.timer.saturating_sub(1);
    gun.range = if gun.timer > 0 { ROUSED_RANGE } else { LOCK_RANGE } as i16;
    gun.posture =
        if gun.timer > ROUSED_TICKS - GLOW_TICKS { Posture::Shielded } else { Posture::Attacking };
    for shot in shots.all.iter_mut().filter(|shot| shot.bounces > 0 && shot.source == gun.who()) {
        let home = Angle::along(gun.position - shot.position);
        if Angle::along(shot.velocity).is_within(HOMING, home) {
            shot.velocity = home.offset(shot.speed());
        }
    }
}

fn harm(gun: &mut Gun, hit: &Hit, damage: u8, events: &mut Events) -> u8 {
    if hit.is_own_fire_of(gun.index) {
        return gun.health;
    } else if gun.is_open_to(hit.heading) || matches!(hit.force, Force::Burn | Force::Fall) {
        return damage;
    }
    gun.timer = ROUSED_TICKS;
    events.report(
        EventKind::Toy(Kind::Thing(gun.kind.thing), Cue::Pulse),
        hit.at,
        hit.source.player(),
    );
    0
}
