//! Maze files: a drawing with optional settings above it. `docs/making-mazes.md` describes them.
//!
//! ```
//! let file = "time: 1:30\no---o---o\n| S   F |\no===o   o\n| G     |\no---o---o\n";
//! let maze = maze::text::parse(file.as_bytes(), "tiny").unwrap();
//! assert_eq!((maze.settings.name.as_str(), maze.seconds(), maze.fewest_moves()), ("tiny", 90, Some(3)));
//! ```

mod drawing;
mod error;
mod foreign;
mod heading;
mod marks;
mod meaning;
mod values;
mod write;

use std::format;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::string::String;
use std::vec::Vec;

pub use error::{FileError, Remark, harmless};
pub use marks::mark_of;
pub use write::{minutes_and_seconds, write};

use crate::{GoalRule, Kind, Maze, Settings, Snag, Thing};
use heading::Heading;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A good file's maze, and what its author should know about it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The maze, which can be played.
    pub maze: Maze,
    /// Lines that were guessed at, shortened or left out, and each [`Snag`], in the order of the file.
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
    read(bytes, default_name).map(|reading| reading.maze)
}

/// The same, with the warnings.
pub fn read(bytes: &[u8], default_name: &str) -> Result<Reading, Remark> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Line::FIRST.remark(0, "the file is over 1 MiB, too large to be a maze"));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    read_text(&text, default_name).map_err(|fault| foreign::format(&text).unwrap_or(fault))
}

fn read_text(text: &str, default_name: &str) -> Result<Reading, Remark> {
    let lines = significant_lines(text)?;
    let top = drawing::top(&lines).ok_or_else(|| {
        foreign::notation(text).unwrap_or_else(|| {
            let last = lines.last().unwrap_or(&Line::FIRST);
            last.remark(0, "no maze drawing in the file: one begins with a row such as o---o---o")
        })
    })?;
    let (drawing, below) = lines[top..].split_at(drawing::length(&lines[top..]));
    let mut heading = Heading::read(&lines[..top], default_name)?;
    let maze = drawing::read(drawing, heading.settings.clone()).or_else(|fault| {
        // A guess at what a line means must not be the reason that a file is refused.
        let Some(goal) = heading.given("goal").filter(|goal| goal.loose) else { return Err(fault) };
        let cause = format!(
            "warning: this line is ignored, because of line {}: {}",
            fault.line, fault.cause
        );
        heading.warnings.push(goal.line.remark(goal.line.indent(), cause));
        drawing::read(drawing, Settings { goal: GoalRule::Open, ..heading.settings.clone() })
    })?;
    let clock = heading.given("time").map_or(drawing[0], |time| time.line);
    let mut warnings = heading.warnings;
    warnings.extend(maze.snags().into_iter().map(|snag| warn_of(snag, &maze, drawing, clock)));
    warnings.extend(heading::pass_over(below)?);
    warnings.sort_by_key(|warning| (warning.line, warning.column));
    Ok(Reading { maze, warnings })
}

fn warn_of(snag: Snag, maze: &Maze, drawing: &[Line], clock: Line) -> Remark {
    let too_short = |deed: &str, seconds: u32| {
        let has = minutes_and_seconds(maze.seconds());
        let needs = minutes_and_seconds(seconds.try_into().unwrap_or(u16::MAX));
        let cause = format!(
            "warning: the clock is {has}, and it takes about {needs} at top speed to {deed}"
        );
        clock.remark(clock.indent(), cause)
    };
    let on = |place, thing, cause: &str| {
        drawing::remark_on(drawing, (place, None, Kind::Thing(thing)), cause)
    };
    let on_flake = |place, cause| on(place, Thing::Flake, cause);
    match snag {
        Snag::FlakeNeedsFriend(place) => on_flake(
            place,
            "warning: this flake cannot be reached from the first start, so a lone player cannot eat it",
        ),
        Snag::FlakePastGoal(place) => on_flake(
            place,
            "warning: this flake lies on or beyond an open goal, which ends the run first: move it, or write \"goal: flakes\"",
        ),
        Snag::OutOfReach(place, thing) => {
            let deed = match thing {
                Thing::Start => {
                    "get from this start to a goal: a door on the way stays shut, or shuts too soon"
                        .into()
                }
                Thing::GoldenFlake => "take this golden flake and go on to a goal".into(),
                Thing::Flake => {
                    "eat this flake and go on: a door stays shut, or shuts too soon or for good"
                        .into()
                }
                _ => {
                    format!("get to where this {} can be harmed from, and go on", thing.row().name)
                }
            };
            on(place, thing, &format!("warning: a lone player cannot {deed}"))
        }
        Snag::DeadEnd(place) => on(
            place,
            Thing::Start,
            "warning: a door can shut a player in here, or a spring strand one, where the maze cannot be finished: add a switch or a spring on this side",
        ),
        Snag::GoalTooFar(start, seconds) => {
            let line = on(start, Thing::Start, "").line;
            too_short(&format!("reach a goal from the start on line {line}"), seconds)
        }
        Snag::ClockTooShort(seconds) if maze.settings.goal == GoalRule::Guns => {
            too_short("eat every flake, destroy every gun and reach a goal", seconds)
        }
        Snag::ClockTooShort(seconds) => too_short("eat every flake and reach a goal", seconds),
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text })
}

/// Every line but the blank ones and the comments.
fn significant_lines(text: &str) -> Result<Vec<Line<'_>>, Remark> {
    lines(text)
        .filter(|line| !matches!(line.text.trim_start().chars().next(), None | Some('#')))
        .map(|line| {
            match line
                .text
                .chars()
                .position(|found| matches!(found, char::REPLACEMENT_CHARACTER | '\0'))
            {
                Some(index) => Err(line
                    .remark(index, "this is not UTF-8 text: save the file as plain text in UTF-8")),
                None => Ok(line),
            }
        })
        .collect()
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
        Remark { line: self.number, column: index + 1, cause: cause.into(), row: self.text.into() }
    }

    /// How many characters come before `rest`, which is the end of this line.
    fn index_of(&self, rest: &str) -> usize {
        self.text[..self.text.len() - rest.len()].chars().count()
    }

    fn indent(&self) -> usize {
        self.index_of(self.text.trim_start())
    }
}
