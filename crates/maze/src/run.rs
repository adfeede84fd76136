//! Whether a maze that can be played can also be finished with every flake, within its clock.
//!
//! Every party has a player on the first start, so the run is planned for that player alone, and
//! friends need only reach a goal. Times are of a run that can really be made, so a clock that
//! allows for them is long enough. Dodging is not allowed for.

use std::vec;
use std::vec::Vec;

use crate::model::{MAX_CELLS, slot};
use crate::solver::{Deed, Fact, Facts, Move, Plan, Prospects, Solver, State, delay};
use crate::{Distances, GoalRule, Maze, Position, Side, Thing, Traits};

// The game's figures, in ticks at top speed. The command's tests make these runs in the game.
const TICKS_PER_SECOND: u32 = 60;
/// From the middle of one side of a cell to the middle of the opposite one, and of an adjacent one.
const STRAIGHT_ON: u32 = 20;
const ROUND_A_CORNER: u32 = 15;
/// Far enough in to eat a flake at the centre, and out again.
const THERE_AND_BACK: u32 = 13;
const SETTING_OFF: u32 = 22;
/// Flakes that share a cell lie off its centre.
const EACH_SHARING_FLAKE: u32 = 10;
const BETWEEN_PELLETS: u32 = 11;
const TAKING_AIM: u32 = 40;

/// Why a maze might not be finished with every flake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    /// Only a later start leads to this flake, and a smaller party leaves that start empty.
    FlakeNeedsFriend(Position),
    /// This flake lies on or beyond an open goal, which ends the run of whoever touches it.
    FlakePastGoal(Position),
    /// A lone player cannot get to this thing, or from this start to a goal, because of doors. Or
    /// cannot get behind this gun.
    OutOfReach(Position, Thing),
    /// Doors or springs can shut a player in here, where the maze can no longer be finished.
    DeadEnd(Position),
    /// The run from this start to a goal takes more seconds than the clock has.
    GoalTooFar(Position, u32),
    /// Eating every flake, opening the goal and reaching it take more seconds than the clock has.
    ClockTooShort(u32),
}

/// A way through a maze. It is a short one, but may not be the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Each cell in turn, from a start to a goal.
    pub cells: Vec<Position>,
    /// What it takes at top speed, with the shooting that it needs, rounded up.
    pub seconds: u32,
}

/// A cell that the whole run must visit, and the thing that it goes there for.
#[derive(Clone, Copy)]
struct Stop {
    cell: Position,
    purpose: (Position, Thing),
}

impl Stop {
    /// What must come of it, if it is for a gun.
    fn aim(self) -> Option<Fact> {
        (self.purpose.1 != Thing::Flake).then_some(Fact::Destroyed(self.purpose.0))
    }

    fn is_among(self, prospects: &Prospects) -> bool {
        self.aim().map_or(prospects.cells.contains(self.cell), |aim| prospects.facts.contains(&aim))
    }
}

/// The states that are searched for the very shortest way to a goal.
const THOROUGH: usize = 200;

impl Maze {
    /// What keeps one to four players from finishing a valid maze with every flake.
    pub fn snags(&self) -> Vec<Snag> {
        let Some(first) = self.places_of(Thing::Start).next() else { return Vec::new() };
        let (whole, mut snags) = self.plan_from(first);
        let is_paid_for = |run: &Run| self.settings.flake_seconds > 0 && self.pays_its_way(run);
        // Where flakes are time, some may be meant as bad bets. Friends share the clock that one has filled.
        let has_time = match self.settings.goal {
            GoalRule::Open if self.settings.flake_seconds > 0 => {
                self.dash_from(first).is_some_and(|it| is_paid_for(&it))
            }
            _ => whole.as_ref().is_some_and(is_paid_for),
        };
        let mut slowest = (0, first);
        // If the whole run is in time, so is the dash from its start.
        let is_in_time = whole.as_ref().is_some_and(|run| run.seconds <= self.seconds().into());
        for start in self.places_of(Thing::Start).skip(is_in_time.into()) {
            match self.dash_from(start) {
                Some(dash) if is_paid_for(&dash) => {}
                Some(dash) if dash.seconds >= slowest.0 => slowest = (dash.seconds, start),
                Some(_) => {}
                None => snags.push(Snag::OutOfReach(start, Thing::Start)),
            }
        }
        let (clock, whole) = (u32::from(self.seconds()), whole.map_or(0, |run| run.seconds));
        match slowest {
            _ if has_time => {}
            (seconds, start) if seconds > clock && seconds >= whole => {
                snags.push(Snag::GoalTooFar(start, seconds));
            }
            _ if whole > clock => snags.push(Snag::ClockTooShort(whole)),
            _ => {}
        }
        snags.dedup();
        snags
    }

    /// Whether a run stays within the clock, with a trip from it to each flake that pays for its trip.
    fn pays_its_way(&self, run: &Run) -> bool {
        let worth = u32::from(self.settings.flake_seconds) * TICKS_PER_SECOND;
        let solver = Solver::new(self);
        let ticks = |from, to| solver.reach(&State::at(from)).ticks(to);
        // For each flake, the cheapest trip to it and back, and the step of the run that it leaves from.
        let cheapest = |flake| {
            let trip = |(step, &cell)| Some((ticks(cell, flake)? + ticks(flake, cell)?, step));
            run.cells.iter().enumerate().filter_map(trip).min().filter(|trip| trip.0 < worth)
        };
        let mut trips: Vec<_> = self.places_of(Thing::Flake).filter_map(cheapest).collect();
        trips.sort_by_key(|&(ticks, step)| (step, ticks));
        let (whole, mut clock) =
            (run.seconds * TICKS_PER_SECOND, u32::from(self.seconds()) * TICKS_PER_SECOND);
        let is_in_time = |&(ticks, step): &(u32, usize)| {
            let is_in_time = whole * step as u32 / run.cells.len() as u32 + ticks / 2 <= clock;
            clock += worth - ticks;
            is_in_time
        };
        trips.iter().all(is_in_time) && whole <= clock
    }

    /// The run from a start straight to the nearest goal, if one player can make it.
    pub fn dash_from(&self, start: Position) -> Option<Run> {
        let mut solver = Solver::new(self);
        (solver.ends, solver.awaits_guns) = (self.places_of(Thing::Goal).collect(), false);
        let plan = solver.best_plan(&State::at(start), &|cell, _| self.is_goal(cell), THOROUGH)?;
        Some(self.timed(start, &plan.moves, false))
    }

    /// The fewest moves from the first start to a goal: by way of the switches that one player needs,
    /// or else with every door open.
    pub fn moves_to_goal(&self) -> usize {
        let dash = self.places_of(Thing::Start).next().and_then(|start| self.dash_from(start));
        dash.map_or(self.fewest_moves().unwrap_or(0).into(), |dash| dash.cells.len() - 1)
    }

    /// The run from the first start that eats every flake within reach, opens the goal and ends on it.
    pub fn whole_run(&self) -> Option<Run> {
        self.plan_from(self.places_of(Thing::Start).next()?).0
    }

    fn is_goal(&self, cell: Position) -> bool {
        self.cell(cell).has(Thing::Goal)
    }

    /// The whole run, and what it has to leave out.
    fn plan_from(&self, start: Position) -> (Option<Run>, Vec<Snag>) {
        let is_open = !self.starts_shut();
        let ends = |cell| is_open && self.is_goal(cell);
        let solver = self.solver(ends);
        let prospects = solver.prospects(&State::at(start));
        let (stops, mut snags) = self.stops(start, &prospects, ends);
        if !self.has_goal_among(&prospects) {
            return (None, snags);
        }
        let can_take = |&flake: &Position| {
            let way = solver.plan(&State::at(start), &|cell, _| cell == flake);
            way.is_some_and(|way| !ends(flake) && self.has_goal_among(&solver.prospects(&way.end)))
        };
        let missed = self.places_of(Thing::GoldenFlake).filter(|flake| !can_take(flake));
        snags.extend(missed.map(|flake| Snag::OutOfReach(flake, Thing::GoldenFlake)));
        snags.extend(self.dead_end(&solver, start, &stops).map(Snag::DeadEnd));

        // Each stop is made in its turn, unless a door would then shut on another.
        let mut order = self.short_tour(start, &stops, ends);
        let mut run = Plan { moves: Vec::new(), aims: Vec::new(), end: State::at(start) };
        let mut last_fight = None;
        // That order takes every way to lead both ways and to be open from the start.
        let is_roundabout = self.springs().next().is_some()
            || self.things().any(|(_, thing)| matches!(thing, Thing::Charger(_)));
        while !order.is_empty() {
            if is_roundabout {
                let reach = solver.reach(&run.end);
                order.sort_by_key(|&stop| reach.ticks(stops[stop].cell).unwrap_or(u32::MAX));
            }
            let keeps_all = |state: &State| {
                let has_all = |prospects: Prospects| {
                    self.has_goal_among(&prospects)
                        && order.iter().all(|&stop| stops[stop].is_among(&prospects))
                };
                solver.nearest(state, |cell| cell == run.end.cell).is_some()
                    || has_all(solver.prospects(state))
            };
            let go = |(turn, &stop): (usize, &usize)| {
                let stop = stops[stop];
                let is_there = |cell, facts: &Facts| {
                    cell == stop.cell && keeps_all(&State { cell, facts: facts.clone() })
                };
                let is_done = |_, facts: &Facts| stop.aim().is_none_or(|aim| facts.contains(&aim));
                let way = solver.plan(&run.end, &is_there)?;
                let deed = solver.plan(&way.end, &is_done)?;
                Some((turn, way.then(deed)))
            };
            let Some((turn, leg)) = order.iter().enumerate().find_map(go) else {
                let (place, thing) = stops[order.remove(0)].purpose;
                snags.push(Snag::OutOfReach(place, thing));
                continue;
            };
            run = run.then(leg);
            if stops[order.remove(turn)].aim().is_some() {
                last_fight = Some((run.end.cell, run.cells().count()));
            }
        }
        // The last gun opens the goal, so it must be spared until every flake past a goal is eaten.
        if let Some((stand, step)) = last_fight
            && step < run.cells().count()
            && [stand].into_iter().chain(run.cells().skip(step)).any(|cell| self.is_goal(cell))
            && let Some(back) = solver.plan(&run.end, &|cell, _| cell == stand)
        {
            run = run.then(back);
        }
        let home = solver.plan(&run.end, &|cell, _| self.is_goal(cell));
        (home.map(|home| self.timed(start, &run.then(home).moves, true)), snags)
    }

    fn solver(&self, ends: impl Fn(Position) -> bool) -> Solver<'_> {
        let mut solver = Solver::new(self);
        solver.ends = self.positions().filter(|&cell| ends(cell)).collect();
        solver
    }

    fn has_goal_among(&self, prospects: &Prospects) -> bool {
        self.places_of(Thing::Goal).any(|goal| prospects.cells.contains(goal))
    }

    /// A cell in which a player can be left with no way to open the goal and reach it.
    fn dead_end(&self, solver: &Solver, start: Position, stops: &[Stop]) -> Option<Position> {
        let start = State::at(start);
        let points = solver.points_of_no_return(&start);
        let without = |points: &[(State, Prospects)], stop: Stop| {
            points.iter().find(|(_, prospects)| !stop.is_among(prospects)).map(|it| it.0.cell)
        };
        let mut needs = stops.iter().filter(|stop| self.awaits(stop.purpose.1));
        let cut_off = needs.find_map(|&stop| {
            let cell = without(&points, stop)?;
            if stop.aim().is_some() {
                return Some(cell);
            }
            // Whoever passes a flake has eaten it, so only a way round it counts.
            let round = self.solver(|cell| solver.ends.contains(cell) || cell == stop.cell);
            without(&round.points_of_no_return(&start), stop)
        });
        cut_off.or(points.iter().find(|it| !self.has_goal_among(&it.1)).map(|it| it.0.cell))
    }

    /// A stop for each flake and each gun that the goal waits for, and a snag for each that has none.
    fn stops(
        &self,
        start: Position,
        prospects: &Prospects,
        ends: impl Fn(Position) -> bool,
    ) -> (Vec<Stop>, Vec<Snag>) {
        let (joined, walked) = (Distances::new(self, [start]), self.walker(&ends)(start));
        let (mut stops, mut snags) = (Vec::new(), Vec::new());
        let flakes = self.things().filter(|&(_, thing)| thing == Thing::Flake);
        let guns = self.things().filter(|&(_, thing)| thing != Thing::Flake && self.awaits(thing));
        for purpose @ (place, thing) in flakes.chain(guns) {
            let stand = if thing == Thing::Flake {
                Some(place).filter(|&cell| !ends(cell) && prospects.cells.contains(cell))
            } else {
                let cells = self.neighbours(place).chain(self.positions());
                cells
                    .filter(|&cell| prospects.stands.contains(&(Fact::Destroyed(place), cell)))
                    .min_by_key(|&cell| walked.moves(cell))
            };
            match stand {
                Some(cell) => stops.push(Stop { cell, purpose }),
                None if thing != Thing::Flake => snags.push(Snag::OutOfReach(place, thing)),
                None if joined.moves(place).is_none() => snags.push(Snag::FlakeNeedsFriend(place)),
                None if walked.moves(place).is_none() || ends(place) => {
                    snags.push(Snag::FlakePastGoal(place))
                }
                None => snags.push(Snag::OutOfReach(place, thing)),
            }
        }
        (stops, snags)
    }

    /// The stops' places in `stops`, in an order that would be short if every door were open.
    fn short_tour(
        &self,
        start: Position,
        stops: &[Stop],
        ends: impl Fn(Position) -> bool,
    ) -> Vec<usize> {
        let cells: Vec<_> = [start].into_iter().chain(stops.iter().map(|stop| stop.cell)).collect();
        let walk_from = self.walker(ends);
        let mut floods: Vec<_> = cells.iter().map(|&cell| walk_from(cell)).collect();
        let glasses = self.glasses();
        let onward = |here| self.exits(here).chain(glasses.beyond(here));
        floods.push(Distances::flood(self, self.places_of(Thing::Goal), onward));
        let order =
            short_order(cells.len(), |from, to| floods[to].moves(cells[from]).map_or(0, i32::from));
        order[1..cells.len()].iter().map(|stop| stop - 1).collect()
    }

    /// Finds the fewest moves from a cell to each that a player can come to and still be playing.
    fn walker(&self, ends: impl Fn(Position) -> bool) -> impl Fn(Position) -> Distances {
        let (glasses, mut steps) = (self.glasses(), vec![Vec::new(); MAX_CELLS]);
        for here in self.positions().filter(|&here| !ends(here)) {
            let onward = self.exits(here).chain(glasses.beyond(here));
            steps[slot(here)].extend(onward.filter(|&next| !ends(next)));
        }
        move |source| Distances::flood(self, [source], |here| steps[slot(here)].iter().copied())
    }

    fn timed(&self, start: Position, moves: &[Move], is_whole: bool) -> Run {
        let cells: Vec<_> = [start].into_iter().chain(moves.iter().flat_map(Move::cells)).collect();
        // Running and plain shooting are reckoned more closely below.
        let is_reckoned =
            |deed| matches!(deed, Deed::Walk | Deed::Dash | Deed::Shoot(_) | Deed::Flank(_));
        let deeds: u32 = moves.iter().filter(|it| !is_reckoned(it.deed)).map(|it| it.ticks).sum();
        let crossing = |step: &[Position]| {
            let heading =
                Side::ALL.into_iter().find(|&side| self.neighbour(step[0], side) == Some(step[1]));
            let floor = heading.map_or(0, |heading| delay(self, step[1], heading));
            if step[0] == step[2] {
                THERE_AND_BACK + floor
            } else if step[0].column == step[2].column || step[0].row == step[2].row {
                STRAIGHT_ON + floor
            } else {
                ROUND_A_CORNER + floor
            }
        };
        let running: u32 = cells.windows(3).map(crossing).sum();
        let time_for = |(place, thing): (Position, Thing)| {
            let cell = self.cell(place);
            // Two turrets in a cell can bar a corridor, so those on the way are shot.
            let is_in_the_way = thing.is(Traits::STOPS_WALKERS) && cells.contains(&place);
            if thing.is(Traits::GUN) && (is_in_the_way || is_whole && self.awaits(thing)) {
                TAKING_AIM + u32::from(thing.row().hits) * BETWEEN_PELLETS
            } else if thing == Thing::Flake && is_whole {
                let shares = cell.things().filter(|&other| other == thing).count() > 1;
                if shares || cell.has(Thing::Goal) { EACH_SHARING_FLAKE } else { 1 }
            } else {
                0
            }
        };
        let ticks = SETTING_OFF + running + deeds + self.things().map(time_for).sum::<u32>();
        Run { cells, seconds: ticks.div_ceil(TICKS_PER_SECOND) }
    }
}

/// A short order in which to visit the stops, from stop 0 to the end, which is stop number `stops`.
/// Each is put where it adds least, and then stretches are reversed and stops moved while that helps.
fn short_order(stops: usize, moves: impl Fn(usize, usize) -> i32) -> Vec<usize> {
    let insert = |order: &mut Vec<usize>, stop| {
        let added = |&place: &usize| {
            let (before, after) = (order[place - 1], order[place]);
            moves(before, stop) + moves(stop, after) - moves(before, after)
        };
        order.insert((1..order.len()).min_by_key(added).unwrap_or(1), stop);
    };
    let length = |order: &[usize]| order.windows(2).map(|leg| moves(leg[0], leg[1])).sum::<i32>();
    let mut order = vec![0, stops];
    (1..stops).for_each(|stop| insert(&mut order, stop));
    loop {
        let before = length(&order);
        for first in 1..stops {
            for last in first + 1..stops {
                let (from, to) = (order[first - 1], order[last + 1]);
                let joins = |near, far| moves(from, order[near]) + moves(order[far], to);
                if joins(last, first) < joins(first, last) {
                    order[first..=last].reverse();
                }
            }
        }
        for stop in 1..stops {
            order.retain(|&other| other != stop);
            insert(&mut order, stop);
        }
        if length(&order) >= before {
            return order;
        }
    }
}
