//! What there is to play: the campaign, the versus arenas and the endless mode.

mod endless;

use maze::Maze;

pub use self::endless::{BadCode, CODE_ALPHABET, CODE_LENGTH, Code};
use crate::assets::mazes;
use crate::game::{Outcome, TICKS_PER_SECOND, World};

pub const CAMPAIGN_STAGES: usize = mazes::CAMPAIGN.len();
pub const ARENA_COUNT: usize = mazes::ARENAS.len();

/// The campaign in order, four stages to a theme.
pub static CAMPAIGN: [Stage; CAMPAIGN_STAGES] = Stage::list(mazes::CAMPAIGN);
/// The versus arenas. Each looks the same from all four starts.
pub static ARENAS: [Stage; ARENA_COUNT] = Stage::list(mazes::ARENAS);

/// A maze that the build has checked and compiled into the program.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub name: &'static str,
    bytes: &'static [u8],
}

impl Stage {
    pub(crate) const fn list<const N: usize>(
        compiled: [(&'static str, &'static [u8]); N],
    ) -> [Self; N] {
        let mut stages = [Self { name: "", bytes: &[] }; N];
        let mut index = 0;
        while index < N {
            (stages[index].name, stages[index].bytes) = compiled[index];
            index += 1;
        }
        stages
    }

    /// Decodes the maze. That checks it afresh, so keep the result rather than call this each frame.
    pub fn maze(&self) -> Maze {
        Maze::from_bytes(self.bytes).expect("the build wrote this maze")
    }
}

/// What a clear has earned. In co-op the team earns them together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    /// Cleared within the maze's par, if it has one.
    pub par_time: bool,
    pub all_flakes: bool,
    pub no_hits: bool,
}

impl Medals {
    /// None, unless the world is a cleared stage.
    pub fn earned_in(world: &World) -> Self {
        if world.outcome() != Some(Outcome::Cleared) {
            return Self::default();
        }
        let within = |par: u16| world.clock().played <= u32::from(par) * TICKS_PER_SECOND;
        Self {
            par_time: world.maze().settings.par.is_some_and(within),
            all_flakes: world.flakes_left() == 0,
            no_hits: world.players().iter().all(|player| player.hits_taken == 0),
        }
    }
}
