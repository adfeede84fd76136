//! The sweeper: a torch whose beam goes round and round, and burns whoever it meets, friend or foe. Nothing harms
//! it and no goal waits for it, so a puzzle that lives on its beam can always be tried again.

use maze::{Kind, MAX_TROOPERS, Thing};

use super::gun::{Gun, GunKind, TURRET};
use crate::game::angle::Angle;
use crate::game::bodies::{Form, MAX_LARGE, Who};
use crate::game::collision::{Barrier, Walls};
use crate::game::combat::Combatants;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::{Force, Harm, Hit, Targets};
use crate::game::shots::CHEST_HEIGHT;
use crate::game::sleep::members;
use crate::game::units::{Point, Rect};

/// How far the beam reaches: two and a half cells.
pub const BEAM_LENGTH: i32 = maze::SWEEPER_REACH;
/// How far it turns in a tick. A hero can outrun even its tip.
pub const TURN_RATE: Angle = Angle::from_degrees(1);
/// It burns whatever has its middle this near its line.
pub const BEAM_REACH: i32 = 75;
const LIT_WITHIN: i32 = 4200;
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

/// Lights the beams of the sweepers that a hero is near. The others only turn.
#[inline(never)]
pub(crate) fn burn(all: &mut Combatants, field: &mut Field) {
    let cue = |cue| EventKind::Toy(Kind::Thing(Thing::Sweeper), cue);
    for index in members(all.guns.sweepers) {
        let gun = &mut all.guns.all[index];
        let (source, torch, spin) = (gun.who(), gun.position, spin_of(gun));
        let near = Rect::around(torch, LIT_WITHIN);
        if !all.players.iter().any(|player| near.contains(player.position)) {
            gun.beam = 0;
            continue;
        }
        let length = beam_length(torch, gun.heading, &field.walls);
        gun.beam = length as i16;
        if !field.is_running() {
            continue;
        }
        let (heading, touches) = (gun.heading, touches(gun.heading, length));
        let middle = torch + heading.offset(length / 2);
        let search = length / 2 + BEAM_REACH;
        let large = field.bodies.around(middle, search).map(|(body, _)| body);
        let large = large.filter(|body| matches!(body.form, Form::Walking | Form::Solid));
        let crowd = field.bodies.crowd.around(middle, search).map(|near| {
            (Who::Trooper(near.id as u8), middle + Point::from_units(near.dx, near.dz))
        });
        let is_burnt = |&(who, place): &(Who, Point)| {
            let (east, south) = (place - torch).units();
            who != source && touches(east, south, BEAM_REACH)
        };
        // Victims are listed first, since harming them changes the index.
        let mut victims = heapless::Vec::<_, { MAX_LARGE + MAX_TROOPERS }>::new();
        victims.extend(large.map(|body| (body.who, body.position)).chain(crowd).filter(is_burnt));
        for &(who, place) in &victims {
            // Its victim is thrown out behind it.
            let (at, heading) = (place.at_height(CHEST_HEIGHT), heading.turned(-90 * spin));
            if all.hit(who, &Hit { force: Force::Burn, source, at, heading }, field) != Harm::None {
                field.events.report(cue(Cue::Start), at, who.player());
            }
        }
        // It hums half a second before it would reach a hero who stood still.
        let soon = heading.turned(30 * spin);
        for player in all.players.iter().filter(|player| player.is_playing()) {
            let offset = player.position - torch;
            if offset.length_squared() < (BEAM_LENGTH + 200).pow(2)
                && (0..spin.abs()).contains(&soon.turn_to(Angle::along(offset)))
                && field.walls.in_line_of_fire(torch, player.position)
            {
                field.events.report(cue(Cue::Pulse), torch.at_height(0), Some(player.index));
            }
        }
    }
}
