//! Short scripted games that each show one thing, for tests and benchmarks. They play through pads
//! alone, so the shipped ROM can repeat them.
#![no_std]
#![forbid(unsafe_code)]

pub mod crowd;
mod heavy;
mod loads;
mod plays;
mod toys;

use joybus::Pad;
use maze::Maze;

pub use self::heavy::{HEAVY_MAZES, HeavyMaze};
pub use self::loads::{LARGE_MAZE, SMALL_MAZE, STRESS};
pub use self::plays::*;
pub use self::toys::{PLAYROOM, PLAYROOM_PARTY, toy_box};
use flakehouse::bot::{Style, Team, stick_toward};
use flakehouse::game::player::control::FULL_TILT;
use flakehouse::game::{Angle, Point, Setup, World};
use flakehouse::replay::PlayerPads;

pub static ALL: [&Scenario; 15] = [
    &CLEAR,
    &TIME_OUT,
    &ZONE_EDGE,
    &HELP_VIEW,
    &LONG_SHOT,
    &DRAWN_FIRE,
    &SCATTER,
    &BANK_SHOT,
    &VERSUS_ROUND,
    &GREAT_FORTRESS,
    &PLAYROOM,
    &PLAYROOM_PARTY,
    &STRESS,
    &SMALL_MAZE,
    &LARGE_MAZE,
];

pub struct Scenario {
    /// Fit for a file's name.
    pub name: &'static str,
    pub setup: Setup,
    maze: fn() -> Maze,
    /// The pads for the next tick, given what bots would do.
    pilot: fn(&World, PlayerPads) -> PlayerPads,
    /// Whether the world now shows what the scenario is about.
    shows: fn(&World) -> bool,
    /// It ends this many ticks after it first shows.
    lingers: u32,
}

/// What playing a scenario came to.
pub struct Performance {
    /// After this many ticks the world best shows what the scenario is about.
    pub showcase: u32,
    /// The world at the end.
    pub world: World,
}

impl Scenario {
    pub fn maze(&self) -> Maze {
        (self.maze)()
    }

    /// Plays it, and after each tick hands `watch` the pads that it took and the world that it left.
    ///
    /// # Panics
    ///
    /// If the game is long over and the scenario has not shown what it is about.
    pub fn play(&self, mut watch: impl FnMut(&PlayerPads, &World)) -> Performance {
        const LONG_OVER: u16 = 600;
        let (mut world, mut bots) =
            (World::new(&self.maze(), self.setup), Team::new(Style::Racer, 0));
        let mut showcase = None;
        loop {
            let pads = (self.pilot)(&world, bots.pads(&world));
            world.tick(&pads);
            watch(&pads, &world);
            showcase = showcase.or((self.shows)(&world).then_some(world.ticks()));
            match showcase {
                Some(showcase) if world.ticks() == showcase + self.lingers => {
                    return Performance { showcase, world };
                }
                _ => assert!(world.clock().over_for < LONG_OVER, "{} never showed", self.name),
            }
        }
    }
}

/// The maze in `assets/mazes/scenarios` with that file name.
fn maze_named(name: &str) -> Maze {
    let compiled = flakehouse::assets::mazes::SCENARIOS.iter().find(|maze| maze.0 == name);
    Maze::from_bytes(compiled.expect("a scenario names its own maze").1)
        .expect("the build wrote it")
}

/// The pad that takes a player straight to `place`, slowing to stop on it.
fn walk_to(world: &World, index: usize, place: Point) -> Pad {
    let offset = place - world.players()[index].position;
    match offset.length() {
        0..4 => Pad::default(),
        distance => {
            stick_toward(world, index, Angle::along(offset), (10 + distance / 3).min(FULL_TILT))
        }
    }
}

/// The pad that turns a player on the spot, or nearly.
fn face(world: &World, index: usize, direction: Angle) -> Pad {
    let facing = world.players()[index].facing.is_within(Angle::from_degrees(3), direction);
    if facing { Pad::default() } else { stick_toward(world, index, direction, 16) }
}

fn alone(pad: Pad) -> PlayerPads {
    [pad, Pad::default(), Pad::default(), Pad::default()]
}
