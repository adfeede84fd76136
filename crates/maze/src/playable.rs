//! What a maze must satisfy to be played. Files and ROMs are held to the same rules.

use crate::cell_set::{CellSet, Ways};
use crate::{
    Census, GoalRule, Kind, Link, MAX_SIZE, MIN_SIZE, Maze, Position, Side, Thing, Traits,
};

/// The most starts: one for each player.
pub const MAX_STARTS: usize = 4;
/// The most troopers that the game holds.
pub const MAX_TROOPERS: usize = 256;
/// The most turrets and fortresses together that the game holds.
pub const MAX_GUNS: usize = 32;
/// The most corn flakes that the game holds.
pub const MAX_FLAKES: usize = 64;

/// The most floors with a link, and as many edges, that the game holds.
pub const MAX_LINKED: usize = 32;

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
        /// The first thing past the limit, in reading order.
        first_extra: Culprit,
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
    GoalNeverOpens(Position, Thing),
    /// A floor opens no edge, or nothing opens an edge.
    #[error("this {} is joined to nothing: a switch and its doors share a digit", .0.2.parts().0.name)]
    Unlinked(Culprit),
    /// A spring has no cell to throw to.
    #[error("this spring would throw over the outer wall: it throws two cells")]
    SpringOverRim(Culprit),
    /// A spring leads to a ring of springs.
    #[error("this spring would throw from spring to spring for ever: it throws two cells")]
    SpringsForEver(Culprit),
    /// A digit has one looking glass, or more than two.
    #[error("this looking glass has no one pair: write its digit on exactly two")]
    UnpairedGlass(Culprit),
    /// Another thing stands in a looking glass's cell.
    #[error("this looking glass shares its cell: move the other mark to the next one")]
    CrowdedGlass(Culprit),
}

/// What is to blame: its cell, its side if it is an edge, and its kind.
pub type Culprit = (Position, Option<Side>, Kind);

impl Flaw {
    /// What is to blame, if one thing is.
    pub const fn culprit(self) -> Option<Culprit> {
        let (position, thing) = match self {
            Self::Size { .. } | Self::Settings | Self::NoStart | Self::NoGoal => return None,
            Self::TooMany { first_extra: culprit, .. }
            | Self::SpringOverRim(culprit)
            | Self::SpringsForEver(culprit)
            | Self::UnpairedGlass(culprit)
            | Self::CrowdedGlass(culprit)
            | Self::Unlinked(culprit) => {
                return Some(culprit);
            }
            Self::GoalUnreachable(position) => (position, Thing::Goal),
            Self::StartShutIn(position) => (position, Thing::Start),
            Self::FlakeUnreachable(position) => (position, Thing::Flake),
            Self::GoalNeverOpens(position, thing) => (position, thing),
        };
        Some((position, None, Kind::Thing(thing)))
    }
}

/// Takes each flaw as it is found. An error ends the search.
pub(crate) type Report<'a> = &'a mut dyn FnMut(Flaw) -> Result<(), Flaw>;

impl Maze {
    /// Checks that the game can hold the maze, and that no wall keeps any number of players from clearing it.
    pub fn validate(&self) -> Result<(), Flaw> {
        self.find_flaws(&mut Err)
    }

    /// Every flaw, but for those that only follow from another.
    #[cfg(feature = "text")]
    pub fn flaws(&self) -> std::vec::Vec<Flaw> {
        let mut flaws = std::vec::Vec::new();
        let mut keep = |flaw| {
            flaws.push(flaw);
            Ok(())
        };
        self.find_flaws(&mut keep).ok();
        flaws
    }

    fn find_flaws(&self, report: Report) -> Result<(), Flaw> {
        if !self.settings.in_range() {
            report(Flaw::Settings)?;
        }
        let survey = Survey::of(self);
        if survey.census.starts == 0 {
            report(Flaw::NoStart)?;
        }
        if survey.census.goals == 0 {
            report(Flaw::NoGoal)?;
        }
        if tallies(survey.census).iter().any(|&(_, count, limit)| count > limit) {
            self.blame_for_limits(survey.census, report)?;
        }
        self.check_links(report)?;
        let mut ways = Ways::through(self.edges());
        self.check_springs(&mut ways, report)?;
        if survey.has_glasses {
            self.check_glasses(&mut ways, report)?;
        }
        let Some(first_start) = survey.starts.first() else { return Ok(()) };
        let from_starts = ways.flood(&survey.starts);
        survey.check_ways(&ways, &from_starts, report)?;
        let reached = || ways.flood(&CellSet::of(first_start));
        let mut missed = match self.settings.goal {
            GoalRule::Open => return Ok(()),
            GoalRule::Flakes => survey.flakes.intersection(&from_starts).without(&reached()),
            // Past a rail, a shot goes where nobody can walk. So do a sweeper's beam, and a shell on a belt.
            GoalRule::Guns if self.has_rails() || self.has_machinery() => return Ok(()),
            // A walled-in gun can still be shot at or shelled from the next cell.
            GoalRule::Guns => survey.guns.without(&reached().with_neighbours()),
        };
        while let Some(place) = missed.take_first() {
            if let Some(thing) = self.cell(place).things().find(|&thing| self.awaits(thing)) {
                report(Flaw::GoalNeverOpens(place, thing))?;
            }
        }
        Ok(())
    }

    /// Whether the goal waits for such a thing.
    pub fn awaits(&self, thing: Thing) -> bool {
        match self.settings.goal {
            GoalRule::Open => false,
            GoalRule::Flakes => thing == Thing::Flake,
            GoalRule::Guns => thing.is(Traits::GUN),
        }
    }

    /// Whether the goal waits for anything at the start.
    pub fn starts_shut(&self) -> bool {
        self.things().any(|(_, thing)| self.awaits(thing))
    }

    #[cold]
    fn blame_for_limits(&self, whole: Census, report: Report) -> Result<(), Flaw> {
        let mut so_far = Census::default();
        for (position, thing) in self.things() {
            let before = tallies(so_far);
            so_far.count(thing);
            for (nth, (things, count, limit)) in tallies(whole).into_iter().enumerate() {
                if before[nth].1 <= limit && tallies(so_far)[nth].1 > limit {
                    let first_extra = (position, None, Kind::Thing(thing));
                    report(Flaw::TooMany { things, count, limit, first_extra })?;
                }
            }
        }
        Ok(())
    }

    fn check_links(&self, report: Report) -> Result<(), Flaw> {
        let floors = || {
            let floor = |cell| (cell, None, Kind::Floor(self.cell(cell).floor));
            self.linked_floors().map(move |(cell, link)| (floor(cell), link))
        };
        let edges = || {
            let edge = |cell, side| (cell, Some(side), Kind::Edge(self.edge(cell, side)));
            self.linked_edges().map(move |(cell, side, link)| (edge(cell, side), link))
        };
        let mut tally = |things, linked: &mut dyn Iterator<Item = (Culprit, Link)>| {
            let (mut firsts, mut count, mut extra) = ([None; Link::COUNT], 0, None);
            for (culprit, link) in linked {
                count += 1;
                extra = extra.or((count > MAX_LINKED).then_some(culprit));
                firsts[link.index()].get_or_insert(culprit);
            }
            if let Some(first_extra) = extra {
                report(Flaw::TooMany { things, count, limit: MAX_LINKED, first_extra })?;
            }
            Ok::<_, Flaw>(firsts)
        };
        let pairs =
            tally("switches", &mut floors())?.into_iter().zip(tally("doors", &mut edges())?);
        let mut lonely = pairs.filter_map(|(floor, edge)| floor.xor(edge));
        lonely.try_for_each(|culprit| report(Flaw::Unlinked(culprit)))
    }

    /// Whether any edge is a rail.
    pub fn has_rails(&self) -> bool {
        self.edges().places().any(|(cell, side)| self.edge(cell, side) == crate::Edge::Rail)
    }

    fn has_machinery(&self) -> bool {
        let mut cells = self.positions().map(|cell| self.cell(cell));
        cells.any(|it| it.has(Thing::Sweeper) || matches!(it.floor, crate::Floor::Conveyor(_)))
    }
}

/// What is limited, how many there are, and the limit.
fn tallies(census: Census) -> [(&'static str, usize, usize); 6] {
    [
        ("starts", census.starts, MAX_STARTS),
        ("flakes", census.flakes, MAX_FLAKES),
        ("guns (turrets and fortresses)", census.guns, MAX_GUNS),
        ("troopers", census.troopers, MAX_TROOPERS),
        ("standing mirrors", census.mirrors, crate::MAX_MIRRORS),
        ("lamps", census.lamps, crate::MAX_LAMPS),
    ]
}

/// Where a maze's things are. One pass finds them all, since a console checks a maze within a menu's frame.
#[derive(Default)]
struct Survey {
    census: Census,
    starts: CellSet,
    goals: CellSet,
    flakes: CellSet,
    guns: CellSet,
    has_glasses: bool,
}

impl Survey {
    fn of(maze: &Maze) -> Self {
        let mut survey = Self::default();
        maze.things().for_each(|(place, thing)| {
            survey.census.count(thing);
            match thing {
                Thing::Start => survey.starts.insert(place),
                Thing::Goal => survey.goals.insert(place),
                Thing::Flake => survey.flakes.insert(place),
                Thing::LookingGlass(_) => survey.has_glasses = true,
                _ if thing.is(Traits::GUN) => survey.guns.insert(place),
                _ => {}
            }
        });
        survey
    }

    fn check_ways(&self, ways: &Ways, from_starts: &CellSet, report: Report) -> Result<(), Flaw> {
        // Contests mark a block of cells as one goal, which is reached when any of them is.
        let (blocks, reached) = (Ways::among(&self.goals), self.goals.intersection(from_starts));
        let mut goals = self.goals.without(&blocks.flood(&reached));
        while let Some(goal) = goals.first() {
            report(Flaw::GoalUnreachable(goal))?;
            goals = goals.without(&blocks.flood(&CellSet::of(goal)));
        }
        if reached.first().is_some() {
            let mut starts = self.starts.without(&ways.flood(&self.goals));
            while let Some(start) = starts.take_first() {
                report(Flaw::StartShutIn(start))?;
            }
        }
        let mut flakes = self.flakes.without(from_starts);
        while let Some(flake) = flakes.take_first() {
            report(Flaw::FlakeUnreachable(flake))?;
        }
        Ok(())
    }
}
