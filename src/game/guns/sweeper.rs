//! The sweeper: a torch whose beam goes round and round, and burns whoever it meets, friend or foe. Nothing harms
//! it and no goal waits for it, so a puzzle that lives on its beam can always be tried again.

use maze::Thing;

use super::gun::{Gun, GunKind, TURRET};
use crate::game::angle::Angle;
use crate::game::collision::{Barrier, Walls};
use crate::game::field::Field;
use crate::game::units::Point;

/// How far the beam reaches: two and a half cells.
pub const BEAM_LENGTH: i32 = maze::SWEEPER_REACH;
/// How far it turns in a tick. A hero can outrun even its tip.
pub const TURN_RATE: Angle = Angle::from_degrees(1);
/// It burns whatever has its middle this near its line.
pub const BEAM_REACH: i32 = 75;
const STRIDE: i32 = 50;

/// Its `beam` is as long as the walls allow. Its cues are `Start` as it burns something, and `Pulse` as it comes
/// round towards a hero.
pub const SWEEPER: GunKind = GunKind {
    thing: Thing::Sweeper,
    range: 0,
    never_sleeps: true,
    idle: |gun| gun.heading.turned(spin_of(gun)),
    notices: |_, _| false,
    draws_aim: false,
    harm: |_, _, _, _| 0,
    ..TURRET
};

/// What each tick adds to its heading. Its `phase` is 1 if it turns anticlockwise.
pub const fn spin_of(gun: &Gun) -> i32 {
    if gun.phase == 0 { TURN_RATE.0 as i32 } else { -(TURN_RATE.0 as i32) }
}

/// It begins pointing north. Those on neighbouring cells turn opposite ways, as gears do.
pub(super) fn set_down(gun: &mut Gun, field: &Field) {
    let grid = field.map.grid_at(gun.position);
    (gun.heading, gun.phase) = (Angle::NORTH, (grid.column + grid.row) % 2);
}

/// How far a beam gets from there.
pub fn beam_length(from: Point, heading: Angle, walls: &Walls) -> i32 {
    let (step, mut place) = (heading.offset(STRIDE), from);
    let clear = (0..BEAM_LENGTH / STRIDE).take_while(|_| {
        place += step;
        !walls.bars(Barrier::ToPellets, place)
    });
    (STRIDE * clear.count() as i32 + STRIDE / 2).min(BEAM_LENGTH)
}

/// Whether a beam touches something that is so far east and south of its torch, and burns from `reach`.
pub fn touches(heading: Angle, length: i32) -> impl Fn(i32, i32, i32) -> bool {
    let (x, z) = heading.offset(256).units();
    move |east, south, reach| {
        let (along, across) = ((east * x + south * z) >> 8, (south * x - east * z) >> 8);
        0 < along && along < length && across.abs() < reach
    }
}
