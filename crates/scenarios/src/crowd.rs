//! A crowd for measuring one tick: troopers four to a grid, all awake, and half as many shots.

use maze::{Maze, Position, Thing};

use flakehouse::game::bodies::Who;
use flakehouse::game::random::Random;
use flakehouse::game::shots::{PELLET_SPEED, Shot, ShotKind};
use flakehouse::game::{Angle, Mode, Setup, World};

const TROOPERS_A_GRID: usize = 4;
/// Over everyone's head and under the walls' top: these pellets make every search and every test
/// that a player's does, yet leave the crowd whole.
const PELLET_HEIGHT: i32 = 210;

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

/// Makes up the shots that have ended. Call it before each tick.
pub fn reload(world: &mut World) {
    let mut random = Random::new(world.ticks());
    let troopers = world.troopers().len();
    for _ in world.shots().len()..troopers / 2 {
        let from = world.troopers()[random.below(troopers as u32) as usize].position;
        let velocity = Angle(random.bits() as u16).offset(PELLET_SPEED);
        let life = 10 + random.below(12) as i32;
        world.launch(Shot::new(
            ShotKind::Pellet,
            Who::Player(0),
            from.at_height(PELLET_HEIGHT),
            velocity,
            life,
        ));
    }
}
