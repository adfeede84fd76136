//! The computer's try at a maze, by the game's own rules.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{MAX_PLAYERS, Outcome, TICKS_PER_SECOND, World};
use joybus::Pad;
use maze::Maze;
use maze::text::minutes_and_seconds;
use pilot::{Brief, Crew};

use crate::count;

/// Whoever plays a maze for its maker.
pub struct Bot(Player);

enum Player {
    Racer(Box<Team>),
    Pilot(Box<Crew>),
}

impl Bot {
    /// A maze that the first release could hold gets the same bot as then, and so the same time.
    pub fn new(maze: &Maze) -> Self {
        Self(match maze.to_bytes()[0] {
            1 => Player::Racer(Box::new(Team::new(Style::Racer, 0))),
            _ => Player::Pilot(Box::new(Crew::new(Brief::PERFECT))),
        })
    }

    /// The pads for the world's next tick.
    pub fn pads(&mut self, world: &World) -> [Pad; MAX_PLAYERS] {
        match &mut self.0 {
            Player::Racer(team) => team.pads(world),
            Player::Pilot(crew) => crew.pads(world),
        }
    }
}

/// How the first player fared in a game that has ended.
pub fn account(world: &World) -> String {
    let (maze, player, ticks) = (world.maze(), &world.players()[0], world.clock().played);
    let tenths = ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    let time = format!("{}.{tenths}", minutes_and_seconds((ticks / TICKS_PER_SECOND) as u16));
    let zone = world.map().zone_at(player.position);
    let outcome = match world.outcome() {
        Some(Outcome::Cleared) => {
            format!("cleared in {time} of {}", minutes_and_seconds(maze.seconds()))
        }
        Some(Outcome::OutOfHearts) => format!("out of hearts after {time}, in zone {zone}"),
        _ => format!("out of time after {time}, in zone {zone}"),
    };
    let par = maze
        .settings
        .par
        .map(|par| format!(" (par {})", minutes_and_seconds(par)))
        .unwrap_or_default();
    format!(
        "{outcome}{par}, {} of {} eaten, {} of {} destroyed, {} taken",
        world.flakes_total() - world.flakes_left(),
        count(world.flakes_total().into(), "flake"),
        world.guns().iter().filter(|gun| gun.is_destroyed()).count(),
        count(world.guns().len(), "gun"),
        count(player.hits_taken.into(), "hit"),
    )
}
