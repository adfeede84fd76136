//! Aim assistance. A stick cannot hold a line to a gun two grids off, so a pellet is steered to
//! the best target close to the way that the player faces.

use crate::game::angle::Angle;
use crate::game::modes::Mode;
use crate::game::shots::PELLET_RANGE;
use crate::game::tiles::Neighbour;
use crate::game::units::{Point, Point3};
use crate::game::world::{Body, World};

/// How far from the facing a target may be. Guns get nearly half the gap between two directions of
/// a D-pad; a rival gets little, so that a hit is earned.
const GUN_CONE: Angle = Angle::from_degrees(20);
const TROOPER_CONE: Angle = Angle::from_degrees(14);
const RIVAL_CONE: Angle = Angle::from_degrees(7);
/// Troopers further off than this are no threat, and get no help.
const TROOPER_RANGE: i32 = 590;

/// Where a pellet is sent.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub direction: Angle,
    /// A fortress that it must rise to meet.
    pub rises_to: Option<Point3>,
}

/// How poor a target is, by its distance and its distance off the line; none outside the cone.
fn poorness(facing: Angle, cone: Angle, near: Neighbour) -> Option<i32> {
    let (ahead_x, ahead_z) = facing.offset(256).units();
    let along = (near.dx * ahead_x + near.dz * ahead_z) >> 8;
    let across = ((near.dz * ahead_x - near.dx * ahead_z) >> 8).abs();
    let (cosine, sine) = cone.offset(256).units();
    (along > 0 && across * cosine <= along * sine).then_some(along + 4 * across)
}

impl World {
    /// The gun that a pellet sent along `direction` is steered to, when fired and at each bounce.
    pub(in crate::game) fn sight_gun(&self, from: Point, direction: Angle) -> Option<usize> {
        let mut best = (i32::MAX, None);
        for near in self.body_tiles.within(from, PELLET_RANGE) {
            if let Body::Gun(id) = Body::from_id(near.id)
                && !self.guns[id].is_destroyed()
                && let Some(poorness) = poorness(direction, GUN_CONE, near)
                && poorness < best.0
                && (self.guns[id].kind.flies() || self.walls.in_sight(from, self.guns[id].position))
            {
                best = (poorness, Some(id));
            }
        }
        best.1
    }

    #[inline(never)]
    pub(super) fn assisted_aim(&self, index: usize) -> Line {
        let player = &self.players[index];
        if let Some(gun) = player.sighted_gun {
            let gun = &self.guns[usize::from(gun)];
            let direction = Angle::along(gun.position - player.position);
            return Line { direction, rises_to: gun.kind.flies().then(|| gun.centre()) };
        }
        let rate = |cone| move |near| Some((poorness(player.facing, cone, near)?, near));
        let rivals = self.body_tiles.within(player.position, PELLET_RANGE).filter(|near| {
            self.setup.mode == Mode::Versus
                && matches!(Body::from_id(near.id), Body::Player(other) if other != index)
        });
        let troopers = self.trooper_tiles.within(player.position, TROOPER_RANGE);
        let direction = (rivals.filter_map(rate(RIVAL_CONE)))
            .chain(troopers.filter_map(rate(TROOPER_CONE)))
            .min_by_key(|&(poorness, _)| poorness)
            .map(|(_, near)| Point::from_units(near.dx, near.dz))
            .filter(|&offset| self.walls.in_sight(player.position, player.position + offset))
            .map_or(player.facing, Angle::along);
        Line { direction, rises_to: None }
    }
}
