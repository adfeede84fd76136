//! Shots down the lanes, at bells and guns: a pellet of the player's own, a swat, or a popper's fire led there by
//! mirrors. Each task turns the mirrors that its line needs, and ends with the shot.

use std::collections::BTreeMap;
use std::vec;
use std::vec::Vec;

use crate::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Task};
use crate::{Floor, LANE_BOUNCES, LANE_CELLS, Position, Ray, Side, Slant, Thing, Traits};

/// The cells that a player's pellet flies before a bounce, from the near edge of the cell where they stand.
const PELLET_CELLS: u8 = 2;
const TURN_TICKS: u32 = 30;
const BANK_TICKS: u32 = 120;
/// A wait for a shot, and its flight; for a gun, more than one.
const SWAT_TICKS: u32 = 200;
const AWAIT_TICKS: u32 = 240;
const DUEL_TICKS: u32 = 3600;
/// The tasks that are offered for one aim.
const CHOICES: usize = 3;

pub struct Lanes;

/// The mirrors that a line has met, and how it needs them.
type Setting = Vec<(Position, Slant)>;

/// A shot on its way.
#[derive(Clone)]
struct Line {
    ray: Ray,
    cells_left: u8,
    bounces: u8,
    setting: Setting,
}

/// The mirror of that cell, as it lies now.
pub fn slant_at(now: &Situation, cell: Position) -> Option<Slant> {
    let drawn = now.maze.cell(cell).things().find_map(Slant::of)?;
    Some(if now.holds(Fact::Changed(cell)) { drawn.turned() } else { drawn })
}

/// The move that turns the mirror of that cell from how it lies now.
pub fn turn(now: &Situation, cell: Position) -> Option<Move> {
    let (slant, fact) = (slant_at(now, cell)?.turned(), Fact::Changed(cell));
    Some(
        Move::new(Deed::Turn(slant), cell, TURN_TICKS)
            .needing(Abilities::TURN)
            .making(fact, !now.holds(fact)),
    )
}

/// A gun on the ground that has not been destroyed.
fn gun_at(now: &Situation, cell: Position) -> Option<Thing> {
    let mut things = now.maze.cell(cell).things().filter(|_| !now.holds(Fact::Destroyed(cell)));
    things.find(|thing| thing.is(Traits::STOPS_WALKERS) && thing.row().hits > 0)
}

/// The fact that ringing the bell of that cell would bring about.
fn bell_at(now: &Situation, cell: Position) -> Option<Fact> {
    let Floor::Bell(link) = now.maze.cell(cell).floor else { return None };
    Some(Fact::Open(link)).filter(|&fact| !now.holds(fact))
}

/// What comes of a shot that enters a cell heading that way.
fn harm(now: &Situation, Ray { cell, heading }: Ray) -> Option<Fact> {
    let is_open = |gun: &Thing| !gun.is(Traits::WEAK_BEHIND) || gun.facing() == Some(heading);
    let gun =
        gun_at(now, cell).filter(|it| it.is(Traits::GUN) && !it.is(Traits::BOSS)).filter(is_open);
    bell_at(now, cell).or(gun.map(|_| Fact::Destroyed(cell)))
}

/// Shows `visit` the line as it enters each cell, for every way that the mirrors in reach can lie.
fn follow(now: &Situation, reach: &Reach, line: Line, visit: &mut dyn FnMut(&Line)) {
    let mut waiting = vec![line];
    while let Some(mut line) = waiting.pop() {
        let Ray { cell, heading } = line.ray;
        if line.cells_left == 0 || line.bounces > LANE_BOUNCES {
            continue;
        } else if now.edge_is(cell, heading, Traits::BOUNCES) {
            (line.ray.heading, line.cells_left) = (heading.opposite(), LANE_CELLS);
            line.bounces += 1;
        } else if let Some(next) = now.maze.neighbour(cell, heading)
            && !now.edge_is(cell, heading, Traits::STOPS_PELLETS)
        {
            (line.ray.cell, line.cells_left) = (next, line.cells_left - 1);
        } else {
            continue;
        }
        if let Some(beyond) = now.beyond_glass(line.ray.cell) {
            if !now.may(Abilities::GLASS) {
                continue;
            }
            (line.ray.cell, line.cells_left, line.bounces) = (beyond, LANE_CELLS, line.bounces + 1);
        }
        visit(&line);
        let cell = line.ray.cell;
        if gun_at(now, cell).is_some() || bell_at(now, cell).is_some() {
            continue;
        }
        let Some(slant) = slant_at(now, cell) else {
            waiting.push(line);
            continue;
        };
        let settled = line.setting.iter().find(|it| it.0 == cell).map(|it| it.1);
        let can_turn = settled.is_none() && reach.contains(cell) && now.may(Abilities::TURN);
        for slant in [settled.unwrap_or(slant)].into_iter().chain(can_turn.then(|| slant.turned()))
        {
            let ray = Ray { cell, heading: slant.reflect(line.ray.heading) };
            let setting = line
                .setting
                .iter()
                .copied()
                .chain(settled.is_none().then_some((cell, slant)))
                .collect();
            waiting.push(Line { ray, cells_left: LANE_CELLS, bounces: line.bounces + 1, setting });
        }
    }
}

/// The tasks so far, by aim.
struct Offers<'a> {
    now: &'a Situation<'a>,
    reach: &'a Reach,
    by_aim: BTreeMap<Fact, Vec<Vec<Move>>>,
}

impl Offers<'_> {
    fn turns(&self, setting: &Setting) -> Vec<Move> {
        let wrong =
            setting.iter().filter(|&&(cell, slant)| slant_at(self.now, cell) != Some(slant));
        wrong.filter_map(|&(cell, _)| turn(self.now, cell)).collect()
    }

    fn add(&mut self, aim: Fact, setting: &Setting, last: Move) {
        if self.now.may(last.needs) {
            let moves = [self.turns(setting), vec![last]].concat();
            self.by_aim.entry(aim).or_default().push(moves);
        }
    }

    /// Every shot from `stand`, with those mirrors settled already.
    fn shoot_from(&mut self, stand: Position, setting: &Setting, is_swat: bool) {
        let (now, reach) = (self.now, self.reach);
        if !reach.contains(stand)
            || now.ends(stand)
            || gun_at(now, stand).is_some()
            || slant_at(now, stand).is_some()
        {
            return;
        }
        for heading in Side::ALL {
            let cells_left = if is_swat { LANE_CELLS } else { PELLET_CELLS };
            let line = Line {
                ray: Ray { cell: stand, heading },
                cells_left,
                bounces: 0,
                setting: setting.clone(),
            };
            follow(now, reach, line, &mut |line| {
                let (Some(aim), target) = (harm(now, line.ray), line.ray.cell) else { return };
                let (deed, ticks, needs) = match is_swat {
                    true => (Deed::Swat(heading, target), SWAT_TICKS, Abilities::SWAT),
                    false => (Deed::Bank(heading, target), BANK_TICKS, Abilities::PELLETS),
                };
                let is_flanked = gun_at(now, target).is_some_and(|it| it.is(Traits::WEAK_BEHIND));
                let by_way = match line.bounces {
                    0 if is_flanked => Abilities::FLANK,
                    // A plain gun in plain sight has a rule of its own.
                    0 if !is_swat && matches!(aim, Fact::Destroyed(_)) => return,
                    0 => Abilities::empty(),
                    _ => Abilities::BANK,
                };
                self.add(aim, &line.setting, Move::new(deed, stand, ticks).needing(needs | by_way));
            });
        }
    }

    fn use_popper(&mut self, cell: Position, heading: Side) {
        let (now, reach) = (self.now, self.reach);
        let line = Line {
            ray: Ray { cell, heading },
            cells_left: LANE_CELLS,
            bounces: 1,
            setting: Vec::new(),
        };
        follow(now, reach, line, &mut |line| {
            let target = line.ray.cell;
            if let Some(aim) = harm(now, line.ray) {
                let last_turned = self.turns(&line.setting).last().map(|turn| turn.from);
                let stand = last_turned.or(reach.nearest_first().next()).unwrap_or(cell);
                self.add(aim, &line.setting, Move::new(Deed::Await(target), stand, AWAIT_TICKS));
            } else if now.may(Abilities::SWAT) {
                self.shoot_from(target, &line.setting, true);
            }
        });
    }

    /// A gun's own fire, from the next cell that it sees.
    fn return_fire(&mut self, cell: Position, gun: Thing) {
        let now = self.now;
        for side in Side::ALL.into_iter().filter(|&side| gun.facing() != Some(side.opposite())) {
            if let Some(stand) = now.maze.neighbour(cell, side)
                && self.reach.contains(stand)
                && !now.edge_is(cell, side, Traits::HIDES)
                && gun_at(now, stand).is_none()
                && slant_at(now, stand).is_none()
            {
                let swat =
                    Move::new(Deed::Return(cell), stand, SWAT_TICKS).needing(Abilities::SWAT);
                self.add(Fact::Destroyed(cell), &Vec::new(), swat);
            }
        }
    }

    /// About how long a task takes, with the walks between its moves as the crow flies.
    fn cost(&self, moves: &[Move]) -> u32 {
        let walks =
            moves.windows(2).map(|pair| 20 * u32::from(pair[0].from.steps_to(pair[1].from)));
        let first = self.reach.ticks(moves[0].from).unwrap_or(0);
        first + walks.chain(moves.iter().map(|step| step.ticks)).sum::<u32>()
    }
}

impl Rule for Lanes {
    fn tasks(&self, now: &Situation, reach: &Reach, tasks: &mut Vec<Task>) {
        let mut offers = Offers { now, reach, by_aim: BTreeMap::new() };
        let has_bells = now.maze.positions().any(|cell| bell_at(now, cell).is_some());
        if !has_bells && !now.maze.things().any(|(cell, it)| it.is(Traits::GUN) && now.awaits(cell))
        {
            return;
        }
        let mut has_lanes = false;
        for cell in now.maze.positions() {
            if let Some(aim) = bell_at(now, cell) {
                offers.add(
                    aim,
                    &Vec::new(),
                    Move::new(Deed::Press, cell, 0).needing(Abilities::SWITCH),
                );
            }
            has_lanes |=
                has_bells || slant_at(now, cell).is_some() || now.beyond_glass(cell).is_some();
        }
        for (cell, thing) in now.maze.things().filter(|it| !now.holds(Fact::Destroyed(it.0))) {
            match thing {
                Thing::Popper(heading) => offers.use_popper(cell, heading),
                Thing::PepperMill => {
                    for stand in reach.nearest_first().filter(|it| it.steps_to(cell) <= 2).take(1) {
                        let duel = Move::new(Deed::Duel(cell), stand, DUEL_TICKS);
                        offers.add(
                            Fact::Destroyed(cell),
                            &Vec::new(),
                            duel.needing(Abilities::SWAT | Abilities::BANK),
                        );
                    }
                }
                Thing::Turret
                | Thing::ShieldedTurret(_)
                | Thing::ArmouredTurret
                | Thing::Fortress => offers.return_fire(cell, thing),
                _ => {}
            }
        }
        if has_lanes && now.may(Abilities::PELLETS) {
            reach.nearest_first().for_each(|stand| offers.shoot_from(stand, &Vec::new(), false));
        }
        for (aim, mut choices) in core::mem::take(&mut offers.by_aim) {
            // A gun that no goal waits for may still stand in the way of a shot at a bell.
            if matches!(aim, Fact::Destroyed(cell) if !now.awaits(cell) && !has_bells) {
                continue;
            }
            // A gun on a belt will have moved on before a shot is ready. A beam can lie in wait for it.
            let rides = |cell| matches!(now.maze.cell(cell).floor, Floor::Conveyor(_));
            if matches!(aim, Fact::Destroyed(cell) if rides(cell)) && !now.solver.lamps.is_empty() {
                continue;
            }
            choices.retain(|moves| reach.contains(moves[0].from));
            choices.sort_by_key(|moves| offers.cost(moves));
            tasks.extend(choices.into_iter().take(CHOICES).map(|moves| Task { aim, moves }));
        }
    }
}
