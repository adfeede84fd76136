//! Beams. A lamp's light goes down the lanes, round mirrors and through looking glasses and lenses. It burns enemies at
//! once, and a hero who lingers in it.

use heapless::Vec;
use maze::{Floor, Kind, MAX_LAMPS, MAX_LINKED, Maze, Position, Ray, Side, Thing};
use serde::Serialize;

use super::toy::Toy;
use crate::game::angle::Angle;
use crate::game::bodies::{Form, Who};
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::guns;
use crate::game::hits::{Force, Hit, Targets};
use crate::game::setup::MAX_PLAYERS;
use crate::game::shots::{CHEST_HEIGHT, Shots};
use crate::game::trace::{self, Leg};
use crate::game::units::{Point, Rect};

/// Whatever has its middle this near a beam's is in the light. That leaves room to pass in a corridor.
pub const BEAM_REACH: i32 = 100;
/// A hero who has been in the light for this long loses a heart. Out of it, a hero cools twice as fast.
pub const SCORCHING_TICKS: u8 = 54;
/// Its one cue is the `Pulse` of a hero or a reflection who is heating up.
pub const BEAM: Kind = Kind::Thing(Thing::Lamp(Side::East));
pub const SIZZLE_TICKS: u8 = 12;

/// A beam is drawn and burns for this many straight parts. It lights lenses however long it is.
const MOST_LEGS: usize = 40;
/// A beam is traced again after this many ticks, or after as many as there are lamps.
const TRACING_TICKS: usize = 4;
const MOST_VICTIMS: usize = 8;

#[derive(Clone, Serialize)]
pub struct Beam {
    /// Its lamp's place among the guns.
    pub gun: u8,
    #[serde(skip)]
    heading: Side,
    pub is_lit: bool,
    #[serde(skip)]
    pub legs: Vec<Leg, MOST_LEGS>,
    /// The lenses that it passes, a bit for each place among the switches.
    lenses: u32,
}

#[derive(Clone, Serialize)]
pub struct Beams {
    pub all: Vec<Beam, MAX_LAMPS>,
    /// How near each hero is to being scorched, in ticks.
    pub heat: [u8; MAX_PLAYERS],
    /// The cells of the switches, lenses among them.
    #[serde(skip)]
    switches: Vec<Position, MAX_LINKED>,
    /// The guns that light cannot burn, and so stops at: a bit for each.
    opaque: u32,
}

fn strip(Leg { from, to }: Leg) -> Rect {
    let ((from_x, from_z), (to_x, to_z)) = (from.units(), to.units());
    let (west, north) = (from_x.min(to_x), from_z.min(to_z));
    Rect { west, north, east: from_x.max(to_x) + 1, south: from_z.max(to_z) + 1 }.grown(BEAM_REACH)
}

impl Beam {
    /// The part of it that lights a place.
    pub fn leg_at(&self, place: Point) -> Option<Leg> {
        self.legs.iter().copied().find(|&leg| strip(leg).contains(place))
    }

    /// As it leaves its lamp.
    pub fn source(&self, field: &Field) -> Ray {
        let cell = field.map.grid_at(field.bodies.get(Who::Gun(self.gun)).position);
        Ray { cell, heading: self.heading }
    }

    fn burn(
        &self,
        who: Who,
        place: Point,
        heading: Angle,
        targets: &mut dyn Targets,
        field: &mut Field,
    ) {
        let (source, at) = (Who::Gun(self.gun), place.at_height(CHEST_HEIGHT));
        targets.hit(who, &Hit { force: Force::Burn, source, at, heading }, field);
    }
}

impl Beams {
    pub const NONE: Self =
        Self { all: Vec::new(), heat: [0; MAX_PLAYERS], switches: Vec::new(), opaque: 0 };

    /// The place among the beams of one that lights `place`, and the part of it that does.
    pub fn lighting(&self, place: Point) -> Option<(usize, Leg)> {
        self.all.iter().enumerate().find_map(|(index, beam)| Some((index, beam.leg_at(place)?)))
    }

    fn trace(&mut self, index: usize, maze: &Maze, field: &Field) {
        let Self { all, switches, opaque, .. } = self;
        let (source, Beam { legs, lenses, is_lit, .. }) =
            (all[index].source(field), &mut all[index]);
        legs.clear();
        *lenses = 0;
        let mut stops = |maze::Ray { cell, .. }| {
            if matches!(maze.cell(cell).floor, Floor::Lens(_)) {
                *lenses |= switches.iter().position(|&it| it == cell).map_or(0, |nth| 1 << nth);
            }
            let middle = Rect::around(field.map.centre_of(cell), 2 * BEAM_REACH);
            let is_solid = |gun: usize| field.bodies.get(Who::Gun(gun as u8)).form == Form::Solid;
            field.bodies.guns_in(middle).any(|gun| *opaque >> gun & 1 != 0 && is_solid(gun))
        };
        if *is_lit {
            trace::legs(field, source, &mut stops, &mut |leg| _ = legs.push(leg));
        }
    }

    fn burn_enemies(&self, index: usize, targets: &mut dyn Targets, field: &mut Field) {
        let (beam, is_running) = (&self.all[index], field.is_running());
        for &leg in beam.legs.iter().take_while(|_| is_running) {
            // They are listed first, since harming them changes the index.
            let mut victims = Vec::<_, MOST_VICTIMS>::new();
            let is_an_enemy = |&(who, _): &(Who, Point)| match who {
                Who::Gun(gun) => self.opaque >> gun & 1 == 0,
                _ => who.player().is_none(),
            };
            for victim in field.bodies.standing_in(strip(leg)).filter(is_an_enemy) {
                victims.push(victim).ok();
            }
            for &(who, place) in &victims {
                beam.burn(who, place, Angle::along(leg.to - leg.from), targets, field);
            }
        }
    }

    fn warm(&mut self, player: u8, targets: &mut dyn Targets, field: &mut Field) {
        let (who, seat) = (Who::Player(player), usize::from(player));
        let place = field.bodies.get(who).position;
        let is_there =
            |_: &_| field.bodies.standing_in(Rect::around(place, 1)).any(|it| it.0 == who);
        let Some((index, leg)) = self.lighting(place).filter(is_there) else {
            self.heat[seat] = self.heat[seat].saturating_sub(2);
            return;
        };
        self.heat[seat] += 1;
        if self.heat[seat] == SCORCHING_TICKS {
            // The hero is thrown out by the nearer side.
            let aside = Angle::along(leg.to - leg.from) + Angle::QUARTER;
            let is_nearer = aside.is_within(Angle::QUARTER, Angle::along(place - leg.from));
            self.heat[seat] = 0;
            self.all[index].burn(
                who,
                place,
                if is_nearer { aside } else { aside + Angle::HALF },
                targets,
                field,
            );
        } else if self.heat[seat].is_multiple_of(SIZZLE_TICKS) {
            field.events.report(
                EventKind::Toy(BEAM, Cue::Pulse),
                place.at_height(CHEST_HEIGHT),
                Some(player),
            );
        }
    }
}

impl Toy for Beams {
    fn reset(&mut self, maze: &Maze, field: &Field) {
        let guns = maze.things().filter(|&(_, thing)| guns::kind_of(thing).is_some());
        for (gun, (_, thing)) in (0..).zip(guns).take(maze::MAX_GUNS) {
            self.opaque |= u32::from(!thing.is(maze::Traits::GUN)) << gun;
            if let Thing::Lamp(heading) = thing {
                self.all
                    .push(Beam { gun, heading, is_lit: true, legs: Vec::new(), lenses: 0 })
                    .ok();
            }
        }
        if !self.all.is_empty() {
            self.switches.extend(maze.linked_floors().map(|it| it.0).take(MAX_LINKED));
            (0..self.all.len()).for_each(|index| self.trace(index, maze, field));
        }
    }

    /// The lamps take turns to be traced, one in each tick.
    fn act(&mut self, maze: &Maze, targets: &mut dyn Targets, _: &mut Shots, field: &mut Field) {
        if self.all.is_empty() {
            return;
        }
        let turn = field.ticks as usize % self.all.len().max(TRACING_TICKS);
        if turn < self.all.len() {
            self.trace(turn, maze, field);
            self.burn_enemies(turn, targets, field);
        }
        field.lit_lenses = self.all.iter().fold(0, |lit, beam| lit | beam.lenses);
        if field.is_running() {
            (0..field.setup.players).for_each(|player| self.warm(player, targets, field));
        }
    }
}
