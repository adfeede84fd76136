//! Aim assistance. A stick cannot hold a line to a gun two grids off, so a pellet is steered to
//! the best target close to the way that the player faces.

use super::angle::Angle;
use super::bodies::{Body, Form, Who};
use super::field::Field;
use super::player::Player;
use super::rule::Rule;
pub use super::shots::PELLET_RANGE;
use super::shots::Shot;
use super::tiles::Neighbour;
use super::units::Point;

/// How far from the facing a target may be. Guns get nearly half the gap between two directions of
/// a D-pad; a rival gets little, so that a hit is earned.
const GUN_CONE: Angle = Angle::from_degrees(20);
const TROOPER_CONE: Angle = Angle::from_degrees(14);
const RIVAL_CONE: Angle = Angle::from_degrees(7);
/// With a spoon, a line this near one of the eight directions takes it.
pub const LANE_CONE: Angle = Angle::from_degrees(14);
/// A gun draws a swat from this far.
pub(super) const LONG_SIGHT: i32 = 1900;
/// However far off, a target is no further than this from the line, so that one in the next lane draws nothing.
const WIDEST: i32 = 400;
/// Troopers further off than this are no threat, and get no help.
const TROOPER_RANGE: i32 = 590;

/// The directions about a facing in which a target may be, each part in 256ths.
#[derive(Clone, Copy)]
struct Cone {
    ahead: (i32, i32),
    spread: (i32, i32),
}

impl Cone {
    #[inline(never)]
    fn new(facing: Angle, half_width: Angle) -> Self {
        Self { ahead: facing.offset(256).units(), spread: half_width.offset(256).units() }
    }

    /// How poor a target is, by its distance and its distance off the line; none outside the cone.
    fn poorness(&self, near: Neighbour) -> Option<i32> {
        let Self { ahead: (ahead_x, ahead_z), spread: (cosine, sine) } = *self;
        let along = (near.dx * ahead_x + near.dz * ahead_z) >> 8;
        let across = ((near.dz * ahead_x - near.dx * ahead_z) >> 8).abs();
        let is_inside = along > 0 && across < WIDEST && across * cosine <= along * sine;
        is_inside.then_some(along + 4 * across)
    }
}

/// The gun that a pellet sent along `direction` is steered to, when fired and at each bounce.
pub(super) fn sight_gun(from: Point, direction: Angle, field: &Field) -> Option<&Body> {
    sight_gun_within(PELLET_RANGE, from, direction, field)
}

#[inline(never)]
fn sight_gun_within(range: i32, from: Point, direction: Angle, field: &Field) -> Option<&Body> {
    let (mut best, cone) = ((i32::MAX, None), Cone::new(direction, GUN_CONE));
    for (body, near) in field.bodies.within(from, range) {
        if body.draws_aim
            && let Some(poorness) = cone.poorness(near)
            && poorness < best.0
            && (body.form == Form::Flying || field.walls.in_line_of_fire(from, body.position))
        {
            best = (poorness, Some(body));
        }
    }
    best.1
}

/// The way to send a pellet of `player`'s, who has no gun in sight: at a rival or a trooper.
#[inline(never)]
fn at_walkers(player: usize, from: Point, facing: Angle, field: &Field) -> Option<Angle> {
    let rate = |half_width| {
        let cone = Cone::new(facing, half_width);
        move |near| Some((cone.poorness(near)?, near))
    };
    let is_rival = |who| matches!(who, Who::Player(_)) && field.is_hostile(who, player);
    let rivals = field.bodies.within(from, PELLET_RANGE).filter(|(body, _)| is_rival(body.who));
    let troopers = field.bodies.crowd.within(from, TROOPER_RANGE);
    (rivals.map(|(_, near)| near).filter_map(rate(RIVAL_CONE)))
        .chain(troopers.filter_map(rate(TROOPER_CONE)))
        .min_by_key(|&(poorness, _)| poorness)
        .map(|(_, near)| Point::from_units(near.dx, near.dz))
        .filter(|&offset| field.walls.in_line_of_fire(from, from + offset))
        .map(Angle::along)
}

/// The offset of the mirror or bell that a shot along `facing` is steered to, if it is a better target than `gun`.
#[inline(never)]
fn sight_toy(
    range: i32,
    from: Point,
    facing: Angle,
    gun: Option<&Body>,
    field: &Field,
) -> Option<Point> {
    let [wide, narrow] = [Cone::new(facing, Angle::EIGHTH), Cone::new(facing, GUN_CONE)];
    let rate = |place: Point| {
        let (dx, dz) = (place - from).units();
        let is_near = dx.abs().max(dz.abs()) < range;
        // A hero at a mirror is so near it that only a wide cone is any help.
        let cone = if dx.abs().max(dz.abs()) < 400 { &wide } else { &narrow };
        is_near.then(|| cone.poorness(Neighbour { id: 0, dx, dz }))?
    };
    let mut best = (gun.and_then(|gun| rate(gun.position)).unwrap_or(i32::MAX), None);
    let glasses = field.mirrors.slants.glasses.pairs().iter().flat_map(|pair| pair.1);
    let toys = field
        .mirrors
        .all
        .iter()
        .map(|it| it.position)
        .chain(glasses.map(|it| field.map.centre_of(it)));
    for place in toys.chain(field.marks.iter().copied()) {
        if let Some(poorness) = rate(place).filter(|&it| it < best.0)
            && field.walls.in_line_of_fire(from, place)
        {
            best = (poorness, Some(place - from));
        }
    }
    best.1
}

/// The way that a shot of `player`'s goes, and the gun within `range` that it is steered to.
#[inline(never)]
pub fn assist<'a>(player: &Player, range: i32, field: &'a Field) -> (Angle, Option<&'a Body>) {
    let (from, facing) = (player.position, player.facing);
    let gun = sight_gun_within(range, from, facing, field);
    // Where a straight shot harms a rival, no mirror behind one draws it away.
    let is_a_party = matches!(field.setup.terms.rule, Rule::Bowl | Rule::GoldenFlake);
    if is_a_party && let Some(heading) = at_walkers(player.index.into(), from, facing, field) {
        return (heading, None);
    }
    if let Some(offset) = sight_toy(range * 5 / 3, from, facing, gun, field) {
        return (Angle::along(offset), None);
    }
    let lane = Some(facing.nearest_eighth())
        .filter(|&it| field.has_spoon && it.is_within(LANE_CONE, facing));
    let at_gun = gun.map(|gun| Angle::along(gun.position - from));
    let at_walker =
        || (!is_a_party).then(|| at_walkers(player.index.into(), from, facing, field))?;
    (at_gun.or_else(at_walker).or(lane).unwrap_or(facing), gun)
}

/// The same pellet, climbing to meet `gun` if that flies.
pub(super) fn lifted(pellet: Shot, gun: Option<&Body>, field: &Field) -> Shot {
    let flyer = gun.filter(|gun| gun.form == Form::Flying);
    flyer.map_or(pellet, |gun| pellet.rising_to(gun.centre(), &field.walls))
}

/// The pellet that `player` would fire now.
pub fn pellet_of(player: &Player, field: &Field) -> Shot {
    let (heading, gun) = assist(player, PELLET_RANGE, field);
    lifted(Shot::pellet(Who::Player(player.index), player.chest(), heading), gun, field)
}
