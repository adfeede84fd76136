//! Where each rule has the pilot go, as one who has read its card would play it.

use flakehouse::game::goal::Shut;
use flakehouse::game::modes::GOAL_BONUS;
use flakehouse::game::modes::bowl::FULL_LOAD;
use flakehouse::game::{GRID, Objective, Point, Rect, TICKS_PER_SECOND};
use maze::{Position, Side};

use super::reach::Reach;
use super::watch::News;
use crate::skills::hedges;
use crate::{Intent, Me};

/// It takes a load home once that is this heavy, or when the clock has so little left.
const ENOUGH: u8 = 5;
const LAST_TRIP: u32 = 4 * TICKS_PER_SECOND;
/// The ticks that a flake is in the air.
const FLAKE_FLIGHT: u32 = 32;
/// The steps from an opponent at which it likes to duel, and the most moves that it looks ahead for a place to be.
const DUELLING_STEPS: i32 = 2;
const NEAR: u32 = 4;

#[derive(Default)]
pub struct Aims {
    /// Where it has seen flakes, and has not since seen that they are gone.
    flakes: Vec<Point>,
    is_homing: bool,
    post: Option<Position>,
    way: Vec<Position>,
    spot: Point,
}

impl Aims {
    pub fn choose(&mut self, me: &Me, news: &News) {
        let (world, map) = (me.world, me.world.map());
        self.flakes.retain(|&flake| !me.sees(flake));
        let shown = world.flakes_in(Rect::around(me.hero.position, 7 * GRID));
        let noticed = shown.filter(|it| me.has_noticed(FLAKE_FLIGHT - u32::from(it.flight)));
        self.flakes.extend(noticed.map(|it| it.position).filter(|&it| me.sees(it)));

        let is_open_goal = |cell| world.goal().shut.is_none() && world.goal().is_at(cell);
        let is_held_by_a_foe = |cell| {
            news.objective == Objective::Flee
                && news.opponents.iter().any(|it| map.grid_at(it.seen_at) == cell)
        };
        let reach = Reach::of(me, false, |cell| is_open_goal(cell) || is_held_by_a_foe(cell));
        let is_standable = |cell| {
            cell != me.cell
                || !me.avoided.contains(cell)
                || world.toys().wafers.cracked.contains(cell)
        };
        let spot = self.purpose(me, news, &reach).filter(|&it| {
            reach.moves_to(map.grid_at(it)).is_some() && is_standable(map.grid_at(it))
        });
        let (reach, spot) = match spot.or_else(|| self.keep_a_post(me, news, &reach)) {
            Some(spot) => (reach, spot),
            None => {
                let reach = Reach::of(me, true, |_| false);
                let refuge = reach.cells.iter().find(|&&it| !me.avoided.contains(it));
                let spot = me.centre_of(refuge.copied().unwrap_or(me.cell));
                (reach, spot)
            }
        };
        (self.way, self.spot) = (reach.way_to(map.grid_at(spot)), spot);
    }

    /// The place that the rule draws it to, if any does.
    fn purpose(&mut self, me: &Me, news: &News, reach: &Reach) -> Option<Point> {
        let (world, map) = (me.world, me.world.map());
        let trip = |&place: &Point| {
            Some((reach.moves_to(map.grid_at(place))?, me.distance_to(place), place))
        };
        let flake = self.flakes.iter().filter_map(trip).min_by_key(|it| (it.0, it.1));
        let first = |is_wanted: &dyn Fn(Position) -> bool| {
            reach.cells.iter().copied().find(|&it| is_wanted(it))
        };
        let unknown = first(&|cell| !me.knows(cell)).and_then(|cell| trip(&me.centre_of(cell)));
        // It goes back for a flake that it has passed only if that is not much further than new ground.
        let food = match (flake, unknown) {
            (Some(flake), Some(unknown)) if flake.0 > unknown.0 + NEAR => Some(unknown.2),
            _ => flake.or(unknown).map(|it| it.2),
        };
        let prey = news
            .opponents
            .iter()
            .filter(|it| it.flakes > 0 && !it.is_safe)
            .max_by_key(|it| it.flakes);
        let prey = prey.map(|it| it.seen_at);
        match news.objective {
            Objective::Eat => {
                let own = world.score_of(me.seat) + u16::from(GOAL_BONUS);
                let is_behind = world.standings().sides().any(|side| side.score > own);
                let goal = first(&|cell| world.goal().is_at(cell)).map(|cell| me.centre_of(cell));
                match world.goal().shut {
                    Some(Shut::Flakes(_) | Shut::Guns(_)) => food.or(prey),
                    None if is_behind => food.or(prey).or(goal),
                    None => goal.or(food),
                }
            }
            Objective::Carry { room, bowl } => {
                let load = FULL_LOAD - room;
                let is_time = load >= ENOUGH || world.clock().left < LAST_TRIP || food.is_none();
                self.is_homing = load > 0 && (self.is_homing || is_time);
                if self.is_homing { Some(bowl) } else { food.or(prey) }
            }
            Objective::Seize(place) => Some(place),
            Objective::Chase(_) | Objective::Guard(_) => {
                news.opponents.first().map(|it| it.seen_at)
            }
            Objective::Outlast | Objective::Flee | Objective::Haunt(_) | Objective::Wait => None,
        }
    }

    /// It keeps moving from cell to cell: at a duel's distance, or with the golden flake as far off as it can.
    fn keep_a_post(&mut self, me: &Me, news: &News, reach: &Reach) -> Option<Point> {
        let (map, now) = (me.world.map(), me.world.ticks());
        let worth = |cell: Position| {
            let moves = reach
                .moves_to(cell)
                .filter(|moves| (1..=NEAR).contains(moves) && !me.avoided.contains(cell))?;
            let steps = news
                .opponents
                .iter()
                .map(|it| i32::from(map.grid_at(it.position).steps_to(cell)))
                .min();
            let worth = match steps {
                Some(steps) if news.objective == Objective::Flee => 3 * steps - 2 * moves as i32,
                Some(steps) => -(steps - DUELLING_STEPS).abs(),
                None => -i32::from(map.grid_at(Point::ZERO).steps_to(cell)) / 4,
            };
            let whim = me.luck(now ^ u32::from(cell.column) << 16 ^ u32::from(cell.row) << 24, 16);
            Some((worth + if self.post == Some(cell) { 2 } else { 0 }, whim, cell))
        };
        self.post = reach.cells.iter().filter_map(|&cell| worth(cell)).max().map(|it| it.2);
        self.post.map(|cell| me.centre_of(cell))
    }

    /// One tick of its way.
    pub fn go(&self, me: &Me) -> Intent {
        let (world, centre) = (me.world, me.centre_of(me.cell));
        let has_come_out = world.toys().glasses.arrivals[me.seat] == Some(me.cell);
        let is_a_glass = world.field().mirrors.slants.glasses.beyond(me.cell).is_some();
        if world.maze().landing(me.cell).is_some() || is_a_glass && !has_come_out {
            return Intent::run(me.bearing_to(centre));
        }
        let onward = self.way.get(1).copied();
        let side = Side::ALL
            .into_iter()
            .find(|&it| onward.is_some() && world.edges().neighbour(me.cell, it) == onward);
        let cutting = side.and_then(|side| hedges::cut(me, me.cell, side));
        cutting.or_else(|| me.follow(&self.way)).unwrap_or_else(|| me.go_to(self.spot))
    }
}
