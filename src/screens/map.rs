//! A maze drawn small, for choosing one.

use crate::interface::{Canvas, palette};
use maze::{Edge, Floor, Maze, Position, Side, Thing, Traits};
use rdp::{Color, Rectangle};

const WALL: Color = palette::RIM;
const MIRROR: Color = Color::hex(0x60_E0_FF);
const START: Color = Color::hex(0x50_90_FF);
/// More would not fit in the draw list.
const MOST_OF_A_KIND: usize = maze::MAX_FLAKES;

/// Draws `maze` as large as fits in the middle of `area`.
pub fn draw(maze: &Maze, area: Rectangle, canvas: &mut Canvas) {
    let (columns, rows) = (maze.width() as i16, maze.height() as i16);
    let size = ((area.width() - 1) / columns).min((area.height() - 1) / rows);
    let left = area.left + (area.width() - columns * size) / 2;
    let top = area.top + (area.height() - rows * size) / 2;
    let corner = |at: Position| (left + at.column as i16 * size, top + at.row as i16 * size);
    canvas.fill(Rectangle::new(left, top, columns * size, rows * size), palette::INK);

    let paved = maze.positions().filter(|&grid| maze.cell(grid).floor != Floor::Plain);
    for grid in paved.take(MOST_OF_A_KIND) {
        let ((x, y), color) = (corner(grid), Color::hex(maze.cell(grid).floor.row().symbol.color));
        canvas.fill(Rectangle::new(x, y, size, size), color.mix(palette::INK, 90));
    }
    for side in Side::ALL {
        let is_flat = matches!(side, Side::North | Side::South);
        let (lines, length) = if is_flat { (rows, columns) } else { (columns, rows) };
        // A wall belongs to the grids on both its sides, so only the last needs its far side drawn.
        let far = i16::from(matches!(side, Side::South | Side::East));
        for line in far * (lines - 1)..lines {
            let grid = |along: i16| {
                let (column, row) = if is_flat { (along, line) } else { (line, along) };
                Position { column: column as u8, row: row as u8 }
            };
            let color = |along: i16| match maze.edge(grid(along), side) {
                Edge::Open => None,
                Edge::Wall => Some(WALL),
                Edge::Mirror => Some(MIRROR),
                #[allow(unreachable_patterns, reason = "for the edges that toys add")]
                edge => Some(Color::hex(edge.row().symbol.color)),
            };
            // One rectangle a run keeps the largest maze within the draw list.
            let mut start = 0;
            while start < length {
                let run = (start..length).take_while(|along| color(*along) == color(start)).count()
                    as i16;
                let (x, y) = corner(grid(start));
                match color(start) {
                    Some(color) if is_flat => {
                        canvas.fill(Rectangle::new(x, y + far * size, run * size + 1, 1), color)
                    }
                    Some(color) => {
                        canvas.fill(Rectangle::new(x + far * size, y, 1, run * size + 1), color)
                    }
                    None => {}
                }
                start += run;
            }
        }
    }

    // The start and the goal go on top.
    type Test = fn(Thing) -> bool;
    let layers: [(Test, _, _); _] = [
        (|thing| thing == Thing::Flake, palette::GOLD, size / 3),
        (|thing| thing.is(Traits::GUN), palette::DANGER, size / 4),
        (|thing| thing == Thing::GreatFortress, palette::DANGER, 0),
        (|thing| thing == Thing::Goal, palette::GOOD, size / 6),
        (|thing| thing == Thing::Start, START, size / 6),
    ];
    for (is_wanted, color, margin) in layers {
        for (grid, _) in maze.things().filter(|it| is_wanted(it.1)).take(MOST_OF_A_KIND) {
            let (x, y) = corner(grid);
            canvas.fill(
                Rectangle::new(x + 1, y + 1, size - 1, size - 1).inset(margin, margin),
                color,
            );
        }
    }
}
