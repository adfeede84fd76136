//! The whole state of a game: it holds the systems, sets them up, and lets others read them.

use joybus::Buttons;
use maze::{Edges, Floor, Framing, Maze, Position, Thing};
use serde::Serialize;

use super::angle::Angle;
use super::blasts::{Blast, Blasts};
use super::camera::{Camera, Cameras};
use super::chargers::{Charger, Chargers};
use super::clock::{Clock, Outcome};
use super::collision::Walls;
use super::corn_flake::{CornFlake, Flakes};
use super::duel::Duel;
use super::events::Event;
use super::field::Field;
use super::framing;
use super::goal::Goal;
use super::guns::{self, Gun, Guns};
use super::modes::{self, Contest, Objective, Standings};
use super::player::{Player, Players};
use super::random::Random;
use super::rule::Rule;
use super::setup::{MAX_PLAYERS, PadOptions, Setup};
use super::shots::{Shot, Shots};
use super::sleep::Awake;
use super::tiles::TILE_SIZE;
use super::tiles::TileIndex;
use super::toys::{Places, Toys};
use super::trace::{LineOfFire, Tracer};
use super::troopers::{Trooper, Troopers};
use super::units::{Point, Rect};
use super::zones::{Map, share_of_grid};
use super::{aim, spoon};

/// A game in progress: about 80 KiB of plain data. The same maze, setup and pads always give the
/// same world, on any machine. `game_main.rs` has the order in which its systems run.
#[derive(Clone, Serialize)]
// Data that lie a multiple of 8 KiB apart evict each other from the console's cache. This order, and that of
// the field's parts, keeps the shots and the troopers clear of the bodies that both search.
#[repr(C)]
pub struct World {
    pub(crate) guns: Guns,
    pub(crate) shots: Shots,
    pub(crate) players: Players,
    pub(crate) cameras: Cameras,
    pub(crate) troopers: Troopers,
    pub(crate) field: Field,
    pub(crate) goal: Goal,
    pub(crate) awake: Awake,
    pub(crate) blasts: Blasts,
    pub(crate) toys: Toys,
    toy_places: Places,
    pub(crate) flakes: Flakes,
    pub(crate) chargers: Chargers,
    pub(crate) duel: Option<Duel>,
    pub(crate) contest: Contest,
    #[serde(skip)]
    pub(crate) maze: Maze,
}

impl World {
    /// A world with no maze and no players, to fill a static until [`World::reset`]. As a constant, it
    /// would keep a second world's worth of the console's RAM.
    #[inline(always)]
    pub const fn empty() -> Self {
        Self {
            players: Players::NONE,
            cameras: [Camera::new(Point::ZERO, Angle::NORTH); MAX_PLAYERS],
            goal: Goal::NONE,
            awake: Awake::NOBODY,
            guns: Guns::NONE,
            troopers: Troopers::NONE,
            blasts: Blasts::NONE,
            toys: Toys::NONE,
            toy_places: Places::NONE,
            field: Field::empty(),
            shots: Shots::none(),
            flakes: Flakes::none(),
            chargers: Chargers::NONE,
            duel: None,
            contest: Contest::Plain,
            maze: Maze::EMPTY,
        }
    }

    pub fn new(maze: &Maze, setup: Setup) -> Self {
        let mut world = Self::empty();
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
        self.clear();
        self.maze.clone_from(maze);
        let setup = setup.settled();
        if setup.terms.rule != Rule::Classic {
            modes::adapt(&mut self.maze, setup.terms.rule);
        }
        self.reset_field(setup, tile_size);
        self.fill();
    }

    /// Empties all but the maze, a part at a time: a whole second world would not fit on the console's stack.
    #[inline(never)]
    fn clear(&mut self) {
        #[inline(never)]
        fn renew<T>(part: &mut T, make: impl FnOnce() -> T) {
            *part = make();
        }
        let Self {
            guns,
            shots,
            players,
            cameras,
            troopers,
            field,
            goal,
            awake,
            blasts,
            toys,
            toy_places,
            flakes,
            chargers,
            duel,
            contest,
            maze: _,
        } = self;
        (*guns, *players, *troopers) = (Guns::NONE, Players::NONE, Troopers::NONE);
        *cameras = [Camera::new(Point::ZERO, Angle::NORTH); MAX_PLAYERS];
        (*goal, *awake, *blasts) = (Goal::NONE, Awake::NOBODY, Blasts::NONE);
        (*toys, *toy_places, *chargers) = (Toys::NONE, Places::NONE, Chargers::NONE);
        (*duel, *contest) = (None, Contest::Plain);
        renew(shots, Shots::none);
        renew(flakes, Flakes::none);
        renew(field, Field::empty);
    }

    fn reset_field(&mut self, setup: Setup, tile_size: i32) {
        let (maze, field, rules) = (&self.maze, &mut self.field, setup.rules());
        (field.setup, field.teams, field.pellet_pace) =
            (setup, setup.terms.teams, rules.pellet_pace);
        self.flakes.spilled_by_a_hit = rules.spilled_by_a_hit;
        (field.clock, field.aim) = (Clock::new(maze.seconds()), maze.settings.aim);
        field.disarmed.set(Buttons::A, !maze.settings.pellets);
        field.disarmed.set(Buttons::B, !maze.settings.shells);
        self.flakes.seconds_each = maze.settings.flake_seconds;
        field.random = Random::new(setup.seed);
        field.map = Map { columns: maze.width(), rows: maze.height() };
        field.framing = match maze.settings.camera {
            Framing::Fixed if !framing::fits_one_view(field.map) => Framing::Rooms,
            wanted => wanted,
        };
        // A whole room is too small to play in, in a quarter of the screen.
        if field.framing == Framing::Rooms && setup.players > 2 {
            field.framing = Framing::Follow;
        }
        field.edges.clone_from(maze.edges());
        field.walls.reset(maze.edges());
        field.mirrors.reset(maze, field.map);
        self.toy_places = Places::of(maze, setup.terms.rule == Rule::Ricochet);
        field.has_toys = maze.settings.spoon || !self.toy_places.are_none();
        (field.has_spoon, field.has_alert_guns) = (maze.settings.spoon, maze.settings.alert_guns);
        field.bodies.lay_tiles(field.map.bounds(), tile_size);
        self.shots.tiles.reset(field.map.bounds(), tile_size);
        self.flakes.tiles.reset(field.map.bounds(), tile_size);

        for grid in maze.positions() {
            let floor = maze.cell(grid).floor;
            field.holes.set(grid, floor == Floor::Pit);
            field.hollow.set(grid, matches!(floor, Floor::Pit | Floor::Wafer));
        }
    }

    fn fill(&mut self) {
        for grid in self.maze.positions() {
            if !self.maze.cell(grid).is_bare() {
                self.fill_grid(grid);
            }
        }
        let maze = &self.maze;
        self.goal.set_rule(maze.settings.goal, self.flakes.left, self.guns.left);
        self.chargers.reset(&self.guns.all, &self.field);
        self.duel = Duel::among(&self.guns.all);
        self.players.reset(maze, self.field.setup.rules().extra_hearts, &mut self.field);
        self.contest = Contest::new(maze, &self.players, &self.field);
        for (index, player) in self.players.iter().enumerate() {
            let follows = self.field.framing == Framing::Follow;
            self.cameras[index] =
                Camera::new(player.position, if follows { player.facing } else { Angle::NORTH });
            self.awake.renew(index, player.position, false, &self.field);
        }
        self.toys.each().for_each(|toy| toy.reset(maze, &self.field));
    }

    fn fill_grid(&mut self, grid: Position) {
        let (cell, centre, field) =
            (self.maze.cell(grid), self.field.map.centre_of(grid), &mut self.field);
        let rule = field.setup.terms.rule;
        if cell.has(Thing::Goal) && rule == Rule::Classic {
            self.goal.add(grid);
        }
        let has_flakes = matches!(rule, Rule::Classic | Rule::Bowl);
        let flakes = cell.things().filter(|&thing| has_flakes && thing == Thing::Flake).count();
        for nth in 0..flakes {
            self.flakes.add(centre + share_of_grid(nth, flakes, Angle::EIGHTH), field);
        }
        let guns = cell.things().filter(|&thing| guns::kind_of(thing).is_some());
        let count = guns.clone().count();
        for (nth, thing) in guns.enumerate() {
            self.guns.add(thing, centre + share_of_grid(nth, count, Angle::NORTH), field);
        }
        if cell.troopers() > 0 {
            self.troopers.add_squad(centre, cell.troopers(), field);
        }
    }

    /// Adds a shot that nobody fired, as a benchmark's load.
    pub fn launch(&mut self, shot: Shot) {
        self.shots.launch(shot);
    }

    /// Changes everyone's options in mid-game.
    pub fn set_controls(&mut self, options: PadOptions) {
        self.field.setup.controls = [options; MAX_PLAYERS];
    }

    /// Whether all the players see the maze through one camera.
    pub fn has_one_camera(&self) -> bool {
        self.field.framing == Framing::Fixed
    }

    /// Whether it is a versus round on one screen, where all that a player must follow is drawn larger.
    pub fn is_shared_arena(&self) -> bool {
        self.field.is_shared_arena()
    }

    /// What the systems share.
    pub const fn field(&self) -> &Field {
        &self.field
    }

    /// The maze's edges as they are now.
    pub const fn edges(&self) -> &Edges {
        &self.field.edges
    }

    /// Where the player's next pellet would go. One who has only a spoon is shown where a swat would.
    pub fn line_of_fire(&self, player: usize) -> LineOfFire {
        LineOfFire::of(self.sighting_pellet(player), &self.field)
    }

    /// The same, to be traced a part at a time.
    pub fn tracer(&self, player: usize) -> Tracer {
        Tracer::new(self.sighting_pellet(player))
    }

    fn sighting_pellet(&self, player: usize) -> Shot {
        let (player, field) = (&self.players[player], &self.field);
        match self.maze.settings.pellets {
            true => aim::pellet_of(player, field),
            false => spoon::swatter(player, true, field)(None),
        }
    }

    pub const fn toys(&self) -> &Toys {
        &self.toys
    }

    pub const fn flakes(&self) -> &Flakes {
        &self.flakes
    }

    /// The rule of a versus round. Other modes give Classic.
    pub const fn rule(&self) -> Rule {
        self.field.setup.terms.rule
    }

    /// What that rule remembers: bowls, ghosts and the crumbling floor, or the golden flake.
    pub const fn contest(&self) -> &Contest {
        &self.contest
    }

    /// What it would have that player do now.
    pub fn objective(&self, player: usize) -> Objective {
        self.contest.objective(&self.players[player], &self.field)
    }

    /// Who is ahead. Once there is an outcome, this no longer changes.
    pub fn standings(&self) -> Standings {
        self.field.setup.rules().standings(&self.players, &self.field)
    }

    /// A player's place in versus as things stand: 0 is first, and equals and team mates share a place.
    pub fn place_of(&self, player: usize) -> u8 {
        self.standings().place_of(player)
    }

    /// The score of a player's side: flakes eaten or banked, hearts left, or seconds with the golden flake.
    pub fn score_of(&self, player: usize) -> u16 {
        self.standings().score_of(player)
    }

    /// How many troopers moved in the last tick, or were free to.
    pub fn troopers_awake(&self) -> u32 {
        self.awake.troopers().iter().map(|word| word.count_ones()).sum()
    }

    /// The maze as it was at the start, with any settings that the rule has overridden.
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    pub const fn map(&self) -> Map {
        self.field.map
    }

    pub const fn walls(&self) -> &Walls {
        &self.field.walls
    }

    pub const fn setup(&self) -> &Setup {
        &self.field.setup
    }

    /// Ticks since the reset, the ready count included.
    pub const fn ticks(&self) -> u32 {
        self.field.ticks
    }

    pub const fn clock(&self) -> &Clock {
        &self.field.clock
    }

    /// How the game ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.field.outcome
    }

    /// Whether the ready count is over and the game is not.
    pub const fn is_running(&self) -> bool {
        self.field.is_running()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.field.events.0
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
        self.flakes.total
    }

    /// How many of the maze's own flakes nobody has eaten yet.
    pub const fn flakes_left(&self) -> u8 {
        self.flakes.left
    }

    /// Every gun, wrecks included, in the maze's reading order.
    pub fn guns(&self) -> &[Gun] {
        &self.guns.all
    }

    /// The guns that are locked on, flashing, recoiling or crashing, in the same order.
    pub fn busy_guns(&self) -> impl Iterator<Item = &Gun> {
        self.guns.busy()
    }

    /// The guns that charge.
    pub fn chargers(&self) -> &[Charger] {
        &self.chargers.0
    }

    pub fn sweepers(&self) -> impl Iterator<Item = &Gun> {
        super::sleep::members(self.guns.sweepers).map(|index| &self.guns.all[index])
    }

    /// The duel with the Reflection, if the maze has one.
    pub const fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// Every trooper, popped ones included.
    pub fn troopers(&self) -> &[Trooper] {
        &self.troopers.0
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots.all
    }

    /// The blasts that can still be seen, oldest first.
    pub fn blasts(&self) -> &[Blast] {
        &self.blasts.0
    }

    /// The uneaten flakes in `rect`. Like the searches below it goes through the tile index, so its
    /// cost follows what is there.
    pub fn flakes_in(&self, rect: Rect) -> impl Iterator<Item = &CornFlake> {
        self.flakes.in_rect(rect)
    }

    /// The guns and wrecks in `rect`.
    pub fn guns_in(&self, rect: Rect) -> impl Iterator<Item = &Gun> {
        self.field.bodies.guns_in(rect).map(|index| &self.guns.all[index])
    }

    pub const fn toy_places(&self) -> &Places {
        &self.toy_places
    }

    /// Where the troopers stand.
    #[inline(always)]
    pub const fn crowd(&self) -> &TileIndex<{ maze::MAX_TROOPERS }> {
        &self.field.bodies.crowd
    }

    /// By its number in [`World::crowd`].
    #[inline(always)]
    pub fn trooper(&self, id: u8) -> &Trooper {
        &self.troopers.0[usize::from(id)]
    }

    /// The troopers in `rect` that have not popped.
    pub fn troopers_in(&self, rect: Rect) -> impl Iterator<Item = &Trooper> {
        self.field.bodies.crowd.in_rect(rect).map(|id| &self.troopers.0[id])
    }

    pub fn shots_in(&self, rect: Rect) -> impl Iterator<Item = &Shot> {
        self.shots.in_rect(rect)
    }

    /// The centres of the goal plates in `rect`.
    pub fn goals_in(&self, rect: Rect) -> impl Iterator<Item = Point> {
        self.goal.in_rect(self.field.map, rect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::blasts::MAX_BLASTS;
    use crate::game::bodies::Who;
    use crate::game::corn_flake::MAX_SPILLED;
    use crate::game::setup::Mode;

    fn world() -> World {
        World::new(&maze::generate(10, 10, 1, 0), Setup::new(Mode::Versus, 1))
    }

    #[test]
    fn a_blast_too_many_takes_the_oldest_s_place_and_still_harms() {
        let World { mut blasts, mut players, mut field, .. } = world();
        let places = (0..MAX_BLASTS as i32).map(|x| Point::from_units(x, 0));
        for place in places.chain([players[0].position]) {
            blasts.explode((place, Angle::EAST, Who::Gun(0)), &mut players, &mut field);
        }
        assert_eq!((blasts.0.len(), blasts.0[0].position.units()), (MAX_BLASTS, (1, 0)));
        assert_eq!(players[0].hits_taken, 1);
    }

    #[test]
    fn with_too_many_flakes_spilled_a_player_keeps_the_rest() {
        let World { mut flakes, mut players, mut field, .. } = world();
        players[0].flakes = 40;
        (0..20).for_each(|_| flakes.spill(&mut players[0], &mut field));
        assert_eq!(usize::from(players[0].flakes), 40 - MAX_SPILLED);
    }
}
