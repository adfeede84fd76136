//! A crowd for measuring one tick: troopers four to a grid, all awake, and half as many shots.

use maze::{Maze, Position, Thing};

use flakehouse::game::bodies::Who;
use flakehouse::game::random::Random;
use flakehouse::game::shots::{CHEST_HEIGHT, Shot};
use flakehouse::game::{Angle, GRID, Mode, Rect, Setup, World};

const TROOPERS_A_GRID: usize = 4;
/// A shot starts at least this far from every trooper, so that it has to fly to hit one.
const CLEARANCE: i32 = 100;
/// A crowd is made whole again after this many ticks under fire.
const VOLLEY_TICKS: u32 = 4;
const VOLLEYS: u32 = 30;

/// The size of tile at which everything shares one container, so that every pair is tested.
pub const ONE_TILE: i32 = 30_000;

/// Starts a world with `troopers` in the squarest room that holds them. A large room has four
/// players, since it takes that many to keep it all awake.
pub fn reset(world: &mut World, troopers: usize, tile_size: i32) {
    let grids = troopers.div_ceil(TROOPERS_A_GRID);
    let width = (grids - 1).isqrt() + 1;
    let (width, height) = (width as u8, grids.div_ceil(width) as u8);
    let mut maze = Maze::new(width, height).expect("a crowd needs from 2x2 to 32x32 grids");
    for (nth, grid) in maze.positions().take(grids).enumerate() {
        let squad = TROOPERS_A_GRID.min(troopers - nth * TROOPERS_A_GRID);
        maze.add_thing(grid, Thing::Troopers(squad as u8));
    }
    for (column, row) in [(1, 1), (width - 2, 1), (1, height - 2), (width - 2, height - 2)] {
        maze.add_thing(Position::new(column, row), Thing::Start);
    }
    let setup = if width > 4 { Setup::new(Mode::Coop, 4) } else { Setup::SOLO };
    world.reset_with_tiles(&maze, setup, tile_size);
    while !world.is_running() {
        world.tick(&Default::default());
    }
}

/// Has `tick` advance a crowd under fire, 120 times. Shots hit, so every few ticks `trial` starts again
/// from `calm`, which nobody shoots at.
pub fn under_fire(calm: &mut World, trial: &mut World, mut tick: impl FnMut(&mut World)) {
    for _ in 0..VOLLEYS {
        trial.clone_from(calm);
        for _ in 0..VOLLEY_TICKS {
            reload(trial);
            tick(trial);
            calm.tick(&Default::default());
        }
    }
}

/// Makes up the shots that have ended, with pellets that fly in all directions among the crowd.
fn reload(world: &mut World) {
    let mut random = Random::new(world.ticks());
    let troopers = world.troopers().len();
    while world.shots().len() < troopers / 2 {
        let near = world.troopers()[random.below(troopers as u32) as usize].position;
        let from = near + Angle(random.bits() as u16).offset(GRID / 3);
        let is_clear = world.troopers_in(Rect::around(from, CLEARANCE)).next().is_none();
        if is_clear && world.map().bounds().contains(from) {
            let heading = Angle(random.bits() as u16);
            world.launch(Shot::pellet(Who::Player(0), from.at_height(CHEST_HEIGHT), heading));
        }
    }
}
