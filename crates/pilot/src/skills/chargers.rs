//! Chargers: it gets out of a marked lane and stays out, and stands in one to bait.

use std::collections::VecDeque;

use flakehouse::game::chargers::{Charger, Mood, TRAMPLING_REACH};
use flakehouse::game::guns::Gun;
use flakehouse::game::toys::doors::FOR_GOOD;
use flakehouse::game::{GRID, World};
use maze::solver::{Cells, Deed, Fact, Move};
use maze::{Edge, Position, Side, Traits};

use crate::{Danger, Intent, Me, Progress, Skill, Source};

/// It waits this near the middle of a cell that is out of the lane.
const SHELTER: i32 = 170;

pub struct Chargers;

fn lane_of(charger: &Charger, world: &World) -> Vec<Position> {
    let mut lane = Vec::new();
    charger.each_step_ahead(world.maze(), world.field(), &mut |ray| lane.push(ray.cell));
    lane
}

/// The lanes whose marks it has taken in.
pub fn lanes<'a>(me: &'a Me) -> impl Iterator<Item = Vec<Position>> + 'a {
    let is_noticed = |it: &&Charger| it.mood == Mood::Charging || me.has_noticed(it.age.into());
    let lanes = me.world.chargers().iter().filter(is_noticed).map(|it| lane_of(it, me.world));
    lanes.filter(|lane| lane.iter().any(|&cell| cell.steps_to(me.cell) <= 1))
}

/// The nearest cell that is out of them all, by the plan's way if that is as near.
fn refuge(me: &Me, marked: &Cells) -> Option<Position> {
    let (edges, mut found) = (me.world.edges(), Cells::NONE);
    let mut waiting = VecDeque::from([me.cell]);
    while let Some(cell) = waiting.pop_front() {
        if !marked.contains(cell) {
            return Some(cell);
        }
        let open =
            Side::ALL.into_iter().filter(|&side| !edges.at(cell, side).is(Traits::STOPS_WALKERS));
        let mut next: Vec<_> = open.filter_map(|side| edges.neighbour(cell, side)).collect();
        next.retain(|&it| !me.avoided.contains(it) && found.insert(it));
        let is_planned = |cell| me.plan.iter().take(4).any(|step| step.to == cell);
        next.sort_by_key(|&it| (!is_planned(it), me.distance_to(me.centre_of(it))));
        waiting.extend(next);
    }
    None
}

fn has_come_about(fact: Fact, me: &Me) -> bool {
    match fact {
        Fact::Broken(cell, side) => me.world.edges().at(cell, side) == Edge::Open,
        Fact::Open(link) => me.world.toys().doors.ticks_left[link.index()] == FOR_GOOD,
        Fact::Destroyed(cell) => me.gun_of(cell).is_none(),
        _ => true,
    }
}

impl Skill for Chargers {
    fn name(&self) -> &'static str {
        "chargers"
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let marked: Cells = lanes(me).flatten().collect();
        let is_in_the_way = me.plan.first().is_none_or(|step| marked.contains(step.to));
        if marked == Cells::NONE || !marked.contains(me.cell) && !is_in_the_way {
            return None;
        }
        let shelter = me.centre_of(refuge(me, &marked)?);
        Some(me.approach(shelter, SHELTER).map_or(Intent::WAIT, Intent::peaceful))
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Bait(post) = step.deed else { return None };
        let charger = me.world.chargers().iter().find(|it| it.post.cell == post)?;
        Some(match charger.mood {
            _ if step.changes.iter().all(|&(fact, _)| has_come_about(fact, me)) => Progress::Done,
            Mood::Marking | Mood::Charging => Intent::WAIT.into(),
            _ => me.approach(me.centre_of(step.from), SHELTER).unwrap_or(Intent::WAIT).into(),
        })
    }

    /// Only for one who is clear of the lane: finding the way out of it takes more than a dodge.
    fn dangers(&self, me: &Me, dangers: &mut Vec<Danger>) {
        for lane in lanes(me).filter(|lane| !lane.contains(&me.cell)) {
            let danger = |step: &[Position]| {
                let line = [step[0], step[1]].map(|cell| me.centre_of(cell));
                Danger { line, radius: TRAMPLING_REACH + 60, ticks: 0..i32::MAX }
            };
            dangers
                .extend(lane.windows(2).filter(|step| step[0].steps_to(step[1]) == 1).map(danger));
        }
    }

    fn spares(&self, me: &Me, gun: &Gun) -> bool {
        me.world.chargers().iter().any(|it| it.gun == gun.index)
    }

    fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        let charging = world.chargers().iter().filter(|it| it.mood == Mood::Charging);
        let mut places = charging.map(|it| world.guns()[usize::from(it.gun)].position);
        let place =
            places.find(|&place| (place - world.players()[seat].position).length() < GRID / 2)?;
        Some(Source { place, was_signalled: true })
    }
}
