//! A pilot in every seat, for one visit to one maze.

use flakehouse::game::{MAX_PLAYERS, TICKS_PER_SECOND, World};
use joybus::Pad;
use maze::solver::Abilities;

use crate::pilot::Pilot;
use crate::{Memory, Senses, Source, Trace};

/// It gives up after knowing of nothing to do for this long.
const DESPAIR_TICKS: u32 = 15 * TICKS_PER_SECOND;

/// Who plays, and how.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    pub senses: Senses,
    /// What it must do without.
    pub denied: Abilities,
    /// Whether it goes for every flake, if it knows the whole maze.
    pub collects: bool,
    /// Decides its errors and its guesses.
    pub seed: u32,
}

impl Brief {
    pub const PERFECT: Self = Self::new(Senses::PERFECT, 0);

    pub const fn new(senses: Senses, seed: u32) -> Self {
        Self { senses, denied: Abilities::empty(), collects: false, seed }
    }
}

pub struct Crew {
    brief: Brief,
    pilots: [Pilot; MAX_PLAYERS],
    memory: Memory,
    pub trace: Trace,
}

impl Crew {
    pub fn new(brief: Brief) -> Self {
        let pilots = std::array::from_fn(|seat| Pilot::new(seat, brief));
        Self { brief, pilots, memory: Memory::default(), trace: Trace::default() }
    }

    /// The same players for another attempt. They remember the maze, and make new mistakes.
    pub fn again(&self) -> Self {
        let mut crew = Self::new(Brief { seed: self.brief.seed.wrapping_add(7919), ..self.brief });
        crew.memory = self.memory.clone();
        crew.memory.settle();
        crew
    }

    /// Everyone's pads for the next tick. Call it once before every tick.
    pub fn pads(&mut self, world: &World) -> [Pad; MAX_PLAYERS] {
        self.memory.look(world, self.brief.senses);
        let mut pads = [Pad::default(); MAX_PLAYERS];
        for (pad, pilot) in pads.iter_mut().zip(&mut self.pilots).take(world.players().len()) {
            *pad = pilot.pad(world, &self.memory, &mut self.trace);
        }
        pads
    }

    /// Whether all who are still playing have long known of nothing that they could do.
    pub fn has_given_up(&self, world: &World) -> bool {
        let despairs =
            |pilot: &Pilot| pilot.lost_since().is_some_and(|it| it + DESPAIR_TICKS < world.ticks());
        let playing = || self.pilots.iter().zip(world.players()).filter(|it| it.1.is_playing());
        playing().next().is_some() && playing().all(|(pilot, _)| despairs(pilot))
    }

    /// Plays until the game has an outcome or they give up, and returns the pads of each tick.
    pub fn play(&mut self, world: &mut World) -> Vec<[Pad; MAX_PLAYERS]> {
        let mut recorded = Vec::new();
        while world.outcome().is_none() && !self.has_given_up(world) {
            let pads = self.pads(world);
            world.tick(&pads);
            recorded.push(pads);
        }
        recorded
    }

    /// The toy that has just hit that player, if it was one.
    pub fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        self.pilots[seat].skills.iter().find_map(|skill| skill.blame(world, seat))
    }
}
