//! Drawings in which a wall is a thin line: `+--+` at any width, box-drawing characters, or underscores.

use std::collections::BTreeSet;
use std::ops::Range;

use maze::text::{across, mark_of};
use maze::{Edge, Kind, Side, Sides};

use super::sketch::{Sketch, greatest_common_divisor, is_upright, post_of, wall_if};
use super::{Found, has_words, longest_run};

const POSTS: &str = "+oO.:*'`·•";

/// The box-drawing characters that reach each side of their space, clockwise from north.
const REACHING: [&str; 4] = [
    "│┃┆┇┊┋└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿",
    "─━┄┅┈┉┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾",
    "│┃┆┇┊┋┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╎╏║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿",
    "─━┄┅┈┉┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╌╍═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾",
];
const LEVEL: Sides = Sides::EAST.union(Sides::WEST);
const UPRIGHT: Sides = Sides::NORTH.union(Sides::SOUTH);

fn is_box(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// The sides of its space that a character's strokes reach.
fn arms(character: char) -> Sides {
    match character {
        '-' | '=' | '_' => LEVEL,
        '|' | '!' | '¦' => UPRIGHT,
        _ if is_box(character) => Side::ALL
            .into_iter()
            .filter(|&it| REACHING[it as usize].contains(character))
            .map(Sides::from)
            .collect(),
        _ => Sides::empty(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Posts,
    Boxes,
    /// A cell's floor is on the same line as its sides.
    Underscores,
}

struct Drawing {
    /// Each row, with its line's number.
    rows: Vec<(usize, Vec<char>)>,
    style: Style,
}

pub(super) fn read(lines: &[&str]) -> Option<Found> {
    let is_row = |line: &str| {
        let is_drawn = line.chars().any(|it| !arms(it).is_empty() || it == '+')
            || line.trim().starts_with('o') && line.ends_with('o');
        (is_drawn || line.chars().all(|it| POSTS.contains(it) || " SGsg".contains(it)))
            && !has_words(line)
    };
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    let run = longest_run(lines, |line| is_row(line) || is_comment(line));
    let plain =
        |line: &str| line.chars().map(|it| if it.is_whitespace() { ' ' } else { it }).collect();
    let drawn = run.filter(|&index| !is_comment(lines[index]));
    let mut rows: Vec<(usize, Vec<char>)> =
        drawn.map(|index| (index + 1, plain(lines[index]))).collect();
    let total = |wanted: fn(char) -> bool| {
        rows.iter().flat_map(|row| &row.1).filter(|&&it| wanted(it)).count()
    };
    let styles = [
        (total(|it| it == '-' || it == '='), Style::Posts),
        (total(is_box), Style::Boxes),
        (total(|it| it == '_'), Style::Underscores),
    ];
    let style = styles.into_iter().max_by_key(|it| it.0)?.1;
    if rows.iter().filter(|row| row.1.is_empty()).count() * 3 > rows.len() {
        rows.retain(|row| !row.1.is_empty());
    }
    let mut drawing = Drawing { rows, style };
    drawing.trim()?;
    let all_lines = lines;
    let lines = drawing.rows[0].0 - 1..drawing.rows[drawing.rows.len() - 1].0;
    let columns = drawing.columns()?;
    let sketch = check_whole(all_lines, &lines).and(columns).and_then(|columns| {
        let rows = drawing.lines_across()?;
        let is_every = |lines: &[usize], pitch| lines.windows(2).all(|it| it[1] - it[0] == pitch);
        let has_our_posts = style == Style::Posts && "oO+".contains(drawing.at(columns[0], 0));
        drawing.sketch(
            &columns,
            &rows,
            has_our_posts && is_every(&columns, 4) && is_every(&rows, 2),
        )
    });
    let notation = match (style, &sketch) {
        (Style::Boxes, _) => "a maze drawn with box-drawing characters",
        (Style::Underscores, _) => "a maze drawn with underscores",
        (_, Ok(sketch)) if sketch.is_ours && sketch.gaps.is_empty() => "a maze in our own notation",
        (_, Ok(sketch)) if sketch.is_ours => "a maze with gaps for entrances",
        _ => "a maze drawn with cells of another width, or other posts",
    };
    Some(Found { notation, lines, sketch })
}

/// Fails if the drawing goes on in a line that has words in it, since only a part of it has been found.
fn check_whole(lines: &[&str], drawn: &Range<usize>) -> Result<(), String> {
    let is_drawn = |index: &usize| {
        let line = lines.get(*index).copied().unwrap_or_default();
        let begins_so = line.trim_start().starts_with(|it| arms(it).intersects(UPRIGHT));
        has_words(line) && (begins_so || line.contains("o---") || line.contains("+--"))
    };
    // A row may have been trimmed off on the way to it.
    let is_blank = |index: &usize| lines.get(*index).is_none_or(|line| line.is_empty());
    let above = (0..drawn.start).rev().take(2).take_while(|it| !is_blank(it));
    let below = (drawn.end..).take(2).take_while(|it| !is_blank(it));
    above.chain(below).find(is_drawn).map_or(Ok(()), |index| {
        Err(format!("line {} has words in or beside the drawing: take them out", index + 1))
    })
}

/// Evenly spaced lines that take in all of these, unless they would be closer than `least` apart.
fn evened(lines: &BTreeSet<usize>, least: usize) -> Option<Vec<usize>> {
    let (&first, &last) = (lines.first()?, lines.last()?);
    let pitch = greatest_common_divisor(lines.iter().map(|line| line - first));
    (pitch >= least).then(|| (first..=last).step_by(pitch).collect())
}

impl Drawing {
    fn at(&self, x: usize, y: usize) -> char {
        self.rows[y].1.get(x).copied().unwrap_or(' ')
    }

    fn is_across(&self, row: &[char]) -> bool {
        match self.style {
            Style::Posts => {
                let first = row.iter().find(|&&it| it != ' ');
                first.is_some_and(|&it| POSTS.contains(it) && !":.".contains(it))
                    || row.iter().any(|&it| "-=+".contains(it))
                    || first.is_some() && row.iter().all(|&it| it == ' ' || POSTS.contains(it))
            }
            Style::Boxes => row.iter().any(|&it| !arms(it).is_empty() && arms(it) != UPRIGHT),
            Style::Underscores => row.contains(&'_'),
        }
    }

    /// Takes off the lines that are above the top wall or below the bottom one, such as a title's underline.
    fn trim(&mut self) -> Option<()> {
        let is_wall = |&y: &usize| self.rows[y].1.iter().any(|&it| arms(it).intersects(LEVEL));
        let has_uprights =
            |&y: &usize| self.rows[y].1.iter().any(|&it| arms(it).intersects(UPRIGHT));
        let all = 0..self.rows.len();
        let (first, last) = (all.clone().find(has_uprights)?, all.clone().rfind(has_uprights)?);
        let above = if self.style == Style::Underscores { first } else { first + 1 };
        let (top, bottom) = ((0..above).rfind(is_wall)?, (last..all.end).find(is_wall)?);
        self.rows = self.rows.drain(top..=bottom).collect();
        (self.rows.len() >= 3).then_some(())
    }

    /// The rows that walls lie along.
    fn lines_across(&self) -> Result<Vec<usize>, String> {
        let (count, has_posts) = (self.rows.len(), self.style == Style::Posts);
        let drawn: BTreeSet<_> = (0..count).filter(|&y| self.is_across(&self.rows[y].1)).collect();
        let lines = evened(&drawn, if has_posts { 2 } else { 1 }).ok_or_else(|| {
            let odd = drawn.iter().find(|&y| y % 2 == 1).map_or(0, |&y| self.rows[y].0);
            format!("the rows are uneven: one is missing, or is there twice, above line {odd}")
        })?;
        // With no inner wall to go by, cells have their usual height.
        let usual = if self.style != Style::Underscores && count % 2 == 1 { 2 } else { 1 };
        Ok(if lines.len() == 2 && !has_posts { (0..count).step_by(usual).collect() } else { lines })
    }

    /// The columns that walls lie along.
    fn columns(&self) -> Option<Result<Vec<usize>, String>> {
        let (mut posts, mut uprights) = (BTreeSet::new(), Vec::new());
        for (number, row) in &self.rows {
            let is_across = self.is_across(row);
            for (x, &found) in row.iter().enumerate() {
                let is_rail =
                    found == '.' && (row.get(x + 1) == Some(&'.') || x > 0 && row[x - 1] == '.');
                let is_post = match self.style {
                    Style::Boxes => is_box(found) && arms(found) != LEVEL,
                    Style::Posts => is_across && POSTS.contains(found) && !is_rail,
                    Style::Underscores => found == '.' || found == '|',
                };
                posts.extend(is_post.then_some(x));
                uprights.extend((arms(found) == UPRIGHT).then_some((x, *number)));
            }
        }
        let all: BTreeSet<_> =
            posts.iter().copied().chain(uprights.iter().map(|it| it.0)).collect();
        if all.len() < 2 {
            return None;
        }
        let across = self.rows.iter().filter(|row| self.is_across(&row.1)).count();
        let has_no_room = self.style == Style::Boxes && across > self.rows.len().div_ceil(2);
        // Where there are posts, they alone say where walls belong.
        let marked = if self.style == Style::Posts && posts.len() > 2 { &posts } else { &all };
        let columns = match evened(marked, if has_no_room { 1 } else { 2 }) {
            // With no inner wall to go by, cells have their usual width.
            Some(columns) if columns.len() == 2 => {
                let usual = if self.style == Style::Underscores { 2 } else { 4 };
                let finer = [columns[0], columns[1].min(columns[0] + usual), columns[1]];
                evened(&finer.into(), 2).unwrap_or(columns)
            }
            Some(columns) => columns,
            // Cells may differ in width, if each row agrees with the top one.
            None => marked
                .iter()
                .copied()
                .filter(|&x| {
                    self.style != Style::Underscores
                        && arms(self.at(x, 0)) != LEVEL
                        && self.at(x, 0) != ' '
                })
                .collect(),
        };
        let stray = all.iter().find(|x| columns.binary_search(x).is_err());
        Some(stray.map_or(Ok(columns.clone()), |&x| {
            let line =
                uprights.iter().find(|it| it.0 == x).map(|it| format!(", as on line {}", it.1));
            let (column, line) = (x + 1, line.unwrap_or_default());
            Err(format!(
                "the rows are ragged: a wall or a post in column {column} is out of line{line}"
            ))
        }))
    }

    fn sketch(&self, columns: &[usize], rows: &[usize], is_ours: bool) -> Result<Sketch, String> {
        let edge = |column: usize, row: usize, side: Side| {
            let (across, down) = post_of(column, row, side);
            match is_upright(side) {
                true => self.upright(columns[across], (rows[row], rows[row + 1]), is_ours),
                false => self.level((columns[column], columns[column + 1]), rows[down], is_ours),
            }
        };
        let mut sketch = Sketch::new((columns.len() - 1, rows.len() - 1), edge)?;
        sketch.is_ours = is_ours;
        let cell_at = |lines: &[usize], place: usize| {
            lines.partition_point(|&it| it < place).saturating_sub(1)
        };
        for (y, (_, row)) in self.rows.iter().enumerate() {
            let is_mark = |x: usize| {
                let (found, on_line) = (row[x], rows.contains(&y) || columns.contains(&x));
                let is_of_a_wall =
                    on_line && (POSTS.contains(found) || is_ours && !found.is_alphabetic());
                found != ' ' && arms(found).is_empty() && !is_of_a_wall
            };
            let marks: Vec<_> = (0..row.len()).filter(|&x| is_mark(x)).collect();
            for word in marks.chunk_by(|&one, &next| {
                one + 1 == next && cell_at(columns, one) == cell_at(columns, next)
            }) {
                let mark: String = word.iter().map(|&x| row[x]).collect();
                sketch.mark(cell_at(columns, word[0]), cell_at(rows, y), &mark);
            }
        }
        Ok(sketch)
    }

    fn upright(&self, x: usize, (top, bottom): (usize, usize), is_ours: bool) -> Edge {
        let ours = Edge::all()
            .find(|&edge| is_ours && mark_of(Kind::Edge(edge)).starts_with(self.at(x, top + 1)));
        ours.unwrap_or_else(|| match self.style {
            Style::Boxes if bottom == top + 1 => wall_if(
                arms(self.at(x, top)).contains(Sides::SOUTH)
                    && arms(self.at(x, bottom)).contains(Sides::NORTH),
            ),
            _ => wall_if(arms(self.at(x, top + 1)).intersects(UPRIGHT)),
        })
    }

    fn level(&self, (left, right): (usize, usize), y: usize, is_ours: bool) -> Edge {
        let span: String = (left + 1..right).map(|x| self.at(x, y)).collect();
        let is_written = |edge: &Edge| {
            across(*edge) == span
                || edge.link().is_some() && span.contains(&mark_of(Kind::Edge(*edge)))
        };
        Edge::all().find(|edge| is_ours && is_written(edge)).unwrap_or_else(|| {
            match span.is_empty() {
                true => wall_if(
                    arms(self.at(left, y)).contains(Sides::EAST)
                        && arms(self.at(right, y)).contains(Sides::WEST),
                ),
                false => wall_if(span.chars().any(|it| arms(it).contains(LEVEL))),
            }
        })
    }
}
