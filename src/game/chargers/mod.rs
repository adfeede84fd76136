//! Chargers: guns that are their own shot. One marks a lane, runs down it through all that is there, and digs its way
//! back to its post. So it is never lost, and a puzzle that needs it can always be tried again.

mod run;
pub mod stag_king;
mod state;

use heapless::Vec;
use maze::{Kind, MAX_GUNS, Maze, Ray, SCENT_CELLS, Side, Thing};
use serde::Serialize;

use self::run::bars;
pub use self::run::{CHARGER, Run, TRAMPLING_REACH};
pub use self::state::{Charger, DIGGING_TICKS, Mood};
use super::combat::Combatants;
use super::events::{Cue, EventKind};
use super::field::Field;
use super::guns::{Gun, Posture};
use super::shots::Shots;
use super::zones::{GRID, heading_of};
use super::{Angle, MAX_PLAYERS, Point};

pub const MARKING_TICKS: u8 = 60;
const DAZED_TICKS: u8 = 100;
/// How far below its usual height it is when it is out of sight.
pub const DEPTH: i32 = 240;
const TURNING_RATE: Angle = Angle::from_degrees(22);
/// It paws the ground as it marks its lane.
const PAWING_TICKS: u8 = 10;

#[derive(Clone, Serialize)]
pub struct Chargers(pub Vec<Charger, MAX_GUNS>);

impl Chargers {
    pub(super) const NONE: Self = Self(Vec::new());

    pub(super) fn reset(&mut self, guns: &[Gun], field: &Field) {
        for gun in guns {
            let is_king = gun.kind.thing == Thing::StagKing;
            if is_king || Kind::Thing(gun.kind.thing) == CHARGER {
                let heading = Side::ALL.into_iter().find(|&side| heading_of(side) == gun.facing);
                let post = Ray {
                    cell: field.map.grid_at(gun.home),
                    heading: heading.unwrap_or(Side::East),
                };
                let (gun, mood, run) = (gun.index, Mood::Waiting, Run::from(post));
                self.0.push(Charger { gun, is_king, mood, age: 0, run, quarry: 0, post }).ok();
            }
        }
    }

    #[inline(always)]
    pub(crate) fn act(
        &mut self,
        maze: &Maze,
        all: &mut Combatants,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        for charger in &mut self.0 {
            charger.act(maze, all, shots, field);
        }
    }
}

impl Charger {
    /// Shows `visit` each step that it has marked and has yet to take, with the one that it is taking.
    pub fn each_step_ahead(&self, maze: &Maze, field: &Field, visit: &mut dyn FnMut(Ray)) {
        if matches!(self.mood, Mood::Marking | Mood::Charging) {
            let left = usize::from(maze::LONGEST_CHARGE - self.run.steps) + 1;
            maze.charge(self.run.ray, &field.mirrors.slants, &bars(field))
                .take(left)
                .for_each(visit);
        }
    }

    fn begin(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, 0);
    }

    #[inline(never)]
    fn act(&mut self, maze: &Maze, all: &mut Combatants, shots: &mut Shots, field: &mut Field) {
        self.age = self.age.saturating_add(1);
        if self.is_king {
            return stag_king::act(self, maze, all, shots, field);
        }
        match self.mood {
            // They take turns to sniff.
            Mood::Waiting if !field.is_turn_of(usize::from(self.gun) % MAX_PLAYERS) => {
                return self.keep_still(all, field);
            }
            Mood::Waiting => {
                if let Some((quarry, heading)) = self.sniff(maze, all, field) {
                    (self.quarry, self.run) = (quarry, Run::from(Ray { heading, ..self.post }));
                    self.mark(all, field);
                }
            }
            Mood::Marking if self.age == MARKING_TICKS => self.begin(Mood::Charging),
            Mood::Charging if !self.run.go_on(self.gun, &run::CHARGE, maze, all, field) => {
                self.begin(Mood::Dazed)
            }
            Mood::Dazed if self.age == DAZED_TICKS => self.begin(Mood::Digging),
            Mood::Digging if self.age == DIGGING_TICKS => {
                self.run = Run::from(self.post);
                self.begin(Mood::Rising);
            }
            Mood::Rising if self.age == DIGGING_TICKS => self.begin(Mood::Waiting),
            _ => {}
        }
        self.pose(self.run.place(field.map), all, field);
    }

    /// It digs its heels in against a conveyor.
    fn keep_still(&self, all: &mut Combatants, field: &mut Field) {
        let post = field.map.centre_of(self.post.cell);
        if all.guns.all[usize::from(self.gun)].position != post {
            self.pose((post, 0), all, field);
        }
    }

    /// A hero ahead of it or to one side, and that side.
    fn sniff(&self, maze: &Maze, all: &Combatants, field: &Field) -> Option<(u8, Side)> {
        let post = field.map.centre_of(self.post.cell);
        let mut heroes = all.players.iter().filter(|hero| hero.is_on_foot() && field.is_running());
        heroes.find_map(|hero| {
            let (east, south) = (hero.position - post).units();
            if east.abs().min(south.abs()) > GRID / 2
                || east.abs().max(south.abs()) > GRID * (SCENT_CELLS as i32 + 1)
            {
                return None;
            }
            let (grid, bars) = (field.map.grid_at(hero.position), bars(field));
            let is_in_line = |&heading: &Side| {
                heading != self.post.heading.opposite()
                    && maze
                        .scent(Ray { heading, ..self.post }, &bars)
                        .take(SCENT_CELLS)
                        .any(|it| it == grid)
            };
            Some((hero.index, Side::ALL.into_iter().find(is_in_line)?))
        })
    }

    fn mark(&mut self, all: &mut Combatants, field: &mut Field) {
        self.begin(Mood::Marking);
        all.cameras[usize::from(self.quarry)].glance_at(self.gun);
        let place = all.guns.all[usize::from(self.gun)].centre();
        field.events.report(EventKind::Toy(CHARGER, Cue::Start), place, Some(self.quarry));
    }

    /// Puts its gun at that place and that far off the floor, as its mood has it.
    fn pose(&self, (place, leap): (Point, i32), all: &mut Combatants, field: &mut Field) {
        let gun = &mut all.guns.all[usize::from(self.gun)];
        let dug = DEPTH * i32::from(self.age) / i32::from(DIGGING_TICKS);
        let (posture, lift) = match self.mood {
            Mood::Waiting | Mood::Panting => (Posture::Attacking, 0),
            Mood::Charging if leap > 0 => (Posture::Away, leap),
            Mood::Charging => (Posture::Attacking, i32::from(self.age % 6) * 6),
            Mood::Marking => (Posture::Rearing, 0),
            Mood::Dazed => (Posture::Sunk, 0),
            Mood::Digging => (Posture::Away, -dug),
            Mood::Tunnelling => (Posture::Away, -DEPTH),
            Mood::Rising => (Posture::Away, dug - DEPTH),
        };
        gun.position = place;
        gun.home = if self.is_king { place } else { field.map.centre_of(self.post.cell) };
        (gun.posture, gun.height) = (posture, (gun.kind.altitude + lift) as i16);
        gun.heading = match self.mood {
            Mood::Digging => gun.heading + TURNING_RATE,
            _ => gun.heading.toward(heading_of(self.run.ray.heading), TURNING_RATE),
        };
        if self.mood == Mood::Marking {
            gun.position -=
                gun.heading.offset(i32::from(self.age % PAWING_TICKS) * 4 + i32::from(self.age));
        }
        field.bodies.place(gun.body());
    }
}
