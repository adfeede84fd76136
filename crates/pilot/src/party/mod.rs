//! The pilot in versus. It has the same senses, hands and reflexes as in the campaign, but the rule and the other
//! players say where it goes, and not the solver.

mod aims;
mod duel;
mod reach;
mod watch;

use flakehouse::game::{Contest, Objective, World};
use joybus::Pad;
use maze::Position;
use maze::solver::{Abilities, Cells};

use self::aims::Aims;
use self::watch::Watch;
use crate::hands::Hands;
use crate::senses::DOUBT_TICKS;
use crate::{Brief, Intent, Me, Memory, Sight, Skill, is_junction, skills};

/// It chooses its way afresh this often, and whenever it comes into a cell.
const PLANNING_TICKS: u32 = 6;

/// One player of a versus round.
pub struct Guest {
    seat: usize,
    brief: Brief,
    memory: Memory,
    skills: Vec<Box<dyn Skill>>,
    hands: Hands,
    watch: Watch,
    aims: Aims,
    avoided: Cells,
    cell: Position,
    pauses_until: u32,
}

impl Guest {
    pub fn new(seat: usize, brief: Brief) -> Self {
        let (memory, hands, watch, aims, cell) = Default::default();
        let (skills, avoided) = (skills::for_versus(), Cells::NONE);
        Self { seat, brief, memory, skills, hands, watch, aims, avoided, cell, pauses_until: 0 }
    }

    /// Its pad for the next tick. Call it once before every tick.
    pub fn pad(&mut self, world: &World) -> Pad {
        if world.field().pause > 0 {
            return Pad::default();
        }
        let (seat, senses, now) = (self.seat, self.brief.senses, world.ticks());
        let hero = &world.players()[seat];
        let cell = world.map().grid_at(hero.position);
        let has_moved = std::mem::replace(&mut self.cell, cell) != cell;
        let plans = has_moved || now.is_multiple_of(PLANNING_TICKS);
        // One screen shows all that there is to know during the ready count.
        if !(world.has_one_camera() && world.is_running()) {
            self.memory.look_from(seat..seat + 1, world, senses);
        }
        let mut me = Me {
            world,
            seat,
            hero,
            cell,
            senses,
            leads: true,
            elapsed: 0,
            plan: &[],
            abilities: Abilities::allowed_by(&world.maze().settings) - self.brief.denied,
            memory: &self.memory,
            avoided: &Cells::NONE,
            sight: Sight::of(world, seat),
            seed: self.brief.seed.wrapping_mul(0x0101_0193).wrapping_add(seat as u32),
        };
        let news = self.watch.look(&me);
        if let Objective::Haunt(_) = news.objective {
            return self.hands.pad(&me, duel::haunt(&me, &news), &[]);
        } else if !world.is_running() || !hero.is_on_foot() {
            return Pad::default();
        }
        if plans {
            let is_avoided = |&cell: &Position| {
                is_doomed(cell, senses.late, world)
                    || self.skills.iter().any(|it| it.avoids(world, cell))
            };
            let marked = skills::chargers::lanes(&me).flatten();
            self.avoided = world.maze().positions().filter(is_avoided).chain(marked).collect();
        }
        me.avoided = &self.avoided;
        if plans {
            self.aims.choose(&me, &news);
        }
        let doubts = has_moved
            && is_junction(world.edges(), cell)
            && me.luck(now, 5) < senses.doubts_in_five;
        if doubts && !self.avoided.contains(cell) {
            self.pauses_until = now + DOUBT_TICKS;
        }
        let going = if now < self.pauses_until { Intent::WAIT } else { self.aims.go(&me) };
        let reaction = self.skills.iter_mut().find_map(|skill| skill.react(&me));
        let intent = reaction.unwrap_or_else(|| duel::fight(&me, &news, going));
        let mut dangers = Vec::new();
        self.skills.iter().for_each(|skill| skill.dangers(&me, &mut dangers));
        self.hands.pad(&me, intent, &dangers)
    }
}

/// Whether it has seen that cell crack under Ricochet.
fn is_doomed(cell: Position, late: u32, world: &World) -> bool {
    matches!(world.contest(), Contest::Ricochet(it)
        if it.floor.doomed.contains(cell) && world.ticks() >= it.floor.cracked_at + late)
}
