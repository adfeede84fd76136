//! Reading the maze files that a command names, and keeping them from being written over.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use maze::Maze;
use maze::text::{FileError, Reading, read_file};

use crate::words::progress;

/// The maze in a file. Warnings about it go to standard error.
pub fn read_maze(path: &Path) -> Result<Maze, FileError> {
    read_file(path).map(|reading| warn(path, reading))
}

fn warn(path: &Path, reading: Reading) -> Maze {
    for warning in &reading.warnings {
        eprintln!("{}", warning.report(path));
    }
    reading.maze
}

/// Hands each good file's maze to `take` and reports each bad file. Returns how many were bad.
pub fn read_mazes(
    paths: &[PathBuf],
    mut take: impl FnMut(&Path, Maze) -> io::Result<()>,
) -> Result<usize> {
    let progress = progress("Reading mazes", paths.len())?;
    let mut bad = 0;
    for path in paths {
        let reading = read_file(path);
        progress.inc(1);
        progress.suspend(|| match reading {
            Ok(reading) => take(path, warn(path, reading)),
            Err(error) => {
                bad += 1;
                eprintln!("{error}");
                Ok(())
            }
        })?;
    }
    Ok(bad)
}

/// Refuses an output that is a maze file, as a slip such as `-o *.txt` would make it.
pub fn keep_mazes_safe(output: &Path) -> Result<()> {
    let is_maze = output.is_file() && read_file(output).is_ok();
    ensure!(
        !is_maze,
        "{} is a maze file and will not be written over: give -o another name",
        output.display()
    );
    Ok(())
}
