//! What a toy tells the solver, and what it may ask.

use std::vec::Vec;

use super::{Abilities, Deed, Fact, Facts, Move, Reach, Solver, Task};
use crate::{Edge, Maze, Position, Side, Traits};

/// The ticks that it takes to cross a cell at top speed.
pub const STEP_TICKS: u32 = 20;

/// One toy, as the solver sees it. It has only the methods that it needs.
#[expect(unused_variables)]
pub trait Rule: Sync {
    /// Whether an edge that stops walkers is open as things are. It is never asked of a wall.
    fn opens(&self, now: &Situation, cell: Position, side: Side) -> bool {
        false
    }

    /// Adds to the ticks or needs of a walk to the next cell. Returns false to forbid it.
    fn allows_walk(&self, now: &Situation, walk: &mut Move, side: Side) -> bool {
        true
    }

    /// Adds the ways out of a cell that are more than a walk. Whatever can be done again at any time,
    /// such as going through a hedge, is best made a way, since then it needs no fact.
    fn ways(&self, now: &Situation, from: Position, ways: &mut Vec<Move>) {}

    /// Adds the tasks whose aim does not hold yet. Several may have one aim, and the quickest that
    /// can be done is taken. `reach` has the cells that the player can get to.
    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {}
}

/// A maze with some facts.
pub struct Situation<'a> {
    /// As it was drawn, or as far as the pilot has seen it.
    pub maze: &'a Maze,
    /// What has changed.
    pub facts: &'a Facts,
    pub(super) solver: &'a Solver<'a>,
}

impl Situation<'_> {
    /// Whether that has come about.
    pub fn holds(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }

    /// Whether the player has all of those.
    pub fn may(&self, abilities: Abilities) -> bool {
        self.solver.abilities.contains(abilities)
    }

    /// Whether the guns of a cell still stand, and the goal waits for them.
    pub fn awaits(&self, cell: Position) -> bool {
        self.solver.awaits_guns && !self.holds(Fact::Destroyed(cell))
    }

    /// Whether a run ends in that cell.
    pub fn ends(&self, cell: Position) -> bool {
        self.solver.ends.contains(cell)
    }

    /// The cell that the looking glass of this one leads to.
    pub fn beyond_glass(&self, cell: Position) -> Option<Position> {
        self.solver.glasses.beyond(cell)
    }

    /// Whether that side of a cell, as it is now, has those traits.
    pub fn edge_is(&self, cell: Position, side: Side, traits: Traits) -> bool {
        let edge = self.maze.edge(cell, side);
        let is_gone = || {
            self.holds(Fact::broken(cell, side))
                || self.solver.rules.iter().any(|rule| rule.opens(self, cell, side))
        };
        edge.is(traits) && (matches!(edge, Edge::Wall | Edge::Mirror) || !is_gone())
    }

    /// The walk out by that side, if the way is open.
    pub fn walk(&self, from: Position, side: Side) -> Option<Move> {
        if self.edge_is(from, side, Traits::STOPS_WALKERS) { None } else { self.cross(from, side) }
    }

    /// The walk that there would be if the edge were open.
    pub fn cross(&self, from: Position, side: Side) -> Option<Move> {
        let to = self.maze.neighbour(from, side)?;
        let mut walk = Move::new(Deed::Walk, from, STEP_TICKS).ending_in(to);
        let is_allowed = self.solver.rules.iter().all(|it| it.allows_walk(self, &mut walk, side));
        is_allowed.then_some(walk)
    }
}
