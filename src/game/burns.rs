//! What the sweepers' beams do to whoever they meet.

use maze::{Kind, MAX_TROOPERS, Thing};

use super::angle::Angle;
use super::bodies::{CHEST_HEIGHT, Form, MAX_LARGE, Who};
use super::combat::Combatants;
use super::events::{Cue, EventKind};
use super::field::Field;
use super::guns::sweeper::{BEAM_LENGTH, BEAM_REACH, beam_length, spin_of, touches};
use super::hits::{Force, Harm, Hit, Targets};
use super::sleep::members;
use super::units::{Point, Rect};

const LIT_WITHIN: i32 = 4200;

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
