//! Going about on foot.

use std::collections::{BTreeMap, VecDeque};

use flakehouse::game::player::{PLAYER_RADIUS, TOP_SPEED};
use flakehouse::game::{GRID, Point, heading_of};
use maze::{Floor, Position, Side, Traits};

use crate::{Intent, Me};

/// It cuts corners towards a doorway this many cells on.
const LOOK_AHEAD: usize = 3;
/// It aims this far past a doorway, and at most this far from its middle.
const PAST_THE_DOORWAY: i32 = 90;
const OFF_THE_MIDDLE: i32 = 130;
const PROBE_STEP: i32 = 50;
/// The legs take about this many ticks to stop.
const BRAKING_TICKS: i32 = 4;
/// It stands still when it is this near to where it is going.
const CLOSE_ENOUGH: i32 = 12;

impl Me<'_> {
    /// Goes to a place, round walls if need be, and stops there.
    pub fn go_to(&self, place: Point) -> Intent {
        let (intent, distance) = (self.run_through(place), self.distance_to(place));
        let speed = (distance / BRAKING_TICKS).min(TOP_SPEED);
        let run = intent.run.filter(|_| distance > CLOSE_ENOUGH).map(|(way, _)| (way, speed));
        Intent { run, ..intent }
    }

    /// The same without slowing down.
    pub fn run_through(&self, place: Point) -> Intent {
        let cell = self.world.map().grid_at(place);
        let path = Some(cell).filter(|&cell| cell != self.cell).and_then(|cell| self.path_to(cell));
        let path = path.filter(|path| !self.is_clear_to(place, path));
        path.and_then(|path| self.follow(&path)).unwrap_or(Intent::run(self.bearing_to(place)))
    }

    /// None once the hero is within `units` of a place, and until then the way there. So a skill can begin
    /// `if let Some(going) = me.approach(stand, 40) { return Some(going.into()) }`.
    pub fn approach(&self, place: Point, units: i32) -> Option<Intent> {
        (!self.is_within(units, place)).then(|| self.go_to(place))
    }

    /// Runs along cells of which each touches the next. None at their end, or if the hero has lost them.
    pub fn follow(&self, path: &[Position]) -> Option<Intent> {
        let here = path.iter().position(|&cell| cell == self.cell);
        let first = here.unwrap_or(0);
        let ahead = path[first..].windows(2).take(LOOK_AHEAD);
        let mut doorways = ahead.map(|pair| self.doorway(pair[0], pair[1])).enumerate().rev();
        let is_open = |&(nth, place): &(usize, Point)| {
            nth == 0 && here.is_some() || self.is_clear_to(place, path)
        };
        doorways.find(is_open).map(|(_, place)| Intent::run(self.bearing_to(place)))
    }

    /// The fewest cells to walk through as the edges are now, with both ends.
    pub fn path_to(&self, goal: Position) -> Option<Vec<Position>> {
        let edges = self.world.edges();
        let (mut onward, mut waiting) = (BTreeMap::from([(goal, None)]), VecDeque::from([goal]));
        while !onward.contains_key(&self.cell) {
            let cell = waiting.pop_front()?;
            for side in Side::ALL {
                if let Some(next) = edges.neighbour(cell, side)
                    && !edges.at(cell, side).is(Traits::STOPS_WALKERS)
                    && (next == self.cell || self.knows(next) && !self.avoided.contains(next))
                    && !onward.contains_key(&next)
                {
                    onward.insert(next, Some(cell));
                    waiting.push_back(next);
                }
            }
        }
        Some(std::iter::successors(Some(self.cell), |cell| onward[cell]).collect())
    }

    fn doorway(&self, from: Position, to: Position) -> Point {
        let leads_there = |&side: &Side| self.world.edges().neighbour(from, side) == Some(to);
        let Some(side) = Side::ALL.into_iter().find(leads_there) else { return self.centre_of(to) };
        let (x, z) = (self.hero.position - self.centre_of(from)).units();
        let [x, z] = [x, z].map(|offset| offset.clamp(-OFF_THE_MIDDLE, OFF_THE_MIDDLE));
        let aside = if side.offset().0 == 0 { (x, 0) } else { (0, z) };
        self.centre_of(from)
            + heading_of(side).offset(GRID / 2 + PAST_THE_DOORWAY)
            + Point::from_units(aside.0, aside.1)
    }

    /// Whether a straight run there touches no wall, and leaves `path` only for plain floor.
    fn is_clear_to(&self, place: Point, path: &[Position]) -> bool {
        let (world, steps) = (self.world, self.distance_to(place) / PROBE_STEP + 1);
        let step = (place - self.hero.position) / steps;
        (0..steps).all(|nth| {
            let from = self.hero.position + step * nth;
            let cell = world.map().grid_at(from + step);
            let is_plain =
                world.maze().cell(cell).floor == Floor::Plain && !self.avoided.contains(cell);
            (is_plain || cell == self.cell || path.contains(&cell))
                && world.walls().slide(from, step, PLAYER_RADIUS) == from + step
        })
    }
}
