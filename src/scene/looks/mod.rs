//! The table of looks: how each kind of gun, edge and toy is drawn. A toy's look is a file here.

mod beam;
mod bell;
mod bowl;
mod charger;
mod checkpoint;
mod conveyor;
mod door;
pub mod golden_flake;
mod hedge;
mod landmark;
mod lines;
mod look;
mod looking_glass;
mod pepper_mill;
mod rail;
mod reflection;
mod sign;
mod spring;
mod stag_king;
mod standing_mirror;
mod sweeper;
mod wafer;
mod waffle_iron;

use maze::{Edge, Side, Thing};
use rdp::Color;

pub use self::door::link_color;
pub use self::look::{GunLook, GunParts, PosedLook, Posing, ToyLook};
use crate::assets::solids::{
    self, fortress, fortress_far, great_fortress, great_fortress_far, pepper, popper, shield,
    sweeper as torch, turret, turret_far, waffle,
};
use crate::game::World;

static GUNS: &[GunLook] = &[
    GunLook {
        thing: Thing::Turret,
        near: GunParts { turning: turret::HEAD, other: Some(turret::BASE) },
        far: GunParts { turning: turret_far::WHOLE, other: None },
        wreck: (turret::WRECK, 1),
    },
    GunLook {
        thing: Thing::Fortress,
        near: GunParts { turning: fortress::HULL, other: Some(fortress::ROTOR) },
        far: GunParts { turning: fortress_far::HULL, other: Some(fortress_far::ROTOR) },
        wreck: (fortress::WRECK, 1),
    },
    GunLook {
        thing: Thing::GreatFortress,
        near: GunParts { turning: great_fortress::HULL, other: Some(great_fortress::ROTOR) },
        far: GunParts { turning: great_fortress_far::HULL, other: Some(great_fortress::ROTOR) },
        wreck: (fortress::WRECK, 2),
    },
    GunLook {
        thing: Thing::ShieldedTurret(Side::East),
        near: GunParts { turning: turret::HEAD, other: Some(shield::NEAR) },
        far: GunParts { turning: turret_far::WHOLE, other: Some(shield::FAR) },
        wreck: (turret::WRECK, 1),
    },
    GunLook {
        thing: Thing::ArmouredTurret,
        near: GunParts { turning: turret::HEAD, other: Some(solids::armoured_turret::NEAR) },
        far: GunParts { turning: turret_far::WHOLE, other: Some(solids::armoured_turret::FAR) },
        wreck: (turret::WRECK, 1),
    },
    GunLook {
        thing: Thing::Popper(Side::East),
        near: GunParts { turning: popper::NEAR, other: None },
        far: GunParts { turning: popper::FAR, other: None },
        wreck: (turret::WRECK, 1),
    },
    GunLook {
        thing: Thing::Charger(Side::East),
        near: GunParts { turning: solids::charger::WHOLE, other: None },
        far: GunParts { turning: solids::charger_far::WHOLE, other: None },
        wreck: (solids::charger::WRECK, 1),
    },
    GunLook {
        thing: Thing::StagKing,
        near: GunParts { turning: solids::stag_king::WHOLE, other: None },
        far: GunParts { turning: solids::stag_king_far::WHOLE, other: None },
        wreck: (solids::stag_king::WRECK, 1),
    },
    GunLook {
        thing: Thing::PepperMill,
        near: GunParts { turning: pepper::GLARE, other: Some(pepper::FAR) },
        far: GunParts { turning: pepper::FAR, other: None },
        wreck: (pepper::WRECK, 1),
    },
    GunLook {
        thing: Thing::Sweeper,
        near: GunParts { turning: torch::HEAD, other: Some(torch::BASE) },
        far: GunParts { turning: torch::FAR, other: None },
        wreck: (turret::WRECK, 1),
    },
    GunLook {
        thing: Thing::WaffleIron,
        near: GunParts { turning: waffle::FAR_JAW, other: None },
        far: GunParts { turning: waffle::FAR_JAW, other: None },
        wreck: (waffle::WRECK, 1),
    },
    GunLook {
        thing: Thing::Lamp(Side::East),
        near: GunParts { turning: solids::lamp::NEAR, other: None },
        far: GunParts { turning: solids::lamp::FAR, other: None },
        wreck: (turret::WRECK, 1),
    },
    // A reflection has next to none of its own.
    GunLook {
        thing: Thing::Reflection,
        near: GunParts { turning: solids::looking_glass::SHARD, other: None },
        far: GunParts { turning: solids::looking_glass::SHARD, other: None },
        wreck: (solids::looking_glass::HEAP, 1),
    },
];

#[rustfmt::skip]
static POSED: &[PosedLook] = &[
    pepper_mill::LOOK,
    waffle_iron::LOOK,
    stag_king::LOOK,
    reflection::SHARDS,
];

/// By a thing's code, its places in [`GUNS`] and [`POSED`], or one past their ends.
static PLACES: [[u8; 2]; Thing::ROWS.len()] = {
    let mut places = [[GUNS.len() as u8, POSED.len() as u8]; _];
    let mut nth = 0;
    while nth < GUNS.len() {
        places[GUNS[nth].thing.code() as usize][0] = nth as u8;
        if nth < POSED.len() {
            places[POSED[nth].thing.code() as usize][1] = nth as u8;
        }
        nth += 1;
    }
    places
};

pub fn posed(thing: Thing) -> Option<&'static PosedLook> {
    POSED.get(usize::from(PLACES[usize::from(thing.code())][1]))
}

/// In the order in which they are drawn.
#[rustfmt::skip]
pub static TOYS: &[ToyLook] = &[
    conveyor::LOOK,
    wafer::LOOK,
    door::LOOK,
    standing_mirror::LOOK,
    lines::LOOK,
    bell::LOOK,
    rail::LOOK,
    checkpoint::LOOK,
    golden_flake::LOOK,
    landmark::LOOK,
    sign::LOOK,
    hedge::LOOK,
    spring::LOOK,
    beam::LOOK,
    looking_glass::LOOK,
    charger::LOOK,
    sweeper::LOOK,
    reflection::LOOK,
    bowl::LOOK,
];

/// A [chart](super::chart) takes the place of that many of those, from the first. The rest are drawn in it.
pub const CHARTED: usize = 15;

/// Those that a world can need.
pub fn toys_of(world: &World) -> &'static [ToyLook] {
    if world.field().has_toys { TOYS } else { &[] }
}

pub fn of_gun(thing: Thing) -> &'static GunLook {
    GUNS.get(usize::from(PLACES[usize::from(thing.code())][0]))
        .expect("a test finds every gun's look")
}

/// Which texture a wall has. Each is a bit, so that a byte holds a set of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    First = 1,
    Second = 2,
    Mirror = 4,
}

impl Surface {
    /// None for an edge that is open, or that a toy draws. A theme's two take turns along a wall.
    #[inline]
    pub const fn of(edge: Edge, is_even: bool) -> Option<Self> {
        match edge {
            Edge::Wall if is_even => Some(Self::First),
            Edge::Wall => Some(Self::Second),
            Edge::Mirror => Some(Self::Mirror),
            _ => None,
        }
    }

    /// Its colour in the help view, where the theme's own walls have `usual`.
    pub const fn in_plan(self, usual: Color) -> Color {
        if matches!(self, Self::Mirror) { Color::hex(0xC8_F8_FF) } else { usual }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::guns::kind_of;

    #[test]
    fn every_gun_of_the_maze_s_table_has_rules_and_a_look() {
        for thing in Thing::all() {
            let has_look = GUNS.iter().any(|look| look.thing.code() == thing.code());
            assert_eq!(
                [kind_of(thing).is_some(), has_look],
                [thing.row().hits > 0; 2],
                "{thing:?}"
            );
        }
    }
}
