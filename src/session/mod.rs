//! What is going on between power-on and power-off. Screens read it, and the app changes it.

mod custom_mazes;
mod explored;
mod ghost;
mod ghosts;
mod maze_id;
mod pack_times;
mod party;
mod round;

pub use custom_mazes::{CustomMazes, PAGE_ROWS};
pub use ghost::Ghost;
pub use ghosts::Ghosts;
pub use maze_id::MazeId;
pub use party::{Party, Seat};
pub use round::Round;

use crate::save::{Category, SaveData};
use crate::stages::Medals;
use archive::ReadAt;
use maze::{Maze, Modes};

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
        let setup = Round::setup(id, &self.party, &self.save.options, self.ticks);
        self.round.begin(id, &self.maze, setup, &self.party);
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
