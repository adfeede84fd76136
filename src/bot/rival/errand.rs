//! Where the rule has a rival go.

use maze::{Position, Side, Traits};

use super::eyes::Eyes;
use super::situation::Situation;
use crate::bot::fight;
use crate::bot::grid_set::GridSet;
use crate::game::chargers::Mood;
use crate::game::goal::Shut;
use crate::game::modes::GOAL_BONUS;
use crate::game::modes::bowl::{FULL_LOAD, SHOWER_BEGINS};
use crate::game::random::Random;
use crate::game::{Contest, Objective, Point, TICKS_PER_SECOND};

/// It takes a load home once that is this heavy, or when the clock has so little left.
const ENOUGH: u8 = 5;
const LAST_TRIP: u32 = 4 * TICKS_PER_SECOND;
/// Under Ricochet, a cunning rival makes for the middle when the clock has so little left.
const LAST_STAND: u32 = 24 * TICKS_PER_SECOND;
/// A cunning rival turns aside for a foe who is this near, and holds this many more flakes than it does.
const AMBUSH: (i32, u8) = (1000, 3);
/// When there is no way, it does something else for this long.
const BALKED_TICKS: u32 = 30;
/// It picks a post from so many grids, each this near.
const POSTS_TRIED: usize = 3;
const POST_RANGE: i32 = 3;
/// The steps from its foe at which it likes to duel.
const DUELLING_STEPS: i32 = 2;
/// It heeds this many chargers at once, and this much of each one's lane.
const CHARGERS_HEEDED: usize = 2;
const LANE_HEEDED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Flakes,
    Guns,
    Goal,
    Place(Point),
    /// To close with the first of its foes.
    Hunt,
    /// To keep moving, from post to post: near its foes, or far from them.
    Prowl,
    Flee,
    /// To get off bad ground, by any way.
    Escape,
}

/// What it remembers from one choice to the next.
#[derive(Clone)]
pub struct Errands {
    pub current: Errand,
    /// The very place that it is making for, if there is one.
    pub spot: Option<Point>,
    post: Option<Position>,
    is_homing: bool,
    tries_again_at: u32,
    /// The goal plates, which it has learned by heart.
    pub goals: GridSet,
}

impl Errands {
    pub const NONE: Self = Self {
        current: Errand::Prowl,
        spot: None,
        post: None,
        is_homing: false,
        tries_again_at: 0,
        goals: GridSet::EMPTY,
    };

    /// What the rule asks of it. If it `is_balked`, there has proved to be no way to do that.
    #[inline(never)]
    pub fn choose(&mut self, eyes: &mut Eyes, is_balked: bool, now: &Situation) -> Errand {
        let rows = now.world.map().rows;
        let mut sees_flakes = false;
        if let Objective::Eat | Objective::Carry { .. } = now.objective {
            self.spot = eyes.look_for_flakes(now);
            sees_flakes = !eyes.flakes.matches(&GridSet::EMPTY, rows);
        }
        let is_tempted = now.foes.first().is_some_and(|foe| {
            now.mood.is_cunning
                && !foe.is_safe
                && foe.distance < AMBUSH.0
                && foe.flakes >= now.hero.flakes + AMBUSH.1
        });
        let idle =
            if now.foes.is_empty() || !now.mood.is_keen { Errand::Prowl } else { Errand::Hunt };
        let errand = match now.objective {
            Objective::Eat => match now.world.goal().shut {
                Some(Shut::Flakes(_)) if sees_flakes => Errand::Flakes,
                Some(Shut::Flakes(_)) => idle,
                _ if sees_flakes && is_too_far_behind(now) => Errand::Flakes,
                Some(Shut::Guns(_)) => Errand::Guns,
                None => Errand::Goal,
            },
            Objective::Carry { room, bowl } => {
                let (load, left) = (FULL_LOAD - room, now.world.clock().left);
                self.is_homing = load > 0
                    && (self.is_homing || load >= ENOUGH || left < LAST_TRIP || !sees_flakes);
                let is_about_to_shower =
                    (SHOWER_BEGINS..SHOWER_BEGINS + 2 * TICKS_PER_SECOND).contains(&left);
                match now.world.contest() {
                    _ if self.is_homing => Errand::Place(bowl),
                    _ if is_tempted && now.mood.is_keen => Errand::Hunt,
                    _ if sees_flakes => Errand::Flakes,
                    Contest::Bowl(bowls) if is_about_to_shower => Errand::Place(bowls.middle),
                    _ => idle,
                }
            }
            Objective::Seize(place) => Errand::Place(place),
            Objective::Chase(_) if !now.foes.is_empty() => Errand::Hunt,
            Objective::Guard(_) => idle,
            Objective::Flee => Errand::Flee,
            // On the last of the floor, a knock is a fall for anyone near the edge.
            Objective::Outlast if now.mood.is_cunning && now.world.clock().left < LAST_STAND => {
                Errand::Place(Point::ZERO)
            }
            _ => Errand::Prowl,
        };
        if is_balked {
            (self.post, self.tries_again_at) = (None, now.world.ticks() + BALKED_TICKS);
        }
        let is_put_off = now.world.ticks() < self.tries_again_at;
        match errand {
            Errand::Flakes
                if is_put_off
                    && now.objective == Objective::Eat
                    && now.world.goal().shut.is_none() =>
            {
                Errand::Goal
            }
            Errand::Flee => errand,
            _ if is_put_off => Errand::Prowl,
            _ => errand,
        }
    }

    /// Takes that errand up, and gives the grids that it leads to. Those that it must keep out of are added to `barred`.
    #[inline(never)]
    pub fn take_up(
        &mut self,
        errand: Errand,
        eyes: &Eyes,
        barred: &mut GridSet,
        random: &mut Random,
        now: &Situation,
    ) -> GridSet {
        let (world, mut wanted) = (now.world, GridSet::EMPTY);
        let rows = usize::from(world.map().rows);
        if errand != self.current {
            self.post = None;
        }
        self.current = errand;
        self.spot = match errand {
            Errand::Flakes => self.spot,
            Errand::Place(place) => Some(place),
            Errand::Hunt => now.foes.first().map(|foe| foe.position),
            Errand::Prowl | Errand::Flee => {
                self.keep_a_post(barred, random, now).map(|it| now.centre_of(it))
            }
            Errand::Guns | Errand::Goal | Errand::Escape => None,
        };
        match errand {
            Errand::Flakes => wanted.clone_from(&eyes.flakes),
            Errand::Goal => wanted.clone_from(&self.goals),
            Errand::Guns => wanted = fight::stands_against(world.guns(), world),
            Errand::Escape => (0..rows)
                .for_each(|row| *wanted.row_mut(row) = u32::MAX >> (32 - world.map().columns)),
            _ => self.spot.into_iter().for_each(|spot| wanted.insert(now.grid_at(spot))),
        }
        // Crossing an open goal would end the round with the errand half done.
        let shuns_goals = errand != Errand::Goal && world.goal().shut.is_none();
        for row in 0..rows {
            *wanted.row_mut(row) &= !barred.row(row);
            match errand {
                Errand::Escape => *barred.row_mut(row) = world.field().holes.row(row),
                _ if shuns_goals => *barred.row_mut(row) |= self.goals.row(row),
                _ => {}
            }
        }
        if errand == Errand::Flee {
            // It cannot cut a hedge, and will not run past a foe.
            let hedged = Side::ALL
                .into_iter()
                .filter(|&it| world.edges().at(now.grid, it).is(Traits::BREAKS));
            hedged
                .filter_map(|it| world.edges().neighbour(now.grid, it))
                .for_each(|it| barred.insert(it));
            let foes = now.foes.iter().map(|foe| now.grid_at(foe.position));
            foes.filter(|&it| it != now.grid).for_each(|it| barred.insert(it));
        }
        wanted
    }

    /// The post that it has, unless it has come there or a few tries find one much better.
    fn keep_a_post(
        &mut self,
        barred: &GridSet,
        random: &mut Random,
        now: &Situation,
    ) -> Option<Position> {
        let (map, flees) = (now.world.map(), self.current == Errand::Flee);
        let foes: heapless::Vec<Position, 3> =
            now.foes.iter().map(|foe| now.grid_at(foe.position)).collect();
        let middle = now.grid_at(Point::ZERO);
        let worth = |post: Position| {
            let steps = |other: Position| i32::from(post.steps_to(other));
            match foes.iter().map(|&foe| steps(foe)).min() {
                _ if post == now.grid
                    || barred.contains(post)
                    || now.world.maze().landing(post).is_some() =>
                {
                    i32::MIN
                }
                Some(nearest) if flees => 3 * nearest - 2 * steps(now.grid),
                Some(nearest) => -(nearest - DUELLING_STEPS).abs(),
                None if flees => 0,
                None => -steps(middle) / 4,
            }
        };
        let mut best = (
            self.post.map_or(i32::MIN, worth).saturating_add(2),
            self.post.filter(|&it| it != now.grid),
        );
        for _ in 0..POSTS_TRIED {
            let mut near = |own: u8, count: u8| {
                let (least, most) = (
                    (i32::from(own) - POST_RANGE).max(0),
                    (i32::from(own) + POST_RANGE + 1).min(count.into()),
                );
                least as u8 + random.below((most - least) as u32) as u8
            };
            let post =
                Position::new(near(now.grid.column, map.columns), near(now.grid.row, map.rows));
            if worth(post) > best.0 {
                best = (worth(post), Some(post));
            }
        }
        self.post = best.1;
        self.post
    }
}

/// Whether it would lose even with the goal's bonus.
fn is_too_far_behind(now: &Situation) -> bool {
    let standings = now.world.standings();
    standings.sides().any(|side| side.score > standings.score_of(now.seat) + u16::from(GOAL_BONUS))
}

/// The ground that it has seen to be bad: holes, what has cracked, and the lanes that chargers have marked.
#[inline(never)]
pub fn mark_bad_ground(barred: &mut GridSet, now: &Situation) {
    let (world, late) = (now.world, now.temper.late);
    let doomed = match world.contest() {
        Contest::Ricochet(it) if world.ticks() >= it.floor.cracked_at + 2 * u32::from(late) => {
            &it.floor.doomed
        }
        _ => &world.field().holes,
    };
    for row in 0..world.map().rows.into() {
        *barred.row_mut(row) =
            world.field().holes.row(row) | doomed.row(row) | world.toys().wafers.cracked.row(row);
    }
    let noticed = world.chargers().iter().filter(|it| {
        (it.mood == Mood::Charging || it.mood == Mood::Marking && it.age >= late)
            && usize::from(it.run.ray.cell.steps_to(now.grid)) < LANE_HEEDED
    });
    for charger in noticed.take(CHARGERS_HEEDED) {
        super::tricks::each_in_lane(charger.run.ray, LANE_HEEDED, world, &mut |grid| {
            barred.insert(grid)
        });
    }
}
