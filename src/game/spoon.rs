//! The spoon. A swing sweeps all round the hero: it swats each hostile pellet that comes within reach the way
//! that the hero faces, and it turns a standing mirror or knocks back whoever is in front.
//!
//! The figures allow for a player who is a quarter of a second late. A pellet takes six ticks from the edge of
//! the reach to the hero, so a press may come at any time in some 24 ticks.

use heapless::Vec;

use super::aim;
use super::angle::Angle;
use super::bodies::{Form, Who};
use super::collision::WALL_HEIGHT;
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Hit, Targets};
use super::player::Player;
pub use super::player::swing::{SWATTING_TICKS, SWEET_TICKS, SWING_TICKS, Spoon, WINDED_TICKS};
use super::shots::{Shot, ShotKind, Shots};
use super::units::{Point, Rect};

/// A pellet this near the hero's middle is swatted.
pub const SPOON_REACH: i32 = 250;
/// A mirror whose middle is this near is turned.
pub const TURNING_REACH: i32 = 340;
/// The game stands still for this long after a well-timed swat: alone, and with others who did not earn it.
const PAUSE_TICKS: [u8; 2] = [5, 2];
/// What is this far to either side of the facing is in front.
const FRONT: Angle = Angle::from_degrees(75);
const KNOCKING_REACH: i32 = 300;

/// Whether `player` could swat that shot, were it within reach.
pub fn can_swat(player: &Player, shot: &Shot, field: &Field) -> bool {
    shot.kind == ShotKind::Pellet
        && shot.height_after(0) <= WALL_HEIGHT + SPOON_REACH / 2
        // A friend's swat can be passed on, once it has left them.
        && (field.is_hostile(shot.source, player.index.into())
            || shot.is_swatted() && shot.owner() != Some(player.index) && shot.age > 2 * SWEET_TICKS)
}

/// Aims once, and gives the pellet that `player` would make of each, by the gun that it began at.
pub fn swatter(player: &Player, is_sweet: bool, field: &Field) -> impl Fn(Option<u8>) -> Shot {
    let (heading, gun) = aim::assist(player, aim::LONG_SIGHT, field);
    let (who, chest) = (Who::Player(player.index), player.chest());
    move |first| aim::lifted(Shot::swatted(who, chest, heading, first, is_sweet), gun, field)
}

/// Whether a swing begun now would meet a pellet.
pub fn is_shot_coming(player: &Player, shots: &Shots, field: &Field) -> bool {
    let mut near = shots.in_rect(Rect::around(player.position, 3 * SPOON_REACH));
    near.any(|shot| {
        let places =
            (0..=SWATTING_TICKS.into()).step_by(3).map(|it| shot.position + shot.velocity * it);
        can_swat(player, shot, field) && { places }.any(|place| is_in_reach(player, place, field))
    })
}

fn is_in_reach(player: &Player, place: Point, field: &Field) -> bool {
    (place - player.position).length_squared() < SPOON_REACH * SPOON_REACH
        && field.walls.in_line_of_fire(player.position, place)
}

/// Swats for a player in mid-swing.
#[inline(never)]
pub(crate) fn swat(player: &mut Player, shots: &mut Shots, field: &mut Field) {
    let Some(age) = player.spoon.swing().filter(|&age| age < SWATTING_TICKS) else { return };
    let is_sweet = age < SWEET_TICKS;
    let met: Vec<usize, 8> = (shots.tiles.in_rect(Rect::around(player.position, SPOON_REACH)))
        .filter(|&id| can_swat(player, &shots.all[id], field))
        .filter(|&id| is_in_reach(player, shots.all[id].position, field))
        .take(8)
        .collect();
    if !met.is_empty() {
        let swatted = swatter(player, is_sweet, field);
        met.iter().for_each(move |&id| shots.replace(id, swatted(shots.all[id].first_gun())));
        player.spoon.follow_through();
        let place =
            (player.position + player.facing.offset(SPOON_REACH / 2)).at_height(player.chest().y);
        let kind = if is_sweet { EventKind::SwattedSweetly } else { EventKind::Swatted };
        field.events.report(kind, place, Some(player.index));
        if is_sweet {
            field.pause = PAUSE_TICKS[usize::from(field.setup.players > 1)];
        }
    }
}

/// The index of the mirror that a swing would turn, if no pellet is coming.
pub fn mirror_in_reach(player: &Player, field: &Field) -> Option<usize> {
    field.mirrors.all.iter().position(|it| is_in_front(player, it.position, TURNING_REACH, field))
}

fn is_in_front(player: &Player, place: Point, reach: i32, field: &Field) -> bool {
    let offset = place - player.position;
    offset.length_squared() < reach * reach
        && player.facing.is_within(FRONT, Angle::along(offset))
        && field.walls.in_line_of_fire(player.position, place)
}

/// What a swing does as it begins.
#[inline(never)]
pub(crate) fn strike(player: &Player, shots: &Shots, targets: &mut dyn Targets, field: &mut Field) {
    player.report(EventKind::SpoonSwung, field);
    // One who stands at a mirror to swat a shot into it does not mean to turn it.
    if let Some(mirror) = mirror_in_reach(player, field)
        && !is_shot_coming(player, shots, field)
    {
        field.mirrors.turn(
            mirror,
            player.facing,
            (field.ticks, Some(player.index)),
            &mut field.events,
        );
    }
    let (source, heading) = (Who::Player(player.index), player.facing);
    let at = (player.position + heading.offset(KNOCKING_REACH / 2)).at_height(player.chest().y);
    let hit = Hit { force: Force::Spoon, source, at, heading };
    field.strike(hit);

    // Victims are listed first, since harming them changes the index. Friends are spared.
    let is_fair = |who: Who| match who {
        Who::Player(other) => field.is_hostile(source, other.into()),
        Who::Gun(_) => field.bodies.get(who).form == Form::Solid,
        Who::Trooper(_) => true,
    };
    let victims: Vec<Who, 24> = (field
        .bodies
        .standing_in(Rect::around(player.position, KNOCKING_REACH)))
    .filter(|&(who, place)| is_fair(who) && is_in_front(player, place, KNOCKING_REACH, field))
    .map(|(who, _)| who)
    .take(24)
    .collect();
    for &who in &victims {
        targets.hit(who, &hit, field);
    }
    if !victims.is_empty() {
        field.events.report(EventKind::SpoonLanded, at, Some(player.index));
    }
}
