//! A rival's answer to shots and beams: a swat if it has a spoon, and otherwise a step aside.

use super::THINKING_TICKS;
use super::hands::Orders;
use super::situation::Situation;
use crate::bot::reckon;
use crate::game::blasts::BLAST_RADIUS;
use crate::game::guns::Gun;
use crate::game::guns::sweeper::{BEAM_LENGTH, spin_of};
use crate::game::shots::{Shot, ShotKind};
use crate::game::spoon::{SPOON_REACH, SWEET_TICKS};
use crate::game::{Angle, Point, Rect};

/// It watches this many shots, from this near.
const ATTENTION: usize = 10;
const WATCH_RANGE: i32 = 640;
/// A pellet that will pass this near is a threat, and so is a shell that will land this far outside its blast.
const GRAZE: i32 = 150;
const BLAST_MARGIN: i32 = 70;
/// A gun's wind-up, or a bounce, is this many ticks' warning.
const WARNING_TICKS: u8 = 16;
/// It keeps this far from a sweeper's beam, and further where that moves fast.
const SWEEP: i32 = 380;
/// It looks this far along its way for the end of the shade.
const STRIDE: i32 = 300;
/// Before a beam it makes for this distance from the torch, where the beam is slow and no outer wall stops it.
const ORBIT: i32 = 500;

/// Changes `orders` if a shot that it has noticed is about to hit it.
#[inline(never)]
pub fn against_shots(orders: &mut Orders, now: &Situation) {
    let (field, hero) = (now.world.field(), now.hero);
    let mut soonest: Option<(i32, &Shot, bool)> = None;
    for shot in now.world.shots_in(Rect::around(hero.position, WATCH_RANGE)).take(ATTENTION) {
        let is_foretold = shot.bounces > 0 || shot.owner().is_none();
        let shown_for = shot.age.saturating_add(u8::from(is_foretold) * WARNING_TICKS);
        if shown_for < now.temper.late || !field.is_hostile(shot.source, now.seat) {
            continue;
        }
        if shot.kind == ShotKind::Shell {
            let bound_for = hero.position + hero.velocity * i32::from(shot.life - shot.age) / 2;
            if reckon::distance(bound_for, shot.landing()) < BLAST_RADIUS + BLAST_MARGIN {
                orders.run = Some(Angle::along(hero.position - shot.landing()));
            }
        } else if let Some((ticks, is_to_its_right)) =
            approach(hero.position - shot.position, shot.velocity - hero.velocity)
            && soonest.is_none_or(|it| ticks < it.0)
        {
            soonest = Some((ticks, shot, is_to_its_right));
        }
    }
    let is_unhindered = |it: &(i32, &Shot, bool)| now.has_line_to(it.1.position);
    let Some((ticks, shot, is_to_its_right)) = soonest.filter(is_unhindered) else { return };
    if field.has_spoon && hero.spoon.is_ready() {
        let wait = (ticks - i32::from(SWEET_TICKS) / 2).max(0);
        orders.swing_in = (wait < THINKING_TICKS as i32).then_some(wait as u8);
    } else {
        let quarter = i32::from(Angle::QUARTER.0);
        let turn = if is_to_its_right { quarter } else { -quarter };
        orders.run = Some(Angle::along(shot.velocity).turned(turn));
    }
}

/// If something that closes by `step` will graze what lies at `offset` from it: the ticks until it is in the
/// spoon's reach, and whether it has that on its right.
fn approach(offset: Point, step: Point) -> Option<(i32, bool)> {
    let (along, across) = reckon::along_and_across(offset, step);
    let (x, z) = step.units();
    let speed = reckon::rough_length(x, z).max(1);
    (along > 0 && across.abs() < GRAZE * speed)
        .then(|| ((along / speed - SPOON_REACH) / speed, across > 0))
}

/// Changes `orders` if it is heating up in a lamp's beam, or a sweeper's is coming round.
#[inline(never)]
pub fn against_beams(orders: &mut Orders, now: &Situation) {
    let (beams, position) = (&now.world.toys().beams, now.hero.position);
    if beams.heat[now.seat] > now.temper.late
        && let Some(leg) = beams.all.iter().find_map(|beam| beam.leg_at(position))
    {
        orders.run = Some(Angle::along(leg.to - leg.from) + now.mood.aside);
    }
    let is_near = |place| reckon::distance(place, position) < BEAM_LENGTH + GRAZE;
    if let Some(sweeper) = now.world.sweepers().find(|it| is_near(it.position)) {
        against_a_sweeper(sweeper, orders, now);
    }
}

/// It runs on before the beam, and neither catches that up from behind nor steps out of the shade into it.
#[inline(never)]
fn against_a_sweeper(sweeper: &Gun, orders: &mut Orders, now: &Situation) {
    let (position, spin) = (now.hero.position, spin_of(sweeper).signum());
    let offset = position - sweeper.position;
    let (along, across) = reckon::along_and_across(offset, sweeper.heading.offset(256));
    let (along, ahead) = (along / 256, across * spin / 256);
    let is_lit = |place| now.world.walls().in_line_of_fire(place, sweeper.position);
    if along < -GRAZE
        || !(-SWEEP..SWEEP + along / 2).contains(&ahead)
        || !(is_lit(position) || orders.run.is_some_and(|it| is_lit(position + it.offset(STRIDE))))
    {
        return;
    }
    let round = |way: Angle, degrees| way.turned(spin * i32::from(Angle::from_degrees(degrees).0));
    orders.run = if ahead > 0 {
        Some(round(Angle::along(offset), 90 + ((along - ORBIT) / 9).clamp(-20, 60)))
    } else {
        orders.run.filter(|it| !it.is_within(Angle::QUARTER, round(sweeper.heading, 90)))
    };
}
