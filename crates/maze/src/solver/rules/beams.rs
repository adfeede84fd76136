//! Beams. A lens's doors are open only while it is lit, so that is no fact: it follows from how the mirrors lie. A task
//! turns the mirrors that bring light to a lens or a gun.

use std::collections::BTreeMap;
use std::vec;
use std::vec::Vec;

use super::lanes::{slant_at, turn};
use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, Link, Position, Ray, Side, Slant, Thing, Traits};

const CUTTING_TICKS: u32 = 60;
const SHINE_TICKS: u32 = 15;
const DUEL_TICKS: u32 = 3600;
/// The search for the lines of one lamp gives up after this many cells.
const MOST_STEPS: usize = 2000;
const LONGEST_RING: usize = 64;

pub struct Beams;

/// A bit for each link.
type Links = u16;
/// The mirrors that a line has met, and whether each must be turned.
type Setting = Vec<(Position, bool)>;

const fn bit(link: Link) -> Links {
    1 << link.index()
}

fn lens_at(now: &Situation, cell: Position) -> Option<Link> {
    if let Floor::Lens(link) = now.maze.cell(cell).floor { Some(link) } else { None }
}

/// The beam as it comes into its next cell, with the doors of `lit` open. Only what it cannot burn casts a shadow.
fn onward(now: &Situation, Ray { cell, heading }: Ray, lit: Links) -> Option<Ray> {
    let edge = now.maze.edge(cell, heading);
    let is_open = |link| lit & bit(link) != 0 || now.holds(Fact::Open(link));
    let is_gone = edge.link().is_some_and(is_open) || now.holds(Fact::broken(cell, heading));
    let ray = match edge.is(Traits::STOPS_PELLETS) && !is_gone {
        true if edge.is(Traits::BOUNCES) => Ray { cell, heading: heading.opposite() },
        true => return None,
        false => Ray { cell: now.maze.neighbour(cell, heading)?, heading },
    };
    let casts_a_shadow = |it: Thing| it.is(Traits::STOPS_WALKERS) && !it.is(Traits::GUN);
    let cell = now.beyond_glass(ray.cell).unwrap_or(ray.cell);
    (!now.maze.cell(cell).things().any(casts_a_shadow)).then_some(Ray { cell, ..ray })
}

/// The links that are lit, once the mirrors of `setting` are as it says. Light may open a door to more light.
fn lit_links(now: &Situation, setting: &[(Position, bool)]) -> Links {
    let step = |ray: Ray, lit| {
        let ray = onward(now, ray, lit)?;
        let turned = |it: Slant| if setting.contains(&(ray.cell, true)) { it.turned() } else { it };
        let slant = slant_at(now, ray.cell).map(turned);
        Some(Ray { heading: slant.map_or(ray.heading, |it| it.reflect(ray.heading)), ..ray })
    };
    let mut lit = 0;
    loop {
        let before = lit;
        // Every step can be retraced, so a beam ends at a wall or back at its lamp.
        for &lamp in &now.solver.lamps {
            let mut ray = lamp;
            while let Some(next) = step(ray, lit) {
                (ray, lit) = (next, lit | lens_at(now, next.cell).map_or(0, bit));
            }
        }
        if lit == before {
            return lit;
        }
    }
}

fn lit_now(now: &Situation) -> Links {
    let mut kept = now.solver.lit.borrow_mut();
    kept.take_if(|it| it.0 != *now.facts);
    kept.get_or_insert_with(|| (now.facts.clone(), lit_links(now, &[]))).1
}

/// Shows `visit` each cell that a lamp can light, for every way that the mirrors in reach can lie. Adds each place
/// at which the light ends to `ends`.
fn follow(
    now: &Situation,
    reach: &Reach,
    start: (Ray, Links),
    ends: &mut Vec<Ray>,
    visit: &mut dyn FnMut(Position, &Setting),
) {
    let mut waiting = vec![(start, Setting::new())];
    for _ in 0..MOST_STEPS {
        let Some(((ray, lit), setting)) = waiting.pop() else { return };
        let Some(Ray { cell, heading }) = onward(now, ray, lit) else {
            ends.extend(Some(ray).filter(|it| !ends.contains(it)));
            continue;
        };
        visit(cell, &setting);
        let lit = lit | lens_at(now, cell).map_or(0, bit);
        let Some(slant) = slant_at(now, cell) else {
            waiting.push(((Ray { cell, heading }, lit), setting));
            continue;
        };
        let settled = setting.iter().find(|it| it.0 == cell).map(|it| it.1);
        let can_turn = settled.is_none() && reach.contains(cell) && !now.ends(cell);
        for is_turned in can_turn.then_some(true).into_iter().chain([settled.unwrap_or(false)]) {
            let heading = if is_turned { slant.turned() } else { slant }.reflect(heading);
            let mut setting = setting.clone();
            setting.extend(settled.is_none().then_some((cell, is_turned)));
            waiting.push(((Ray { cell, heading }, lit), setting));
        }
    }
}

/// The turns of a setting, from the lamp on.
fn turns(now: &Situation, setting: &Setting) -> Vec<Move> {
    let wrong = setting.iter().filter(|it| it.1);
    wrong.filter_map(|it| Some(turn(now, it.0)?.needing(Abilities::BEAM))).collect()
}

/// The guns that are waited for and that light burns, by each cell that they will be in: their own, or all those of a
/// ring of belts.
fn tinder(now: &Situation) -> Vec<(Position, Position)> {
    let onward = |&cell: &Position| match now.maze.cell(cell).floor {
        Floor::Conveyor(side) if !now.edge_is(cell, side, Traits::STOPS_WALKERS) => {
            now.maze.neighbour(cell, side)
        }
        _ => None,
    };
    let burns = |&(cell, thing): &(Position, Thing)| {
        thing.is(Traits::GUN | Traits::STOPS_WALKERS) && now.awaits(cell)
    };
    let mut places = Vec::new();
    for (home, _) in now.maze.things().filter(burns) {
        let ride = || core::iter::successors(Some(home), onward).take(LONGEST_RING);
        let ring = ride().skip(1).position(|cell| cell == home).unwrap_or(0);
        places.extend(ride().take(1 + ring).map(|cell| (cell, home)));
    }
    places
}

/// The task of cutting the hedge that a beam ends on, if it does end on one.
fn cutting(now: &Situation, Ray { cell, heading }: Ray) -> impl Iterator<Item = Task> {
    let beyond =
        now.maze.neighbour(cell, heading).filter(|_| now.edge_is(cell, heading, Traits::BREAKS));
    let faces = beyond.map(|beyond| [(cell, heading, beyond), (beyond, heading.opposite(), cell)]);
    faces.into_iter().flatten().map(|(from, side, to)| {
        let cut = Move::new(Deed::Cut(side), from, CUTTING_TICKS).ending_in(to);
        Task {
            aim: Fact::broken(from, side),
            moves: vec![cut.needing(Abilities::HEDGE | Abilities::SHELLS)],
        }
    })
}

/// The links that have a door to a cell that is out of reach.
fn links_to_more(now: &Situation, reach: &Reach) -> Links {
    let is_shut_off = |&(cell, side, _): &(Position, Side, Link)| {
        now.maze
            .neighbour(cell, side)
            .is_some_and(|next| reach.contains(next) != reach.contains(cell))
    };
    now.maze.linked_edges().filter(is_shut_off).fold(0, |links, door| links | bit(door.2))
}

impl Rule for Beams {
    fn opens(&self, now: &Situation, cell: Position, side: Side) -> bool {
        let link = now.maze.edge(cell, side).link().filter(|_| !now.solver.lamps.is_empty());
        link.is_some_and(|link| lit_now(now) & bit(link) != 0)
    }

    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        if now.solver.lamps.is_empty() {
            return;
        }
        let (lit, wanted) = (lit_now(now), links_to_more(now, reach));
        let (tinder, mut ends) = (tinder(now), Vec::new());
        // The fewest turns for each aim, and each set of doors that it leaves open.
        let mut best = BTreeMap::<(Fact, Links), Vec<Move>>::new();
        let mut offer = |cell: Position, setting: &Setting| {
            let gun = tinder.iter().find(|it| it.0 == cell).map(|it| it.1);
            let lens =
                lens_at(now, cell).filter(|&link| !now.holds(Fact::Open(link))).map_or(0, bit);
            if gun.is_none() && (lens == 0 || setting.iter().all(|it| !it.1)) {
                return;
            }
            let (mut moves, after) = (turns(now, setting), lit_links(now, setting));
            let aim = gun.map_or(Fact::Changed(cell), Fact::Destroyed);
            // A lens that opens no new way may still let another beam through, but is worth only one try.
            let is_of_use = after & !lit & wanted != 0 || lens & !lit != 0 && !now.holds(aim);
            if let Some(gun) = gun {
                let stand = moves.last().map(|it| it.from).or(reach.nearest_first().next());
                let shine = Move::new(Deed::Shine(gun), stand.unwrap_or(cell), SHINE_TICKS);
                moves.push(shine.needing(Abilities::BEAM));
            } else if after & lens == 0 || !is_of_use {
                return;
            }
            if best.get(&(aim, after)).is_none_or(|other| moves.len() < other.len()) {
                best.insert((aim, after), moves);
            }
        };
        now.solver
            .lamps
            .iter()
            .for_each(|&lamp| follow(now, reach, (lamp, lit), &mut ends, &mut offer));
        tasks.extend(ends.into_iter().flat_map(|end| cutting(now, end)));
        for ((aim, _), moves) in best {
            // A turn may shut the door to the next mirror, so the other order is offered too.
            let count = moves.iter().filter(|it| matches!(it.deed, Deed::Turn(_))).count();
            if count > 1 {
                let mut moves = moves.clone();
                moves[..count].reverse();
                tasks.push(Task { aim, moves });
            }
            tasks.push(Task { aim, moves });
        }
        for cell in now.maze.places_of(Thing::Reflection).filter(|&cell| now.awaits(cell)) {
            for stand in reach.nearest_first().filter(|it| it.steps_to(cell) <= 2).take(1) {
                let duel = Move::new(Deed::Duel(cell), stand, DUEL_TICKS);
                let needs = Abilities::BEAM | Abilities::GLASS | Abilities::PELLETS;
                tasks.push(Task { aim: Fact::Destroyed(cell), moves: vec![duel.needing(needs)] });
            }
        }
    }
}
