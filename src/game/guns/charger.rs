//! The charger and the stag king, as far as they are guns. They fire at nobody, and `chargers` moves them.

use maze::{Side, Thing};

use super::boss::BOSS;
use super::gun::{Gun, GunKind, TURRET};
use crate::game::events::Events;
use crate::game::hits::{Force, Hit};

pub const CHARGER: GunKind = GunKind {
    thing: Thing::Charger(Side::East),
    half_size: 130,
    range: 0,
    idle: |gun| gun.heading,
    notices: |_, _| false,
    harm: |_, _, _, _| 0,
    ..TURRET
};

pub const STAG_KING: GunKind = GunKind {
    thing: Thing::StagKing,
    half_size: 240,
    range: 0,
    idle: CHARGER.idle,
    notices: CHARGER.notices,
    harm: harm_king,
    ..BOSS
};

/// Its `timer` has the harm that it is still open to, all of which its own crash does.
fn harm_king(gun: &mut Gun, hit: &Hit, damage: u8, _: &mut Events) -> u8 {
    let is_a_crash = hit.force == Force::Charge && hit.source == gun.who();
    let damage = if is_a_crash { gun.timer } else { damage.min(gun.timer) };
    gun.timer -= damage;
    damage
}
