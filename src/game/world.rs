//! The whole state of a game, and what others may read of it.

use heapless::Vec;
use maze::Maze;

use super::angle::Angle;
use super::blasts::{Blast, MAX_BLASTS};
use super::camera::Camera;
use super::collision::Walls;
use super::corn_flake::{CornFlake, FLAKE_CAPACITY};
use super::events::{Event, Events};
use super::goal::Goal;
use super::guns::{Gun, MAX_GUNS};
use super::modes::{Clock, Outcome, Setup};
use super::player::{MAX_PLAYERS, Player};
use super::random::Random;
use super::shots::{MAX_SHOTS, Shot};
use super::sleep::Awake;
use super::tiles::TileIndex;
use super::troopers::{MAX_TROOPERS, Trooper};
use super::units::{Point, Rect};
use super::zones::Map;

/// Guns and players share a tile index, since whatever looks for one looks for the other.
#[derive(Clone, Copy)]
pub(super) enum Body {
    Gun(usize),
    Player(usize),
}

impl Body {
    pub(super) const fn id(self) -> usize {
        match self {
            Self::Gun(gun) => gun,
            Self::Player(player) => MAX_GUNS + player,
        }
    }

    pub(super) const fn from_id(id: usize) -> Self {
        if id < MAX_GUNS { Self::Gun(id) } else { Self::Player(id - MAX_GUNS) }
    }
}

/// A game in progress: about 60 KiB of plain data. The same maze, setup and pads always give the
/// same world, on any machine.
#[derive(Clone)]
pub struct World {
    pub(super) setup: Setup,
    pub(super) map: Map,
    pub(super) ticks: u32,
    pub(super) clock: Clock,
    pub(super) outcome: Option<Outcome>,
    pub(super) random: Random,
    pub(super) players: Vec<Player, MAX_PLAYERS>,
    pub(super) cameras: [Camera; MAX_PLAYERS],
    pub(super) goal: Goal,
    pub(super) flakes: [CornFlake; FLAKE_CAPACITY],
    pub(super) flakes_total: u8,
    pub(super) flakes_left: u8,
    pub(super) flake_rocking: Angle,
    /// Ticks until the last spilled flake lands.
    pub(super) spill_ticks: u8,
    pub(super) guns: Vec<Gun, MAX_GUNS>,
    pub(super) guns_left: u8,
    /// The guns that stay awake wherever the players are, a bit for each.
    pub(super) busy_guns: u32,
    /// Half the side of the largest box that a shot can hit in this maze.
    pub(super) widest_body: i32,
    pub(super) troopers: Vec<Trooper, MAX_TROOPERS>,
    pub(super) shots: Vec<Shot, MAX_SHOTS>,
    pub(super) enemy_shots: u8,
    pub(super) blasts: Vec<Blast, MAX_BLASTS>,
    pub(super) awake: Awake,
    pub(super) events: Events,
    pub(super) walls: Walls,
    // An index for each kind, so that a search for guns never wades through a crowd.
    pub(super) body_tiles: TileIndex<{ MAX_GUNS + MAX_PLAYERS }>,
    pub(super) trooper_tiles: TileIndex<MAX_TROOPERS>,
    pub(super) shot_tiles: TileIndex<MAX_SHOTS>,
    pub(super) flake_tiles: TileIndex<FLAKE_CAPACITY>,
    pub(super) maze: Maze,
}

impl World {
    pub(crate) fn forget_events(&mut self) {
        self.events.0.clear();
    }

    pub(crate) fn move_enemies_and_shots(&mut self) {
        self.wake_enemies(self.ticks as usize % MAX_PLAYERS);
        self.move_guns();
        self.move_troopers();
        self.age_blasts();
        self.move_shots();
    }

    pub(crate) fn count_tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
    }

    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    pub const fn map(&self) -> Map {
        self.map
    }

    pub const fn walls(&self) -> &Walls {
        &self.walls
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Ticks since the reset, the ready count included.
    pub const fn ticks(&self) -> u32 {
        self.ticks
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    /// How the game ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the ready count is over and the game is not.
    pub const fn is_running(&self) -> bool {
        self.clock.ready == 0 && self.outcome.is_none()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events.0
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub const fn camera(&self, player: usize) -> &Camera {
        &self.cameras[player]
    }

    pub const fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many flakes the maze began with.
    pub const fn flakes_total(&self) -> u8 {
        self.flakes_total
    }

    /// How many of the maze's own flakes nobody has eaten yet.
    pub const fn flakes_left(&self) -> u8 {
        self.flakes_left
    }

    /// Every gun, wrecks included, in the maze's reading order.
    pub fn guns(&self) -> &[Gun] {
        &self.guns
    }

    /// Every trooper, popped ones included.
    pub fn troopers(&self) -> &[Trooper] {
        &self.troopers
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The blasts that can still be seen, oldest first.
    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    /// The uneaten flakes in `rect`. Like the searches below it goes through the tile index, so its
    /// cost follows what is there.
    pub fn flakes_in(&self, rect: Rect) -> impl Iterator<Item = &CornFlake> {
        self.flake_tiles.in_rect(rect).map(|id| &self.flakes[id])
    }

    /// The guns and wrecks in `rect`.
    pub fn guns_in(&self, rect: Rect) -> impl Iterator<Item = &Gun> {
        self.body_tiles.in_rect(rect).filter_map(|id| self.guns.get(id))
    }

    /// The troopers in `rect` that have not popped.
    pub fn troopers_in(&self, rect: Rect) -> impl Iterator<Item = &Trooper> {
        self.trooper_tiles.in_rect(rect).map(|id| &self.troopers[id])
    }

    pub fn shots_in(&self, rect: Rect) -> impl Iterator<Item = &Shot> {
        self.shot_tiles.in_rect(rect).map(|id| &self.shots[id])
    }

    /// The centres of the goal plates in `rect`.
    pub fn goals_in(&self, rect: Rect) -> impl Iterator<Item = Point> {
        self.goal.in_rect(self.map, rect)
    }
}
