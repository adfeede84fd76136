//! `flakehouse play --bot`: the game's own world, played on the host as fast as it goes.

use std::path::Path;

use anyhow::{Result, ensure};
use flakehouse::game::{Outcome, Setup, TICKS_PER_SECOND, World};
use maker::{Bot, account};
use maze::Maze;

use crate::words::{progress, say};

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
    let mut bot = Bot::new(maze);
    let progress = progress("The bot is playing, second", maze.seconds().into())?;
    // The clock ends every game.
    while world.outcome().is_none() {
        let pads = bot.pads(&world);
        world.tick(&pads);
        progress.set_position((world.clock().played / TICKS_PER_SECOND).into());
    }
    Ok(world)
}
