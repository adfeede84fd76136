//! A run down a lane, from the middle of one cell to that of the next, and what it does to all that it meets.

use maze::{Edge, Kind, LONGEST_CHARGE, MAX_TROOPERS, Maze, Position, Ray, Side, Thing, Traits};
use serde::Serialize;

use crate::game::bodies::{MAX_LARGE, Who};
use crate::game::combat::Combatants;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::guns::RECOIL_TICKS;
use crate::game::hits::{Force, Hit, Targets};
use crate::game::player::flight::arc;
use crate::game::shots::CHEST_HEIGHT;
use crate::game::toys::hedges::{self, HEDGE};
use crate::game::toys::springs::SPRING;
use crate::game::zones::{GRID, Map, heading_of};
use crate::game::{Angle, Point, Rect};

/// Its cues are `Start` as it marks its lane, `Pulse` at each step, and `Stop` as it meets a wall.
pub const CHARGER: Kind = Kind::Thing(Thing::Charger(Side::East));

/// For [`Maze::charge`] and its like.
pub(super) fn bars(field: &Field) -> impl Fn(Position, Side, Traits) -> bool {
    |grid, side, traits| field.edges.at(grid, side).is(traits)
}

/// It tramples whatever is this near its middle, along both axes. That leaves no room in a corridor.
pub const TRAMPLING_REACH: i32 = 190;
const LEAP_TICKS: u8 = 30;
/// Its victims are thrown this far to one side of its way.
const ASIDE: Angle = Angle::from_degrees(65);

/// How something runs.
pub(super) struct Gait {
    pub ticks_a_cell: u8,
    /// If hedges stand up to it, its pace once it has had to push through one.
    pub after_a_hedge: Option<u8>,
}

pub(super) const CHARGE: Gait = Gait { ticks_a_cell: 12, after_a_hedge: None };

#[derive(Clone, Copy, Serialize)]
pub struct Run {
    /// The step that it is taking, and the one after that.
    #[serde(skip)]
    pub ray: Ray,
    #[serde(skip)]
    next: Ray,
    /// Ticks into this step, and those that it takes. None before it is begun.
    tick: u8,
    length: u8,
    pub steps: u8,
    /// Whether a hedge has taken the force out of it.
    pub is_slowed: bool,
}

impl From<Ray> for Run {
    fn from(ray: Ray) -> Self {
        Self { ray, next: ray, tick: 0, length: 0, steps: 0, is_slowed: false }
    }
}

impl Run {
    /// Where it has got to, and how far off the floor that is.
    pub(super) fn place(&self, map: Map) -> (Point, i32) {
        let from = map.centre_of(self.ray.cell);
        if self.length == 0 {
            return (from, 0);
        }
        let gone =
            (map.centre_of(self.next.cell) - from) * i32::from(self.tick) / i32::from(self.length);
        (from + gone, if self.is_leap() { arc(self.tick, self.length) } else { 0 })
    }

    fn is_leap(&self) -> bool {
        self.ray.cell.steps_to(self.next.cell) > 1
    }

    /// One tick of the run of that gun. Returns false as it ends.
    pub(super) fn go_on(
        &mut self,
        gun: u8,
        gait: &Gait,
        maze: &Maze,
        all: &mut Combatants,
        field: &mut Field,
    ) -> bool {
        if self.length == 0 && !self.begin_step(gait, maze, field) {
            let wall = hedges::middle_of(self.ray.cell, self.ray.heading, field.map);
            field.events.report(
                EventKind::Toy(CHARGER, Cue::Stop),
                wall.at_height(CHEST_HEIGHT),
                None,
            );
            all.guns.all[usize::from(gun)].recoil = RECOIL_TICKS;
            all.guns.stir(gun);
            return false;
        }
        self.tick += 1;
        if let (place, 0) = self.place(field.map) {
            trample(Who::Gun(gun), place, heading_of(self.ray.heading), all, field);
        }
        if self.tick == self.length {
            *self = Self { ray: self.next, tick: 0, length: 0, steps: self.steps + 1, ..*self };
        }
        true
    }

    fn begin_step(&mut self, gait: &Gait, maze: &Maze, field: &mut Field) -> bool {
        let next = maze.charge_on(self.ray, &field.mirrors.slants, &bars(field));
        let Some(next) = next.filter(|_| self.steps < LONGEST_CHARGE) else { return false };
        let (Ray { cell, heading }, here) =
            (self.ray, field.map.centre_of(self.ray.cell).at_height(0));
        self.next = next;
        if let Some((side, _)) = maze.landing(cell) {
            (self.ray.heading, self.length) = (side, LEAP_TICKS);
            field.events.report(EventKind::Toy(SPRING, Cue::Start), here, None);
            return true;
        }
        if gait.after_a_hedge.is_none() {
            hedges::cut(cell, heading, field);
        } else if field.edges.at(cell, heading) == Edge::Hedge {
            self.is_slowed = true;
            let hedge = hedges::middle_of(cell, heading, field.map).at_height(CHEST_HEIGHT);
            field.events.report(EventKind::Toy(HEDGE, Cue::Pulse), hedge, None);
        }
        self.length = gait.after_a_hedge.filter(|_| self.is_slowed).unwrap_or(gait.ticks_a_cell);
        field.events.report(EventKind::Toy(CHARGER, Cue::Pulse), here, None);
        true
    }
}

fn trample(source: Who, place: Point, way: Angle, all: &mut Combatants, field: &mut Field) {
    // Victims are listed first, since harming them changes the index.
    let mut victims = heapless::Vec::<_, { MAX_LARGE + MAX_TROOPERS }>::new();
    for (who, at) in field.bodies.standing_in(Rect::around(place, GRID / 2)) {
        // A trooper is small enough to stand where a hero could not, and is swept up all the same.
        if !matches!(who, Who::Trooper(_)) && !Rect::around(place, TRAMPLING_REACH).contains(at) {
            continue;
        }
        let is_to_the_left = way.turn_to(Angle::along(at - place)) < 0;
        victims.push((who, is_to_the_left)).ok();
    }
    for &(who, is_to_the_left) in victims.iter().filter(|victim| victim.0 != source) {
        let heading = if is_to_the_left { way - ASIDE } else { way + ASIDE };
        all.hit(
            who,
            &Hit { force: Force::Charge, source, at: place.at_height(CHEST_HEIGHT), heading },
            field,
        );
    }
}
