//! A matrix of 0 and 1 with no wall round it, as programming exercises have: each field is a cell, and 1 is solid.

use maze::Position;

use super::sketch::{Sketch, wall_if};
use super::{Found, longest_run};

/// A grid with more of its rim solid than this, in tenths, has an outer wall, and is a drawing of blocks.
const MOST_RIM: usize = 7;

fn fields(line: &str) -> Vec<char> {
    line.chars().filter(|&it| !it.is_whitespace() && !",;[](){}\"'".contains(it)).collect()
}

fn is_row(line: &str) -> bool {
    let fields = fields(line);
    let digits = fields.iter().filter(|it| matches!(it, '0' | '1')).count();
    let is_known = fields.iter().all(|&it| "01SGEABsge".contains(it));
    is_known && digits >= 2 && digits + 2 >= fields.len()
}

pub(super) fn read(lines: &[&str]) -> Option<Found> {
    let run = longest_run(lines, is_row);
    let rows: Vec<_> =
        lines[run.clone()].iter().map(|it| fields(it)).filter(|it| !it.is_empty()).collect();
    let (width, height) = (rows.first()?.len(), rows.len());
    if width.min(height) < 3 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let sides = rows[1..height - 1].iter().flat_map(|row| [row[0], row[width - 1]]);
    let rim: Vec<_> = rows[0].iter().chain(&rows[height - 1]).copied().chain(sides).collect();
    let share = |digit: char| 10 * rim.iter().filter(|&&it| it == digit).count() / rim.len();
    // Some write a wall as 0. Then the rim has no gap but its entrances.
    let is_walled_by_0 = rim.iter().filter(|&&it| it != '0').count() <= 2;
    if share('1') >= MOST_RIM || is_walled_by_0 {
        return None;
    }
    let at = |column: usize, row: usize| rows.get(row).and_then(|it| it.get(column)).copied();
    let sketch = Sketch::new((width, height), |column, row, side| {
        let (east, south) = side.offset();
        let beyond =
            at(column.wrapping_add_signed(east.into()), row.wrapping_add_signed(south.into()));
        wall_if(at(column, row) == Some('1') || beyond.is_none_or(|it| it == '1'))
    });
    let sketch = sketch.map(|mut sketch| {
        let cells: Vec<Position> = sketch.maze.positions().collect();
        for cell in cells {
            let (column, row) = (usize::from(cell.column), usize::from(cell.row));
            match rows[row][column] {
                '0' => {}
                '1' => sketch.solid.extend([cell]),
                mark => sketch.mark(column, row, &mark.to_string()),
            }
        }
        sketch.notes.push("it has no outer wall, so each number is a cell, and 1 is solid".into());
        sketch
    });
    Some(Found { notation: "a matrix of 0 and 1", lines: run, sketch })
}
