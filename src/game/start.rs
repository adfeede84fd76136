//! Setting a world up from a maze.

use heapless::Vec;
use maze::{Distances, Mark, Maze, Position, Side};

use super::angle::Angle;
use super::camera::Camera;
use super::collision::Walls;
use super::corn_flake::{CornFlake, FLAKE_CAPACITY};
use super::events::Events;
use super::goal::Goal;
use super::guns::GunKind;
use super::modes::{Clock, Setup};
use super::player::{MAX_PLAYERS, Player};
use super::random::Random;
use super::shots::PLAYER_HALF_SIZE;
use super::sleep::Awake;
use super::tiles::{TILE_SIZE, TileIndex};
use super::units::Point;
use super::world::{Body, World};
use super::zones::Map;

/// Things of one kind that share a grid stand this far from its centre.
const SHARING_DISTANCE: i32 = 130;

/// The way out of a grid by one of its sides.
pub const fn heading_of(side: Side) -> Angle {
    match side {
        Side::North => Angle::NORTH,
        Side::East => Angle::EAST,
        Side::South => Angle::SOUTH,
        Side::West => Angle::WEST,
    }
}

/// The grids that lie straight on from `from` before a wall.
pub(super) fn open_grids(
    maze: &Maze,
    from: Position,
    side: Side,
) -> impl Iterator<Item = Position> {
    let onward = move |&grid: &Position| {
        maze.neighbour(grid, side).filter(|_| !maze.cell(grid).walls.contains(side.into()))
    };
    core::iter::successors(Some(from), onward).skip(1)
}

/// Where the `nth` of `count` things in one grid stands, from its centre.
fn share_of_grid(nth: usize, count: usize, first: Angle) -> Point {
    let distance = if count > 1 { SHARING_DISTANCE } else { 0 };
    first.turned((0x10000 * nth / count) as i32).offset(distance)
}

impl World {
    /// A world with no maze and no players, to fill a static until [`World::reset`].
    pub const EMPTY: Self = Self {
        setup: Setup::SOLO,
        map: Map { columns: 0, rows: 0 },
        ticks: 0,
        clock: Clock::new(0),
        outcome: None,
        random: Random::new(0),
        players: Vec::new(),
        cameras: [Camera::new(Point::ZERO, Angle::NORTH); MAX_PLAYERS],
        goal: Goal::NONE,
        flakes: [CornFlake::EATEN; FLAKE_CAPACITY],
        flakes_total: 0,
        flakes_left: 0,
        flake_rocking: Angle::EAST,
        spill_ticks: 0,
        guns: Vec::new(),
        guns_left: 0,
        busy_guns: 0,
        widest_body: PLAYER_HALF_SIZE,
        troopers: Vec::new(),
        shots: Vec::new(),
        enemy_shots: 0,
        blasts: Vec::new(),
        awake: Awake::NOBODY,
        events: Events(Vec::new()),
        walls: Walls::EMPTY,
        body_tiles: TileIndex::new(),
        trooper_tiles: TileIndex::new(),
        shot_tiles: TileIndex::new(),
        flake_tiles: TileIndex::new(),
        maze: Maze::EMPTY,
    };

    pub fn new(maze: &Maze, setup: Setup) -> Self {
        let mut world = Self::EMPTY;
        world.reset(maze, setup);
        world
    }

    /// Starts a game in place, since a world is too large to pass about on the console's stack.
    pub fn reset(&mut self, maze: &Maze, setup: Setup) {
        self.reset_with_tiles(maze, setup, TILE_SIZE);
    }

    /// The same with another size of tile, of at least 2. One larger than the maze makes every
    /// search test every pair.
    pub fn reset_with_tiles(&mut self, maze: &Maze, setup: Setup, tile_size: i32) {
        *self = Self::EMPTY;
        self.maze.clone_from(maze);
        self.setup = Setup { players: setup.players.clamp(1, MAX_PLAYERS as u8), ..setup };
        self.map = Map { columns: maze.width(), rows: maze.height() };
        self.clock = Clock::new(maze.seconds());
        self.random = Random::new(setup.seed);
        self.walls.reset(maze);
        let ground = self.map.bounds();
        self.body_tiles.reset(ground, tile_size);
        self.trooper_tiles.reset(ground, tile_size);
        self.shot_tiles.reset(ground, tile_size);
        self.flake_tiles.reset(ground, tile_size);

        for grid in maze.positions().filter(|&grid| !maze.cell(grid).is_bare()) {
            self.fill_grid(grid);
        }
        self.add_players();
        self.goal.shut = self.why_shut();
    }

    fn fill_grid(&mut self, grid: Position) {
        let (cell, centre) = (self.maze.cell(grid), self.map.centre_of(grid));
        if cell.has(Mark::Goal) {
            self.goal.add(grid);
        }
        let flakes = cell.marks().filter(|&mark| mark == Mark::Flake).count();
        for nth in 0..flakes {
            self.add_flake(centre + share_of_grid(nth, flakes, Angle::EIGHTH));
        }
        let guns = cell.marks().filter_map(|mark| match mark {
            Mark::Turret => Some(GunKind::Turret),
            Mark::Fortress => Some(GunKind::Fortress),
            Mark::GreatFortress => Some(GunKind::GreatFortress),
            _ => None,
        });
        let count = guns.clone().count();
        for (nth, kind) in guns.enumerate() {
            self.add_gun(kind, centre + share_of_grid(nth, count, Angle::NORTH));
        }
        if cell.troopers() > 0 {
            self.add_squad(centre, cell.troopers());
        }
    }

    /// Players take the starts in reading order, going round again if there are too few.
    fn add_players(&mut self) {
        let starts: Vec<Position, MAX_PLAYERS> =
            self.maze.places_of(Mark::Start).take(MAX_PLAYERS).collect();
        let grids: Vec<Position, MAX_PLAYERS> =
            starts.iter().copied().cycle().take(self.setup.players.into()).collect();
        for (index, &grid) in grids.iter().enumerate() {
            let sharing = |grids: &[Position]| grids.iter().filter(|&&other| other == grid).count();
            let facing = self.longest_view(grid);
            let aside =
                share_of_grid(sharing(&grids[..index]), sharing(&grids), facing - Angle::QUARTER);
            let start = self.map.centre_of(grid) + aside;
            let joined = (index > 0).then(|| Distances::new(&self.maze, [grid]));
            let region = joined.and_then(|it| grids.iter().position(|&at| it.moves(at).is_some()));
            self.players.push(Player::new(start, facing, region.unwrap_or(0) as u8)).ok();
            self.cameras[index] = Camera::new(start, facing);
            self.body_tiles.place(Body::Player(index).id(), start);
        }
        (0..grids.len()).for_each(|index| self.wake_enemies(index));
    }

    /// The way down the longest open corridor from a grid; north, where that is as long as any.
    fn longest_view(&self, from: Position) -> Angle {
        let length = |&side: &Side| open_grids(&self.maze, from, side).count();
        heading_of(Side::ALL.into_iter().rev().max_by_key(length).unwrap_or(Side::North))
    }
}
