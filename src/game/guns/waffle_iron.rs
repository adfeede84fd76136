//! Baron Waffle, the Foundry's boss: a waffle iron on treads. Nothing harms him until a machine makes him gape.
//!
//! He sheds weight with each phase. In the first he is too heavy for a belt, but rolls on to wafer. In the second
//! he keeps off wafer, but a belt can tip him into a pit. In the third he hovers, with no plates left to stop a beam.

use core::ops::Range;

use maze::{Kind, Thing};

use super::boss::{BOSS, RAGE_TICKS};
use super::gun::{Gun, GunKind, Posture};
use crate::game::angle::Angle;
use crate::game::events::{Cue, EventKind, Events};
use crate::game::field::Field;
use crate::game::hits::{Force, Hit};
use crate::game::player::Player;
use crate::game::shots::{Shot, Shots};
use crate::game::units::{Fixed, Point};

/// He gapes for this long at most, and then takes this long to leap back to where he began.
pub const GAPE_TICKS: u8 = 220;
pub const LEAP_TICKS: u8 = 50;
/// By phase: how near he comes to a hero.
pub const STAND_OFF: [i32; 3] = [640, 640, 820];

/// By phase: his speed, that of his pellets, and the ticks from an attack to the next wind-up.
const SPEEDS: [i32; 3] = [8, 9, 10];
const PELLET_SPEEDS: [i32; 3] = [22, 24, 26];
const REST_TICKS: [u8; 3] = [100, 95, 110];
const FAN_GAP: Angle = Angle::from_degrees(30);
const RADIUS: i32 = 200;
/// What a machine does to him. A gape ends once he has lost this much in it, or less against a party.
const MACHINE_HARM: u8 = 14;
const MOST_IN_A_GAPE: u8 = 27;
const KIND: Kind = Kind::Thing(Thing::WaffleIron);

/// He is `Sunk` while he gapes and `Shielded` while he leaps, and `timer` has the ticks left of either. While he
/// gapes, `attacks` has his health as he began to. His cues are `Start` as he gapes, `Pulse` for a hit that does
/// nothing, and `Stop` as he lands.
pub const WAFFLE_IRON: GunKind = GunKind {
    thing: Thing::WaffleIron,
    half_size: 240,
    range: 4000,
    conduct: Some(conduct),
    idle: |gun| gun.heading,
    attack,
    lines_of_fire: |gun| {
        if gun.lock.wind_up() == 0 { (0..0, 0) } else { (fan(gun), FAN_GAP.0.into()) }
    },
    harm,
    ..BOSS
};

pub const fn hovers(gun: &Gun) -> bool {
    gun.phase == 2
}

/// The pellets of his next attack. Where there are none, he lobs a shell.
fn fan(gun: &Gun) -> Range<i32> {
    match (gun.phase, gun.attacks % 3) {
        (0, 0 | 1) => 0..1,
        (1.., 1) => 0..0,
        _ => -1..2,
    }
}

fn attack(gun: &mut Gun, player: &Player, shots: &mut Shots, _: &Field) -> EventKind {
    let (phase, pellets) = (usize::from(gun.phase), fan(gun));
    gun.attacks = gun.attacks.wrapping_add(1);
    gun.lock.rest(REST_TICKS[phase]);
    if pellets.is_empty() {
        shots.launch(Shot::dropped(gun.who(), gun.position.at_height(300), player.position));
        return EventKind::ShellDropped;
    }
    for nth in pellets {
        let heading =
            Angle::along(player.position - gun.position).turned(nth * i32::from(FAN_GAP.0));
        let mut shot = Shot::pellet(gun.who(), gun.centre(), heading);
        shot.send(heading, PELLET_SPEEDS[phase]);
        shots.launch(shot);
    }
    EventKind::GunFired
}

fn harm(gun: &mut Gun, hit: &Hit, damage: u8, events: &mut Events) -> u8 {
    let opens = if hovers(gun) { Force::Burn } else { Force::Fall };
    match (gun.posture, hit.force) {
        (Posture::Attacking, force) if force == opens && gun.rage == 0 => {
            (gun.posture, gun.timer, gun.attacks) = (Posture::Sunk, GAPE_TICKS, gun.health);
            gun.lock.rest(GAPE_TICKS);
            events.report(EventKind::Toy(KIND, Cue::Start), gun.centre(), None);
            MACHINE_HARM
        }
        (_, Force::Fall | Force::Burn) => 0,
        (Posture::Sunk, _) => damage,
        _ => {
            events.report(EventKind::Toy(KIND, Cue::Pulse), hit.at, hit.source.player());
            0
        }
    }
}

fn conduct(gun: &mut Gun, players: &[Player], _: &mut Shots, field: &mut Field) {
    let most = 4 * MOST_IN_A_GAPE / (3 + field.setup.players);
    let has_had_enough =
        gun.posture == Posture::Sunk && (gun.timer == 0 || gun.attacks - gun.health >= most);
    if has_had_enough || gun.rage == RAGE_TICKS - 1 {
        (gun.posture, gun.timer, gun.attacks) = (Posture::Shielded, LEAP_TICKS, 0);
        gun.lock.rest(LEAP_TICKS.max(gun.rage));
    }
    match gun.posture {
        Posture::Shielded if gun.timer > 0 => {
            gun.position += (gun.home - gun.position) / i32::from(gun.timer);
            if gun.timer == 1 {
                gun.posture = Posture::Attacking;
                gun.lock.pass_on();
                field.events.report(
                    EventKind::Toy(KIND, Cue::Stop),
                    gun.position.at_height(0),
                    None,
                );
            }
        }
        // His treads slip on a belt.
        Posture::Attacking if !gun.was_carried && field.is_running() => roll(gun, players, field),
        _ => {}
    }
    gun.timer = gun.timer.saturating_sub(1);
    (gun.is_anchored, gun.was_carried) =
        (gun.phase != 1 || gun.posture != Posture::Attacking, false);
}

fn roll(gun: &mut Gun, players: &[Player], field: &Field) {
    let offsets = players.iter().filter(|it| it.is_playing()).map(|it| it.position - gun.position);
    let Some(offset) = offsets.min_by_key(|it| it.length_squared()) else { return };
    let phase = usize::from(gun.phase);
    if offset.length_squared() < STAND_OFF[phase].pow(2) {
        return;
    }
    let step = Angle::along(offset).offset(SPEEDS[phase]);
    let is_wary = |step: Point| {
        gun.phase == 1 && field.hollow.contains(field.map.grid_at(gun.position + step * 12))
    };
    let steps = [step, Point { z: Fixed::ZERO, ..step }, Point { x: Fixed::ZERO, ..step }];
    if let Some(step) = steps.into_iter().find(|&step| !is_wary(step)) {
        gun.position = field.walls.slide(gun.position, step, RADIUS);
    }
}
