//! Which lines of a file are its drawing.

use super::{Line, marks};

/// Characters from one post to the next.
pub(super) const PITCH: usize = 4;
pub(super) const POSTS: [char; 3] = ['o', 'O', '+'];
pub(super) const UPRIGHTS: [char; 2] = ['|', '!'];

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
