//! One game in one maze: its world, its picture, its rivals and its ghost.

use super::explored::Explored;
use super::ghosts::Ghosts;
use super::maze_id::MazeId;
use super::party::Party;
use crate::bot::{Level, Rival};
use crate::game::{MAX_PLAYERS, Mode, Outcome, PadOptions, PlayerSet, Setup, Verdict, World};
use crate::replay::{DEMO, Playback, Replay};
use crate::save::Options;
use crate::scene::{Hero, Scene};
use crate::sound::Tune;
use joybus::Pad;
use maze::Maze;
use rdp::DrawList;

pub struct Round {
    pub id: MazeId,
    pub world: World,
    /// Borrowed, like the ghosts, since with the world it would not fit on the stack.
    pub scene: &'static mut Scene,
    pub heroes: [Hero; MAX_PLAYERS],
    /// How many players are people, each with a view. The rest are rivals.
    pub views: usize,
    /// Its place among the world's guns, if the maze has one.
    pub great_fortress: Option<usize>,
    /// The players who led the cup as the round began.
    pub crowned: PlayerSet,
    pub ghosts: &'static mut Ghosts,
    pub explored: Explored,
    rivals: [Rival; MAX_PLAYERS],
    /// The run that the demo has reached, and those after it.
    demo: Option<(Playback, &'static [u8])>,
}

impl Round {
    #[inline(always)] // Or a quick build holds two rounds on the stack.
    pub fn new(scene: &'static mut Scene, ghosts: &'static mut Ghosts) -> Self {
        Self {
            id: MazeId::Demo,
            world: World::empty(),
            scene,
            heroes: Hero::ALL,
            views: 1,
            great_fortress: None,
            crowned: PlayerSet(0),
            ghosts,
            explored: Explored::NOTHING,
            rivals: [const { Rival::new(Level::Normal, 0) }; MAX_PLAYERS],
            demo: None,
        }
    }

    /// The setup for people playing `id`, on the plain terms. Only versus differs from round to round: elsewhere
    /// every run meets the same enemies, so that times can be compared.
    pub fn setup(id: MazeId, party: &Party, options: &Options, seed: u32) -> Setup {
        let (mode, players, seed) = match party.seats.len() {
            _ if id.is_versus() => (Mode::Versus, party.players(), seed),
            1 => (Mode::Solo, 1, 0),
            people => (Mode::Coop, people, 0),
        };
        let controls = [Self::controls(options); MAX_PLAYERS];
        Setup { seed, controls, ..Setup::new(mode, players as u8) }
    }

    pub const fn controls(options: &Options) -> PadOptions {
        let Options { dead_zone, invert_camera, steady_camera, .. } = *options;
        PadOptions { dead_zone, reversed_camera: invert_camera, steady_camera }
    }

    pub fn begin(&mut self, id: MazeId, maze: &Maze, setup: Setup, party: &Party) {
        (self.id, self.heroes, self.views, self.demo) =
            (id, party.heroes(), party.seats.len(), None);
        self.world.reset(maze, setup);
        (self.explored, self.crowned) = (Explored::NOTHING, PlayerSet(0));
        self.scene.reset(self.heroes, self.views);
        self.great_fortress = self.world.guns().iter().position(|gun| gun.kind.is_boss);
        for ((rival, hero), seed) in self.rivals.iter_mut().zip(self.heroes).zip(0..) {
            *rival = Rival::new(party.entrant(hero).level, setup.seed ^ seed);
        }
        if self.has_ghost() {
            self.ghosts.begin(id);
        }
    }

    pub fn begin_demo(&mut self) {
        const TESTED: &str = "a test plays the demo";
        let demo = Replay::open(DEMO).expect(TESTED);
        let party = Party::of(demo.setup.players.into(), 0);
        self.begin(MazeId::Demo, &demo.maze().expect(TESTED), demo.setup, &party);
        self.demo = Some((Playback::default(), demo.runs));
    }

    /// Advances by a tick, given the people's pads. A rival plays for whoever has none.
    pub fn tick(&mut self, given: [Option<Pad>; MAX_PLAYERS]) {
        let mut pads = [Pad::default(); MAX_PLAYERS];
        if let Some((playback, runs)) = &mut self.demo {
            pads = playback.next(runs).unwrap_or_default();
        } else {
            for (player, pad) in pads.iter_mut().enumerate().take(self.world.players().len()) {
                *pad =
                    given[player].unwrap_or_else(|| self.rivals[player].pad(&self.world, player));
            }
        }
        self.world.tick(&pads);
        self.scene.advance(&self.world);
        self.explored.look_round(&self.world, self.world.ticks() as usize % self.views);
        if self.has_ghost() {
            self.scene.set_ghost(self.ghosts.follow(self.id, &self.world));
        }
    }

    pub fn draw(&mut self, list: &mut DrawList, tick_fraction: u8) {
        self.scene.set_tick_fraction(tick_fraction);
        self.scene.draw(&self.world, list);
    }

    pub fn player_of(&self, hero: Hero) -> Option<usize> {
        self.heroes[..self.world.players().len()].iter().position(|&own| own == hero)
    }

    /// The side that is first in versus. A draw has none.
    #[inline(never)]
    pub fn winners(&self) -> heapless::Vec<Hero, MAX_PLAYERS> {
        let standings = self.world.standings();
        let first =
            if standings.verdict() == Verdict::Draw { PlayerSet(0) } else { standings.winners() };
        (0..).zip(self.heroes).filter(|it| first.contains(it.0)).map(|it| it.1).collect()
    }

    /// Each player's hero and place. A team shares the top step.
    pub fn podium(&self) -> heapless::Vec<(Hero, u8), MAX_PLAYERS> {
        let place = |player| if self.id.is_versus() { self.world.place_of(player) } else { 0 };
        (0..self.world.players().len()).map(|player| (self.heroes[player], place(player))).collect()
    }

    /// The music that suits the moment.
    pub fn tune(&self) -> Tune {
        match self.world.outcome() {
            Some(Outcome::Cleared | Outcome::RoundOver { .. }) => Tune::Clear,
            Some(Outcome::OutOfTime | Outcome::OutOfHearts) => Tune::GameOver,
            None => match self.great_fortress {
                Some(boss) => Tune::of_boss(self.world.guns()[boss].kind.thing),
                None => Tune::of_stage(self.world.maze().settings.theme, self.id.number()),
            },
        }
    }

    fn has_ghost(&self) -> bool {
        self.world.setup().mode == Mode::Solo && self.id != MazeId::Demo
    }
}
