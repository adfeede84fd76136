//! A maze file with all that is wrong with it, and as much of its maze as can be made out.

use std::format;
use std::ops::RangeInclusive;
use std::string::String;
use std::vec::Vec;

use super::drawing::Drawing;
use super::heading::{self, Heading};
use super::{Line, MAX_FILE_BYTES, Remark, decode, foreign, layout, lines};
use crate::{Culprit, GoalRule, Maze};

/// What a file says, whether or not it is good.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// What it draws, if it has a drawing of ours of a size that a maze can be. With faults, that is a best guess.
    pub maze: Option<Maze>,
    /// Why it cannot be played. Those of its form come before those of its maze. With no maze there is at least one.
    pub faults: Vec<Remark>,
    /// What its author should know, in the order of the file.
    pub warnings: Vec<Remark>,
    /// Each setting that it gives, and the lines that do so.
    pub setting_lines: Vec<(&'static str, RangeInclusive<usize>)>,
    /// Whether every line could be read, and there is a start and a goal. It is then surely in our notation.
    pub is_well_formed: bool,
    /// The number and the text of the line that draws each row, of posts and of cells in turn.
    rows: Vec<(usize, String)>,
    /// The text of each setting's first line.
    setting_texts: Vec<String>,
}

impl Draft {
    /// Reads a file's contents, without the solver. `default_name` serves if the maze gives none.
    pub fn read(bytes: &[u8], default_name: &str) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            return Self::refused("the file is over 1 MiB, too large to be a maze");
        }
        let (text, mut draft) = (decode(bytes), Self::default());
        draft.read_text(&text, default_name);
        match draft.faults.first().and_then(|_| foreign::format(&text)) {
            Some(cause) => Self::refused(cause),
            None => draft,
        }
    }

    /// That of a file which is no maze file at all.
    pub fn refused(cause: &str) -> Self {
        Self { faults: [Line::FIRST.remark(0, cause)].into(), ..Self::default() }
    }

    /// Its maze, if it has no fault.
    pub fn playable(&self) -> Option<&Maze> {
        self.maze.as_ref().filter(|_| self.faults.is_empty())
    }

    /// The lines of the drawing, counted from 1. Unless a row is missing, there are twice the height and one.
    pub fn drawing_lines(&self) -> Vec<usize> {
        let mut numbers: Vec<_> = self.rows.iter().map(|row| row.0).collect();
        numbers.dedup();
        numbers
    }

    /// Adds warnings, each in its place.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Remark>) {
        self.warnings.extend(warnings);
        self.warnings.sort_by_key(|warning| (warning.line, warning.column));
    }

    /// A remark on a mark of its maze.
    pub fn remark_on(&self, culprit: Culprit, cause: &str) -> Remark {
        let rows: Vec<_> = self.rows.iter().map(line_of).collect();
        super::drawing::remark_on(&rows, culprit, cause)
    }

    /// A remark on the line that gives a setting, or if none does on the drawing's first corner.
    pub fn remark_on_setting(&self, key: &str, cause: &str) -> Remark {
        let mut given = self.setting_lines.iter().zip(&self.setting_texts);
        let line = match given.find(|((own, _), _)| *own == key) {
            Some(((_, lines), text)) => Line { number: *lines.start(), text },
            None => self.rows.first().map_or(Line::FIRST, line_of),
        };
        line.remark(line.indent(), cause)
    }

    fn read_text(&mut self, text: &str, default_name: &str) {
        let is_significant =
            |line: &Line| !matches!(line.text.trim_start().chars().next(), None | Some('#'));
        let lines: Vec<_> = lines(text).filter(is_significant).collect();
        self.faults.extend(lines.iter().find_map(badly_encoded));
        let Some(top) = layout::top(&lines) else {
            let last = lines.last().unwrap_or(&Line::FIRST);
            let cause = "no maze drawing in the file: one begins with a row such as o---o---o";
            return self.faults.push(foreign::notation(text).unwrap_or(last.remark(0, cause)));
        };
        let (drawn, below) = lines[top..].split_at(layout::length(&lines[top..]));
        let mut heading = Heading::read(&lines[..top], default_name);
        self.faults.append(&mut heading.faults);
        if let Some(mut drawing) = Drawing::read(drawn, &mut self.faults) {
            drawing.maze.settings = heading.settings.clone();
            let flaws = judge(&mut drawing, &heading, &mut self.warnings);
            let census = drawing.maze.census();
            self.is_well_formed = self.faults.is_empty() && census.starts > 0 && census.goals > 0;
            self.faults.extend(flaws);
            self.rows = drawing.lines.iter().map(|it| (it.number, it.text.into())).collect();
            self.maze = Some(drawing.maze);
        }
        for given in &heading.given {
            self.setting_lines.push((given.key, given.line.number..=given.last_line));
            self.setting_texts.push(given.line.text.into());
        }
        let faults_above = self.faults.len();
        let note = heading::pass_over(below, &mut self.faults);
        self.is_well_formed &= self.faults.len() == faults_above;
        self.warn(heading.warnings.into_iter().chain(note));
    }
}

fn line_of((number, text): &(usize, String)) -> Line<'_> {
    Line { number: *number, text }
}

fn badly_encoded(line: &Line) -> Option<Remark> {
    let index =
        line.text.chars().position(|it| matches!(it, char::REPLACEMENT_CHARACTER | '\0'))?;
    Some(line.remark(index, "this is not UTF-8 text: save the file as plain text in UTF-8"))
}

/// The maze's flaws. A guess at what a line means must not be the reason that a file is refused.
fn judge(drawing: &mut Drawing, heading: &Heading, warnings: &mut Vec<Remark>) -> Vec<Remark> {
    let flaws = drawing.flaws();
    let Some((goal, flaw)) = heading.given("goal").filter(|goal| goal.loose).zip(flaws.first())
    else {
        return flaws;
    };
    drawing.maze.settings.goal = GoalRule::Open;
    let rest = drawing.flaws();
    if rest.is_empty() {
        let cause =
            format!("warning: this line is ignored, because of line {}: {}", flaw.line, flaw.cause);
        warnings.push(goal.line.remark(goal.line.indent(), cause));
    } else {
        drawing.maze.settings.goal = heading.settings.goal;
    }
    rest
}
