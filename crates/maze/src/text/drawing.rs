//! The drawing: rows of posts and walls, alternating with rows of cells.
//!
//! Reading goes on past a fault, with the likeliest meaning, so that all can be reported and the maze still drawn.

use std::format;
use std::string::ToString;
use std::vec::Vec;

use super::drawn_row::{DrawnRow, GAP};
use super::layout::{PITCH, POSTS};
use super::{Line, Remark, marks};
use crate::{Culprit, Edge, Flaw, MAX_SIZE, Maze, Position, Side};

pub(super) struct Drawing<'a> {
    pub maze: Maze,
    /// The line of each row. One that is missing has its neighbour's.
    pub lines: Vec<Line<'a>>,
    /// The rows that are missing or out of line, whose walls may be anywhere.
    doubtful: Vec<usize>,
}

impl<'a> Drawing<'a> {
    /// None if it has no size that a maze can be.
    pub fn read(lines: &[Line<'a>], faults: &mut Vec<Remark>) -> Option<Self> {
        let first_fault = faults.len();
        let drawn: Vec<_> = lines.iter().map(|&it| DrawnRow::new(it, lines[0], faults)).collect();
        let mut rows = alternating(drawn, faults);
        let length = length_of_rows(&mut rows, faults)?;
        let mut maze = match blank_maze(&rows, length / PITCH) {
            Ok(maze) => maze,
            Err(fault) => {
                faults.push(fault);
                return None;
            }
        };
        let top_length = rows.iter().find(|row| !row.is_missing()).map_or(0, DrawnRow::length);
        for (number, row) in rows.iter_mut().enumerate() {
            row.read(number, (length, top_length == length), &mut maze, faults);
        }
        faults[first_fault..].sort_by_key(|fault| fault.line);
        let doubtful = (0..rows.len()).filter(|&number| rows[number].is_doubtful).collect();
        Some(Self { maze, lines: rows.iter().map(|row| row.line).collect(), doubtful })
    }

    /// The flaws that the maze has, whatever its doubtful rows were meant to be.
    pub fn flaws(&self) -> Vec<Remark> {
        let mut flaws = self.maze.flaws();
        if !self.doubtful.is_empty() {
            let certain = self.without_doubtful_walls().flaws();
            flaws.retain(|flaw| {
                certain.contains(flaw)
                    && !matches!(flaw, Flaw::Unlinked(_) | Flaw::UnpairedGlass(_))
            });
        }
        let blame = |flaw: Flaw| match flaw.culprit() {
            Some(culprit) => remark_on(&self.lines, culprit, &flaw.to_string()),
            None => self.lines[0].remark(self.lines[0].indent(), flaw.to_string()),
        };
        flaws.into_iter().map(blame).collect()
    }

    fn without_doubtful_walls(&self) -> Maze {
        let mut maze = self.maze.clone();
        for &number in &self.doubtful {
            let side = if number % 2 == 1 { Side::West } else { Side::North };
            for column in 0..maze.width() {
                maze.set_edge(Position::new(column, (number / 2) as u8), side, Edge::Open);
            }
        }
        maze
    }
}

/// The rows, with a blank one for each that is missing.
fn alternating<'a>(drawn: Vec<DrawnRow<'a>>, faults: &mut Vec<Remark>) -> Vec<DrawnRow<'a>> {
    let mut rows: Vec<DrawnRow> = Vec::new();
    for row in drawn {
        if let Err(fault) = row.check_kind(rows.len() % 2 == 1) {
            faults.push(fault);
            rows.push(row.missing_beside());
        }
        rows.push(row);
    }
    if let Some(last) = rows.last().filter(|_| rows.len().is_multiple_of(2)) {
        let cause =
            format!("{GAP}: the drawing must end with a row of posts and walls, such as o---o---o");
        faults.push(last.fault(0, cause));
        rows.push(last.missing_beside());
    }
    rows
}

/// How long each row should be: as the top one is, or if that is faulty as most are.
fn length_of_rows(rows: &mut [DrawnRow], faults: &mut Vec<Remark>) -> Option<usize> {
    let top = &rows[0];
    let length = top.length();
    let posts: Vec<_> =
        (0..length).filter(|&index| POSTS.contains(&top.characters[index])).collect();
    if let [0, pitch, _, ..] = posts[..]
        && pitch != PITCH
        && posts.iter().copied().eq((0..length).step_by(pitch))
    {
        let cause = format!(
            "the posts are {pitch} columns apart, which is another notation: here they are {PITCH} apart, as in o---o---o"
        );
        faults.extend((!top.is_doubtful).then(|| top.fault(pitch, cause)));
        return None;
    }
    let fault = if top.is_doubtful {
        None
    } else if posts.first() != Some(&0) {
        Some(top.not_a_post(0))
    } else if length % PITCH != 1 {
        let misplaced = (0..length).step_by(PITCH).find(|index| !posts.contains(index));
        let cause = "ragged row: a post (o or +) belongs in every fourth column, and last";
        Some(top.fault(misplaced.unwrap_or(length), cause))
    } else {
        return Some(length);
    };
    faults.extend(fault);
    rows[0].is_doubtful = true;
    let mut lengths: Vec<_> = rows.iter().map(DrawnRow::length).collect();
    lengths.retain(|length| length % PITCH == 1);
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied()
}

fn blank_maze(rows: &[DrawnRow], width: usize) -> Result<Maze, Remark> {
    let (height, limit) = (rows.len() / 2, usize::from(MAX_SIZE));
    let size = |cells: usize| u8::try_from(cells).unwrap_or(u8::MAX);
    Maze::new(size(width), size(height)).map_err(|_| {
        let cause = Flaw::Size { width, height }.to_string();
        match (width > limit, height > limit) {
            (true, _) => rows[0].fault(limit * PITCH + 1, cause),
            (false, true) => rows[limit * 2 + 1].fault(0, cause),
            (false, false) => rows[0].fault(0, cause),
        }
    })
}

/// A remark on a mark of a drawing that has been read, or on its cell if the mark is not there.
pub(super) fn remark_on(lines: &[Line], (position, side, kind): Culprit, cause: &str) -> Remark {
    let (across, down) = side.map_or((0, 0), Side::offset);
    let line = lines[(usize::from(position.row) * 2 + 1).wrapping_add_signed(down.into())];
    let first = lines[0].indent() + usize::from(position.column) * PITCH + 1;
    let cell: Vec<char> = line.text.chars().skip(first).take(PITCH - 1).collect();
    let offset =
        (0..cell.len()).find(|&at| marks::at_start(&cell[at..]).is_some_and(|it| it.0 == kind));
    let index = (first + offset.unwrap_or(1)).wrapping_add_signed(2 * isize::from(across));
    Remark { place: Some((position, side)), ..line.remark(index, cause) }
}
