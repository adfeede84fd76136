//! One row of the drawing: its walls and marks, and its faults.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::layout::{PITCH, POSTS, UPRIGHTS, begins_at};
use super::{Line, Remark, marks};
use crate::edges::is_lasting;
use crate::{Edge, Floor, Kind, Maze, Position, Side};

pub(super) const GAP: &str = "a gap in the outer wall";
const NOT_INDENTED: &str = "ragged row: it is not indented as the top row is";
/// What word processors and phones put in place of hyphens.
const LONG_DASHES: [char; 5] = ['‒', '–', '—', '―', '−'];

/// Pasting from a web page or a word processor leaves spaces that only look like the plain one.
fn plain_space(character: char) -> char {
    if character.is_whitespace() && character != '\t' { ' ' } else { character }
}

/// A character for a message. One that is not ASCII may look like one that is, so its code is given.
fn described(character: char) -> String {
    match character {
        ' ' => "a space".into(),
        plain if plain.is_ascii_graphic() => format!("'{plain}'"),
        other => format!("{other:?} (U+{:04X})", u32::from(other)),
    }
}

/// A line of the drawing, without indentation or trailing spaces.
pub(super) struct DrawnRow<'a> {
    pub line: Line<'a>,
    pub characters: Vec<char>,
    /// Whether its columns are out of line. It then has one fault for that, and none that could follow from it.
    pub is_doubtful: bool,
    indent: usize,
}

/// What is wrong with some character of a row.
struct Slip {
    index: usize,
    cause: String,
    /// Whether it would be wrong in any column.
    is_certain: bool,
}

fn slip(index: usize, cause: impl Into<String>) -> Slip {
    Slip { index, cause: cause.into(), is_certain: false }
}

impl<'a> DrawnRow<'a> {
    /// Every row must share the indentation of `top`.
    pub fn new(line: Line<'a>, top: Line, faults: &mut Vec<Remark>) -> Self {
        let mut characters: Vec<char> = line.text.trim_end().chars().map(plain_space).collect();
        let indentation = top.text.chars().map(plain_space).take_while(|it| it.is_whitespace());
        let shared = characters
            .iter()
            .zip(indentation.clone())
            .take_while(|(own, top)| **own == *top)
            .count();
        let fault = if let Some(tab) = characters[shared..].iter().position(|&it| it == '\t') {
            line.remark(shared + tab, "a tab in the drawing: use spaces")
        } else if let Some(dash) = characters.iter().position(|found| LONG_DASHES.contains(found)) {
            let cause = format!(
                "a long dash, {}, in the drawing: a wall is three hyphens, which some editors turn into a dash",
                described(characters[dash])
            );
            line.remark(dash, cause)
        } else if indentation.clone().nth(shared).is_some() {
            line.remark(shared, NOT_INDENTED)
        } else {
            characters.drain(..shared);
            return Self { line, characters, is_doubtful: false, indent: shared };
        };
        faults.push(fault);
        let indent = line.indent();
        Self { line, characters: mended(&characters[indent..]), is_doubtful: true, indent }
    }

    /// A blank row, for one that should stand beside this.
    pub fn missing_beside(&self) -> Self {
        Self { characters: Vec::new(), is_doubtful: true, ..*self }
    }

    pub fn is_missing(&self) -> bool {
        self.characters.is_empty()
    }

    pub fn length(&self) -> usize {
        self.characters.len()
    }

    pub fn fault(&self, index: usize, cause: impl Into<String>) -> Remark {
        self.line.remark(self.indent + index, cause)
    }

    pub fn not_a_post(&self, index: usize) -> Remark {
        self.fault(index, not_a_post(self.characters[index]))
    }

    pub fn check_kind(&self, draws_cells: bool) -> Result<(), Remark> {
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

    /// Draws it into the maze as the drawing's row of that number. It should be `length` long, as the top row is if
    /// `as_top`.
    pub fn read(
        &mut self,
        number: usize,
        (length, as_top): (usize, bool),
        maze: &mut Maze,
        faults: &mut Vec<Remark>,
    ) {
        let (draws_cells, mut slips) = (number % 2 == 1, Vec::new());
        if !self.is_doubtful && self.length() != length {
            slips.push(Slip { is_certain: true, ..self.line_up(length, as_top, draws_cells) });
        }
        self.characters.resize(length, ' ');
        let (row, size) = ((number / 2) as u8, (maze.width(), maze.height()));
        if draws_cells {
            self.read_cells(maze, row, &mut slips);
        } else {
            self.read_posts(maze, row, &mut slips);
        }
        for Slip { index, cause, is_certain } in slips {
            if is_certain || !self.is_doubtful {
                let place = Some(place_of(number, index, size));
                faults.push(Remark { place, ..self.fault(index, cause) });
            }
        }
    }

    /// Says why it is not `wanted` long, and takes off any indentation that is to blame.
    fn line_up(&mut self, wanted: usize, as_top: bool, draws_cells: bool) -> Slip {
        let length = self.length();
        if let Some([last, ' ', ..]) = self.characters.get(wanted - 1..)
            && (UPRIGHTS.contains(last) || POSTS.contains(last))
            && !self.characters.last().is_some_and(|end| UPRIGHTS.contains(end))
            && self.characters[0] != ' '
        {
            let cause = "text beside the drawing: move it to a line of its own, after a #";
            return slip(wanted + 1, cause);
        }
        self.is_doubtful = true;
        if length > wanted && self.characters[..length - wanted].iter().all(|&found| found == ' ') {
            self.characters.drain(..length - wanted);
            return slip(0, NOT_INDENTED);
        }
        let others = if as_top { "the top row is" } else { "most rows are" };
        let ragged = format!("ragged row: it is {length} characters long and {others} {wanted}");
        // A missing east wall only shows as a short row, since trailing spaces count for nothing.
        let misplaced_wall = UPRIGHTS.contains(&self.characters[length - 1]) && length % PITCH != 1;
        if draws_cells && length < wanted && !misplaced_wall {
            return slip(wanted - 1, format!("{GAP}, or a {ragged}"));
        }
        slip(length.min(wanted), ragged)
    }

    /// Reads the edges north of `row`, which for the last row of posts is the one past the rim.
    fn read_posts(&self, maze: &mut Maze, row: u8, slips: &mut Vec<Slip>) {
        let (on_rim, mut has_posts) = (row == 0 || row == maze.height(), true);
        for (column, span) in (0..).zip(self.characters.chunks(PITCH)) {
            let index = usize::from(column) * PITCH;
            // A row with the wrong posts has them all wrong, and one fault says so.
            if !POSTS.contains(&span[0]) && core::mem::take(&mut has_posts) {
                slips.push(slip(index, not_a_post(span[0])));
            }
            if span.len() == 1 {
                break;
            }
            let edge = marks::between_posts(&span[1..]);
            slips.extend(match edge {
                Some(edge) => check_rim(index + 1, edge, on_rim),
                None => Some(broken_wall(index + 1, &span[1..], on_rim)),
            });
            let edge = edge.unwrap_or_else(|| likeliest_wall(&span[1..]));
            match row.checked_sub(1) {
                Some(above) => maze.set_edge(Position::new(column, above), Side::South, edge),
                None => maze.set_edge(Position::new(column, 0), Side::North, edge),
            }
        }
    }

    fn read_cells(&self, maze: &mut Maze, row: u8, slips: &mut Vec<Slip>) {
        for (column, span) in (0u8..).zip(self.characters.chunks(PITCH)) {
            let wall = usize::from(column) * PITCH;
            let (position, side) = match span.len() {
                1 => (Position::new(column - 1, row), Side::East),
                _ => (Position::new(column, row), Side::West),
            };
            match marks::upright(span[0]) {
                Some(edge) => {
                    slips.extend(check_rim(wall, edge, column == 0 || span.len() == 1));
                    if edge != Edge::Open {
                        maze.set_edge(position, side, edge);
                    }
                }
                None => {
                    slips.push(not_an_upright(wall, span[0]));
                    read_mark(wall, &span[..1], maze, position).ok();
                }
            }
            let mut offset = 1;
            while offset < span.len() {
                let read = read_mark(wall + offset, &span[offset..], maze, position);
                offset += read.unwrap_or_else(|(slip, length)| {
                    slips.push(slip);
                    length
                });
            }
        }
    }
}

/// A row as it was before an editor made tabs of its spaces and dashes of its hyphens.
fn mended(characters: &[char]) -> Vec<char> {
    let mut row = Vec::new();
    for (index, &found) in characters.iter().enumerate() {
        let (filler, ends_span) = match found {
            '\t' => (' ', true),
            _ if LONG_DASHES.contains(&found) => {
                ('-', characters.get(index + 1).is_some_and(|next| POSTS.contains(next)))
            }
            _ => (found, false),
        };
        let length = row.len() + 1;
        row.resize(if ends_span { length.next_multiple_of(PITCH) } else { length }, filler);
    }
    row
}

/// The cell or the edge that a character of the drawing belongs to.
fn place_of(number: usize, index: usize, (width, height): (u8, u8)) -> (Position, Option<Side>) {
    let (width, height) = (usize::from(width), usize::from(height));
    let (column, row) = (index / PITCH, number / 2);
    let side = match (number % 2 == 1, index % PITCH) {
        (false, _) => Some(if row == height { Side::South } else { Side::North }),
        (true, _) if column >= width => Some(Side::East),
        (true, 0) => Some(Side::West),
        (true, _) => None,
    };
    (Position::new(column.min(width - 1) as u8, row.min(height - 1) as u8), side)
}

fn not_a_post(found: char) -> String {
    format!("a post (o or +) belongs here, not {}", described(found))
}

fn broken_wall(start: usize, span: &[char], on_rim: bool) -> Slip {
    let edges =
        marks::examples(
            |kind| {
                if let Kind::Edge(edge) = kind { Some(marks::across(edge)) } else { None }
            },
        );
    let wanted = format!("between posts write {edges} or three spaces");
    let is_unknown = |&found: &char| !Edge::all().any(|edge| marks::across(edge).contains(found));
    if let Some(offset) = span.iter().position(is_unknown) {
        let cause = format!("unknown mark {} in a wall: {wanted}", described(span[offset]));
        return slip(start + offset, cause);
    }
    match span.iter().position(|&found| found == ' ') {
        Some(offset) if on_rim => slip(start + offset, GAP),
        _ => slip(start, format!("a broken wall: {wanted}")),
    }
}

/// The edge that two of three characters agree with.
fn likeliest_wall(span: &[char]) -> Edge {
    let agrees = |edge: &Edge| {
        marks::across(*edge).chars().zip(span).filter(|(own, found)| own == *found).count() >= 2
    };
    Edge::all().find(agrees).unwrap_or(Edge::Open)
}

fn check_rim(index: usize, edge: Edge, on_rim: bool) -> Option<Slip> {
    match edge {
        _ if !on_rim || is_lasting(edge) => None,
        Edge::Open => Some(slip(index, GAP)),
        _ => Some(slip(index, format!("the outer wall cannot have a {}", edge.row().name))),
    }
}

fn not_an_upright(index: usize, found: char) -> Slip {
    if marks::is_in_a_cell(found) {
        let cause =
            format!("the mark '{found}' is on the line between two cells: move it into one");
        return slip(index, cause);
    }
    let edges = marks::examples(|it| matches!(it, Kind::Edge(_)).then(|| marks::mark_of(it)));
    let found = described(found);
    let cause = format!("unknown mark {found} in line with the posts: write {edges} or a space");
    Slip { is_certain: true, ..slip(index, cause) }
}

/// Reads the mark that begins `rest` of a cell. Either way, it returns the characters that it has taken.
fn read_mark(
    index: usize,
    rest: &[char],
    maze: &mut Maze,
    position: Position,
) -> Result<usize, (Slip, usize)> {
    // A 0 adds no trooper.
    if " 0".contains(rest[0]) {
        return Ok(1);
    }
    let cause = match (marks::at_start(rest), maze.cell(position).floor) {
        (Some((Kind::Thing(thing), length)), _) => {
            maze.add_thing(position, thing);
            return Ok(length);
        }
        (Some((Kind::Floor(floor), length)), before) if [Floor::Plain, floor].contains(&before) => {
            maze.set_floor(position, floor);
            return Ok(length);
        }
        (Some((_, length)), before) => {
            let mark = marks::mark_of(Kind::Floor(before));
            let cause = format!("a cell has one floor, and this one is already '{mark}'");
            return Err((slip(index, cause), length));
        }
        (None, _) if UPRIGHTS.contains(&rest[0]) => {
            if let Some(edge) = marks::upright(rest[0]).filter(|_| index % 2 == 1) {
                let nearest = if index % PITCH == 1 { Side::West } else { Side::East };
                maze.set_edge(position, nearest, edge);
            }
            "a wall inside a cell: walls stand in line with the posts".into()
        }
        (None, _) => marks::lack_after(rest[0]).unwrap_or_else(|| {
            let known =
                marks::examples(|it| (!matches!(it, Kind::Edge(_))).then(|| marks::mark_of(it)));
            format!("unknown mark {}: a cell holds marks such as {known}", described(rest[0]))
        }),
    };
    let is_certain = !marks::is_in_a_cell(rest[0]) && marks::upright(rest[0]).is_none();
    Err((Slip { is_certain, ..slip(index, cause) }, 1))
}
