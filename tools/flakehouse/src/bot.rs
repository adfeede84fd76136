//! `flakehouse play --bot`: the game's own world, played on the host as fast as it goes.

use std::path::Path;

use anyhow::{Result, ensure};
use flakehouse::bot::{Style, Team};
use flakehouse::game::{Outcome, Setup, TICKS_PER_SECOND, World};
use maze::Maze;
use maze::text::minutes_and_seconds;
use pilot::{Brief, Crew};

use crate::words::{count, progress, say};

/// Prints how the bot fared, and fails if it lost.
pub fn report(path: &Path, maze: &Maze) -> Result<()> {
    let world = play(maze)?;
    say(&format!("{}: {}", path.display(), account(&world)))?;
    ensure!(
        world.outcome() == Some(Outcome::Cleared),
        "the bot did not clear the maze; a person still might"
    );
    Ok(())
}

fn play(maze: &Maze) -> Result<Box<World>> {
    let mut world = Box::new(World::new(maze, Setup::SOLO));
    let mut team = Team::new(Style::Racer, 0);
    // A maze that the first release could hold gets the same bot as then, and so the same time.
    let mut crew = (maze.to_bytes()[0] > 1).then(|| Crew::new(Brief::PERFECT));
    let progress = progress("The bot is playing, second", maze.seconds().into())?;
    // The clock ends every game.
    while world.outcome().is_none() {
        let pads = crew.as_mut().map_or_else(|| team.pads(&world), |crew| crew.pads(&world));
        world.tick(&pads);
        progress.set_position((world.clock().played / TICKS_PER_SECOND).into());
    }
    Ok(world)
}

fn account(world: &World) -> String {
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
