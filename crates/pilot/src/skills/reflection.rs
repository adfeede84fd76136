//! The Reflection: whoever it copies stands across the room from what will crack it. Friends turn the mirrors, and all
//! fire while it stands cracked.

use flakehouse::game::duel::{across, reflected};
use flakehouse::game::guns::reflection::fears_light;
use flakehouse::game::guns::{Gun, Posture};
use flakehouse::game::{Angle, Point, heading_of};
use joybus::Buttons;
use maze::solver::Abilities;
use maze::{LANE_CELLS, Position, Ray, Side, Slants};

use super::spoon::turn;
use crate::{Intent, Me, Skill};

/// A mirror to turn first weighs as much as this many cells of walking.
const TURNING_CELLS: u16 = 2;
/// It thinks again this often.
const THINKING_TICKS: u32 = 40;
/// It is content within this far of its stand.
const NEAR_ENOUGH: i32 = 55;
const AMONG_FRIENDS: i32 = 220;

#[derive(Clone, Copy)]
enum Tactic {
    Turn(Position),
    Stand(Point),
    Fire(Point, Angle),
}

#[derive(Default)]
pub struct Reflection {
    tactic: Option<Tactic>,
    /// What it last saw of the boss and the mirrors, and when it will next think.
    seen: Option<(Posture, u8, u32)>,
    thinks_at: u32,
}

/// The cell across the room from `cell`, if it is another and a hero can stand in its middle.
fn stand_for(me: &Me, cell: Position) -> Option<Position> {
    let (map, field) = (me.world.map(), me.world.field());
    let stand = map.grid_at(across(map.centre_of(cell), map));
    let is_taken = field.mirrors.slants.at(stand).is_some()
        || field.mirrors.slants.glasses.beyond(stand).is_some()
        || me.gun_of(stand).is_some_and(|gun| !gun.kind.is_boss);
    (stand != cell && !is_taken).then_some(stand)
}

fn by_light(me: &Me) -> Option<Tactic> {
    let (field, beams) = (me.world.field(), &me.world.toys().beams.all);
    let lit = |slants: &Slants| -> Vec<Position> {
        let lamps = beams.iter().filter(|beam| beam.is_lit).map(|beam| beam.source(field));
        lamps.flat_map(|lamp| lamp.path(&field.edges, slants).map(|ray| ray.cell)).collect()
    };
    let mirrors = field.mirrors.all.iter().filter(|_| me.may(Abilities::TURN)).map(|it| it.grid);
    let mut choices = Vec::new();
    for turned in [None].into_iter().chain(mirrors.map(Some)) {
        let mut slants = field.mirrors.slants.clone();
        turned
            .into_iter()
            .for_each(|cell| slants.set(cell, slants.at(cell).expect("a mirror").turned()));
        let lit = lit(&slants);
        let stands =
            lit.iter().filter_map(|&cell| stand_for(me, cell)).filter(|it| !lit.contains(it));
        choices.extend(stands.map(|stand| match turned {
            None => ((false, me.cell.steps_to(stand)), Tactic::Stand(me.centre_of(stand))),
            Some(it) => (
                (true, me.cell.steps_to(it) + TURNING_CELLS + it.steps_to(stand)),
                Tactic::Turn(it),
            ),
        }));
    }
    choices.into_iter().min_by_key(|it| it.0).map(|it| it.1).filter(|_| me.may(Abilities::BEAM))
}

fn by_glass(me: &Me) -> Option<Tactic> {
    let field = me.world.field();
    let rays =
        me.world.maze().positions().flat_map(|cell| Side::ALL.map(|heading| Ray { cell, heading }));
    let comes_back = |ray: &Ray| {
        field.mirrors.slants.glasses.beyond(ray.cell).is_none()
            && ray.flight(LANE_CELLS, &field.edges, &field.mirrors.slants).any(|it| {
                it.cell == ray.cell || it.onward(&field.edges, &field.mirrors.slants) == Some(*ray)
            })
    };
    let stands =
        rays.filter(comes_back).filter_map(|ray| Some((stand_for(me, ray.cell)?, ray.heading)));
    let (stand, heading) = stands.min_by_key(|it| me.cell.steps_to(it.0))?;
    me.may(Abilities::GLASS)
        .then(|| Tactic::Fire(me.centre_of(stand), reflected(heading_of(heading))))
}

fn finish(me: &Me, gun: &Gun) -> Intent {
    let shot = me.shoot(gun).filter(|it| it.held.contains(Buttons::A));
    shot.map_or_else(
        || me.run_through(gun.position).peaceful(),
        |it| Intent { held: Buttons::A, ..it },
    )
}

impl Skill for Reflection {
    fn name(&self) -> &'static str {
        "the Reflection"
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let (duel, now) = (me.world.duel()?, me.world.ticks());
        let gun =
            Some(&me.world.guns()[usize::from(duel.gun)]).filter(|gun| !gun.is_destroyed())?;
        let posture = if gun.posture == Posture::Away { Posture::Attacking } else { gun.posture };
        let state = Some((posture, gun.phase, me.world.field().mirrors.turns));
        if std::mem::replace(&mut self.seen, state) != state {
            (self.tactic, self.thinks_at) = (None, now + 1 + me.senses.late);
        }
        if posture == Posture::Sunk && gun.timer > 0 && now >= self.thinks_at {
            return Some(finish(me, gun));
        } else if posture == Posture::Attacking && now >= self.thinks_at && me.hero.is_on_foot() {
            self.thinks_at = now + THINKING_TICKS;
            self.tactic = if fears_light(gun) { by_light(me) } else { by_glass(me) };
        }
        let is_copied = usize::from(duel.original) == me.seat;
        // Two who turned one mirror would undo each other's work.
        let turns = |mirror| {
            let heroes = me.world.players().iter().filter(|hero| hero.is_playing());
            let nearest = heroes.min_by_key(|hero| (hero.position - me.centre_of(mirror)).length());
            nearest.is_some_and(|hero| hero.index == me.hero.index)
        };
        let intent = match self.tactic {
            Some(Tactic::Turn(mirror)) if turns(mirror) => turn(me, mirror),
            Some(Tactic::Stand(place)) if is_copied => {
                me.approach(place, NEAR_ENOUGH).unwrap_or(Intent::WAIT)
            }
            Some(Tactic::Fire(place, way)) if is_copied => me
                .approach(place, NEAR_ENOUGH)
                .unwrap_or(Intent::WAIT.facing(way).within(15).holding(Buttons::A)),
            // No lane that cracks it runs down the middle.
            _ if !is_copied && !fears_light(gun) => {
                let map = me.world.map();
                let middle = me.centre_of(Position::new(map.columns / 2, (map.rows - 1) / 2));
                me.approach(middle, AMONG_FRIENDS).unwrap_or(Intent::WAIT)
            }
            _ => Intent::WAIT,
        };
        Some(intent.peaceful())
    }
}
