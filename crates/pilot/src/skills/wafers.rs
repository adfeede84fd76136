//! Pits and wafer: it waits on firm ground until the way is whole, and then does not stop.

use std::collections::VecDeque;

use flakehouse::game::events::Cue;
use flakehouse::game::toys::wafers::{BAKED_AT, CRUMBLES_AT};
use flakehouse::game::{EventKind, GRID, World};
use maze::solver::{Deed, Move, STEP_TICKS};
use maze::{Floor, Kind, Position, Side, Traits};

use super::walking::Walking;
use crate::{Belief, Danger, Intent, Me, Progress, Skill, Source};

/// It leaves a wafer that has this many ticks left, whatever it was doing.
const LAST_MOMENT: u16 = 26;

pub struct Wafers;

fn floor(me: &Me, cell: Position) -> Floor {
    me.world.maze().cell(cell).floor
}

/// Whether a cell will bear one who sets off now, and crosses it as the `nth` on the way, from 0.
fn bears(me: &Me, cell: Position, nth: usize) -> bool {
    let (soonest, latest) = (nth as u32 * STEP_TICKS * 2 / 3, (nth as u32 + 2) * STEP_TICKS);
    let holds = |age: u16| {
        u32::from(age) + latest < CRUMBLES_AT.into() || u32::from(age) + soonest >= BAKED_AT.into()
    };
    floor(me, cell) != Floor::Pit && me.world.toys().wafers.age_of(cell).is_none_or(holds)
}

/// The cells that its plan goes through after this one, as far as it is running.
pub fn way_ahead(me: &Me) -> Vec<Position> {
    let runs = me.plan.iter().take_while(|step| matches!(step.deed, Deed::Walk | Deed::Dash));
    let mut cells: Vec<_> = runs.flat_map(Move::cells).take(24).collect();
    let first = me.plan.first().map_or(0, |step| step.cells().count());
    let passed = cells.iter().take(first).position(|&cell| cell == me.cell);
    let mut cells = cells.split_off(passed.map_or(0, |nth| nth + 1));
    while let Some(next) = onward(me, &cells).filter(|_| cells.len() < 32) {
        cells.push(next);
    }
    cells
}

/// Where a way that ends on wafer must go next, since there is neither stopping nor turning back.
fn onward(me: &Me, way: &[Position]) -> Option<Position> {
    let (edges, &last) =
        (me.world.edges(), way.last().filter(|&&it| floor(me, it) == Floor::Wafer)?);
    let open =
        Side::ALL.into_iter().filter(|&side| !edges.at(last, side).is(Traits::STOPS_WALKERS));
    let is_new = |cell: &Position| *cell != me.cell && !way.contains(cell);
    let cells = open.filter_map(|side| edges.neighbour(last, side)).filter(is_new);
    let firmest = |&cell: &Position| floor(me, cell) == Floor::Wafer;
    cells.filter(|&cell| me.knows(cell) && floor(me, cell) != Floor::Pit).min_by_key(firmest)
}

/// The shortest way to firm ground, or failing that to any wafer that is whole.
fn way_off(me: &Me) -> Option<Vec<Position>> {
    let (edges, mut waiting, mut found) =
        (me.world.edges(), VecDeque::from([vec![me.cell]]), vec![me.cell]);
    while let Some(way) = waiting.pop_front() {
        let cell = way[way.len() - 1];
        if floor(me, cell) != Floor::Wafer {
            return Some(way);
        }
        let open =
            Side::ALL.into_iter().filter(|&side| !edges.at(cell, side).is(Traits::STOPS_WALKERS));
        for next in open.filter_map(|side| edges.neighbour(cell, side)) {
            if me.knows(next) && bears(me, next, way.len() - 1) && !found.contains(&next) {
                found.push(next);
                waiting.push_back([&way[..], &[next]].concat());
            }
        }
    }
    found.get(1).map(|&next| vec![me.cell, next])
}

impl Skill for Wafers {
    fn name(&self) -> &'static str {
        "waiting for wafer"
    }

    /// On wafer there is no waiting for more to bake.
    fn observe(&self, me: &Me, belief: &mut Belief) {
        if floor(me, me.cell) == Floor::Wafer {
            let gone = belief.floors.iter_mut().filter(|it| it.0 != me.cell && !bears(me, it.0, 0));
            gone.for_each(|it| it.1 = Floor::Pit);
        }
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        if !me.world.toys().wafers.are_present
            || !matches!(step.deed, Deed::Walk | Deed::Dash)
            || me.cell == step.to
        {
            return None;
        }
        let ahead: Vec<_> = way_ahead(me).into_iter().take_while(|&cell| me.knows(cell)).collect();
        let is_on_wafer = floor(me, me.cell) == Floor::Wafer;
        let stretch = match step.deed {
            Deed::Dash if me.cell == step.from => step.cells().count(),
            _ => ahead
                .iter()
                .take_while(|&&cell| matches!(floor(me, cell), Floor::Wafer | Floor::Pit))
                .count(),
        };
        let gap =
            (0..).zip(ahead.iter().take(stretch)).position(|(nth, &cell)| !bears(me, cell, nth));
        match gap {
            Some(0) if is_on_wafer => Some(Progress::Failed),
            Some(nth) if !is_on_wafer && floor(me, ahead[nth]) == Floor::Pit => {
                Some(Progress::Failed)
            }
            Some(_) if !is_on_wafer => Some(me.go_to(me.centre_of(me.cell)).into()),
            _ if is_on_wafer || stretch > 0 => {
                Walking.perform(me, step).map(|progress| match progress {
                    Progress::Doing(intent) => intent.peaceful().into(),
                    other => other,
                })
            }
            _ => None,
        }
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let age = me.world.toys().wafers.age_of(me.cell)?;
        let goes_on = way_ahead(me)
            .first()
            .is_some_and(|&next| next.steps_to(me.cell) == 1 && bears(me, next, 0));
        let is_late = (CRUMBLES_AT - LAST_MOMENT..CRUMBLES_AT + 5).contains(&age);
        let way = way_off(me).filter(|_| is_late && !goes_on)?;
        me.follow(&way).map(Intent::steadfast)
    }

    fn dangers(&self, me: &Me, dangers: &mut Vec<Danger>) {
        let beside =
            Side::ALL.into_iter().filter_map(|side| me.world.edges().neighbour(me.cell, side));
        let holes = beside.filter(|&cell| me.world.field().holes.contains(cell));
        dangers.extend(holes.map(|cell| Danger {
            line: [me.centre_of(cell); 2],
            radius: GRID / 2,
            ticks: 0..6,
        }));
    }

    fn avoids(&self, world: &World, cell: Position) -> bool {
        world.field().holes.contains(cell) || world.toys().wafers.cracked.contains(cell)
    }

    fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        let splash = EventKind::Toy(Kind::Floor(Floor::Pit), Cue::Start);
        let fall =
            world.events().iter().find(|it| it.kind == splash && it.player == Some(seat as u8))?;
        Some(Source { place: fall.position.ground(), was_signalled: false })
    }
}
