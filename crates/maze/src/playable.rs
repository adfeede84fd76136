//! What a maze must satisfy to be played. Files and ROMs are held to the same rules.

use crate::{Census, Distances, GoalRule, MAX_SIZE, MIN_SIZE, Mark, Maze, Position};

/// The most starts: one for each player.
pub const MAX_STARTS: usize = 4;
/// The most troopers that the game holds.
pub const MAX_TROOPERS: usize = 256;
/// The most turrets and fortresses together that the game holds.
pub const MAX_GUNS: usize = 32;
/// The most corn flakes that the game holds.
pub const MAX_FLAKES: usize = 64;

/// Why a maze cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// It is too small or too large.
    #[error(
        "the maze is {width}x{height} grids; it must be from {MIN_SIZE}x{MIN_SIZE} to {MAX_SIZE}x{MAX_SIZE}"
    )]
    Size {
        /// Cells from west to east.
        width: usize,
        /// Cells from north to south.
        height: usize,
    },
    /// A text is not printable ASCII, or a time is out of range.
    #[error("a setting is out of range")]
    Settings,
    /// There is no `S`.
    #[error("no start: write an S in one cell")]
    NoStart,
    /// There is no `G`.
    #[error("no goal: write a G in one cell")]
    NoGoal,
    /// There are more of one thing than the game holds.
    #[error("too many {things}: the maze has {count} and the game holds {limit}")]
    TooMany {
        /// What, in the plural.
        things: &'static str,
        /// How many the maze has.
        count: usize,
        /// How many the game holds.
        limit: usize,
        /// The first mark past the limit, in reading order.
        first_extra: (Position, Mark),
    },
    /// No start leads to this goal.
    #[error("goal unreachable: this G cannot be reached from a start")]
    GoalUnreachable(Position),
    /// This start leads to no goal, though another does.
    #[error("goal unreachable: no G can be reached from this start")]
    StartShutIn(Position),
    /// No start leads to this flake.
    #[error("flake unreachable: this F cannot be reached from a start")]
    FlakeUnreachable(Position),
    /// The goal waits for this flake or gun, and a lone player cannot get at it.
    #[error(
        "the goal could never open: it waits for this mark, which cannot be reached from the first start"
    )]
    GoalNeverOpens(Position, Mark),
}

impl Flaw {
    /// The mark to blame, if there is one.
    pub const fn culprit(self) -> Option<(Position, Mark)> {
        match self {
            Self::Size { .. } | Self::Settings | Self::NoStart | Self::NoGoal => None,
            Self::TooMany { first_extra, .. } => Some(first_extra),
            Self::GoalUnreachable(position) => Some((position, Mark::Goal)),
            Self::StartShutIn(position) => Some((position, Mark::Start)),
            Self::FlakeUnreachable(position) => Some((position, Mark::Flake)),
            Self::GoalNeverOpens(position, mark) => Some((position, mark)),
        }
    }
}

impl Maze {
    /// Checks that the game can hold the maze and that any number of players can clear it.
    pub fn validate(&self) -> Result<(), Flaw> {
        if !self.settings.in_range() {
            return Err(Flaw::Settings);
        }
        let first_start = self.places_of(Mark::Start).next().ok_or(Flaw::NoStart)?;
        self.places_of(Mark::Goal).next().ok_or(Flaw::NoGoal)?;
        self.check_limits()?;
        self.check_ways()?;
        self.check_goal_opens(first_start)
    }

    fn check_limits(&self) -> Result<(), Flaw> {
        let tallies = |census: Census| {
            [
                ("starts", census.starts, MAX_STARTS),
                ("flakes", census.flakes, MAX_FLAKES),
                ("guns (turrets and fortresses)", census.guns, MAX_GUNS),
                ("troopers", census.troopers, MAX_TROOPERS),
            ]
        };
        let mut so_far = Census::default();
        for first_extra @ (_, mark) in self.marks() {
            so_far.count(mark);
            if let Some(over) = tallies(so_far).iter().position(|&(_, count, limit)| count > limit)
            {
                let (things, count, limit) = tallies(self.census())[over];
                return Err(Flaw::TooMany { things, count, limit, first_extra });
            }
        }
        Ok(())
    }

    fn check_ways(&self) -> Result<(), Flaw> {
        let cut_off = |distances: &Distances, mark| {
            self.places_of(mark).find(|&place| distances.moves(place).is_none())
        };
        let from_starts = Distances::new(self, self.places_of(Mark::Start));
        // Contests mark a block of cells as one goal, which is reached when any of them is.
        let entered = self.places_of(Mark::Goal).filter(|&goal| from_starts.moves(goal).is_some());
        let goal_blocks = Distances::flood(self, entered, |goal| {
            self.neighbours(goal).filter(|&next| self.cell(next).has(Mark::Goal))
        });
        if let Some(goal) = cut_off(&goal_blocks, Mark::Goal) {
            return Err(Flaw::GoalUnreachable(goal));
        }
        if let Some(start) = cut_off(&self.distances_to_goal(), Mark::Start) {
            return Err(Flaw::StartShutIn(start));
        }
        cut_off(&from_starts, Mark::Flake)
            .map_or(Ok(()), |flake| Err(Flaw::FlakeUnreachable(flake)))
    }

    fn check_goal_opens(&self, first_start: Position) -> Result<(), Flaw> {
        if self.settings.goal == GoalRule::Open {
            return Ok(());
        }
        let distances = Distances::new(self, [first_start]);
        let reached = |place| distances.moves(place).is_some();
        // A walled-in gun can still be shot at or shelled from the next cell.
        let within_shot = |place| reached(place) || self.neighbours(place).any(reached);
        let missed = self.marks().find(|&(place, mark)| match self.settings.goal {
            GoalRule::Flakes => mark == Mark::Flake && !reached(place),
            GoalRule::Guns => mark.is_gun() && !within_shot(place),
            GoalRule::Open => false,
        });
        missed.map_or(Ok(()), |(place, mark)| Err(Flaw::GoalNeverOpens(place, mark)))
    }
}
