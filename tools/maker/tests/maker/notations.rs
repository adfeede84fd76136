//! Writers of other people's notations, for the importer to read back.

use maze::{Edge, Maze, Position, Side};

/// Whether there is wall at a place on the grid of posts, edges and cells, which is twice as fine as the maze.
fn is_wall(maze: &Maze, x: usize, y: usize) -> bool {
    let (width, height) = (usize::from(maze.width()), usize::from(maze.height()));
    let cell = Position::new((x / 2).min(width - 1) as u8, (y / 2).min(height - 1) as u8);
    let side = match (x % 2, y % 2) {
        (0, 0) => return true,
        (1, 1) => return false,
        (0, _) if x / 2 == width => Side::East,
        (0, _) => Side::West,
        _ if y / 2 == height => Side::South,
        _ => Side::North,
    };
    maze.edge(cell, side) != Edge::Open
}

fn size(maze: &Maze) -> (usize, usize) {
    (usize::from(maze.width()) * 2 + 1, usize::from(maze.height()) * 2 + 1)
}

/// Each place is written by `write`, and each row of cells is `tall` lines.
fn drawn(maze: &Maze, tall: usize, write: impl Fn(usize, usize, bool) -> String) -> String {
    let (width, height) = size(maze);
    let row = |y| (0..width).map(|x| write(x, y, is_wall(maze, x, y))).collect::<String>() + "\n";
    (0..height).map(|y| row(y).repeat(if y % 2 == 1 { tall } else { 1 })).collect()
}

pub fn blocks(maze: &Maze, [floor, wall]: [&str; 2], (wide, tall): (usize, usize)) -> String {
    drawn(maze, tall, |x, _, is_wall| {
        if is_wall { wall } else { floor }.repeat(if x % 2 == 1 { wide } else { 1 })
    })
}

pub fn table(maze: &Maze, [floor, wall]: [&str; 2], delimiter: &str) -> String {
    drawn(maze, 1, |x, _, is_wall| {
        format!("{}{}", if x == 0 { "" } else { delimiter }, if is_wall { wall } else { floor })
    })
}

pub fn posts(maze: &Maze, post: &str, (wide, tall): (usize, usize)) -> String {
    drawn(maze, tall, |x, y, is_wall| match (x % 2, y % 2) {
        (0, 0) => post.into(),
        (0, _) => if is_wall { "|" } else { " " }.into(),
        _ => if is_wall { "-" } else { " " }.repeat(wide),
    })
}

/// With a `tall` of 0, there is no line between two rows of posts.
pub fn boxes(maze: &Maze, (wide, tall): (usize, usize)) -> String {
    let (width, height) = size(maze);
    drawn(maze, tall, |x, y, wall| match (x % 2, y % 2) {
        (0, 0) => {
            let arms = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            let has = |(x, y): (usize, usize)| x < width && y < height && is_wall(maze, x, y);
            let bits: usize = (0..4).map(|arm| usize::from(has(arms[arm])) << arm).sum();
            " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(bits).unwrap().into()
        }
        (0, _) => if wall { "│" } else { " " }.into(),
        _ => if wall { "─" } else { " " }.repeat(wide),
    })
}

pub fn underscores(maze: &Maze, gap: &str, wide: usize) -> String {
    let (width, height) = size(maze);
    let place = |x: usize, y: usize| match x % 2 {
        0 => if y > 0 && is_wall(maze, x, y - 1) { "|" } else { gap }.to_owned(),
        _ => if is_wall(maze, x, y) { "_" } else { " " }.repeat(wide),
    };
    (0..height)
        .step_by(2)
        .map(|y| (0..width).map(|x| place(x, y)).collect::<String>() + "\n")
        .collect()
}

fn bits(maze: &Maze, cell: Position, order: [Side; 4]) -> u8 {
    (0..4).map(|bit| u8::from(maze.edge(cell, order[bit]) != Edge::Open) << bit).sum()
}

fn from_south_west(maze: &Maze) -> impl Iterator<Item = (u8, u8, u8)> {
    let cell = move |x, y| (x, y, bits(maze, Position::new(x, maze.height() - 1 - y), Side::ALL));
    (0..maze.width()).flat_map(move |x| (0..maze.height()).map(move |y| cell(x, y)))
}

pub fn maz(maze: &Maze) -> Vec<u8> {
    from_south_west(maze).map(|(.., walls)| walls).collect()
}

pub fn num(maze: &Maze) -> String {
    let line = |(x, y, it): (u8, u8, u8)| {
        format!("{x} {y} {} {} {} {}\n", it & 1, it >> 1 & 1, it >> 2 & 1, it >> 3)
    };
    from_south_west(maze).map(line).collect()
}

/// The sum of each cell's ways out: 1 north, 2 south, 4 east and 8 west.
pub fn sums(maze: &Maze) -> String {
    let order = [Side::North, Side::South, Side::East, Side::West];
    let field = |cell: Position| {
        format!(
            "{}{}",
            15 - bits(maze, cell, order),
            if cell.column + 1 == maze.width() { "\n" } else { "," }
        )
    };
    maze.positions().map(field).collect()
}

/// Lines `thick` pixels wide and `pitch` apart, within a margin. Where a line ends in mid-pixel, that is grey.
pub fn picture(maze: &Maze, (pitch, thick, margin): (f32, f32, f32), is_dark: bool) -> Vec<u8> {
    let (width, height) = size(maze);
    let place = |dot: f32, most: usize| {
        let dot = dot - margin;
        let place = (dot / pitch) as usize * 2 + usize::from(dot % pitch >= thick);
        (dot >= 0.0 && place < most).then_some(place)
    };
    let [across, down] =
        [width, height].map(|it| ((it / 2) as f32 * pitch + thick + 2.0 * margin).ceil() as u32);
    let grey = |index: u32| {
        let is_ink = |(east, south): &(f32, f32)| {
            let (x, y) = ((index % across) as f32 + east, (index / across) as f32 + south);
            place(x, width).zip(place(y, height)).is_some_and(|(x, y)| is_wall(maze, x, y))
        };
        let ink =
            [(0.2, 0.5), (0.5, 0.2), (0.8, 0.8)].into_iter().filter(is_ink).count() as u8 * 85;
        if is_dark { 255 - ink } else { ink }
    };
    let mut file = Vec::new();
    let pixels: Vec<_> = (0..across * down).map(grey).collect();
    let mut encoder = png::Encoder::new(&mut file, across, down);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}
