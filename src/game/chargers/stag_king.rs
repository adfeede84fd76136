//! The Stag King, the Garden's boss. It tunnels to a place in line with a hero, along a row and a column by turns, and
//! charges. It is harmed by running at full tilt into a mirror wall, and a hedge in its lane spares it that. So the
//! heroes cut it a lane, and stand in it. Each crash breaks the mirror, and the hedges grow again.

use maze::{Edge, Kind, Maze, Position, Ray, Side, Thing};

use super::run::{Gait, Run, bars};
use super::state::{Charger, DIGGING_TICKS, Mood};
use crate::game::bodies::Who;
use crate::game::combat::Combatants;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::{Force, Hit, Targets};
use crate::game::shots::{CHEST_HEIGHT, Shot, ShotKind, Shots};
use crate::game::toys::hedges;
use crate::game::{Angle, Point, Rect};

/// Its one cue is `Stop`, as it breaks a mirror.
pub const STAG_KING: Kind = Kind::Thing(Thing::StagKing);
/// What a crash costs it against one player, and the most that fire can add while it is dazed.
const CRASH_HARM: u8 = 20;
const DAZED_HARM: u8 = 12;
/// Ticks for which it is dazed after a crash, and catches its breath after any other run.
const DAZED_TICKS: u8 = 190;
const PANTING_TICKS: u8 = 36;
/// Its first move waits this long after the clock starts.
const OPENING_TICKS: u32 = 90;
/// Underground it outruns a hero.
const TUNNELLING_SPEED: i32 = 38;
const RING_PELLETS: i32 = 8;
const RING_SPEED: i32 = 18;
const RING_TICKS: i32 = 80;

/// What sets a phase apart.
struct Phase {
    /// How many cells from its quarry it comes up, which is how long a lane must be cut.
    run_up: usize,
    marking_ticks: u8,
    gait: Gait,
    /// It throws a ring of stones as it digs in, and a clod at each hero as it comes up.
    throws_stones: bool,
    throws_clods: bool,
}

const fn phase(run_up: usize, marking_ticks: u8, ticks_a_cell: u8) -> Phase {
    let gait = Gait { ticks_a_cell, after_a_hedge: Some(2 * ticks_a_cell) };
    Phase { run_up, marking_ticks, gait, throws_stones: run_up > 2, throws_clods: run_up > 3 }
}

static PHASES: [Phase; 3] = [phase(2, 80, 13), phase(3, 70, 11), phase(4, 62, 9)];

/// How many cells from its quarry a king in that phase comes up.
pub fn run_up(phase: u8) -> usize {
    PHASES[usize::from(phase)].run_up
}

/// The edges that are worth running it into: mirror walls, or in a maze with none, any wall.
pub fn is_a_target(grid: Position, side: Side, maze: &Maze, field: &Field) -> bool {
    field.edges.at(grid, side) == Edge::Mirror || mirrors_of(maze).next().is_none()
}

fn mirrors_of(maze: &Maze) -> impl Iterator<Item = (Position, Side)> {
    maze.edges().places().filter(|&(grid, side)| maze.edge(grid, side) == Edge::Mirror)
}

/// Of its gun's fields, `attacks` counts its charges, and `timer` has the harm that it
/// is still open to.
pub(super) fn act(
    king: &mut Charger,
    maze: &Maze,
    all: &mut Combatants,
    shots: &mut Shots,
    field: &mut Field,
) {
    let index = usize::from(king.gun);
    let (phase, mut place) = (&PHASES[usize::from(all.guns.all[index].phase)], None);
    let has_stopped =
        king.mood == Mood::Charging && !king.run.go_on(king.gun, &phase.gait, maze, all, field);
    let gun = &mut all.guns.all[index];
    if gun.is_destroyed() {
        return king.begin(Mood::Waiting);
    }
    match king.mood {
        Mood::Waiting if field.is_running() && field.clock.played >= OPENING_TICKS => {
            king.begin(Mood::Digging)
        }
        Mood::Digging if king.age == DIGGING_TICKS => {
            (gun.attacks, king.quarry) = (gun.attacks.wrapping_add(1), king.quarry + 1);
            king.begin(Mood::Tunnelling);
        }
        Mood::Tunnelling => {
            let (position, is_along_a_row) = (gun.position, gun.attacks % 2 == 1);
            // A hero who runs about cannot keep it under for ever.
            if king.age < u8::MAX / 2 {
                line_up(king, phase, is_along_a_row, maze, all, field);
            }
            let way = field.map.centre_of(king.run.ray.cell) - position;
            if way.length() > TUNNELLING_SPEED {
                place = Some((position + Angle::along(way).offset(TUNNELLING_SPEED), 0));
            } else if field.is_running() {
                king.begin(Mood::Rising);
            }
        }
        Mood::Rising if king.age == DIGGING_TICKS => {
            for hero in all.players.iter().filter(|hero| phase.throws_clods && hero.is_playing()) {
                shots.launch(Shot::dropped(gun.who(), gun.centre(), hero.footing()));
                field.events.report(EventKind::ShellDropped, gun.centre(), Some(hero.index));
            }
            king.mark(all, field);
        }
        Mood::Marking if king.age == phase.marking_ticks => king.begin(Mood::Charging),
        Mood::Charging if has_stopped => {
            let Run { ray: Ray { cell, heading }, is_slowed, steps, .. } = king.run;
            if steps > 0 && !is_slowed && is_a_target(cell, heading, maze, field) {
                king.begin(Mood::Dazed);
                crash(king, all, field);
            } else {
                king.begin(Mood::Panting);
            }
        }
        Mood::Dazed if king.age >= DAZED_TICKS && gun.rage == 0 => {
            gun.timer = 0;
            mend(maze, field);
            king.begin(Mood::Digging);
        }
        Mood::Panting if king.age == PANTING_TICKS => {
            if phase.throws_stones {
                throw_stones(gun.who(), gun.position, shots);
                field.events.report(EventKind::GunFired, gun.centre(), None);
            }
            king.begin(Mood::Digging);
        }
        _ => {}
    }
    if !all.guns.all[index].is_destroyed() {
        king.pose(place.unwrap_or(king.run.place(field.map)), all, field);
    }
}

/// Chooses where to come up: in line with its quarry, on the side that has more room.
fn line_up(
    king: &mut Charger,
    phase: &Phase,
    is_along_a_row: bool,
    maze: &Maze,
    all: &Combatants,
    field: &Field,
) {
    let mut heroes = all.players.iter().cycle().skip(king.quarry.into()).take(all.players.len());
    let Some(hero) = heroes.find(|hero| hero.is_playing()) else { return };
    let (cell, bars) = (field.map.grid_at(hero.footing()), bars(field));
    let line = |heading| maze.scent(Ray { cell, heading }, &bars);
    let merit = |&side: &Side| {
        let room = line(side).count();
        (room > 0, (side.offset().0 != 0) == is_along_a_row, room)
    };
    let side = Side::ALL.into_iter().max_by_key(merit).unwrap_or(Side::North);
    let start = line(side).take(phase.run_up).last().unwrap_or(cell);
    (king.quarry, king.run) =
        (hero.index, Run::from(Ray { cell: start, heading: side.opposite() }));
}

fn crash(king: &Charger, all: &mut Combatants, field: &mut Field) {
    let (Ray { cell, heading }, who) = (king.run.ray, Who::Gun(king.gun));
    let at = hedges::middle_of(cell, heading, field.map).at_height(CHEST_HEIGHT);
    if field.edges.at(cell, heading) == Edge::Mirror {
        field.set_edge(cell, heading, Edge::Wall);
    }
    field.events.report(EventKind::Toy(STAG_KING, Cue::Stop), at, None);
    let index = usize::from(king.gun);
    all.guns.all[index].timer = CRASH_HARM;
    all.hit(who, &Hit { force: Force::Charge, source: who, at, heading: Angle::EAST }, field);
    all.guns.all[index].timer = DAZED_HARM;
}

/// Grows again each hedge that nobody is standing in, and the mirrors too once all are broken.
fn mend(maze: &Maze, field: &mut Field) {
    /// A hedge's half length, and a hero's clearance from it.
    const ROOM: i32 = 300;
    let has_a_mirror =
        mirrors_of(maze).any(|(grid, side)| field.edges.at(grid, side) == Edge::Mirror);
    for (grid, side) in maze.edges().places() {
        let (edge, middle) = (maze.edge(grid, side), hedges::middle_of(grid, side, field.map));
        let grows = match edge {
            _ if edge == field.edges.at(grid, side) => false,
            Edge::Hedge => !field
                .bodies
                .standing_in(Rect::around(middle, ROOM))
                .any(|it| it.0.player().is_some()),
            _ => edge == Edge::Mirror && !has_a_mirror,
        };
        if grows {
            field.set_edge(grid, side, edge);
        }
    }
}

fn throw_stones(source: Who, from: Point, shots: &mut Shots) {
    for stone in 0..RING_PELLETS {
        let velocity = Angle::EAST.turned(stone * (0x1_0000 / RING_PELLETS)).offset(RING_SPEED);
        shots.launch(Shot::new(
            ShotKind::Pellet,
            source,
            from.at_height(CHEST_HEIGHT),
            velocity,
            RING_TICKS,
        ));
    }
}
