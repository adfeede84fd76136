//! Major Pepper: swatted straight back until he has his lid, and then by way of the mirrors.

use flakehouse::game::guns::Gun;
use flakehouse::game::guns::pepper_mill::{LID, has_lid};
use flakehouse::game::{Angle, heading_of};
use maze::solver::{Abilities, Deed, Move};
use maze::{LANE_CELLS, Position, Ray, Side, Slants, Thing};

use super::spoon::{Stance, turn};
use crate::{Intent, Me, Progress, Skill};

/// It wants a shot to clear the lid by this much.
const MARGIN: Angle = Angle::from_degrees(10);
/// Until he has the lid, each player stands this far from him, on a side of their own.
const OPENING_RANGE: i32 = 1000;
/// A mirror to turn first weighs as much as this many cells of walking.
const TURNING_CELLS: u16 = 2;

#[derive(Default)]
pub struct PepperMill {
    stance: Stance,
    /// The lane that it means to swat down, and a mirror to turn first.
    line: Option<(Ray, Option<Position>)>,
    /// The count of turns that it last saw, and the tick at which it will have taken that in.
    seen: (u32, u32),
}

pub fn boss<'a>(me: &Me<'a>) -> Option<&'a Gun> {
    let is_him = |gun: &&Gun| gun.kind.thing == Thing::PepperMill && !gun.is_destroyed();
    me.world.guns().iter().filter(is_him).find(|gun| gun.lock.target().is_some())
}

/// Whether a friend with a better claim stands there. Two on one spot would jostle each other's aim.
fn is_taken(me: &Me, cell: Position) -> bool {
    let mut friends = me.world.players()[..me.seat].iter().filter(|it| it.is_playing());
    friends.any(|it| me.world.map().grid_at(it.position) == cell)
}

fn best_line(me: &Me, gun: &Gun) -> Option<(Ray, Option<Position>)> {
    let (field, own) = (me.world.field(), me.world.map().grid_at(gun.position));
    let lands = |ray: Ray, slants: &Slants| {
        let bearing = Angle::along(me.centre_of(ray.cell) - gun.position);
        let arrival = ray.flight(LANE_CELLS, &field.edges, slants).find(|it| it.cell == own);
        arrival
            .is_some_and(|it| !bearing.is_within(LID + MARGIN, heading_of(it.heading.opposite())))
    };
    let mirrors = field.mirrors.all.iter().filter(|_| me.leads && me.may(Abilities::TURN));
    let mut lines = Vec::new();
    for turned in [None].into_iter().chain(mirrors.map(|it| Some(it.grid))) {
        let mut slants = field.mirrors.slants.clone();
        turned
            .into_iter()
            .for_each(|cell| slants.set(cell, slants.at(cell).expect("it is a mirror").turned()));
        let stands = me
            .world
            .maze()
            .positions()
            .filter(|&cell| cell != own && slants.at(cell).is_none() && !is_taken(me, cell));
        let rays = stands.flat_map(|cell| Side::ALL.map(|heading| Ray { cell, heading }));
        lines.extend(rays.filter(|&ray| lands(ray, &slants)).map(|ray| (ray, turned)));
    }
    lines.into_iter().min_by_key(|&(ray, turned)| match turned {
        Some(mirror) => me.cell.steps_to(mirror) + TURNING_CELLS + mirror.steps_to(ray.cell),
        None => me.cell.steps_to(ray.cell),
    })
}

impl Skill for PepperMill {
    fn name(&self) -> &'static str {
        "Major Pepper"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Duel(cell) = step.deed else { return None };
        Some(me.gun_of(cell).map_or(Progress::Done, |_| Intent::WAIT.into()))
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let (gun, now, turns) = (boss(me)?, me.world.ticks(), me.world.field().mirrors.turns);
        if !has_lid(gun) || !me.may(Abilities::BANK) {
            let start = Angle::SOUTH.turned(me.seat as i32 * i32::from(Angle::QUARTER.0))
                + Angle::from_degrees(25);
            let place = gun.position + start.offset(OPENING_RANGE);
            return Some(self.stance.take(me, place, me.bearing_to(gun.position)));
        }
        if self.seen.0 != turns {
            (self.seen, self.line) = ((turns, now + me.senses.late), None);
        }
        self.line = self.line.filter(|(ray, _)| !is_taken(me, ray.cell));
        if self.line.is_none() && now >= self.seen.1 {
            self.line = best_line(me, gun);
            self.seen.1 = now + 30;
        }
        Some(match self.line {
            Some((_, Some(mirror))) => turn(me, mirror),
            Some((ray, None)) => {
                self.stance.take(me, me.centre_of(ray.cell), heading_of(ray.heading))
            }
            None => Intent::WAIT.facing(me.bearing_to(gun.position)),
        })
    }
}
