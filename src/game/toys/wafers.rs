//! Pits, and the wafer that covers some of them. Wafer crumbles behind a hero or under a blast, and soon bakes
//! again, so no way is ever lost for good.

use heapless::Vec;
use maze::{Floor, Kind, MAX_TROOPERS, Maze, Position};
use serde::Serialize;

use super::toy::Toy;
use crate::game::angle::Angle;
use crate::game::bodies::{MAX_LARGE, Who};
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::{Force, Harm, Hit, Targets};
use crate::game::holes::Grids;
use crate::game::setup::MAX_PLAYERS;
use crate::game::shots::Shots;
use crate::game::units::Point;

/// Ticks from the first footfall until a wafer crumbles, and until it is whole again.
pub const CRUMBLES_AT: u16 = 56;
pub const BAKED_AT: u16 = CRUMBLES_AT + 270;

/// More than four heroes and their shells can keep broken at once. Past this, wafer holds.
const MOST_BROKEN: usize = 96;
/// A hero returns to where it last stood this far from any wafer or pit.
const FIRM_MARGIN: i32 = 240;
/// A blast breaks the wafer that lies this near it.
const SHATTER: i32 = 130;
/// A trooper at the brink draws back this fast: enough to stop its march, but not its chase.
const FLINCH: i32 = 7;

/// A wafer that is cracking, or gone.
#[derive(Clone, Copy, Serialize)]
pub struct Broken {
    #[serde(skip)]
    pub grid: Position,
    pub age: u16,
}

/// A wafer's cues are `Start` as it cracks and `Stop` as it crumbles. A pit's is `Start` as something drops in.
#[derive(Clone, Serialize)]
pub struct Wafers {
    pub are_present: bool,
    pub broken: Vec<Broken, MOST_BROKEN>,
    /// The grids of those.
    pub cracked: Grids,
    /// Where each hero would leap back to.
    pub(in crate::game) firm_ground: [Point; MAX_PLAYERS],
}

impl Wafers {
    pub const NONE: Self = Self {
        are_present: false,
        broken: Vec::new(),
        cracked: Grids::NONE,
        firm_ground: [Point::ZERO; MAX_PLAYERS],
    };

    /// Ticks since the wafer of that grid was trodden on, unless it is whole.
    pub fn age_of(&self, grid: Position) -> Option<u16> {
        self.broken.iter().find(|it| it.grid == grid).map(|it| it.age)
    }

    /// Whether that was a whole wafer.
    fn crack(&mut self, grid: Position, maze: &Maze) -> bool {
        let cracks = maze.cell(grid).floor == Floor::Wafer
            && !self.cracked.contains(grid)
            && self.broken.push(Broken { grid, age: 0 }).is_ok();
        if cracks {
            self.cracked.set(grid, true);
        }
        cracks
    }

    fn age(&mut self, field: &mut Field) {
        self.broken.retain_mut(|Broken { grid, age }| {
            *age += 1;
            if *age == CRUMBLES_AT {
                field.holes.set(*grid, true);
                report(Floor::Wafer, Cue::Stop, field.map.centre_of(*grid), None, field);
            } else if *age == BAKED_AT {
                field.holes.set(*grid, false);
                self.cracked.set(*grid, false);
            }
            *age < BAKED_AT
        });
    }

    fn tread(&mut self, player: u8, place: Point, maze: &Maze, field: &mut Field) {
        let grid = field.map.grid_at(place);
        if self.crack(grid, maze) {
            report(Floor::Wafer, Cue::Start, place, Some(player), field);
        }
        // A floor that faces some way would send the hero straight back.
        let stays = maze.cell(grid).floor.facing().is_none();
        if stays && field.hollow.corners_in(place, FIRM_MARGIN, field.map) == 0 {
            self.firm_ground[usize::from(player)] = place;
        }
    }

    fn drop_in(&mut self, who: Who, place: Point, targets: &mut dyn Targets, field: &mut Field) {
        let (force, at) = (Force::Fall, place.at_height(0));
        let back = who.player().map_or(place, |player| self.firm_ground[usize::from(player)]);
        let hit = Hit { force, source: Who::NOBODY, at, heading: Angle::along(back - place) };
        let harm = targets.hit(who, &hit, field);
        if who.player().is_some() {
            targets.throw(who, back, field);
            // The way is ready for another try as the hero lands.
            let is_near = |it: &&mut Broken| {
                let home = field.map.grid_at(back);
                it.grid.steps_to(home) <= home.steps_to(field.map.grid_at(place)) + 1
            };
            let gone = self.broken.iter_mut().filter(is_near);
            gone.for_each(|it| it.age = it.age.max(BAKED_AT - 30));
        } else if harm == Harm::None {
            return;
        }
        report(Floor::Pit, Cue::Start, place, who.player(), field);
    }
}

fn report(floor: Floor, cue: Cue, place: Point, player: Option<u8>, field: &mut Field) {
    field.events.report(EventKind::Toy(Kind::Floor(floor), cue), place.at_height(0), player);
}

impl Toy for Wafers {
    fn reset(&mut self, _: &Maze, field: &Field) {
        self.are_present = !field.hollow.is_empty();
        for (player, place) in (0..field.setup.players).zip(&mut self.firm_ground) {
            *place = field.bodies.get(Who::Player(player)).position;
        }
    }

    fn act(&mut self, maze: &Maze, targets: &mut dyn Targets, _: &mut Shots, field: &mut Field) {
        if !self.are_present || field.clock.ready > 0 {
            return;
        }
        self.age(field);
        // They are listed first, since a fall changes the index.
        let is_over_a_hole =
            |place| field.map.grid_under(place).is_some_and(|grid| field.holes.contains(grid));
        let mut concerned = Vec::<_, { MAX_LARGE + MAX_TROOPERS }>::new();
        for body in field.bodies.large_standing() {
            if body.who.player().is_some() || is_over_a_hole(body.position) {
                concerned.push((body.who, body.position)).ok();
            }
        }
        for (id, place) in field.bodies.crowd.all() {
            if is_over_a_hole(place) {
                concerned.push((Who::Trooper(id as u8), place)).ok();
            }
        }
        for &(who, place) in &concerned {
            match who {
                _ if field.holes.swallow(place, field.map) => {
                    self.drop_in(who, place, targets, field)
                }
                Who::Player(player) => self.tread(player, place, maze, field),
                Who::Trooper(_) => {
                    let middle = field.map.centre_of(field.map.grid_at(place));
                    targets.carry(who, Angle::along(place - middle).offset(FLINCH), field);
                }
                Who::Gun(_) => {}
            }
        }
    }

    fn struck(&mut self, hit: &Hit, maze: &Maze, field: &mut Field) {
        if self.are_present && matches!(hit.force, Force::Blast { .. }) {
            for (east, south) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let grid =
                    field.map.grid_at(hit.at.ground() + Point::from_units(east, south) * SHATTER);
                self.crack(grid, maze);
                let wafer = self.broken.iter_mut().filter(|it| it.grid == grid);
                wafer.for_each(|it| it.age = it.age.max(CRUMBLES_AT - 1));
            }
        }
    }
}
