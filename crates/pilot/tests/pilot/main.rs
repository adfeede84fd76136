//! The pilot, judged by how the games that it plays end.

mod house;
mod models;
mod skills;

use flakehouse::game::{Mode, Outcome, Setup, World};
use maze::Maze;
use pilot::{Brief, Crew};

fn maze(file: &str) -> Maze {
    let reading =
        maze::text::read(file.as_bytes(), "test").unwrap_or_else(|fault| panic!("{fault}"));
    reading.maze
}

fn played(maze: &Maze, brief: Brief, players: u8) -> Box<World> {
    let mode = if players == 1 { Mode::Solo } else { Mode::Coop };
    let mut world =
        Box::new(World::new(maze, Setup { seed: brief.seed, ..Setup::new(mode, players) }));
    Crew::new(brief).play(&mut world);
    world
}

fn clears(maze: &Maze, brief: Brief, players: u8) -> bool {
    played(maze, brief, players).outcome() == Some(Outcome::Cleared)
}
