//! The search among tasks.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::vec;
use std::vec::Vec;

use super::{Cells, Fact, Facts, Plan, Solver, State, Task};
use crate::Position;

/// A search gives up after this many states. It branches only at tasks that cut something off.
const MOST_STATES: usize = 1000;

/// Whether a player in that cell, with those facts, has what is wanted.
pub type Want<'a> = &'a dyn Fn(Position, &Facts) -> bool;

/// All that can still come of a state, by one plan or another.
#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// The cells that can be come to.
    pub cells: Cells,
    /// The facts that hold, or can be made to.
    pub facts: Facts,
    /// Each aim that can be reached, with each cell in which a task for it ends.
    pub stands: BTreeSet<(Fact, Position)>,
}

impl Solver<'_> {
    /// A plan for what is wanted, with no task that it could do without. It may not be the quickest.
    pub fn plan(&self, from: &State, want: Want) -> Option<Plan> {
        if let Some(way) = self.finish(from, want) {
            return Some(way);
        }
        let mut plan = self.explore(from, |so_far, next| {
            let done = next.iter().find(|task| want(task.end.cell, &task.end.facts)).cloned();
            Some(so_far.clone().then(self.finish(&so_far.end, want).or(done)?))
        })?;
        // Most guns are only destroyed in passing. Sparing them all at once saves a replay for each.
        let last = plan.aims.last().copied();
        let is_kept = |aim: &Fact| !matches!(aim, Fact::Destroyed(_)) || Some(*aim) == last;
        let lean: Vec<_> = plan.aims.iter().copied().filter(is_kept).collect();
        if lean.len() + 1 < plan.aims.len() {
            plan = self.replay(from, &lean, want).unwrap_or(plan);
        }
        for spared in (0..plan.aims.len()).rev() {
            let mut aims = plan.aims.clone();
            aims.remove(spared);
            plan = self.replay(from, &aims, want).unwrap_or(plan);
        }
        Some(plan)
    }

    /// The quickest plan, if that is found within `states` states, and otherwise a good one.
    pub fn best_plan(&self, from: &State, want: Want, states: usize) -> Option<Plan> {
        let mut best = self.plan(from, want)?;
        let mut waiting = BTreeMap::from([((0, from.clone()), Plan::stay(from))]);
        let mut visited = BTreeSet::new();
        while let Some(((ticks, state), so_far)) = waiting.pop_first()
            && ticks < best.ticks()
            && visited.len() < states
        {
            if !visited.insert(state.clone()) {
                continue;
            }
            if let Some(rest) =
                self.finish(&state, want).filter(|it| ticks + it.ticks() < best.ticks())
            {
                best = so_far.clone().then(rest);
            }
            for task in self.next_tasks(&state) {
                waiting.insert((ticks + task.ticks(), task.end.clone()), so_far.clone().then(task));
            }
        }
        Some(best)
    }

    /// All that can still come of a state.
    pub fn prospects(&self, from: &State) -> Prospects {
        let mut all = Prospects::default();
        self.explore(from, |so_far, next| {
            all.cells.add_all(self.reach(&so_far.end).cells());
            all.facts.extend(&so_far.end.facts);
            all.stands.extend(next.iter().map(|task| (task.aims[0], task.end.cell)));
            None::<()>
        });
        all
    }

    /// Every task that can be done next, each as a plan, the quickest first.
    pub fn next_tasks(&self, from: &State) -> Vec<Plan> {
        let mut plans: Vec<_> =
            self.offers(from).iter().filter_map(|it| self.carry_out(from, it)).collect();
        plans.sort_by_key(Plan::ticks);
        plans
    }

    fn offers(&self, from: &State) -> Rc<[Task]> {
        let ways = self.ways_under(&from.facts);
        let gather = || {
            let (now, reach, mut tasks) =
                (self.situation(&from.facts), self.reach(from), Vec::new());
            self.rules.iter().for_each(|rule| rule.tasks(&now, &reach, &mut tasks));
            tasks.retain(|task| task.moves.iter().all(|step| self.allows(step)));
            tasks.into()
        };
        ways.tasks.borrow_mut().entry(from.cell).or_insert_with(gather).clone()
    }

    fn carry_out(&self, from: &State, task: &Task) -> Option<Plan> {
        let mut plan = Plan { aims: vec![task.aim], ..Plan::stay(from) };
        for step in &task.moves {
            if self.ends.contains(step.from) {
                return None;
            }
            self.reach(&plan.end).lead(&mut plan, step.from)?;
            plan.push(step.clone());
        }
        plan.end.facts.insert(task.aim);
        Some(plan)
    }

    /// The way to the nearest cell in which nothing more is wanted.
    fn finish(&self, from: &State, want: Want) -> Option<Plan> {
        let (cell, reach) = self.nearest(from, |cell| want(cell, &from.facts))?;
        let mut plan = Plan::stay(from);
        reach.lead(&mut plan, cell).map(|()| plan)
    }

    fn replay(&self, from: &State, aims: &[Fact], want: Want) -> Option<Plan> {
        let mut plan = Plan::stay(from);
        for &aim in aims {
            let offers = self.offers(&plan.end);
            let tasks = offers.iter().filter(|task| task.aim == aim);
            let task =
                tasks.filter_map(|it| self.carry_out(&plan.end, it)).min_by_key(Plan::ticks)?;
            plan = plan.then(task);
        }
        let rest = self.finish(&plan.end, want)?;
        Some(plan.then(rest))
    }

    /// Shows `visit` plan after plan, with the tasks that could follow it, until it has an answer.
    ///
    /// A task that leaves every cell in reach can do no harm, so where there is one, no other is tried
    /// in its place.
    fn explore<Answer>(
        &self,
        from: &State,
        mut visit: impl FnMut(&Plan, &[Plan]) -> Option<Answer>,
    ) -> Option<Answer> {
        let (mut waiting, mut visited) = (vec![Plan::stay(from)], BTreeSet::from([from.clone()]));
        let mut outlooks = BTreeSet::new();
        for _ in 0..MOST_STATES {
            let so_far = waiting.pop()?;
            let mut next = self.next_tasks(&so_far.end);
            if let Some(answer) = visit(&so_far, &next) {
                return Some(answer);
            }
            next.retain(|task| !visited.contains(&task.end));
            let reach = self.reach(&so_far.end);
            // A toy can be changed back and forth for ever. That is worth doing again only to get somewhere new.
            let outlook = |state: &State| {
                let lasting = state.facts.iter().filter(|it| !matches!(it, Fact::Changed(_)));
                (*self.reach(state).cells(), lasting.copied().collect::<Facts>())
            };
            outlooks.insert(outlook(&so_far.end));
            next.retain(|task| {
                !so_far.end.facts.contains(&task.aims[0]) || !outlooks.contains(&outlook(&task.end))
            });
            let is_harmless = |task: &Plan| {
                !so_far.aims.contains(&task.aims[0])
                    && self.reach(&task.end).cells().covers(reach.cells())
            };
            if let Some(harmless) = next.iter().position(is_harmless) {
                next = vec![next.swap_remove(harmless)];
            }
            for task in next.into_iter().rev().filter(|task| visited.insert(task.end.clone())) {
                waiting.push(so_far.clone().then(task));
            }
        }
        None
    }
}
