//! What the command prints.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze::Maze;
use maze::text::{harmless, minutes_and_seconds};

/// Prints one line of results. Unlike `println!` it does not panic when the reader has gone.
pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", harmless(line))
}

/// A bar that shows only on a terminal, and goes when it is dropped.
pub fn progress(work: &'static str, steps: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {pos}/{len} {wide_bar}")?;
    Ok(ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(work)
        .with_finish(ProgressFinish::AndClear))
}

/// A number and its noun: `1 flake`, `2 flakes`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// `16x16, 107 moves, 3 flakes, 1 gun, 0 troopers, clock 2:37`
pub fn summary(maze: &Maze) -> String {
    let census = maze.census();
    format!(
        "{}x{}, {}, {}, {}, {}, clock {}",
        maze.width(),
        maze.height(),
        count(maze.moves_to_goal(), "move"),
        count(census.flakes, "flake"),
        count(census.guns, "gun"),
        count(census.troopers, "trooper"),
        minutes_and_seconds(maze.seconds()),
    )
}
