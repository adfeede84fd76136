//! What one player can do in a maze, and in what order.
//!
//! A [`State`] is a cell and some [`Facts`]. *Ways* lead from cell to cell and change no fact. A *task* is
//! a few moves in given places that bring about one fact, its aim. The solver floods the ways and searches
//! only among the tasks, so a dozen mirrors cost it a dozen steps, and not every mixture of their slants.
//!
//! Each toy is a [`Rule`], in a file of `rules`. Help from friends is not counted on.

mod dead_ends;
mod moves;
mod reach;
mod rules;
mod search;
mod situation;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::vec::Vec;

pub use self::moves::{Abilities, Deed, Fact, Facts, Move, Plan, State, Task};
pub use self::reach::{Cells, Reach};
pub(crate) use self::rules::conveyors::delay;
pub use self::search::Prospects;
pub use self::situation::{Rule, STEP_TICKS, Situation};
use crate::{Floor, Glasses, GoalRule, Maze, Position, Ray, Thing};

/// The most situations whose ways are kept for later floods.
const MOST_KEPT: usize = 64;

/// A maze, and the limits within which it is to be solved. Set them before the first question.
pub struct Solver<'a> {
    maze: &'a Maze,
    rules: &'a [&'a dyn Rule],
    /// What the player may do.
    pub abilities: Abilities,
    /// The cells that can be entered and not left: an open goal, or what has not been seen.
    pub ends: Cells,
    /// Whether destroying a gun is worth a task for its own sake.
    pub awaits_guns: bool,
    /// Moves that have been tried and do not work, by where they begin.
    pub shunned: Vec<(Position, Deed)>,
    glasses: Glasses,
    /// Each beam, as it leaves its lamp.
    lamps: Vec<Ray>,
    /// The facts that were last asked about, and the links that are lit under them, a bit for each.
    lit: RefCell<Option<(Facts, u16)>>,
    kept: RefCell<BTreeMap<Facts, Rc<reach::Ways>>>,
}

impl<'a> Solver<'a> {
    /// With every toy's rule, every ability that the maze allows, and no ends.
    pub fn new(maze: &'a Maze) -> Self {
        Self::with_rules(maze, rules::RULES)
    }

    /// The same with other rules.
    pub fn with_rules(maze: &'a Maze, rules: &'a [&'a dyn Rule]) -> Self {
        let lamp = |(cell, thing)| {
            if let Thing::Lamp(heading) = thing { Some(Ray { cell, heading }) } else { None }
        };
        Self {
            maze,
            rules,
            abilities: Abilities::allowed_by(&maze.settings),
            ends: Cells::NONE,
            awaits_guns: maze.settings.goal == GoalRule::Guns,
            shunned: Vec::new(),
            glasses: maze.glasses(),
            lamps: maze.things().filter_map(lamp).collect(),
            lit: RefCell::default(),
            kept: RefCell::default(),
        }
    }

    fn situation<'b>(&'b self, facts: &'b Facts) -> Situation<'b> {
        Situation { maze: self.maze, facts, solver: self }
    }

    fn allows(&self, step: &Move) -> bool {
        // Nobody can stop on wafer to do something.
        let lingers = step.to == step.from && self.maze.cell(step.from).floor == Floor::Wafer;
        !lingers
            && self.abilities.contains(step.needs)
            && !self.shunned.contains(&(step.from, step.deed))
    }
}
