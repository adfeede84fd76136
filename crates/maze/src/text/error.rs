//! Telling a maze's author what is wrong, and where.

use std::path::{Path, PathBuf};
use std::string::String;
use std::{format, io};

use crate::{Position, Side};

/// The most of a row that a report shows: a whole row of the widest maze, with some indentation.
const SHOWN_CHARACTERS: usize = 150;

/// A fault or a warning, at a place in a maze file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {cause}")]
pub struct Remark {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// What is wrong, and how to mend it.
    pub cause: String,
    /// The line as the file has it.
    pub row: String,
    /// The cell that it is about, and the side if it is about an edge.
    pub place: Option<(Position, Option<Side>)>,
}

impl Remark {
    /// `PATH:LINE:COLUMN: cause`, then the row with a caret under the place. Safe to print.
    pub fn report(&self, path: &Path) -> String {
        let heading = harmless(&format!("{}:{self}", path.display()));
        if self.row.is_empty() {
            return heading;
        }
        let index = self.column.saturating_sub(1);
        let skipped = if index < SHOWN_CHARACTERS { 0 } else { index - SHOWN_CHARACTERS / 2 };
        let shown: String = self.row.chars().skip(skipped).take(SHOWN_CHARACTERS).collect();
        format!(
            "{heading}\n    {}\n    {}^",
            harmless(shown.trim_end()),
            " ".repeat(index - skipped)
        )
    }
}

/// Why a file gave no maze. Its message is complete and safe to print.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// The file could not be opened or read.
    #[error("{}: cannot read the file: {cause}", harmless(&path.to_string_lossy()))]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is not a maze that can be played.
    #[error("{}", fault.report(path))]
    Faulty {
        /// The file.
        path: PathBuf,
        /// Its first fault.
        fault: Remark,
    },
}

/// The text with one visible character in place of each that could command a terminal or reorder its line.
pub fn harmless(text: &str) -> String {
    let visible = |character| match character {
        '\t' => '→',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        control if char::is_control(control) => char::REPLACEMENT_CHARACTER,
        other => other,
    };
    text.chars().map(visible).collect()
}

/// The start of a word from the file, in quotes, for a message.
pub(super) fn quoted(text: &str) -> String {
    const MOST: usize = 24;
    let start: String = text.chars().take(MOST).collect();
    format!("\"{}{}\"", harmless(&start), if start.len() < text.len() { "..." } else { "" })
}
