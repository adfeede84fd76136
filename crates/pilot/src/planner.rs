//! Choosing what to go for next, and asking the solver how.

use flakehouse::game::goal::Shut;
use flakehouse::game::guns::Gun;
use flakehouse::game::{GRID, TICKS_PER_SECOND, World};
use maze::solver::{Abilities, Cells, Deed, Fact, Facts, Plan, STEP_TICKS, Solver, State};
use maze::{Floor, Position, Thing};

use crate::{Belief, Me};

/// The states that are searched for a quicker plan than the first that is found.
const PERFECT_SEARCH: usize = 40;
const MODEL_SEARCH: usize = 6;
/// A model steps aside for a flake in the next cell, though it has no need of it.
const WHIM_TICKS: u32 = STEP_TICKS;
/// A friend keeps this far behind the leader, to be out of the way.
const TAGGING_TICKS: u32 = 2 * STEP_TICKS;
/// One who stands by keeps this many cells from the leader.
const ELBOW_ROOM: u16 = 2;
/// In exploring, each cell nearer to a goal that it has seen is worth this many ticks of walking, and each
/// unseen cell near the place this many.
const GOALWARD_TICKS: i32 = 20;
const UNSEEN_TICKS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Goal,
    Flake,
    Gun,
    Exploring,
    /// With nothing new in reach, it goes to the cells that it has only seen from afar.
    Searching,
    Following,
    /// Waiting in a corner for the leader to open the way.
    StandingBy,
}

impl Errand {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Goal => "going to the goal",
            Self::Flake => "going to a flake",
            Self::Gun => "going to a gun",
            Self::Exploring => "exploring",
            Self::Searching => "searching",
            Self::Following => "following",
            Self::StandingBy => "standing by",
        }
    }
}

#[derive(Default)]
pub struct Planner {
    /// Whether it wants every flake, the golden ones too.
    pub collects: bool,
    pub shunned: Vec<(Position, Deed)>,
    /// For one who knows the maze, a short way past every flake.
    tour: Option<Vec<Position>>,
}

impl Planner {
    pub fn choose(&mut self, me: &Me, belief: Belief) -> Option<(Errand, Plan)> {
        let (world, maze) = (me.world, belief.maze(me.world));
        let shut = world.goal().shut;
        let is_end = |cell| !me.knows(cell) || shut.is_none() && world.goal().is_at(cell);
        let mut solver = Solver::new(&maze);
        solver.abilities = me.abilities;
        solver.ends = maze.positions().filter(|&cell| cell != me.cell && is_end(cell)).collect();
        solver.awaits_guns = matches!(shut, Some(Shut::Guns(_)));
        solver.shunned.clone_from(&self.shunned);
        let goals = maze.places_of(Thing::Goal).collect();
        let choice =
            Choice { me, solver, goals, state: State { cell: me.cell, facts: belief.facts } };

        // All are needed against a boss. Elsewhere a friend does best to keep out of the way.
        let has_boss = world.guns().iter().any(|gun| gun.kind.is_boss && !gun.is_destroyed());
        if !me.leads
            && !has_boss
            && let Some(errand) = choice.open_goal().or_else(|| choice.stand_by())
        {
            return Some(errand);
        }
        let needs_flakes = self.collects || matches!(shut, Some(Shut::Flakes(_)));
        if needs_flakes && me.senses.knows_all && self.tour.is_none() {
            self.tour = Some(world.maze().whole_run().map_or(Vec::new(), |run| run.cells));
        }
        let tour = self.tour.as_deref().unwrap_or(&[]);
        let own = (self.collects.then(|| choice.golden_flake()).flatten())
            .or_else(|| choice.flake_on_tour(tour))
            .or_else(|| choice.flake_nearby())
            .or_else(|| choice.goal())
            .or_else(|| choice.work(needs_flakes))
            .or_else(|| choice.search());
        // Two who worked one puzzle would undo each other's work.
        let is_plain = |plan: &Plan| {
            let is_plain =
                |deed| matches!(deed, Deed::Walk | Deed::Press | Deed::Dash | Deed::Shoot(_));
            plan.aims.is_empty() || plan.moves.iter().all(|step| is_plain(step.deed))
        };
        if me.leads || own.as_ref().is_some_and(|(_, plan)| is_plain(plan)) {
            own
        } else {
            choice.follow().or(own)
        }
    }
}

/// The cells with a flake that it knows of.
fn flakes(me: &Me) -> Cells {
    let map = me.world.map();
    let cells = me.world.flakes_in(map.bounds()).map(|flake| map.grid_at(flake.position));
    cells.filter(|&cell| me.knows(cell)).collect()
}

/// How far it goes for a flake that the goal does not wait for: so far as the flake pays for, both ways.
fn appetite(me: &Me) -> Option<u32> {
    let worth = u32::from(me.world.maze().settings.flake_seconds) * TICKS_PER_SECOND / 2;
    let whim = if me.senses.knows_all { 0 } else { WHIM_TICKS };
    Some(worth.max(whim)).filter(|&ticks| ticks > 0 && me.may(Abilities::FLAKES))
}

/// Whether a flake may be worth a change of plan.
pub fn is_tempted(me: &Me) -> bool {
    let Some(ticks) = appetite(me) else { return false };
    let flakes = flakes(me);
    let is_near = |cell: Position| u32::from(cell.steps_to(me.cell)) * STEP_TICKS <= ticks;
    me.world.maze().positions().any(|cell| flakes.contains(cell) && is_near(cell))
}

/// The first player who is still playing.
pub fn leader(world: &World) -> Option<usize> {
    world.players().iter().position(|hero| hero.is_playing())
}

struct Choice<'a> {
    me: &'a Me<'a>,
    solver: Solver<'a>,
    goals: Vec<Position>,
    state: State,
}

impl Choice<'_> {
    fn best(&self, want: impl Fn(Position, &Facts) -> bool) -> Option<Plan> {
        let states = if self.me.senses.knows_all { PERFECT_SEARCH } else { MODEL_SEARCH };
        self.solver.best_plan(&self.state, &want, states)
    }

    fn flake_on_tour(&self, tour: &[Position]) -> Option<(Errand, Plan)> {
        let flakes = flakes(self.me);
        let mut left =
            tour.iter().filter(|&&cell| flakes.contains(cell) && !self.solver.ends.contains(cell));
        Some((Errand::Flake, left.find_map(|&flake| self.best(|cell, _| cell == flake))?))
    }

    /// It comes first, unless going there would leave a corn flake behind for good.
    fn golden_flake(&self) -> Option<(Errand, Plan)> {
        let (world, golden) = (self.me.world, &self.me.world.toys().golden_flakes);
        let is_wanted = |cell, _: &Facts| golden.is_at(cell) && !self.solver.ends.contains(cell);
        let plan =
            (golden.found < golden.total).then(|| self.solver.plan(&self.state, &is_wanted))??;
        let prospects = self.solver.prospects(&plan.end);
        let mut flakes = world.flakes_in(world.map().bounds());
        let keeps_all = flakes.all(|it| prospects.cells.contains(world.map().grid_at(it.position)));
        keeps_all.then_some((Errand::Flake, plan))
    }

    fn flake_nearby(&self) -> Option<(Errand, Plan)> {
        let (ticks, flakes, reach) =
            (appetite(self.me)?, flakes(self.me), self.solver.reach(&self.state));
        let mut near = reach.nearest_first().take_while(|&cell| reach.ticks(cell) <= Some(ticks));
        let has_way_back = |cell| {
            self.solver.reach(&State { cell, ..self.state.clone() }).contains(self.state.cell)
        };
        let flake = near.find(|&cell| flakes.contains(cell) && has_way_back(cell))?;
        Some((Errand::Flake, self.solver.way(&self.state, flake)?))
    }

    fn goal(&self) -> Option<(Errand, Plan)> {
        if self.goals.is_empty() || self.me.world.goal().shut.is_some() {
            return None;
        }
        Some((Errand::Goal, self.best(|cell, _| self.goals.contains(&cell))?))
    }

    /// The nearest of what the goal waits for, and of what has not been seen.
    fn work(&self, needs_flakes: bool) -> Option<(Errand, Plan)> {
        let flakes = if needs_flakes { flakes(self.me) } else { Cells::NONE };
        let is_gun =
            |fact: &Fact| matches!(fact, Fact::Destroyed(_)) && !self.state.facts.contains(fact);
        let has_gun = |facts: &Facts| self.solver.awaits_guns && facts.iter().any(is_gun);
        let has_flake = |cell| flakes.contains(cell) && !self.solver.ends.contains(cell);
        let plan =
            self.best(|cell, facts| has_flake(cell) || has_gun(facts) || !self.me.knows(cell))?;
        Some(if has_gun(&plan.end.facts) {
            (Errand::Gun, plan)
        } else if has_flake(plan.end.cell) {
            (Errand::Flake, plan)
        } else if plan.aims.is_empty() {
            // What it has seen of the work is done before it goes far to look for more.
            let seen =
                self.solver.plan(&self.state, &|cell, facts| has_flake(cell) || has_gun(facts));
            let errand =
                |plan: &Plan| if has_gun(&plan.end.facts) { Errand::Gun } else { Errand::Flake };
            match seen.filter(|_| needs_flakes || self.solver.awaits_guns) {
                Some(seen) => (errand(&seen), seen),
                None => (Errand::Exploring, self.most_promising().unwrap_or(plan)),
            }
        } else {
            (Errand::Exploring, plan)
        })
    }

    fn most_promising(&self) -> Option<Plan> {
        let (me, reach) = (self.me, self.solver.reach(&self.state));
        let unseen: Vec<_> = me.world.maze().positions().filter(|&cell| !me.knows(cell)).collect();
        let goals = self.goals.iter().filter(|_| me.world.goal().shut.is_none());
        let cost = |&&cell: &&Position| {
            let to_goal = goals.clone().map(|&goal| cell.steps_to(goal)).min().unwrap_or(0);
            let company = unseen.iter().filter(|other| other.steps_to(cell) <= 2).count();
            let fancy = me.luck(u32::from(cell.row) << 8 | u32::from(cell.column), STEP_TICKS);
            (reach.ticks(cell).unwrap_or(0) + fancy) as i32 + i32::from(to_goal) * GOALWARD_TICKS
                - company as i32 * UNSEEN_TICKS
        };
        let place = unseen.iter().filter(|&&cell| reach.contains(cell)).min_by_key(cost)?;
        self.solver.way(&self.state, *place)
    }

    fn search(&self) -> Option<(Errand, Plan)> {
        let me = self.me;
        let has_unseen = me.world.maze().positions().any(|cell| !me.knows(cell));
        let is_new =
            |cell, _: &Facts| !me.memory.visited.contains(cell) && !self.solver.ends.contains(cell);
        Some((Errand::Searching, self.solver.plan(&self.state, &is_new).filter(|_| has_unseen)?))
    }

    fn open_goal(&self) -> Option<(Errand, Plan)> {
        let reach = self.solver.reach(&self.state);
        let goal = reach.nearest_first().find(|cell| self.goals.contains(cell));
        let goal = goal.filter(|_| self.me.world.goal().shut.is_none())?;
        Some((Errand::Goal, self.solver.way(&self.state, goal)?))
    }

    /// Goes to a quiet cell some way behind the leader, where it draws no fire and touches no toy.
    fn stand_by(&self) -> Option<(Errand, Plan)> {
        let (me, world) = (self.me, self.me.world);
        let ahead = world.map().grid_at(world.players()[leader(world)?].footing());
        let (way, reach) = (self.solver.way(&self.state, ahead)?, self.solver.reach(&self.state));
        let is_quiet = |&cell: &Position| {
            let (place, contents) = (me.centre_of(cell), world.maze().cell(cell));
            let could_see = |gun: &Gun| {
                (gun.position - place).length() < i32::from(gun.range) + GRID / 2
                    && (gun.kind.flies() || world.walls().in_sight(gun.position, place))
            };
            cell.steps_to(ahead) >= ELBOW_ROOM
                && contents.floor == Floor::Plain
                && contents
                    .things()
                    .all(|it| matches!(it, Thing::Start | Thing::Flake | Thing::Troopers(_)))
                && !me.avoided.contains(cell)
                && !self.solver.ends.contains(cell)
                && !world.guns().iter().any(|gun| !gun.is_destroyed() && could_see(gun))
        };
        let on_the_way = way.moves.iter().rev().map(|step| step.from).find(is_quiet);
        let place = on_the_way.or_else(|| {
            let back = reach.with_a_way_back();
            reach.nearest_first().filter(|&cell| back.contains(cell)).find(is_quiet)
        });
        Some((Errand::StandingBy, self.solver.way(&self.state, place.unwrap_or(me.cell))?))
    }

    fn follow(&self) -> Option<(Errand, Plan)> {
        let world = self.me.world;
        let place = world.map().grid_at(world.players()[leader(world)?].position);
        let mut plan = self.solver.way(&self.state, place)?;
        let mut gap = 0;
        while let Some(last) = plan.moves.pop_if(|last| gap + last.ticks <= TAGGING_TICKS) {
            (gap, plan.end.cell) = (gap + last.ticks, last.from);
        }
        Some((Errand::Following, plan))
    }
}
