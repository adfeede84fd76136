//! The flying fortress: it circles above the walls, sees over them, and drops shells between pellets.

use maze::Thing;

use super::gun::{Gun, GunKind, REST_TICKS, SWEEP_RATE, TURRET};
use crate::game::angle::Angle;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::shots::{Shot, Shots};

/// It drops a shell as every this-many-th attack, and whenever its target is right below.
const SHELL_EVERY: u8 = 3;
const RIGHT_BELOW: i32 = 150;
/// It patrols a circle of this radius about its grid's centre, in about eleven seconds.
const PATROL_RADIUS: i32 = 120;
const PATROL_RATE: Angle = Angle(100);

pub const FORTRESS: GunKind = GunKind {
    thing: Thing::Fortress,
    half_size: 150,
    altitude: 400,
    patrol: |patrol| patrol.offset(PATROL_RADIUS),
    advance: |gun, _, _| gun.fly_on(PATROL_RATE),
    idle: |gun| gun.heading.toward(gun.patrol + Angle::QUARTER, SWEEP_RATE),
    attack,
    ..TURRET
};

fn attack(gun: &mut Gun, player: &Player, shots: &mut Shots, field: &Field) -> EventKind {
    gun.attacks = gun.attacks.wrapping_add(1);
    let is_below = (player.position - gun.position).length_squared() < RIGHT_BELOW * RIGHT_BELOW;
    if !is_below && !gun.attacks.is_multiple_of(SHELL_EVERY) {
        return gun.shoot(player, shots, field);
    }
    gun.lock.rest(REST_TICKS);
    shots.launch(Shot::dropped(gun.who(), gun.centre(), player.chest().ground()));
    EventKind::ShellDropped
}
