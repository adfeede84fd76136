//! `flakehouse check`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use maker::{count, summary};

use crate::files::{expanded, read_mazes};
use crate::words::say;

/// Say of each maze file that it is good, or what is wrong and where.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse check ring.txt
  flakehouse check mazes/*.txt

A good file gets a line with its width, height and the fewest moves from start to a goal:
  ring.txt: 12x8, 31 moves, 8 flakes, 1 gun, 4 troopers, clock 1:15, \"Ring\"
A bad one gets every fault on standard error, with line, column and row, and the exit status is 1.
Warnings go there too, in the same form: a line that was guessed at or left out, a flake that
cannot be eaten, a clock that is too short. They leave the exit status at 0.")]
pub struct Check {
    /// The maze files.
    #[arg(required = true, value_name = "MAZE")]
    mazes: Vec<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let paths = expanded(&self.mazes);
        let bad = read_mazes(&paths, |path, maze| {
            say(&format!("{}: {}, \"{}\"", path.display(), summary(&maze), maze.settings.name))
        })?;
        ensure!(bad == 0, "{} of {}", count(bad, "bad file"), paths.len());
        Ok(())
    }
}
