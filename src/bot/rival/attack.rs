//! What a rival shoots at, and whom it swings at.

use joybus::Buttons;

use super::errand::Errand;
use super::hands::Orders;
use super::situation::{Foe, Situation};
use crate::bot::fight::{self, GUN_RANGE, Quarry};
use crate::bot::reckon::distance;
use crate::game::aim::PELLET_RANGE;
use crate::game::shots::{PELLET_SPEED, SHELL_RANGE};
use crate::game::{Angle, Objective, Point};

/// It swings at a foe or a mirror that it takes to be this near.
pub const SWINGING_RANGE: i32 = 320;
/// It lobs a shell at a foe who will be within this of where that lands, after so many ticks.
const LOB: (i32, i32) = (150, 16);
/// Unless it is being cunning it does not run sideways to shoot, and so shoots only this near its way.
const FRONT: Angle = Angle::from_degrees(60);
/// It turns to aim when it can fire within this many ticks.
pub const RELOADED: u8 = 6;
/// A hunter who is this near circles its foe.
const CIRCLING_RANGE: i32 = 520;

/// Faces `place` as well as it can, and holds `weapons` there.
pub fn aim_at(place: Point, weapons: Buttons, orders: &mut Orders, now: &Situation) {
    let way = Angle::along(place - now.hero.position) + now.mood.aim_error;
    (orders.face, orders.held) = (Some(way), weapons);
}

/// Adds an attack on the first of its foes that it can reach. Returns whether it has a clear line to one.
#[inline(never)]
pub fn on_foes(orders: &mut Orders, errand: Errand, now: &Situation) -> bool {
    let is_near = |foe: &&Foe| foe.distance < PELLET_RANGE;
    let mut near = now.foes.iter().filter(is_near).take(2);
    let in_line = near.clone().find(|foe| now.has_line_to(foe.position));
    let Some(foe) = in_line.or(near.next()) else { return false };
    let (hero, place) = (now.hero, now.place_of(foe));
    let (bearing, gap) = (Angle::along(place - hero.position), distance(place, hero.position));
    let can_swing = in_line.is_some() && now.world.field().has_spoon && hero.spoon.is_ready();
    let is_chased = now.objective == Objective::Chase(foe.seat);
    if can_swing && gap < SWINGING_RANGE && (now.mood.is_keen || is_chased) {
        let turning_ticks = if hero.facing.is_within(FRONT, bearing) { 0 } else { 3 };
        (orders.face, orders.swing_in) = (Some(bearing), Some(turning_ticks));
        return true;
    } else if can_swing
        && now.mood.is_wary
        && foe.is_attacking
        && now.objective != Objective::Outlast
    {
        // A pellet from so near comes too soon to be answered, so it swings on trust.
        orders.swing_in = Some(0);
    }
    if in_line.is_some()
        && errand == Errand::Hunt
        && !is_chased
        && gap < CIRCLING_RANGE
        && now.mood.is_cunning
    {
        orders.run = Some(bearing + now.mood.aside);
    }
    let is_handy =
        now.mood.is_cunning || orders.run.is_none_or(|run| run.is_within(FRONT, bearing));
    if now.mood.is_keen && is_handy && !foe.is_safe && !hero.has_gold {
        let lead = |ticks| place + foe.velocity * if now.mood.is_cunning { ticks } else { 0 };
        // A straight pellet does no harm under Ricochet, and gives a foe something to swat.
        let is_futile = now.objective == Objective::Outlast && now.mood.is_cunning;
        if hero.shell_reload == 0
            && (distance(lead(LOB.1), hero.position) - SHELL_RANGE).abs() < LOB.0
            && now.objective != Objective::Outlast
        {
            aim_at(lead(LOB.1), Buttons::B, orders, now);
        } else if in_line.is_some() && !is_futile && hero.pellet_wait < RELOADED {
            aim_at(lead(gap / PELLET_SPEED / 2), Buttons::A, orders, now);
        }
    }
    in_line.is_some()
}

/// What else is in its way: a trooper, a gun that keeps the goal shut, or a hedge before `waypoint`.
#[inline(never)]
pub fn on_the_rest(orders: &mut Orders, errand: Errand, waypoint: Option<Point>, now: &Situation) {
    let (world, hero) = (now.world, now.hero);
    let gun = || {
        let standing = world.guns().iter().filter(|gun| gun.is_mortal() && !gun.is_destroyed());
        let (gap, gun) = standing
            .map(|gun| (distance(gun.position, hero.position), gun))
            .min_by_key(|it| it.0)?;
        fight::attack_on(gun, hero, true, world).filter(|_| gap < GUN_RANGE)
    };
    // It walks on now and then, in case it cannot harm the gun from where it stands.
    let stands_to_fight = errand == Errand::Guns && world.ticks() % 128 < 100;
    let quarry = (!world.troopers().is_empty()).then(|| fight::trooper(world, hero)).flatten();
    let quarry = quarry
        .or_else(|| stands_to_fight.then(gun)?)
        .or_else(|| fight::hedge(world, now.grid, waypoint?));
    if let Some(Quarry { position, weapons, stands, .. }) = quarry {
        (orders.face, orders.held) = (Some(Angle::along(position - hero.position)), weapons);
        orders.run = orders.run.filter(|_| !stands);
    }
}
