//! What a map shows besides the marks. Ranges and flights come from the game's own rules.

use std::f32::consts::TAU;

use flakehouse::game::guns::Gun;
use flakehouse::game::shots::Shot;
use flakehouse::game::trace::{self, Leg, LineOfFire};
use flakehouse::game::troopers::CHASE_RANGE;
use flakehouse::game::{Angle, GRID, Point, Setup, World};
use maze::{Aim, Maze, Position, Ray, SWEEPER_REACH, Side, Thing, Traits};

use crate::crowding;

/// Cells east and south of the maze's north-west corner.
pub type Place = (f32, f32);
/// Places, joined in turn.
pub type Line = Vec<Place>;

/// The lines of sight that outline a range.
const OUTLINE: u32 = 192;

/// Shapes to draw over a maze, as things stand when a game begins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlays {
    /// The outline of the ground on which each enemy notices a player. Crowds come first, and then the largest guns.
    pub ranges: Vec<(Thing, Line)>,
    /// The lines along which guns fire, with `aim: lanes`.
    pub lanes: Vec<Line>,
    /// A popper's fire, a gun's shots that meet a mirror, and the lanes that standing mirrors join.
    pub bounces: Vec<Line>,
    /// The lamps' light.
    pub beams: Vec<Line>,
    /// From each spring to where it throws.
    pub throws: Vec<Line>,
    /// From each switch to its doors, and from each looking glass to its pair.
    pub links: Vec<Line>,
    /// The cells that hold too much: see [`crowding`].
    pub crowded: Vec<Position>,
}

pub(crate) fn centre(cell: Position) -> Place {
    (f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}

impl Overlays {
    /// Those of any maze, even one that cannot be played.
    pub fn of(maze: &Maze) -> Self {
        let crowded = crowding(maze).map(|it| it.cells).unwrap_or_default();
        let mut overlays = Self { crowded, ..Self::default() };
        overlays.add_links(maze);
        for cell in maze.positions().filter(|&cell| maze.cell(cell).troopers() > 0) {
            let outline = sight(maze, centre(cell), OUTLINE, |_| CHASE_RANGE, true);
            overlays.ranges.push((Thing::Troopers(1), outline));
        }
        let Some(world) = world_of(maze) else { return overlays };
        let mut guns: Vec<_> = world.guns().iter().collect();
        guns.sort_by_key(|gun| -gun.kind.half_size);
        guns.into_iter().for_each(|gun| overlays.add_gun(gun, &world));
        overlays.add_lanes_of_mirrors(&world);
        overlays
    }

    fn add_links(&mut self, maze: &Maze) {
        for (cell, side, link) in maze.linked_edges() {
            let ((x, y), (east, south)) = (centre(cell), side.offset());
            let door = (x + f32::from(east) / 2.0, y + f32::from(south) / 2.0);
            let floors = maze.linked_floors().filter(|floor| floor.1 == link);
            self.links.extend(floors.take(maze::MAX_LINKED).map(|it| vec![centre(it.0), door]));
        }
        self.links.extend(maze.glasses().pairs().iter().map(|pair| pair.1.map(centre).into()));
        let throw = |cell| Some(vec![centre(cell), centre(maze.landing(cell)?.1)]);
        self.throws.extend(maze.positions().filter_map(throw));
    }

    fn add_gun(&mut self, gun: &Gun, world: &World) {
        let (maze, kind, eye) = (world.maze(), gun.kind, place(world, gun.home));
        let range = |heading: Angle| match kind.thing {
            Thing::Sweeper => SWEEPER_REACH,
            _ if (kind.notices)(gun, heading.offset(GRID)) => kind.range,
            _ => 0,
        };
        let cell = world.map().grid_at(gun.home);
        let facing = Ray { cell, heading: flakehouse::game::zones::side_nearest(gun.facing) };
        match kind.thing {
            Thing::Lamp(_) => return self.beams.extend(down_the_lanes(world, facing, |_| false)),
            Thing::Popper(_) => {
                let slants = maze.slants();
                let flight = facing.flight(maze::LANE_CELLS, maze.edges(), &slants);
                let mut cells_left = flight.count();
                let is_spent = |cell| {
                    cells_left = cells_left.saturating_sub(1);
                    cells_left == 0 || maze.cell(cell).things().any(|it| it.is(Traits::GUN))
                };
                return self.bounces.extend(down_the_lanes(world, facing, is_spent));
            }
            _ => self.ranges.push((kind.thing, sight(maze, eye, OUTLINE, range, !kind.flies()))),
        }
        if !kind.thing.is(Traits::GUN | Traits::STOPS_WALKERS) {
            return;
        }
        if maze.settings.aim == Aim::Lanes {
            self.lanes
                .extend(sight(maze, eye, 8, range, true).into_iter().map(|end| vec![eye, end]));
        }
        for heading in headings(8).filter(|&heading| range(heading) > 0) {
            let line =
                LineOfFire::of(Shot::pellet(gun.who(), gun.centre(), heading), world.field());
            if line.corners.len() > 2 {
                self.bounces.extend(line.legs().map(|leg| line_of(world, leg)));
            }
        }
    }

    /// Each lane is followed as far as the next mirror, and drawn once.
    fn add_lanes_of_mirrors(&mut self, world: &World) {
        let slants = world.maze().slants();
        for (cell, _) in world.maze().mirrors().take(maze::MAX_MIRRORS) {
            for heading in Side::ALL {
                for line in
                    down_the_lanes(world, Ray { cell, heading }, |it| slants.at(it).is_some())
                {
                    let is_drawn = |other: &Line| *other == line || *other == [line[1], line[0]];
                    if !self.bounces.iter().chain(&self.beams).any(is_drawn) {
                        self.bounces.push(line);
                    }
                }
            }
        }
    }
}

/// A world needs a start, so a maze without one is lent one, wherever there is room.
fn world_of(maze: &Maze) -> Option<Box<World>> {
    let mut maze = maze.clone();
    if maze.census().starts == 0 {
        maze.positions().find(|&cell| maze.add_thing(cell, Thing::Start))?;
    }
    Some(Box::new(World::new(&maze, Setup::SOLO)))
}

fn place(world: &World, point: Point) -> Place {
    let ((x, z), bounds) = (point.units(), world.map().bounds());
    ((x - bounds.west) as f32 / GRID as f32, (z - bounds.north) as f32 / GRID as f32)
}

fn line_of(world: &World, leg: Leg) -> Line {
    vec![place(world, leg.from), place(world, leg.to)]
}

/// The straight parts of a line that ends where `stops` says, or on something that nothing destroys.
fn down_the_lanes(world: &World, start: Ray, mut stops: impl FnMut(Position) -> bool) -> Vec<Line> {
    let is_lasting = |thing: Thing| thing.is(Traits::STOPS_WALKERS) && !thing.is(Traits::GUN);
    // Three looking glasses of one digit can trap a line in a loop that never comes back to its start.
    let mut steps = 0..4 * usize::from(maze::MAX_SIZE).pow(2);
    let mut stops = |Ray { cell, .. }| {
        stops(cell) || world.maze().cell(cell).things().any(is_lasting) || steps.next().is_none()
    };
    let mut lines = Vec::new();
    trace::legs(world.field(), start, &mut stops, &mut |leg| lines.push(line_of(world, leg)));
    lines
}

fn headings(count: u32) -> impl Iterator<Item = Angle> {
    (0..count).map(move |nth| Angle((nth * 0x10000 / count) as u16))
}

/// Where each of `count` evenly spread lines of sight ends.
fn sight(maze: &Maze, eye: Place, count: u32, range: impl Fn(Angle) -> i32, is_low: bool) -> Line {
    let end = |heading: Angle| {
        let (east, south) = heading.offset(1000).units();
        // A line that ran exactly through posts would slip between two walls.
        let (south, east) = ((south as f32).atan2(east as f32) + TAU / 50_000.0).sin_cos();
        let range = range(heading) as f32 / GRID as f32;
        let reach = if is_low { clear_for(maze, eye, (east, south), range) } else { range };
        (eye.0 + east * reach, eye.1 + south * reach)
    };
    headings(count).map(end).collect()
}

/// How far a line goes, up to `range`, before an edge hides the rest.
fn clear_for(maze: &Maze, (x, y): Place, (east, south): Place, range: f32) -> f32 {
    let mut cell = Position::new(x as u8, y as u8);
    loop {
        let until = |index: u8, from: f32, step: f32| {
            ((f32::from(index) + f32::from(step > 0.0) - from) / step).abs()
        };
        let (across, down) = (until(cell.column, x, east), until(cell.row, y, south));
        let (reach, side) = match across < down {
            true => (across, if east > 0.0 { Side::East } else { Side::West }),
            false => (down, if south > 0.0 { Side::South } else { Side::North }),
        };
        match maze.neighbour(cell, side) {
            Some(next) if reach < range && !maze.edge(cell, side).is(Traits::HIDES) => cell = next,
            _ => return reach.min(range),
        }
    }
}
