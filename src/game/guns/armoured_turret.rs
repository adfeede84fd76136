//! The armoured turret: of all shots, only one that has bounced or been swatted harms it.

use maze::Thing;

use super::gun::{GunKind, TURRET};
use crate::game::hits::Force;

pub const ARMOURED_TURRET: GunKind = GunKind {
    thing: Thing::ArmouredTurret,
    half_size: 125,
    harm: |_, hit, damage, _| {
        if matches!(hit.force, Force::Pellet | Force::Blast { .. }) { 0 } else { damage }
    },
    ..TURRET
};
