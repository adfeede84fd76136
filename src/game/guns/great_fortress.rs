//! The great fortress: a fight in three phases, each a round of attacks that ends with the
//! fortress sinking to cool. Aloft its armour lets little through; sunk it is wide open.
//! It uses the common lock-on, so every attack is announced and a friend can draw it.

use core::ops::Range;

use maze::Thing;

use super::fortress::FORTRESS;
use super::gun::{Gun, GunKind, Posture};
use crate::game::angle::Angle;
use crate::game::events::{EventKind, Events};
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::shots::{Shot, ShotKind, Shots};
use crate::game::units::Point;

/// Pellets that it takes while aloft.
const HEALTH: u8 = Thing::GreatFortress.row().hits;
const PHASES: u8 = 3;
/// It outranges the player: there is no safe place to shoot it from.
const RANGE: i32 = 1450;
/// The height of its centre, aloft and sunk.
const ALTITUDE: i32 = 470;
const SUNK_ALTITUDE: i32 = 300;
/// A fan has this many pellets each side of the middle one, this far apart.
const FAN_WING: i32 = 2;
const FAN_GAP: Angle = Angle::from_degrees(26);
/// Pellets in a ring.
pub const RING_PELLETS: i32 = 12;

/// Slow enough to step between.
const PELLET_SPEED: i32 = 22;
const SHIELD_TICKS: u8 = 110;
const SUNK_TICKS: u8 = 170;
const CLIMB_RATE: i16 = 6;
/// It flies a figure of eight this far to each side of its grid.
const PATROL_REACH: i32 = 520;
/// The outer shells of a barrage land this far from the middle one, leaving the diagonals free.
const BARRAGE_REACH: i32 = 640;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attack {
    /// Pellets spread about the heading.
    Fan,
    /// Shells in a cross about the target.
    Barrage,
    /// Pellets all round, one of them along the heading.
    Ring,
}

/// What sets a phase apart.
struct Phase {
    round: &'static [Attack],
    rest_ticks: u8,
    patrol_rate: Angle,
}

const PHASE: [Phase; PHASES as usize] = {
    use Attack::*;
    [
        Phase { round: &[Fan, Fan, Fan], rest_ticks: 60, patrol_rate: Angle(60) },
        Phase { round: &[Barrage, Fan, Barrage, Fan], rest_ticks: 50, patrol_rate: Angle(85) },
        Phase { round: &[Ring, Fan, Barrage, Ring, Ring], rest_ticks: 35, patrol_rate: Angle(110) },
    ]
};

/// Of a gun's own fields, `phase` counts from 0, each taking a third of its health; `attacks` are
/// those done of this round; and `timer` has the ticks left of being sunk or shielded.
pub const GREAT_FORTRESS: GunKind = GunKind {
    thing: Thing::GreatFortress,
    half_size: 290,
    range: RANGE,
    altitude: ALTITUDE,
    is_boss: true,
    patrol: |at| Point { x: at.offset(PATROL_REACH).z, z: (at + at).offset(PATROL_REACH / 2).z },
    advance,
    attack,
    lines_of_fire: |gun| if gun.lock.wind_up() == 0 { (0..0, 0) } else { pellets_of(gun) },
    harm: |gun, _, damage, _| match gun.posture {
        Posture::Sunk => 3 * damage,
        Posture::Shielded => 0,
        _ => damage,
    },
    ..FORTRESS
};

/// The pellets that the wind-up under way will end in. A barrage has none.
fn pellets_of(gun: &Gun) -> (Range<i32>, i32) {
    let round = PHASE[usize::from(gun.phase)].round;
    match round[usize::from(gun.attacks) % round.len()] {
        Attack::Fan => (-FAN_WING..FAN_WING + 1, FAN_GAP.0.into()),
        Attack::Ring => (0..RING_PELLETS, 0x10000 / RING_PELLETS),
        Attack::Barrage => (0..0, 0),
    }
}

fn advance(gun: &mut Gun, _: &mut Shots, events: &mut Events) {
    let phase = (HEALTH - gun.health) / (HEALTH / PHASES);
    gun.timer = gun.timer.saturating_sub(1);
    if phase > gun.phase {
        (gun.phase, gun.posture, gun.timer, gun.attacks) =
            (phase, Posture::Shielded, SHIELD_TICKS, 0);
        gun.lock.rest(SHIELD_TICKS);
        events.report(EventKind::GreatFortressEnraged, gun.centre(), None);
    } else if gun.timer == 0 {
        gun.posture = Posture::Attacking;
    }

    let phase = &PHASE[usize::from(gun.phase)];
    if usize::from(gun.attacks) == phase.round.len() && gun.recoil == 0 {
        (gun.posture, gun.timer, gun.attacks) = (Posture::Sunk, SUNK_TICKS, 0);
        gun.lock.rest(SUNK_TICKS + phase.rest_ticks / 2);
        events.report(EventKind::GreatFortressSank, gun.centre(), None);
    }
    if gun.posture == Posture::Sunk {
        gun.height = (gun.height - CLIMB_RATE).max(SUNK_ALTITUDE as i16);
    } else {
        gun.height = (gun.height + CLIMB_RATE).min(ALTITUDE as i16);
        gun.fly_on(phase.patrol_rate);
    }
}

fn attack(gun: &mut Gun, player: &Player, shots: &mut Shots, _: &Field) -> EventKind {
    let ((pellets, gap), muzzle) = (pellets_of(gun), gun.centre());
    gun.attacks += 1;
    gun.lock.rest(PHASE[usize::from(gun.phase)].rest_ticks);
    if pellets.is_empty() {
        let arms = [Angle::EAST, Angle::SOUTH, Angle::WEST, Angle::NORTH]
            .map(|it| it.offset(BARRAGE_REACH));
        for offset in [Point::ZERO].into_iter().chain(arms) {
            shots.launch(Shot::dropped(gun.who(), muzzle, player.position + offset));
        }
        return EventKind::ShellDropped;
    }
    let distance = (player.position - muzzle.ground()).length();
    for pellet in pellets {
        let velocity = gun.heading.turned(pellet * gap).offset(PELLET_SPEED);
        let shot = Shot::new(ShotKind::Pellet, gun.who(), muzzle, velocity, RANGE / PELLET_SPEED);
        shots.launch(shot.diving(PELLET_SPEED, distance));
    }
    EventKind::GunFired
}
