//! Aim assistance. A stick cannot hold a line to a gun two grids off, so a pellet is steered to
//! the best target close to the way that the player faces.

use super::angle::Angle;
use super::bodies::{Body, Form, Who};
use super::field::Field;
use super::tiles::Neighbour;
use super::units::Point;

/// How far a player's pellet flies, before any bounce.
pub const PELLET_RANGE: i32 = 1100;

/// How far from the facing a target may be. Guns get nearly half the gap between two directions of
/// a D-pad; a rival gets little, so that a hit is earned.
const GUN_CONE: Angle = Angle::from_degrees(20);
const TROOPER_CONE: Angle = Angle::from_degrees(14);
const RIVAL_CONE: Angle = Angle::from_degrees(7);
/// Troopers further off than this are no threat, and get no help.
const TROOPER_RANGE: i32 = 590;

/// How poor a target is, by its distance and its distance off the line; none outside the cone.
fn poorness(facing: Angle, cone: Angle, near: Neighbour) -> Option<i32> {
    let (ahead_x, ahead_z) = facing.offset(256).units();
    let along = (near.dx * ahead_x + near.dz * ahead_z) >> 8;
    let across = ((near.dz * ahead_x - near.dx * ahead_z) >> 8).abs();
    let (cosine, sine) = cone.offset(256).units();
    (along > 0 && across * cosine <= along * sine).then_some(along + 4 * across)
}

/// The gun that a pellet sent along `direction` is steered to, when fired and at each bounce.
#[inline(never)]
pub(super) fn sight_gun(from: Point, direction: Angle, field: &Field) -> Option<&Body> {
    let mut best = (i32::MAX, None);
    for (body, near) in field.bodies.within(from, PELLET_RANGE) {
        if matches!(body.form, Form::Solid | Form::Flying)
            && let Some(poorness) = poorness(direction, GUN_CONE, near)
            && poorness < best.0
            && (body.form == Form::Flying || field.walls.in_line_of_fire(from, body.position))
        {
            best = (poorness, Some(body));
        }
    }
    best.1
}

/// The way to send a pellet of `player`'s, who has no gun in sight: at a rival, a trooper, or ahead.
#[inline(never)]
pub(super) fn at_walkers(player: usize, from: Point, facing: Angle, field: &Field) -> Angle {
    let rate = |cone| move |near| Some((poorness(facing, cone, near)?, near));
    let is_rival = |who| matches!(who, Who::Player(_)) && field.is_hostile(who, player);
    let rivals = field.bodies.within(from, PELLET_RANGE).filter(|(body, _)| is_rival(body.who));
    let troopers = field.bodies.crowd.within(from, TROOPER_RANGE);
    (rivals.map(|(_, near)| near).filter_map(rate(RIVAL_CONE)))
        .chain(troopers.filter_map(rate(TROOPER_CONE)))
        .min_by_key(|&(poorness, _)| poorness)
        .map(|(_, near)| Point::from_units(near.dx, near.dz))
        .filter(|&offset| field.walls.in_line_of_fire(from, from + offset))
        .map_or(facing, Angle::along)
}
