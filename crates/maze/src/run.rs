//! Whether a maze that can be played can also be finished with every flake, within its clock.
//!
//! Every party has a player on the first start, so the run is planned for that player alone, and
//! friends need only reach a goal. Times are of a run that can really be made, so a clock that
//! allows for them is long enough. Dodging is not allowed for.

use std::vec;
use std::vec::Vec;

use crate::{Distances, GoalRule, Mark, Maze, Position};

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

impl Maze {
    /// What keeps one to four players from finishing a valid maze with every flake.
    pub fn snags(&self) -> Vec<Snag> {
        let Some(first) = self.places_of(Mark::Start).next() else { return Vec::new() };
        let (joined, walked) = (Distances::new(self, [first]), self.walk_from(first));
        let mut flakes: Vec<_> = self.places_of(Mark::Flake).collect();
        flakes.dedup();
        let mut snags: Vec<_> = (flakes.into_iter())
            .filter(|&flake| walked.moves(flake).is_none())
            .map(|flake| match joined.moves(flake) {
                Some(_) => Snag::FlakePastGoal(flake),
                None => Snag::FlakeNeedsFriend(flake),
            })
            .collect();

        let clock = u32::from(self.seconds());
        let dashes =
            self.places_of(Mark::Start).map(|start| (start, self.dash_from(start).seconds));
        let whole = self.whole_run().map_or(0, |run| run.seconds);
        match dashes.max_by_key(|&(_, seconds)| seconds) {
            Some((start, seconds)) if seconds > clock && seconds >= whole => {
                snags.push(Snag::GoalTooFar(start, seconds));
            }
            _ if whole > clock => snags.push(Snag::ClockTooShort(whole)),
            _ => {}
        }
        snags
    }

    /// The run from a start straight to the nearest goal.
    pub fn dash_from(&self, start: Position) -> Run {
        self.timed(self.distances_to_goal().route(self, start).collect(), false)
    }

    /// The run from the first start that eats every flake within reach, opens the goal and ends on it.
    pub fn whole_run(&self) -> Option<Run> {
        let start = self.places_of(Mark::Start).next()?;
        let from_start = self.walk_from(start);
        // A gun is fought from its own cell or the next, over a wall if need be.
        let stand = |gun| {
            let places = self.neighbours(gun).chain([gun]);
            let reached = places.filter_map(|place| Some((from_start.moves(place)?, place)));
            reached.min_by_key(|&(moves, _)| moves).map(|(_, place)| place)
        };
        let fights = self.settings.goal == GoalRule::Guns;
        let guns = self.marks().filter(|&(_, mark)| fights && mark.is_gun());
        let stands: Vec<_> = guns.filter_map(|(gun, _)| stand(gun)).collect();
        let flakes = self.places_of(Mark::Flake).filter(|&flake| from_start.moves(flake).is_some());
        let stops: Vec<_> = [start].into_iter().chain(flakes).chain(stands.clone()).collect();

        let mut floods: Vec<_> = stops.iter().map(|&stop| self.walk_from(stop)).collect();
        floods.push(self.distances_to_goal());
        let order =
            short_order(stops.len(), |from, to| floods[to].moves(stops[from]).map_or(0, i32::from));
        let mut cells = vec![start];
        let go = |cells: &mut Vec<Position>, flood: &Distances| {
            let here = cells[cells.len() - 1];
            cells.extend(flood.route(self, here).skip(1));
        };
        let mut last_fight = None;
        for &stop in &order[..stops.len()] {
            go(&mut cells, &floods[stop]);
            if stop >= stops.len() - stands.len() {
                last_fight = Some((stop, cells.len() - 1));
            }
        }
        // The last gun opens the goal, so it must be spared until every flake past a goal is eaten.
        if let Some((stop, step)) = last_fight
            && step + 1 < cells.len()
            && cells[step..].iter().any(|&cell| self.cell(cell).has(Mark::Goal))
        {
            go(&mut cells, &floods[stop]);
        }
        go(&mut cells, &floods[stops.len()]);
        Some(self.timed(cells, true))
    }

    /// The fewest moves to each cell that a player can come to and still be playing.
    fn walk_from(&self, source: Position) -> Distances {
        let census = self.census();
        let is_open = match self.settings.goal {
            GoalRule::Open => true,
            GoalRule::Flakes => census.flakes == 0,
            GoalRule::Guns => census.guns == 0,
        };
        let plays_on = move |cell| !(is_open && self.cell(cell).has(Mark::Goal));
        Distances::flood(self, [source], |here| {
            self.exits(here).filter(move |&next| plays_on(here) && plays_on(next))
        })
    }

    fn timed(&self, cells: Vec<Position>, is_whole: bool) -> Run {
        let crossing = |step: &[Position]| {
            if step[0] == step[2] {
                THERE_AND_BACK
            } else if step[0].column == step[2].column || step[0].row == step[2].row {
                STRAIGHT_ON
            } else {
                ROUND_A_CORNER
            }
        };
        let running: u32 = cells.windows(3).map(crossing).sum();
        let fights = is_whole && self.settings.goal == GoalRule::Guns;
        let shooting = |pellets: u32| TAKING_AIM + pellets * BETWEEN_PELLETS;
        let delay = |(place, mark): (Position, Mark)| match mark {
            // Two turrets in a cell can bar a corridor, so those on the way are shot.
            Mark::Turret if fights || cells.contains(&place) => shooting(8),
            Mark::Fortress if fights => shooting(16),
            // Its shields cost less time than the triple harm of its sinkings saves.
            Mark::GreatFortress if fights => shooting(240),
            Mark::Flake if is_whole => {
                let cell = self.cell(place);
                let shares = cell.marks().filter(|&mark| mark == Mark::Flake).count() > 1;
                if shares || cell.has(Mark::Goal) { EACH_SHARING_FLAKE } else { 1 }
            }
            _ => 0,
        };
        let ticks = SETTING_OFF + running + self.marks().map(delay).sum::<u32>();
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
