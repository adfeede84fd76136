//! Drawings in which a wall is a row of blocks, such as `#`, and takes as much room as a corridor.

use super::bitmap::Bitmap;
use super::sketch::Sketch;
use super::{Found, has_words, longest_run};

const WALLS: &str = "#█▓▒■⬛🧱Xx*@%WwO10+";
/// What stands for bare floor, unless it is the wall.
const FLOORS: [&str; 16] = [
    "", " ", "\u{a0}", "\u{3000}", ".", "·", "_", "-", "0", "1", "⬜", "░", "□", "c", "FALSE",
    "TRUE",
];
/// Blocks in all, which is far more than any maze that the game could hold.
const MOST_BLOCKS: usize = 1 << 21;

pub(super) fn read(lines: &[&str]) -> Option<Found> {
    let read_with = |wall: char| {
        let mut run = longest_run(lines, |line| line.contains(wall) && !has_words(line));
        let is_wall = |index: usize| lines[index].matches(wall).count() >= 3;
        run.start = run.clone().find(|&index| is_wall(index))?;
        run.end = run.clone().rfind(|&index| is_wall(index))? + 1;
        let drawn = lines[run.clone()].iter().filter(|line| !line.is_empty());
        let mut rows: Vec<Vec<char>> =
            drawn.map(|it| it.chars().filter(|&it| it != '\u{fe0f}').collect()).collect();
        let left = rows.iter().filter_map(|row| row.iter().position(|&it| it == wall)).min()?;
        // A space may part each block from the next.
        if rows.iter().all(|row| row.iter().skip(left + 1).step_by(2).all(|&it| it == ' ')) {
            rows.iter_mut()
                .for_each(|row| *row = row.iter().skip(left % 2).step_by(2).copied().collect());
        }
        let rows: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(char::to_string).collect()).collect();
        let sketch = sketch(&rows, &wall.to_string())?;
        Some(Found { notation: "a maze drawn with blocks", lines: run, sketch })
    };
    WALLS.chars().filter_map(read_with).max_by_key(|found| found.lines.len())
}

/// The maze in which `wall` is a block of wall, if those blocks go round the outside.
pub(super) fn sketch(rows: &[Vec<String>], wall: &str) -> Option<Result<Sketch, String>> {
    let width =
        rows.iter().map(Vec::len).max().filter(|width| width * rows.len() <= MOST_BLOCKS)?;
    let is_wall =
        |x: usize, y: usize| rows[y].get(x).is_some_and(|it| it.eq_ignore_ascii_case(wall));
    let bitmap = Bitmap::of_blocks((width, rows.len()), is_wall)?;
    let mut marks = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let is_mark =
            |&(x, it): &(usize, &String)| !is_wall(x, y) && !FLOORS.contains(&it.as_str());
        marks.extend(
            row.iter().enumerate().filter(is_mark).map(|(x, mark)| ((x, y), mark.as_str())),
        );
    }
    Some(bitmap.thin_walled(&marks).unwrap_or_else(|| bitmap.tiled(&marks)))
}
