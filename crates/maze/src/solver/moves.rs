//! The solver's words: abilities, facts, deeds, and the moves and plans that are made of them.

use std::collections::BTreeSet;
use std::vec::Vec;

use crate::{Link, Position, Settings, Side, Slant};

bitflags::bitflags! {
    /// What a move can need. A stage's `# needs:` line names one, in lower case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Abilities: u32 {
        /// Firing pellets.
        const PELLETS = 1;
        /// Lobbing shells.
        const SHELLS = 1 << 1;
        /// Stepping on switches.
        const SWITCH = 1 << 2;
        /// Stepping on conveyors, or sending something along one.
        const CONVEYOR = 1 << 3;
        /// Getting behind a shield.
        const FLANK = 1 << 4;
        /// Going out of the way for a flake.
        const FLAKES = 1 << 5;
        /// Swatting a shot.
        const SWAT = 1 << 6;
        /// Turning a standing mirror.
        const TURN = 1 << 7;
        /// Sending a shot by way of a mirror.
        const BANK = 1 << 8;
        /// Breaking a hedge.
        const HEDGE = 1 << 9;
        /// Hopping from a spring.
        const SPRING = 1 << 10;
        /// Drawing an enemy's attack on to something else.
        const BAIT = 1 << 11;
        /// Crossing a wafer floor.
        const WAFER = 1 << 12;
        /// Making use of a sweeper.
        const SWEEPER = 1 << 13;
        /// Leading a beam.
        const BEAM = 1 << 14;
        /// Going or shooting through a looking glass.
        const GLASS = 1 << 15;
    }
}

impl Abilities {
    /// All but those that a maze's settings take away.
    pub fn allowed_by(settings: &Settings) -> Self {
        let mut abilities = Self::all();
        abilities.set(Self::PELLETS, settings.pellets);
        abilities.set(Self::SHELLS, settings.shells);
        abilities.set(Self::SWAT | Self::TURN, settings.spoon);
        abilities
    }

    /// The one that a file calls `word`.
    pub fn named(word: &str) -> Option<Self> {
        Self::from_name(&word.to_ascii_uppercase())
    }
}

/// A way in which a maze is no longer as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// The doors of this link are open until further notice.
    Open(Link),
    /// The guns of this cell are wrecks.
    Destroyed(Position),
    /// The toy of this cell is in its other state, as a mirror that has been turned.
    Changed(Position),
    /// This edge is gone. See [`Fact::broken`].
    Broken(Position, Side),
}

impl Fact {
    /// The same fact from whichever of its two cells an edge is named.
    pub fn broken(cell: Position, side: Side) -> Self {
        match side {
            Side::North if cell.row > 0 => {
                Self::Broken(Position { row: cell.row - 1, ..cell }, Side::South)
            }
            Side::West if cell.column > 0 => {
                Self::Broken(Position { column: cell.column - 1, ..cell }, Side::East)
            }
            _ => Self::Broken(cell, side),
        }
    }
}

/// All that has changed.
pub type Facts = BTreeSet<Fact>;

/// Where the player is, and what has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// The player's cell.
    pub cell: Position,
    /// What has changed.
    pub facts: Facts,
}

impl State {
    /// In that cell, with nothing changed.
    pub const fn at(cell: Position) -> Self {
        Self { cell, facts: Facts::new() }
    }
}

/// What the player does in a move. The pilot has a skill for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Goes to the next cell.
    Walk,
    /// Steps on the switch of this cell.
    Press,
    /// Steps on the switch of this cell, and runs through its door before that shuts.
    Dash,
    /// Destroys the guns of that cell with pellets or shells.
    Shoot(Position),
    /// Destroys the shielded turret of that cell from behind.
    Flank(Position),
    /// Draws the fire of that cell's shielded turret on to the mirror wall behind the player.
    Rebound(Position),
    /// Fires at the armoured turret of the next cell by way of the mirror wall on that side of the two.
    Glance(Side, Position),
    /// Cuts the hedge on that side, and goes through.
    Cut(Side),
    /// Steps on the spring of this cell.
    Hop,
    /// Lets the charger of that cell smell the player, and gets out of its lane.
    Bait(Position),
    /// Turns the mirror of this cell, to lie that way.
    Turn(Slant),
    /// Fires pellets down that lane, until the bell or gun of that cell is done with.
    Bank(Side, Position),
    /// The same with swats of the popper's fire that passes here.
    Swat(Side, Position),
    /// Waits for a popper's fire to do that.
    Await(Position),
    /// Swats the fire of that cell's gun back at it.
    Return(Position),
    /// Fights the boss of that cell.
    Duel(Position),
    /// Lobs shells `on` to wafer or a belt, until the guns of the cell `gun` are destroyed.
    #[expect(missing_docs)]
    Lob { on: Position, gun: Position },
    /// Stands on the switch of this cell until a sweeper has burnt the guns of that one.
    Burn(Position),
    /// Stands on the switch of this cell until the gun that waits in that one has ridden on.
    Send(Position),
    /// Steps into the looking glass of that cell.
    Pass(Position),
    /// Waits for a beam to burn the gun of that cell.
    Shine(Position),
}

/// One deed, with its place, its cost and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// What is done.
    pub deed: Deed,
    /// Where it begins.
    pub from: Position,
    /// The cells that it passes on foot, in order, without its two ends.
    pub through: Vec<Position>,
    /// Where it ends.
    pub to: Position,
    /// About how long it takes.
    pub ticks: u32,
    /// All that it needs.
    pub needs: Abilities,
    /// The facts that it makes true or false. A way has none.
    pub changes: Vec<(Fact, bool)>,
}

impl Move {
    /// A deed on the spot, which needs nothing and changes nothing.
    pub const fn new(deed: Deed, from: Position, ticks: u32) -> Self {
        let needs = Abilities::empty();
        Self { deed, from, through: Vec::new(), to: from, ticks, needs, changes: Vec::new() }
    }

    /// Each cell that it comes into, in turn.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let goes = self.to != self.from || !self.through.is_empty();
        self.through.iter().copied().chain(goes.then_some(self.to))
    }

    /// The same, ending in another cell.
    pub fn ending_in(self, to: Position) -> Self {
        Self { to, ..self }
    }

    /// The same, needing those too.
    pub fn needing(self, needs: Abilities) -> Self {
        Self { needs: self.needs | needs, ..self }
    }

    /// The same, leaving `fact` true or false.
    pub fn making(mut self, fact: Fact, holds: bool) -> Self {
        self.changes.push((fact, holds));
        self
    }
}

/// Moves that bring about one fact. The solver finds the ways from each to the next.
#[derive(Clone, Debug)]
pub struct Task {
    /// What they are for. It holds once the last is made.
    pub aim: Fact,
    /// In order. There is at least one.
    pub moves: Vec<Move>,
}

/// Moves of which each begins where the last ended.
#[derive(Clone, Debug)]
pub struct Plan {
    /// In order.
    pub moves: Vec<Move>,
    /// The aims of its tasks, in order.
    pub aims: Vec<Fact>,
    /// What it comes to.
    pub end: State,
}

impl Plan {
    pub(super) fn stay(state: &State) -> Self {
        Self { moves: Vec::new(), aims: Vec::new(), end: state.clone() }
    }

    pub(super) fn push(&mut self, step: Move) {
        self.end.cell = step.to;
        for &(fact, holds) in &step.changes {
            if holds {
                self.end.facts.insert(fact);
            } else {
                self.end.facts.remove(&fact);
            }
        }
        self.moves.push(step);
    }

    /// This plan, and then one that begins at its end.
    pub fn then(mut self, next: Self) -> Self {
        self.moves.extend(next.moves);
        self.aims.extend(next.aims);
        Self { end: next.end, ..self }
    }

    /// About how long it takes.
    pub fn ticks(&self) -> u32 {
        self.moves.iter().map(|step| step.ticks).sum()
    }

    /// Each cell that it comes into, in turn.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.moves.iter().flat_map(Move::cells)
    }
}
