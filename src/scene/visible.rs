//! What is left of the world for one view, after area, zone and view culling.

use heapless::Vec;
use maze::{Maze, Position, Sides};

use super::crowd::Marcher;
use super::culling::{Block, FADE_DEPTH, overlap};
use super::view::{PlayerView, short};
use crate::game::collision::WALL_HEIGHT;
use crate::game::corn_flake::FLAKE_CAPACITY;
use crate::game::guns::{Gun, MAX_GUNS};
use crate::game::shots::{MAX_SHOTS, Shot, ShotKind};
use crate::game::troopers::MAX_TROOPERS;
use crate::game::{Angle, GRID, MAX_PLAYERS, Point, Point3, Rect, World};

/// The help view reaches six grids each way, and parts of the next.
const MOST_CORNERS: usize = 15 * 15;
const MOST_PROPS: usize = 8;
/// How far outside the ground in the picture a tall or wide thing can stand, and still show.
const OVERHANG: i32 = 330;

/// Which of a theme's textures a wall has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    First,
    Second,
    Mirror,
}

#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// Its middle.
    pub x: i16,
    pub z: i16,
    /// It runs north to south, not west to east.
    pub along_z: bool,
    pub facing: Facing,
    /// What the fade leaves of it, by its distance sideways.
    pub presence: u8,
    /// It runs into the fade, and must be cut there.
    pub cut: bool,
}

/// A thing on the floor, and what the fade leaves of it.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub position: [i16; 3],
    pub presence: u8,
}

pub struct Visible {
    /// By player; 0 for one who is out of view.
    pub heroes: [u8; MAX_PLAYERS],
    pub walls: Vec<Wall, { 2 * MOST_CORNERS }>,
    pub posts: Vec<Spot, MOST_CORNERS>,
    /// Each with a number that is always the same for its place.
    pub props: Vec<(Spot, u16), MOST_PROPS>,
    pub goals: Vec<Spot, MOST_CORNERS>,
    /// Each with where it is in its rocking.
    pub flakes: Vec<(Spot, Angle), FLAKE_CAPACITY>,
    pub guns: Vec<(Gun, u8), MAX_GUNS>,
    /// Those that get the fine model come first.
    pub troopers: Vec<Marcher, MAX_TROOPERS>,
    pub shots: Vec<(Shot, u8), MAX_SHOTS>,
}

/// Whether a post stands at the north-west corner of a grid.
pub fn has_post(maze: &Maze, Position { column, row }: Position) -> bool {
    let before = Position::new(column.wrapping_sub(1), row.wrapping_sub(1));
    column == maze.width()
        || row == maze.height()
        || maze.cell(Position::new(column, row)).walls.intersects(Sides::NORTH | Sides::WEST)
        || maze.cell(before).walls.intersects(Sides::SOUTH | Sides::EAST)
}

/// A number that looks random, and is always the same for one grid.
const fn scatter(column: i32, row: i32) -> u16 {
    let mixed = (column * 73 + row * 151 + 1000) as u32;
    (mixed.wrapping_mul(mixed).wrapping_mul(0x9E37_79B9) >> 16) as u16
}

impl Visible {
    pub const fn new() -> Self {
        Self {
            heroes: [0; MAX_PLAYERS],
            walls: Vec::new(),
            posts: Vec::new(),
            props: Vec::new(),
            goals: Vec::new(),
            flakes: Vec::new(),
            guns: Vec::new(),
            troopers: Vec::new(),
            shots: Vec::new(),
        }
    }

    pub fn gather(&mut self, world: &World, view: &PlayerView) {
        let player = world.players()[view.player].position;
        let block = Block::around(world.map(), player, view.fade.reach).bounds(world.map());
        let near = overlap(view.fade.square(0), view.ground.grown(OVERHANG));
        let kept = overlap(block, near);
        self.gather_walls(world, view, kept);
        self.gather_props(world, view, near);
        self.gather_prizes(world, view, kept);
        self.gather_troopers(world, view, kept);
        self.gather_fighters(world, view, kept);
    }

    /// Visits each grid's north-west corner, with the walls that run east and south from it.
    #[inline(never)]
    fn gather_walls(&mut self, world: &World, view: &PlayerView, kept: Rect) {
        self.walls.clear();
        self.posts.clear();
        let (maze, bounds) = (world.maze(), world.map().bounds());
        let grids = |length: i32| (length.max(0) as u32 / GRID as u32) as u8;
        for row in grids(kept.north - bounds.north)..grids(kept.south - bounds.north) + 1 {
            let z = bounds.north + i32::from(row) * GRID;
            for column in grids(kept.west - bounds.west)..grids(kept.east - bounds.west) + 1 {
                let (x, corner) =
                    (bounds.west + i32::from(column) * GRID, Position::new(column, row));
                // The far rims belong to the grids before them.
                let (past_east, past_south) = (column == maze.width(), row == maze.height());
                let cell = maze
                    .cell(Position::new(column - u8::from(past_east), row - u8::from(past_south)));
                let eastwards = if past_south { Sides::SOUTH } else { Sides::NORTH };
                let southwards = if past_east { Sides::EAST } else { Sides::WEST };
                let facing = |side: Sides, bit: u16| match cell.mirrors.contains(side) {
                    true => Facing::Mirror,
                    false if scatter(column.into(), row.into()) & bit == 0 => Facing::First,
                    false => Facing::Second,
                };
                if !past_east && cell.walls.contains(eastwards) {
                    self.add_wall(view, x + GRID / 2, z, false, facing(eastwards, 1));
                }
                if !past_south && cell.walls.contains(southwards) {
                    self.add_wall(view, x, z + GRID / 2, true, facing(southwards, 2));
                }
                if !view.detail.plan && has_post(maze, corner) {
                    let presence = view.presence(Point3 { x, y: WALL_HEIGHT / 2, z }, 110);
                    if presence > 0 {
                        self.posts.push(Spot { position: [x as i16, 0, z as i16], presence }).ok();
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn add_wall(&mut self, view: &PlayerView, x: i32, z: i32, along_z: bool, facing: Facing) {
        let fade = view.fade;
        let (along, presence) = match along_z {
            true => ((z - fade.z).abs(), fade.at(x, fade.z)),
            false => ((x - fade.x).abs(), fade.at(fade.x, z)),
        };
        if presence > 0 && along - GRID / 2 < fade.reach && view.sees(x, WALL_HEIGHT / 3, z, 290) {
            let cut = along + GRID / 2 > fade.reach - FADE_DEPTH;
            self.walls.push(Wall { x: x as i16, z: z as i16, along_z, facing, presence, cut }).ok();
        }
    }

    /// Props stand outside the rim, where they are in nobody's way, beside every other grid. That
    /// spacing keeps them few, so none has to be left out.
    #[inline(never)]
    fn gather_props(&mut self, world: &World, view: &PlayerView, near: Rect) {
        const OUTSIDE: i32 = 350;
        self.props.clear();
        let bounds = world.map().bounds();
        let spacing = if view.detail.trimmings { GRID } else { 3 * GRID };
        let ring = bounds.grown(OUTSIDE);
        let sides =
            [(ring.west, true), (ring.east, true), (ring.north, false), (ring.south, false)];
        for (line, along_z) in sides {
            let (across, along, rim) = match along_z {
                true => (near.west..near.east, near.north..near.south, bounds.north..bounds.south),
                false => (near.north..near.south, near.west..near.east, bounds.west..bounds.east),
            };
            if !across.contains(&line) {
                continue;
            }
            let first = rim.start + (along.start - rim.start).max(0) / spacing * spacing + GRID / 2;
            for place in (first..along.end.min(rim.end)).step_by(spacing as usize) {
                let (x, z) = if along_z { (line, place) } else { (place, line) };
                let presence = view.presence(Point3 { x, y: 100, z }, 220);
                if presence > 0 && self.props.len() < view.detail.props {
                    let spot = Spot { position: [x as i16, 0, z as i16], presence };
                    self.props.push((spot, scatter(x / 50, z / 50))).ok();
                }
            }
        }
    }

    #[inline(never)]
    fn gather_prizes(&mut self, world: &World, view: &PlayerView, kept: Rect) {
        let spot = |position: Point, height: i32, radius: i32| {
            let presence = view.presence(position.at_height(height + radius / 2), radius);
            (presence > 0).then(|| Spot { position: short(position.at_height(height)), presence })
        };
        self.goals.clear();
        self.goals
            .extend(world.goals_in(kept).filter_map(|goal| spot(goal, 0, 300)).take(MOST_CORNERS));
        self.flakes.clear();
        for flake in world.flakes_in(kept) {
            self.flakes.extend(
                spot(flake.position, flake.hop(), 130).map(|spot| (spot, flake.rocking(world))),
            );
        }
    }

    #[inline(never)]
    fn gather_troopers(&mut self, world: &World, view: &PlayerView, kept: Rect) {
        self.troopers.clear();
        for trooper in world.troopers_in(kept) {
            let presence = view.presence(trooper.position.at_height(80), 80);
            if presence > 0 {
                self.troopers.push(Marcher::of(trooper, world.ticks(), presence)).ok();
            }
        }
        let fine = view.detail.fine_troopers;
        if (1..self.troopers.len()).contains(&fine) {
            self.troopers.select_nth_unstable_by_key(fine, |marcher| {
                let [x, _, z] = marcher.position.map(i32::from);
                (x - view.fade.x).abs() + (z - view.fade.z).abs()
            });
        }
    }

    #[inline(never)]
    fn gather_fighters(&mut self, world: &World, view: &PlayerView, kept: Rect) {
        self.heroes = [0; MAX_PLAYERS];
        for (presence, player) in self.heroes.iter_mut().zip(world.players()) {
            *presence = view.presence(player.chest(), 200);
        }
        self.guns.clear();
        // Its lanes, its aim and its shadow may show when a gun itself does not.
        for gun in world.guns_in(overlap(view.fade.square(0), view.ground.grown(2 * OVERHANG))) {
            let (x, z) = gun.position.units();
            self.guns.push((gun.clone(), view.fade.at(x, z))).ok();
        }
        self.shots.clear();
        for shot in world.shots_in(kept) {
            let presence = view.presence(shot.centre(), 120);
            // So may the ring where a shell will land.
            if presence > 0 || shot.kind == ShotKind::Shell {
                self.shots.push((*shot, presence)).ok();
            }
        }
    }
}
