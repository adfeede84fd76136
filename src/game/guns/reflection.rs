//! The Reflection, as far as it is a gun: the shards that it throws, and what harms it. `duel` moves it.

use core::ops::Range;

use maze::{Kind, Thing};

use super::boss::BOSS;
use super::gun::{Gun, GunKind, Posture};
use crate::game::angle::Angle;
use crate::game::events::{Cue, EventKind, Events};
use crate::game::field::Field;
use crate::game::hits::{Force, Hit};
use crate::game::player::Player;
use crate::game::shots::{Shot, Shots};

/// Its cues are `Start` as it cracks, `Pulse` for a hit that does nothing, and `Stop` for each piece that it loses in
/// its fall.
pub const REFLECTION: Kind = Kind::Thing(Thing::Reflection);
/// What a crack costs it in the first two phases, and in the last.
const CRACK_HARM: [u8; 3] = [16, 16, 7];
/// The most that fire can add in the last phase, while it stands cracked.
const OPEN_HARM: u8 = 20;

/// By phase: the speed of a shard, and the ticks from an attack to the next wind-up.
const SPEEDS: [i32; 3] = [22, 23, 26];
const REST_TICKS: [u8; 3] = [90, 100, 85];
const FAN_GAP: Angle = Angle::from_degrees(22);
/// It throws nothing at a hero who is too near to dodge.
const POINT_BLANK: i32 = 700;

/// Of a gun's own fields, `facing` is the way that the figure faces, and `timer` has the harm that it is still open to.
pub const KIND: GunKind = GunKind {
    thing: Thing::Reflection,
    half_size: 150,
    range: 5500,
    conduct: Some(conduct),
    idle: |gun| gun.facing,
    attack,
    lines_of_fire: |gun| (fan(gun), FAN_GAP.0.into()),
    harm,
    ..BOSS
};

/// In the second phase the lamps are out, and only its own fire cracks it.
pub const fn fears_light(gun: &Gun) -> bool {
    gun.phase != 1
}

fn fan(gun: &Gun) -> Range<i32> {
    if gun.phase > 0 && gun.attacks % 2 == 1 { -1..2 } else { 0..1 }
}

pub(in crate::game) fn throw_shard(gun: &Gun, heading: Angle, speed: i32, shots: &mut Shots) {
    let mut shard = Shot::pellet(gun.who(), gun.position.at_height(gun.kind.altitude), heading);
    shard.send(heading, speed);
    shots.launch(shard);
}

fn attack(gun: &mut Gun, player: &Player, shots: &mut Shots, _: &Field) -> EventKind {
    let (phase, bearing) = (usize::from(gun.phase), Angle::along(player.position - gun.position));
    for nth in fan(gun) {
        throw_shard(gun, bearing.turned(nth * i32::from(FAN_GAP.0)), SPEEDS[phase], shots);
    }
    if phase == 2 && gun.attacks % 3 == 2 {
        shots.launch(Shot::dropped(gun.who(), gun.position.at_height(400), player.footing()));
    }
    gun.attacks = gun.attacks.wrapping_add(1);
    gun.lock.rest(REST_TICKS[phase]);
    gun.lock.pass_on();
    EventKind::GunFired
}

fn conduct(gun: &mut Gun, players: &[Player], _: &mut Shots, _: &mut Field) {
    let is_near =
        |target: u8| (players[usize::from(target)].position - gun.position).length() < POINT_BLANK;
    if gun.posture != Posture::Attacking
        || gun.lock.wind_up() > 0 && gun.lock.target().is_some_and(is_near)
    {
        gun.lock.rest(REST_TICKS[0] / 3);
    }
}

fn harm(gun: &mut Gun, hit: &Hit, damage: u8, events: &mut Events) -> u8 {
    // `duel` says when the light has held it for long enough, by a burn of its own.
    let is_weakness = match fears_light(gun) {
        true => hit.force == Force::Burn,
        false => matches!(hit.force, Force::Pellet | Force::Bounced),
    };
    if gun.posture == Posture::Attacking && hit.source == gun.who() && is_weakness {
        (gun.posture, gun.timer) = (Posture::Sunk, if gun.phase == 2 { OPEN_HARM } else { 0 });
        events.report(EventKind::Toy(REFLECTION, Cue::Start), gun.centre(), None);
        return CRACK_HARM[usize::from(gun.phase)];
    } else if hit.source.player().is_none() {
        return 0;
    }
    let damage = if gun.posture == Posture::Sunk { (2 * damage).min(gun.timer) } else { 0 };
    gun.timer -= damage;
    if damage == 0 {
        events.report(EventKind::Toy(REFLECTION, Cue::Pulse), hit.at, hit.source.player());
    }
    damage
}
