//! Reading the maze files that a command names.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze::Maze;
use maze::text::{self, FileError, Reading};

use crate::kind::Kind;
use crate::words::progress;

/// The maze in a file. Warnings about it go to standard error.
pub fn read_maze(path: &Path) -> Result<Maze, FileError> {
    read_file(path).map(|reading| warn(path, reading))
}

/// A file of another kind is named for what it is, since the parser's complaint would mislead.
fn read_file(path: &Path) -> Result<Reading, FileError> {
    text::read_file(path).map_err(|fault| {
        // A pipe cannot be read a second time.
        match path.is_file().then(|| Kind::of(path)) {
            None | Some(Err(_) | Ok(Kind::Maze | Kind::Unknown)) => fault,
            Some(Ok(kind)) => {
                let cause = format!("it is {kind}, not a maze file");
                let cause = io::Error::new(ErrorKind::InvalidData, cause);
                FileError::Unreadable { path: path.into(), cause }
            }
        }
    })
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
