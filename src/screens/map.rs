//! A maze drawn small, for choosing one or for finding the way in it.

use crate::game::{GRID, Rect};
use crate::interface::{Canvas, palette};
use crate::session::Round;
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
    if maze.width() > 0 {
        draw_with(maze, &|_, _| true, area, canvas);
    }
}

/// Draws as much of a round's maze as its people have seen, with what is left in it and where they are.
pub fn draw_explored(round: &Round, area: Rectangle, canvas: &mut Canvas) {
    let (world, map) = (&round.world, round.world.map());
    let is_left = |grid: Position, thing: Thing| match thing {
        Thing::Start => false,
        Thing::Flake => {
            world.flakes_in(Rect::around(map.centre_of(grid), GRID / 2)).next().is_some()
        }
        _ if thing.is(Traits::GUN) => {
            world.guns().iter().any(|gun| !gun.is_destroyed() && map.grid_at(gun.home) == grid)
        }
        _ => true,
    };
    let first = draw_with(world.maze(), &is_left, area, canvas);
    let size = first.width();
    for row in 0..map.rows {
        let unseen = |column| {
            if round.explored.has(Position::new(column, row)) { Edge::Open } else { Edge::Wall }
        };
        each_run(map.columns, unseen, |start, run, _| {
            let (left, top) = (first.left + start * size, first.top + i16::from(row) * size);
            canvas.fill(Rectangle::new(left, top, run * size + 1, size + 1), palette::TRACK);
        });
    }
    for (player, hero) in world.players().iter().zip(round.heroes).take(round.views) {
        let ((x, z), bounds) = (player.position.units(), map.bounds());
        let pixels = |length: i32| (length * i32::from(size) / GRID) as i16;
        let (x, y) = (first.left + pixels(x - bounds.west), first.top + pixels(z - bounds.north));
        canvas.arrow(x, y, player.facing, palette::of(hero));
    }
}

/// Draws the things that it `shows`, and returns the square of the first grid.
fn draw_with(
    maze: &Maze,
    shows: &dyn Fn(Position, Thing) -> bool,
    area: Rectangle,
    canvas: &mut Canvas,
) -> Rectangle {
    let (columns, rows) = (maze.width() as i16, maze.height() as i16);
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
            cell.things()
                .filter(|&thing| shows(grid, thing))
                .filter_map(layer_of)
                .for_each(|layer| _ = layers[layer].push(grid));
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
    Rectangle::new(left, top, size, size)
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
