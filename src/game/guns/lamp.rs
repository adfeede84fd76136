//! The lamp, as far as it is a gun: it stands in the way, rides belts and cannot be destroyed. `toys::beams` has its light.

use maze::{Side, Thing};

use super::gun::{GunKind, TURRET};

pub const LAMP: GunKind = GunKind {
    thing: Thing::Lamp(Side::East),
    range: 0,
    idle: |gun| gun.facing,
    notices: |_, _| false,
    draws_aim: false,
    harm: |_, _, _, _| 0,
    ..TURRET
};
