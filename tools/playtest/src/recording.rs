//! Replays, recorded on the spot so that they always follow the rules as they stand.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Setup, World};
use flakehouse::replay;
use flakehouse::scenarios::Scenario;
use joybus::{Buttons, Pad};
use maze::Maze;

/// When bots rise into the help view, and when they come down.
const HELP_TICKS: [u32; 2] = [500, 560];

pub struct Recording {
    pub name: String,
    pub replay: Vec<u8>,
    pub players: u8,
    pub ticks: u32,
    /// The tick that best shows what it is about.
    pub showcase: u32,
    /// The world's hash at the end.
    pub hash: u32,
}

impl Recording {
    pub fn of_scenario(scenario: &Scenario) -> Self {
        let mut pads = Vec::new();
        let performance = scenario.play(|tick, _| pads.push(*tick));
        Self {
            showcase: performance.showcase,
            ..Self::new(scenario.name, &pads, &performance.world)
        }
    }

    /// Bots play `maze` to its outcome, eating every flake on the way.
    pub fn of_bots(maze: &Maze, setup: Setup) -> Self {
        let (mut world, mut team, mut pads) =
            (World::new(maze, setup), Team::new(Style::Collector, 0), Vec::new());
        while world.outcome().is_none() {
            let mut tick = team.pads(&world);
            // Bots know the way, but a person's first look at the help view belongs in a replay.
            if HELP_TICKS.contains(&world.ticks()) {
                tick = [Pad { buttons: Buttons::R, ..Pad::default() }; 4];
            }
            world.tick(&tick);
            pads.push(tick);
        }
        Self::new(&maze.settings.name, &pads, &world)
    }

    fn new(name: &str, pads: &[[Pad; 4]], end: &World) -> Self {
        let (mut replay, ticks) = (Vec::new(), pads.len() as u32);
        replay::write(end.maze(), end.setup(), pads, end.hash(), &mut replay);
        Self {
            name: name.into(),
            replay,
            players: end.setup().players,
            ticks,
            showcase: ticks,
            hash: end.hash(),
        }
    }
}
