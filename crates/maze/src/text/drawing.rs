//! The drawing: rows of posts and walls, alternating with rows of cells.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::{Line, Remark, marks};
use crate::edges::is_lasting;
use crate::{Culprit, Edge, Flaw, Floor, Kind, MAX_SIZE, Maze, Position, Settings, Side};

/// Characters from one post to the next.
const PITCH: usize = 4;
const POSTS: [char; 3] = ['o', 'O', '+'];
const UPRIGHTS: [char; 2] = ['|', '!'];
/// What word processors and phones put in place of hyphens.
const LONG_DASHES: [char; 5] = ['‒', '–', '—', '―', '−'];
const GAP: &str = "a gap in the outer wall";

/// Whether a line is meant as part of a drawing, even a faulty one, rather than as a title.
pub(super) fn begins_at(line: &str) -> bool {
    let line = line.trim();
    let is_stroke = |found: char| matches!(found, '-' | '=' | '–' | '—');
    let after_post = line.strip_prefix(POSTS).unwrap_or_default();
    let strokes = after_post.chars().filter(|&found| is_stroke(found)).count();
    let letters =
        after_post.chars().filter(|found| found.is_alphabetic() && !POSTS.contains(found)).count();
    let bare_posts = line.len() > PITCH
        && line.split("   ").all(|post| post.len() == 1 && post.starts_with(POSTS));
    (strokes >= 2 && strokes > 2 * letters)
        || bare_posts
        || (line.starts_with('|') && line.ends_with('|'))
}

fn is_whole_wall(line: &Line) -> bool {
    begins_at(line.text) && !line.text.trim().contains(char::is_whitespace)
}

/// Whether a line is a row of cells, and not a row of a table, which has words or rules in it.
fn is_row_of_cells(line: &Line) -> bool {
    let is_word = |letters: &str| {
        // There are marks enough to spell words with, but a cell holds only three.
        letters.len() > crate::MARKS_PER_CELL && letters.contains(char::is_lowercase)
            || letters.len() >= 3 && letters.chars().any(|found| !marks::is_in_a_cell(found))
    };
    line.text.trim_start().starts_with(UPRIGHTS)
        && !line.text.contains("--")
        && !line.text.split(|found: char| !found.is_alphabetic()).any(is_word)
}

/// Whether `lines[index]` is cut off from the line before, by a gap or because one is not drawn.
fn breaks_before(lines: &[Line], index: usize) -> bool {
    let (before, after) = (lines[index - 1], lines[index]);
    before.number + 1 < after.number || !begins_at(before.text) || !begins_at(after.text)
}

/// Which of the lines is the drawing's first.
pub(super) fn top(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| begins_at(line.text))?;
    let cells = (first..lines.len()).find(|&index| is_row_of_cells(&lines[index])).unwrap_or(0);
    // A table, or a title in a box, may come before it.
    if cells > first + 1 && is_whole_wall(&lines[cells - 1]) && breaks_before(lines, cells - 1) {
        return Some(cells - 1);
    }
    // A top wall with the wrong posts is still the top wall, and its fault is the one to report.
    let is_wall = |line: &Line| line.text.matches(['-', '_']).count() * 3 > line.text.trim().len();
    let lacks_top = first > 0 && cells == first && is_wall(&lines[first - 1]);
    Some(first - usize::from(lacks_top))
}

/// How many of the lines, from the first, are the drawing. Unless it ends in a whole wall all of them
/// are, so that a faulty last row is reported as one.
pub(super) fn length(lines: &[Line]) -> usize {
    // A legend may follow, in a table or with pieces of wall in it.
    let after_cells = lines.iter().rposition(is_row_of_cells).map(|cells| cells + 1);
    let before_notes = after_cells.filter(|&wall| {
        wall + 1 < lines.len() && is_whole_wall(&lines[wall]) && breaks_before(lines, wall + 1)
    });
    let last = before_notes.or_else(|| lines.iter().rposition(|line| begins_at(line.text)));
    last.filter(|&last| last > 0 && is_whole_wall(&lines[last]))
        .map_or(lines.len(), |last| last + 1)
}

/// The playable maze that those lines draw.
pub(super) fn read(lines: &[Line], settings: Settings) -> Result<Maze, Remark> {
    let rows = rows(lines)?;
    let mut maze = blank_maze(&rows)?;
    maze.settings = settings;
    for (number, row) in rows.iter().enumerate() {
        let draws_cells = number % 2 == 1;
        row.check_kind(draws_cells)?;
        row.check_length(rows[0].characters.len(), draws_cells)?;
        let maze_row = (number / 2) as u8;
        if draws_cells {
            row.read_cells(&mut maze, maze_row)?
        } else {
            row.read_posts(&mut maze, maze_row)?
        }
    }
    if rows.len().is_multiple_of(2) {
        let cause =
            format!("{GAP}: the drawing must end with a row of posts and walls, such as o---o---o");
        return Err(rows[rows.len() - 1].fault(0, cause));
    }
    maze.validate().map_err(|flaw| blame(lines, flaw))?;
    Ok(maze)
}

/// The lines without the top row's indentation, which all must share.
fn rows<'a>(lines: &[Line<'a>]) -> Result<Vec<DrawnRow<'a>>, Remark> {
    let indentation: Vec<char> =
        lines[0].text.chars().take(lines[0].indent()).map(plain_space).collect();
    let row = |line: &Line<'a>| {
        let mut characters: Vec<char> = line.text.trim_end().chars().map(plain_space).collect();
        let shared =
            characters.iter().zip(&indentation).take_while(|(own, top)| own == top).count();
        if let Some(tab) = characters[shared..].iter().position(|&found| found == '\t') {
            return Err(line.remark(shared + tab, "a tab in the drawing: use spaces"));
        }
        if let Some(dash) = characters.iter().position(|found| LONG_DASHES.contains(found)) {
            let cause = format!(
                "a long dash, {}, in the drawing: a wall is three hyphens, which some editors turn into a dash",
                described(characters[dash])
            );
            return Err(line.remark(dash, cause));
        }
        if shared < indentation.len() {
            return Err(line.remark(shared, "ragged row: it is not indented as the top row is"));
        }
        characters.drain(..shared);
        Ok(DrawnRow { line: *line, indent: shared, characters })
    };
    lines.iter().map(row).collect()
}

/// Pasting from a web page or a word processor leaves spaces that only look like the plain one.
fn plain_space(character: char) -> char {
    if character.is_whitespace() && character != '\t' { ' ' } else { character }
}

/// A bare maze of the size that the top row and the number of rows give.
fn blank_maze(rows: &[DrawnRow]) -> Result<Maze, Remark> {
    let top = &rows[0];
    top.check_kind(false)?;
    let length = top.characters.len();
    let posts: Vec<_> =
        (0..length).filter(|&index| POSTS.contains(&top.characters[index])).collect();
    if posts.first() != Some(&0) {
        return Err(top.not_a_post(0));
    }
    if let [_, pitch, _, ..] = posts[..]
        && pitch != PITCH
        && posts.iter().copied().eq((0..length).step_by(pitch))
    {
        let cause = format!(
            "the posts are {pitch} columns apart, which is another notation: here they are {PITCH} apart, as in o---o---o"
        );
        return Err(top.fault(pitch, cause));
    }
    if length % PITCH != 1 {
        let misplaced =
            (0..length).step_by(PITCH).find(|&index| !POSTS.contains(&top.characters[index]));
        return Err(top.fault(
            misplaced.unwrap_or(length),
            "ragged row: a post (o or +) belongs in every fourth column, and last",
        ));
    }
    let (width, height) = (length / PITCH, rows.len() / 2);
    let limit = usize::from(MAX_SIZE);
    let size = |cells: usize| u8::try_from(cells).unwrap_or(u8::MAX);
    Maze::new(size(width), size(height)).map_err(|_| {
        let cause = Flaw::Size { width, height }.to_string();
        match (width > limit, height > limit) {
            (true, _) => top.fault(limit * PITCH + 1, cause),
            (false, true) => rows[limit * 2 + 1].fault(0, cause),
            (false, false) => top.fault(0, cause),
        }
    })
}

/// Points at the mark that is to blame, or else at the drawing's first corner.
fn blame(lines: &[Line], flaw: Flaw) -> Remark {
    match flaw.culprit() {
        Some(culprit) => remark_on(lines, culprit, &flaw.to_string()),
        None => lines[0].remark(lines[0].indent(), flaw.to_string()),
    }
}

/// A remark on a mark of a drawing that has been read, or on its cell if the mark is not there.
pub(super) fn remark_on(lines: &[Line], (position, side, kind): Culprit, cause: &str) -> Remark {
    let (across, down) = side.map_or((0, 0), Side::offset);
    let line = lines[(usize::from(position.row) * 2 + 1).wrapping_add_signed(down.into())];
    let first = lines[0].indent() + usize::from(position.column) * PITCH + 1;
    let cell: Vec<char> = line.text.chars().skip(first).take(PITCH - 1).collect();
    let offset =
        (0..cell.len()).find(|&at| marks::at_start(&cell[at..]).is_some_and(|it| it.0 == kind));
    line.remark((first + offset.unwrap_or(1)).wrapping_add_signed(2 * isize::from(across)), cause)
}

/// A character for a message. One that is not ASCII may look like one that is, so its code is given.
fn described(character: char) -> String {
    match character {
        ' ' => "a space".into(),
        plain if plain.is_ascii_graphic() => format!("'{plain}'"),
        other => format!("{other:?} (U+{:04X})", u32::from(other)),
    }
}

/// A line of the drawing, never empty, without indentation or trailing spaces.
struct DrawnRow<'a> {
    line: Line<'a>,
    indent: usize,
    characters: Vec<char>,
}

impl DrawnRow<'_> {
    fn fault(&self, index: usize, cause: impl Into<String>) -> Remark {
        self.line.remark(self.indent + index, cause)
    }

    fn not_a_post(&self, index: usize) -> Remark {
        let found = described(self.characters[index]);
        self.fault(index, format!("a post (o or +) belongs here, not {found}"))
    }

    fn check_kind(&self, draws_cells: bool) -> Result<(), Remark> {
        let first = self.characters[0];
        if draws_cells && begins_at(self.line.text) && POSTS.contains(&first) {
            Err(self.fault(0, "two rows of posts in a row: a row of cells is missing, or the file holds two mazes"))
        } else if !draws_cells && UPRIGHTS.contains(&first) {
            Err(self
                .fault(0, "a row of posts, such as o---o   o, is missing above this row of cells"))
        } else {
            Ok(())
        }
    }

    fn check_length(&self, wanted: usize, draws_cells: bool) -> Result<(), Remark> {
        let length = self.characters.len();
        if length == wanted {
            return Ok(());
        }
        if length > wanted && self.characters[..length - wanted].iter().all(|&found| found == ' ') {
            return Err(self.fault(0, "ragged row: it is not indented as the top row is"));
        }
        if let Some([last, ' ', ..]) = self.characters.get(wanted - 1..)
            && (UPRIGHTS.contains(last) || POSTS.contains(last))
            && !self.characters.last().is_some_and(|end| UPRIGHTS.contains(end))
        {
            return Err(self.fault(
                wanted + 1,
                "text beside the drawing: move it to a line of its own, after a #",
            ));
        }
        let ragged =
            format!("ragged row: it is {length} characters long and the top row is {wanted}");
        // A missing east wall only shows as a short row, since trailing spaces count for nothing.
        let misplaced_wall = UPRIGHTS.contains(&self.characters[length - 1]) && length % PITCH != 1;
        if draws_cells && length < wanted && !misplaced_wall {
            return Err(self.fault(wanted - 1, format!("{GAP}, or a {ragged}")));
        }
        Err(self.fault(length.min(wanted), ragged))
    }

    /// Reads the edges north of `row`, which for the last row of posts is the one past the rim.
    fn read_posts(&self, maze: &mut Maze, row: u8) -> Result<(), Remark> {
        for (column, span) in (0..).zip(self.characters.chunks(PITCH)) {
            let index = usize::from(column) * PITCH;
            if !POSTS.contains(&span[0]) {
                return Err(self.not_a_post(index));
            }
            if span.len() == 1 {
                break;
            }
            let on_rim = row == 0 || row == maze.height();
            let edge = marks::between_posts(&span[1..])
                .ok_or_else(|| self.broken_wall(index + 1, on_rim))?;
            self.check_rim(index + 1, edge, on_rim)?;
            match row.checked_sub(1) {
                Some(above) => maze.set_edge(Position::new(column, above), Side::South, edge),
                None => maze.set_edge(Position::new(column, 0), Side::North, edge),
            }
        }
        Ok(())
    }

    fn broken_wall(&self, start: usize, on_rim: bool) -> Remark {
        let edges = marks::examples(|kind| {
            if let Kind::Edge(edge) = kind { Some(marks::across(edge)) } else { None }
        });
        let wanted = format!("between posts write {edges} or three spaces");
        let span = &self.characters[start..start + PITCH - 1];
        if let Some(offset) = span
            .iter()
            .position(|&found| !Edge::all().any(|edge| marks::across(edge).contains(found)))
        {
            return self.fault(
                start + offset,
                format!("unknown mark {} in a wall: {wanted}", described(span[offset])),
            );
        }
        match span.iter().position(|&found| found == ' ') {
            Some(offset) if on_rim => self.fault(start + offset, GAP),
            _ => self.fault(start, format!("a broken wall: {wanted}")),
        }
    }

    fn check_rim(&self, index: usize, edge: Edge, on_rim: bool) -> Result<(), Remark> {
        match edge {
            _ if !on_rim || is_lasting(edge) => Ok(()),
            Edge::Open => Err(self.fault(index, GAP)),
            _ => {
                Err(self.fault(index, format!("the outer wall cannot have a {}", edge.row().name)))
            }
        }
    }

    fn read_cells(&self, maze: &mut Maze, row: u8) -> Result<(), Remark> {
        for (column, span) in (0u8..).zip(self.characters.chunks(PITCH)) {
            let (wall, position) = (usize::from(column) * PITCH, Position::new(column, row));
            let edge = self.upright(wall)?;
            self.check_rim(wall, edge, column == 0 || span.len() == 1)?;
            match column.checked_sub(1) {
                Some(before) => maze.set_edge(Position::new(before, row), Side::East, edge),
                None => maze.set_edge(position, Side::West, edge),
            }
            let mut offset = 1;
            while offset < span.len() {
                offset += self.read_mark(wall + offset, &span[offset..], maze, position)?;
            }
        }
        Ok(())
    }

    /// Reads the mark that begins `rest` of a cell, and returns its length.
    fn read_mark(
        &self,
        index: usize,
        rest: &[char],
        maze: &mut Maze,
        position: Position,
    ) -> Result<usize, Remark> {
        let cause = match (marks::at_start(rest), maze.cell(position).floor) {
            (Some((Kind::Thing(thing), length)), _) => {
                maze.add_thing(position, thing);
                return Ok(length);
            }
            (Some((Kind::Floor(floor), length)), before)
                if [Floor::Plain, floor].contains(&before) =>
            {
                maze.set_floor(position, floor);
                return Ok(length);
            }
            (Some(_), before) => {
                format!(
                    "a cell has one floor, and this one is already '{}'",
                    marks::mark_of(Kind::Floor(before))
                )
            }
            // A 0 adds no trooper.
            (None, _) if " 0".contains(rest[0]) => return Ok(1),
            (None, _) if UPRIGHTS.contains(&rest[0]) => {
                "a wall inside a cell: walls stand in line with the posts".into()
            }
            (None, _) => marks::lack_after(rest[0]).unwrap_or_else(|| {
                let known = marks::examples(|it| {
                    (!matches!(it, Kind::Edge(_))).then(|| marks::mark_of(it))
                });
                format!("unknown mark {}: a cell holds marks such as {known}", described(rest[0]))
            }),
        };
        Err(self.fault(index, cause))
    }

    fn upright(&self, index: usize) -> Result<Edge, Remark> {
        let found = self.characters[index];
        marks::upright(found).ok_or_else(|| {
            let edges =
                marks::examples(|it| matches!(it, Kind::Edge(_)).then(|| marks::mark_of(it)));
            let cause = match marks::is_in_a_cell(found) {
                true => {
                    format!("the mark '{found}' is on the line between two cells: move it into one")
                }
                false => format!(
                    "unknown mark {} in line with the posts: write {edges} or a space",
                    described(found)
                ),
            };
            self.fault(index, cause)
        })
    }
}
