//! A maze drawn small, for choosing one.

use crate::interface::{Canvas, palette};
use maze::{Edge, Floor, Maze, Position, Side, Thing, Traits};
use rdp::{Color, Rectangle};

const WALL: Color = palette::RIM;
const MIRROR: Color = Color::hex(0x60_E0_FF);
const START: Color = Color::hex(0x50_90_FF);
/// More would not fit in the draw list.
const MOST_OF_A_KIND: usize = maze::MAX_FLAKES;

/// The things that are shown, from the bottom layer up: the colour, and the margin in twelfths of a grid.
const LAYERS: [(Color, i16); 5] = [
    (palette::GOLD, 4),
    (palette::DANGER, 3),
    (palette::DANGER, 0),
    (palette::GOOD, 2),
    (START, 2),
];

fn layer_of(thing: Thing) -> Option<usize> {
    match thing {
        Thing::Flake => Some(0),
        Thing::GreatFortress => Some(2),
        Thing::Goal => Some(3),
        Thing::Start => Some(4),
        _ => thing.is(Traits::GUN).then_some(1),
    }
}

fn color_of(edge: Edge) -> Color {
    match edge {
        Edge::Wall => WALL,
        Edge::Mirror => MIRROR,
        edge => Color::hex(edge.row().symbol.color),
    }
}

/// Draws `maze` as large as fits in the middle of `area`.
pub fn draw(maze: &Maze, area: Rectangle, canvas: &mut Canvas) {
    let (columns, rows) = (maze.width() as i16, maze.height() as i16);
    if columns == 0 {
        return;
    }
    let size = ((area.width() - 1) / columns).min((area.height() - 1) / rows);
    let left = area.left + (area.width() - columns * size) / 2;
    let top = area.top + (area.height() - rows * size) / 2;
    let corner = |at: Position| (left + at.column as i16 * size, top + at.row as i16 * size);
    canvas.fill(Rectangle::new(left, top, columns * size, rows * size), palette::INK);

    // The largest maze's cells fill the console's data cache, so they are read only once.
    let mut layers = [const { heapless::Vec::<Position, MOST_OF_A_KIND>::new() }; LAYERS.len()];
    let mut paved = 0;
    for grid in maze.positions() {
        let cell = maze.cell(grid);
        if cell.floor != Floor::Plain && paved < MOST_OF_A_KIND {
            paved += 1;
            let ((x, y), color) = (corner(grid), Color::hex(cell.floor.row().symbol.color));
            canvas.fill(Rectangle::new(x, y, size, size), color.mix(palette::INK, 90));
        }
        if !cell.is_bare() {
            cell.things().filter_map(layer_of).for_each(|layer| _ = layers[layer].push(grid));
        }
    }

    // A wall belongs to the grids on both its sides, so only the last needs its far side drawn.
    for line in 0..=maze.height() {
        let (row, side) =
            if line < maze.height() { (line, Side::North) } else { (line - 1, Side::South) };
        let (edge, y) =
            (|at| maze.edge(Position::new(at, row), side), top + i16::from(line) * size);
        each_run(maze.width(), edge, |start, run, color| {
            canvas.fill(Rectangle::new(left + start * size, y, run * size + 1, 1), color)
        });
    }
    for line in 0..=maze.width() {
        let (column, side) =
            if line < maze.width() { (line, Side::West) } else { (line - 1, Side::East) };
        let (edge, x) =
            (|at| maze.edge(Position::new(column, at), side), left + i16::from(line) * size);
        each_run(maze.height(), edge, |start, run, color| {
            canvas.fill(Rectangle::new(x, top + start * size, 1, run * size + 1), color)
        });
    }

    for (grids, (color, twelfths)) in layers.iter().zip(LAYERS) {
        let margin = size * twelfths / 12;
        for (x, y) in grids.iter().copied().map(corner) {
            let inside = Rectangle::new(x + 1, y + 1, size - 1, size - 1);
            canvas.fill(inside.inset(margin, margin), color);
        }
    }
}

/// Gives `draw` the start, length and colour of each run of one kind of wall along a line. One rectangle
/// a run keeps the largest maze within the draw list.
fn each_run(length: u8, edge: impl Fn(u8) -> Edge, mut draw: impl FnMut(i16, i16, Color)) {
    let (mut start, mut kind) = (0, Edge::Open);
    for along in 0..length + 1 {
        let next = if along < length { edge(along) } else { Edge::Open };
        if next.code() != kind.code() {
            if kind != Edge::Open {
                draw(start.into(), (along - start).into(), color_of(kind));
            }
            (start, kind) = (along, next);
        }
    }
}
