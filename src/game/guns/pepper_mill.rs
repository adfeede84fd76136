//! Major Pepper, the Pantry's boss: a pepper mill that only a swatted shot harms.
//!
//! In the first phase any swat will do. In the second he holds a pot lid towards his target, so a swat must come round
//! by the mirrors, and after each hit he stamps and turns the mirror that sent it. In the third the lid bats a swat
//! back, and he lobs shells too.

use core::ops::Range;

use maze::{Kind, Thing};

use super::boss::BOSS;
use super::gun::{Gun, GunKind, Posture, RECOIL_TICKS};
use crate::game::angle::Angle;
use crate::game::events::{Cue, EventKind, Events};
use crate::game::field::Field;
use crate::game::hits::{Force, Hit};
use crate::game::player::Player;
use crate::game::shots::{Shot, Shots};

/// The lid covers this far to each side of his `facing`.
pub const LID: Angle = Angle::from_degrees(50);
/// He reels for this long after a hit. From the second phase on he ends it with a leap, and stamps as he lands.
pub const REEL_TICKS: u8 = 64;
pub const LEAP_TICKS: u8 = 24;

/// By phase: the speed of a peppercorn, and the ticks from an attack to the next wind-up.
const SPEEDS: [i32; 3] = [24, 26, 29];
const REST_TICKS: [u8; 3] = [110, 140, 120];
const BATTED_SPEED: i32 = 36;
const FAN_GAP: Angle = Angle::from_degrees(24);
const LID_RATE: Angle = Angle::from_degrees(6);
const KIND: Kind = Kind::Thing(Thing::PepperMill);

/// Of a gun's own fields, `facing` is the lid's, and `timer` has the ticks left of reeling, or until he picks on
/// the next player. His cues are `Pulse` for a hit that does nothing, and `Stop` for a stamp.
pub const PEPPER_MILL: GunKind = GunKind {
    thing: Thing::PepperMill,
    conduct: Some(conduct),
    idle: |gun| gun.heading,
    attack,
    lines_of_fire: |gun| {
        if gun.lock.wind_up() == 0 { (0..1, 0) } else { (fan(gun), FAN_GAP.0.into()) }
    },
    harm,
    ..BOSS
};

pub const fn has_lid(gun: &Gun) -> bool {
    gun.phase > 0
}

/// Every other attack is a fan, once he has shown what a single shot is.
fn fan(gun: &Gun) -> Range<i32> {
    if gun.attacks % 2 == 1 && (gun.phase > 0 || gun.attacks > 2) { -1..2 } else { 0..1 }
}

fn grind(gun: &Gun, heading: Angle, speed: i32, shots: &mut Shots) {
    let mut shot = Shot::pellet(gun.who(), gun.centre(), heading);
    shot.send(heading, speed);
    shots.launch(shot);
}

fn attack(gun: &mut Gun, player: &Player, shots: &mut Shots, _: &Field) -> EventKind {
    let (phase, bearing) = (usize::from(gun.phase), Angle::along(player.position - gun.position));
    for nth in fan(gun) {
        grind(gun, bearing.turned(nth * i32::from(FAN_GAP.0)), SPEEDS[phase], shots);
    }
    if phase == 2 && gun.attacks % 3 == 2 {
        shots.launch(Shot::dropped(gun.who(), gun.position.at_height(500), player.position));
    }
    (gun.attacks, gun.timer) = (gun.attacks.wrapping_add(1), REST_TICKS[phase]);
    gun.lock.rest(REST_TICKS[phase]);
    EventKind::GunFired
}

fn harm(gun: &mut Gun, hit: &Hit, damage: u8, events: &mut Events) -> u8 {
    let is_swat = matches!(hit.force, Force::Swat { .. }) && hit.source.player().is_some();
    let meets_lid = has_lid(gun) && gun.facing.is_within(LID, hit.heading + Angle::HALF);
    if is_swat && !meets_lid && gun.posture == Posture::Attacking {
        (gun.posture, gun.timer) = (Posture::Sunk, REEL_TICKS);
        gun.lock.rest(REEL_TICKS + 10);
        return 9 + damage * 3 / 4;
    }
    if is_swat && gun.phase == 2 && gun.posture == Posture::Attacking {
        gun.posture = Posture::Shielded;
    }
    events.report(EventKind::Toy(KIND, Cue::Pulse), hit.at, hit.source.player());
    0
}

fn conduct(gun: &mut Gun, _: &[Player], shots: &mut Shots, field: &mut Field) {
    gun.facing = gun.facing.toward(gun.heading, LID_RATE);
    if gun.rage > 0 {
        return;
    } else if gun.posture == Posture::Shielded {
        (gun.posture, gun.recoil) = (Posture::Attacking, RECOIL_TICKS);
        grind(gun, gun.heading, BATTED_SPEED, shots);
    }
    if gun.timer == 1 {
        gun.lock.pass_on();
        if gun.posture == Posture::Sunk && has_lid(gun) {
            stamp(gun, field);
        }
        gun.posture = Posture::Attacking;
    }
    gun.timer = gun.timer.saturating_sub(1);
}

/// Turns the mirror, of those that lead to him, that a pellet met last.
fn stamp(gun: &Gun, field: &mut Field) {
    field.events.report(EventKind::Toy(KIND, Cue::Stop), gun.position.at_height(0), None);
    let (own, mirrors) = (field.map.grid_at(gun.position), field.mirrors.all.iter().enumerate());
    let in_line = mirrors.filter(|(_, it)| it.grid.row == own.row || it.grid.column == own.column);
    if let Some((_, index)) = in_line.filter_map(|(index, it)| Some((it.struck_at?, index))).max() {
        field.mirrors.turn(index, gun.heading, (field.ticks, None), &mut field.events);
    }
}
