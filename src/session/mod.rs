//! What is going on between power-on and power-off. Screens read it, and the app changes it.

mod cup;
mod custom_mazes;
mod explored;
mod ghost;
mod ghosts;
mod maze_id;
mod pack_times;
mod party;
mod round;

pub use cup::{Cup, Plan, Pool};
pub use custom_mazes::{CustomMazes, PAGE_ROWS};
pub use ghost::Ghost;
pub use ghosts::Ghosts;
pub use maze_id::MazeId;
pub use party::{Party, Seat};
pub use round::Round;

use crate::game::{MAX_PLAYERS, PlayerSet, Rule};
use crate::save::{Category, SaveData};
use crate::scene::Hero;
use crate::stages::Medals;
use archive::ReadAt;
use joybus::Pads;
use maze::{Maze, Modes};

/// What one try of a cup's shuffle has come to.
pub enum Shuffled {
    /// It is loaded, and its rule is set.
    Found(MazeId),
    NotYet,
    NothingFits,
}

pub struct Session {
    pub save: SaveData,
    pub party: Party,
    /// The port that steers the menus before a party has gathered.
    pub leader: usize,
    /// Borrowed, because making a session would put more copies of it on the stack than fit.
    pub round: &'static mut Round,
    pub custom_mazes: CustomMazes,
    /// The maze that was loaded last, which is the one under a menu's cursor.
    pub maze: Maze,
    /// Why that load failed. If it did, `maze` is not to be shown or played.
    pub maze_fault: Option<archive::Error>,
    /// For the next round of versus: its rule, and how many places the starts have moved on.
    pub rule: Rule,
    pub rotation: u8,
    /// Whether the party chooses custom mazes from the end of the arenas' list, and not from their own.
    pub lists_arenas: bool,
    /// That of the last cup.
    pub plan: Plan,
    pub cup: Option<Cup>,
    /// As of this tick.
    pub pads: Pads,
    /// Since power-on.
    pub ticks: u32,
    /// Since the last change of screen.
    pub screen_ticks: u32,
}

impl Session {
    pub fn new(save: SaveData, rom: &mut dyn ReadAt, round: &'static mut Round) -> Self {
        Self {
            save,
            party: Party::of(1, 0),
            leader: 0,
            round,
            custom_mazes: CustomMazes::open(rom),
            maze: Maze::EMPTY,
            maze_fault: None,
            rule: Rule::Classic,
            rotation: 0,
            lists_arenas: false,
            plan: Plan::USUAL,
            cup: None,
            pads: [None; _],
            ticks: 0,
            screen_ticks: 0,
        }
    }

    /// Sets `maze`, or else `maze_fault`.
    pub fn load(&mut self, id: MazeId, rom: &mut dyn ReadAt) {
        self.begin_loading(id, rom);
        while self.go_on_loading() {}
        if let MazeId::Custom { index, versus: false } = id {
            self.custom_mazes.find_next(index, self.mode(false), rom);
        }
    }

    /// The one that the party plays in.
    pub fn mode(&self, versus: bool) -> Modes {
        match self.party.seats.len() {
            _ if versus => Modes::VERSUS,
            1 => Modes::SOLO,
            _ => Modes::COOP,
        }
    }

    /// The same, but a custom maze is left for [`Self::go_on_loading`] to finish.
    pub fn begin_loading(&mut self, id: MazeId, rom: &mut dyn ReadAt) {
        match id {
            MazeId::Stage(id) | MazeId::Arena(id) => id.stage().read_maze(&mut self.maze),
            MazeId::Mirrored(id) => self.maze = id.stage().mirrored_maze(),
            MazeId::Endless { code, level } => self.maze = code.maze(level),
            MazeId::Custom { index, .. } => {
                self.custom_mazes.times.keep_for(self.party.seats.len());
                // Until the new maze is decoded the old one stands, and so does its fault.
                self.maze_fault = self.custom_mazes.turn_to(index, rom).err().or(self.maze_fault);
                return;
            }
            MazeId::Demo => return,
        }
        self.custom_mazes.stop();
        self.maze_fault = None;
    }

    /// Does as much as fits in a menu's frame, and says whether there was anything to do.
    pub fn go_on_loading(&mut self) -> bool {
        let result = self.custom_mazes.go_on(&mut self.maze);
        result.inspect(|result| self.maze_fault = result.err()).is_some()
    }

    /// Has the party begin a round in `maze`.
    pub fn begin(&mut self, id: MazeId) {
        let mut setup = Round::setup(id, &self.party, &self.save.options, self.ticks);
        if id.is_versus() {
            setup.terms = self.party.terms(self.rule, self.rotation);
        }
        self.round.begin(id, &self.maze, setup, &self.party);
        let leaders = self.leaders();
        let seats = self.round.heroes.iter().enumerate().filter(|it| leaders.contains(it.1));
        self.round.crowned = PlayerSet(seats.map(|(player, _)| 1 << player).sum());
    }

    /// The party that gathers round whoever steers the menus.
    pub fn leader_alone(&self) -> Party {
        Party::alone(Seat::new(self.leader, Hero::ALL[usize::from(self.save.hero)]))
    }

    /// Has a new party start afresh.
    pub fn seat(&mut self, party: Party, lists_arenas: bool) {
        (self.party, self.lists_arenas) = (party, lists_arenas);
        (self.rule, self.rotation, self.cup) = (Rule::Classic, 0, None);
    }

    /// Those who lead the cup.
    #[inline(never)]
    pub fn leaders(&self) -> heapless::Vec<Hero, MAX_PLAYERS> {
        let heroes = &self.party.heroes()[..self.party.players()];
        let leads = |&hero: &Hero| self.cup.as_ref().is_some_and(|cup| cup.is_leader(hero, heroes));
        heroes.iter().copied().filter(leads).collect()
    }

    /// The nearest rule that fits `maze`: one way or the other from `rule`, or with no `step`, from `rule` on.
    #[inline(never)]
    pub fn fitting_rule(&self, step: isize) -> Rule {
        let nth = |nth: isize| self.rule as isize + step + if step < 0 { -nth } else { nth };
        let mut rules = (0..Rule::ALL.len() as isize)
            .map(|it| Rule::ALL[nth(it).rem_euclid(Rule::ALL.len() as isize) as usize]);
        rules.find(|rule| rule.fits(&self.maze)).unwrap_or_default()
    }

    /// Whether `maze` is sound, and its maker offers it for versus.
    pub fn is_for_versus(&self) -> bool {
        self.maze_fault.is_none() && self.maze.settings.modes.contains(Modes::VERSUS)
    }

    /// Whether the cup's shuffle is part of the way through a search.
    pub fn is_shuffling(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| cup.misses > 0)
    }

    /// Tries the shuffle's next maze: one a call, since a custom one can take a frame to load.
    pub fn shuffle(&mut self, rom: &mut dyn ReadAt) -> Shuffled {
        let mazes = self.plan.pool.mazes(&self.save, self.custom_mazes.count());
        let Some(id) = self.cup.as_mut().and_then(|cup| cup.next_maze(&mazes)) else {
            self.cup.iter_mut().for_each(|cup| cup.misses = 0);
            return Shuffled::NothingFits;
        };
        self.load(id, rom);
        let is_found = self.is_for_versus() && self.suggest_rule(id);
        self.cup.iter_mut().for_each(|cup| cup.misses = if is_found { 0 } else { cup.misses + 1 });
        if is_found { Shuffled::Found(id) } else { Shuffled::NotYet }
    }

    /// Sets `rule` to the cup's next, and says whether any fits `maze`, which is that one.
    pub fn suggest_rule(&mut self, id: MazeId) -> bool {
        let rule = self.cup.as_mut().and_then(|cup| cup.next_rule(id, &self.maze));
        self.rule = rule.or(self.plan.rule).unwrap_or(self.rule);
        rule.is_some()
    }

    /// Ends a round of versus. Rivals keep the heroes that they stood in for, and the starts move on.
    pub fn record_round(&mut self) {
        self.party.release_all(&|seat| seat.is_away);
        self.rotation = (self.rotation + 1) % self.party.players() as u8;
        if let Some(cup) = &mut self.cup {
            let has_one_person = self.round.views == 1;
            let challenge = self.party.challenge().filter(|_| has_one_person);
            cup.record(self.rule, &self.round.winners(), challenge);
            cup.trophy(self.party.seats[0].hero)
                .into_iter()
                .for_each(|it| self.save.enter_trophy(it));
        }
    }

    /// Enters a cleared round in the records, and says whether it is the best yet.
    pub fn record_clear(&mut self) -> bool {
        let world = &self.round.world;
        let mut enter = |id, category| {
            if world.toys().golden_flakes.found > 0 {
                self.save.records.enter_golden_flake(id);
            }
            self.save.records.enter(id, category, world.clock().played, Medals::earned_in(world))
        };
        match self.round.id {
            MazeId::Stage(id) => enter(id, self.party.category()),
            MazeId::Mirrored(id) => enter(id, Category::Mirrored),
            MazeId::Endless { code, level } => self.save.record_endless(level, code.bits()),
            MazeId::Custom { index, .. } => {
                self.custom_mazes.times.enter(index, world.clock().played)
            }
            _ => false,
        }
    }

    /// Forgets all progress: the records, and the ghosts.
    pub fn erase(&mut self) {
        self.save.erase();
        self.round.ghosts.forget();
    }
}
