//! Conveyors: floors that carry heroes, troopers, guns on the ground, and shells that land on them.

use maze::{Floor, Kind, MAX_GUNS, MAX_TROOPERS, Maze, Side, Traits};
use serde::Serialize;

use super::toy::Toy;
use crate::game::angle::Angle;
use crate::game::bodies::{MAX_LARGE, Who};
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::setup::PlayerSet;
use crate::game::shots::{MAX_SHOTS, Shot, ShotKind, Shots};
use crate::game::units::{Fixed, Point};
use crate::game::zones::{GRID, heading_of};

const BELT: Floor = Floor::Conveyor(Side::East);
/// Units a tick.
pub const BELT_SPEED: i32 = BELT.row().speed as i32;
/// A shell rides this many grids at most, so that a loop does not keep it for ever.
pub const LONGEST_RIDE: u8 = 12;

const CLACK_TICKS: u32 = 20;
/// The height of a riding shell's middle, and how near a grid's centre a wall stops it.
const SHELL_HEIGHT: i32 = 55;
const SHELL_STOP: i32 = 220;

/// Who is to be carried in a tick, and towards which side.
type Loads = heapless::Vec<(Who, Angle), { MAX_LARGE + MAX_TROOPERS }>;

/// Its cues are `Start` as a hero steps on, and `Pulse` as one rides.
#[derive(Clone, Serialize)]
pub struct Conveyors {
    pub are_present: bool,
    riders: PlayerSet,
    /// The way that each gun is being carried. It goes from one grid's centre to the next, so that it
    /// turns corners cleanly and ends up in the middle of a cell.
    loads: [Option<Angle>; MAX_GUNS],
}

impl Conveyors {
    pub const NONE: Self =
        Self { are_present: false, riders: PlayerSet(0), loads: [None; MAX_GUNS] };

    fn heading_of_gun(
        &mut self,
        gun: usize,
        at: Point,
        maze: &Maze,
        field: &Field,
    ) -> Option<Angle> {
        let (x, z) = (field.map.centre_of(field.map.grid_at(at)) - at).units();
        let is_short_of_centre = |heading: &Angle| {
            let (east, south) = heading.offset(1).units();
            x * east + z * south > BELT_SPEED / 2
        };
        let load = &mut self.loads[gun];
        // Past a centre, the floor there says the way: and so it does until the next grid begins.
        *load = load.filter(is_short_of_centre).or(belt_at(at, maze, field).map(heading_of));
        *load
    }

    fn find_loads(&mut self, loads: &mut Loads, maze: &Maze, field: &Field) {
        for body in field.bodies.large_standing() {
            let heading = match body.who {
                Who::Gun(gun) => self.heading_of_gun(gun.into(), body.position, maze, field),
                _ => belt_at(body.position, maze, field).map(heading_of),
            };
            heading.into_iter().for_each(|heading| _ = loads.push((body.who, heading)));
        }
        for (id, place) in field.bodies.crowd.all() {
            if let Some(side) = belt_at(place, maze, field) {
                loads.push((Who::Trooper(id as u8), heading_of(side))).ok();
            }
        }
    }

    fn carry(&mut self, loads: &Loads, targets: &mut dyn Targets, field: &mut Field) {
        let before = core::mem::take(&mut self.riders);
        let steps =
            [Angle::EAST, Angle::SOUTH, Angle::WEST, Angle::NORTH].map(|it| it.offset(BELT_SPEED));
        for &(who, heading) in loads {
            targets.carry(who, steps[usize::from(heading.0 / Angle::QUARTER.0)], field);
            let Some(player) = who.player() else { continue };
            self.riders.insert(player);
            if !before.contains(player) || field.ticks.is_multiple_of(CLACK_TICKS) {
                let cue = if before.contains(player) { Cue::Pulse } else { Cue::Start };
                let place = field.bodies.get(who).centre();
                field.events.report(EventKind::Toy(Kind::Floor(BELT), cue), place, Some(player));
            }
        }
    }
}

fn belt_at(place: Point, maze: &Maze, field: &Field) -> Option<Side> {
    if let Floor::Conveyor(side) = maze.cell(field.map.grid_under(place)?).floor {
        Some(side)
    } else {
        None
    }
}

fn take_on_shells(shots: &mut Shots, maze: &Maze, field: &Field) {
    // Riding shells live long, and must leave room in the pool for what is fired meanwhile.
    if shots.all.len() < MAX_SHOTS / 2 {
        let shells = shots.all.iter_mut().filter(|shot| shot.kind == ShotKind::Shell);
        let landing = shells.filter(|it| it.age + 1 == it.life && it.bounces < LONGEST_RIDE);
        landing.for_each(|shell| ride(shell, maze, field));
    }
}

/// Sends a shell that is about to land on a belt along to the next grid, or up to what is in the way.
fn ride(shell: &mut Shot, maze: &Maze, field: &Field) {
    let Some(side) = belt_at(shell.landing(), maze, field) else { return };
    let grid = field.map.grid_at(shell.landing());
    let is_blocked = field.edges.at(grid, side).is(Traits::STOPS_WALKERS);
    let end = field.map.centre_of(grid)
        + heading_of(side).offset(if is_blocked { SHELL_STOP } else { GRID });
    let ticks = (end - shell.position).length() / BELT_SPEED;
    if ticks > 2 {
        (shell.velocity, shell.age, shell.life) = ((end - shell.position) / ticks, 0, ticks as u8);
        (shell.altitude, shell.climb, shell.level) = (Fixed::from_units(SHELL_HEIGHT), 0, 0);
        shell.bounces += 1;
    }
}

impl Toy for Conveyors {
    fn reset(&mut self, maze: &Maze, _: &Field) {
        self.are_present =
            maze.positions().any(|it| matches!(maze.cell(it).floor, Floor::Conveyor(_)));
    }

    fn act(
        &mut self,
        maze: &Maze,
        targets: &mut dyn Targets,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        if !self.are_present || field.clock.ready > 0 {
            return;
        }
        // Loads are listed first, since carrying them changes the index.
        let mut loads = Loads::new();
        self.find_loads(&mut loads, maze, field);
        self.carry(&loads, targets, field);
        take_on_shells(shots, maze, field);
    }
}
