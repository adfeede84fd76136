//! Maze files: a drawing with optional settings above it. `docs/making-mazes.md` describes them.
//!
//! ```
//! let file = "time: 1:30\no---o---o\n| S   F |\no===o   o\n| G     |\no---o---o\n";
//! let maze = maze::text::parse(file.as_bytes(), "tiny").unwrap();
//! assert_eq!((maze.settings.name.as_str(), maze.seconds(), maze.fewest_moves()), ("tiny", 90, Some(3)));
//! ```

mod draft;
mod drawing;
mod drawn_row;
mod error;
mod foreign;
mod heading;
mod layout;
mod marks;
mod meaning;
mod snags;
mod values;
mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

pub use draft::Draft;
pub use error::{FileError, Remark, harmless};
pub use marks::{across, mark_of, of_cell};
pub use values::{keys, set, spelled, value_of};
pub use write::{minutes_and_seconds, write};

use crate::Maze;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A good file's maze, and what its author should know about it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The maze, which can be played.
    pub maze: Maze,
    /// Lines that were guessed at, shortened or left out, and each [`Snag`](crate::Snag), in the order of the file.
    pub warnings: Vec<Remark>,
}

/// Reads the file at `path`, whose name serves if the maze gives none.
pub fn read_file(path: &Path) -> Result<Reading, FileError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Unreadable { path: path.into(), cause })?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    read(&bytes, &name).map_err(|fault| FileError::Faulty { path: path.into(), fault })
}

/// The maze in a file's contents, or its first fault. `default_name` serves if the maze gives none.
pub fn parse(bytes: &[u8], default_name: &str) -> Result<Maze, Remark> {
    let Draft { maze, faults, .. } = Draft::read(bytes, default_name);
    faults.into_iter().next().map_or_else(|| Ok(maze.expect("no maze is a fault")), Err)
}

/// The same, with the warnings.
pub fn read(bytes: &[u8], default_name: &str) -> Result<Reading, Remark> {
    let mut draft = Draft::read(bytes, default_name);
    draft.warn_of_snags();
    match (draft.faults.into_iter().next(), draft.maze) {
        (Some(fault), _) => Err(fault),
        (None, maze) => {
            Ok(Reading { maze: maze.expect("no maze is a fault"), warnings: draft.warnings })
        }
    }
}

/// A file's contents as text with plain line endings. A byte-order mark may make it UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text })
}

/// A line of the file, without its ending.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    const FIRST: Self = Self { number: 1, text: "" };

    /// A remark on the character that has `index` others before it.
    fn remark(&self, index: usize, cause: impl Into<String>) -> Remark {
        let (cause, row) = (cause.into(), self.text.into());
        Remark { line: self.number, column: index + 1, cause, row, place: None }
    }

    /// How many characters come before `rest`, which is the end of this line.
    fn index_of(&self, rest: &str) -> usize {
        self.text[..self.text.len() - rest.len()].chars().count()
    }

    fn indent(&self) -> usize {
        self.index_of(self.text.trim_start())
    }
}
