//! Mazes that are as dear to draw as we could make them.

use core::iter::repeat_n;
use maze::{
    Edge, Floor, GoalRule, MAX_FLAKES, MAX_GUNS, MAX_LINKED, MAX_SIZE, MAX_STARTS, MAX_TROOPERS,
    Maze, Position, Side, Theme, Thing,
};

pub struct HeavyMaze {
    /// Its name in a script.
    pub name: &'static str,
    pub build: fn() -> Maze,
    /// It is at the limits of what a maze may hold. All of it must be drawn, but not in a frame's time.
    pub is_crammed: bool,
}

pub static HEAVY_MAZES: [HeavyMaze; 7] = [
    HeavyMaze { name: "three-bosses", build: three_bosses, is_crammed: false },
    HeavyMaze { name: "toy-room", build: toy_room, is_crammed: false },
    HeavyMaze { name: "full-room", build: full_room, is_crammed: true },
    HeavyMaze { name: "heaps", build: heaps, is_crammed: true },
    HeavyMaze { name: "full-toy-room", build: full_toy_room, is_crammed: true },
    HeavyMaze { name: "all-mirrors", build: || honeycomb(Edge::Mirror), is_crammed: true },
    HeavyMaze { name: "all-walls", build: || honeycomb(Edge::Wall), is_crammed: true },
];

/// A square room in the dearest theme, with the starts in its middle and the goal in a corner.
fn room(side: u8) -> Maze {
    let mut maze = Maze::new(side, side).expect("the size is allowed");
    (maze.settings.theme, maze.settings.time) = (Theme::Palace, Some(600));
    for cell in from_the_middle(&maze).take(MAX_STARTS) {
        maze.add_thing(cell, Thing::Start);
    }
    maze.add_thing(Position::new(0, 0), Thing::Goal);
    maze
}

/// How many rings of cells lie between `cell` and the middle one.
fn ring_of(cell: Position, side: u8) -> u8 {
    cell.column.abs_diff(side / 2).max(cell.row.abs_diff(side / 2))
}

fn from_the_middle(maze: &Maze) -> impl Iterator<Item = Position> + use<> {
    let (side, cells) = (maze.width(), maze.positions());
    (0..side).flat_map(move |ring| cells.clone().filter(move |&cell| ring_of(cell, side) == ring))
}

/// Puts each thing as near the middle as there is room, with at most `to_a_cell` of them together.
fn scatter(maze: &mut Maze, things: impl Iterator<Item = Thing>, to_a_cell: usize) {
    let mut places = from_the_middle(maze).flat_map(|cell| repeat_n(cell, to_a_cell));
    for thing in things {
        assert!(places.any(|cell| maze.add_thing(cell, thing)), "the maze has room");
    }
}

fn squads() -> impl Iterator<Item = Thing> {
    (0..MAX_TROOPERS).step_by(9).map(|before| Thing::Troopers((MAX_TROOPERS - before).min(9) as u8))
}

/// Runs belts over every plain floor that has room for the mark.
fn lay_belts(maze: &mut Maze) {
    for cell in maze.positions() {
        if maze.cell(cell).floor == Floor::Plain {
            let side = Side::ALL[usize::from(cell.column + 3 * cell.row) % Side::ALL.len()];
            maze.set_floor(cell, Floor::Conveyor(side));
        }
    }
}

/// Three great fortresses in a small room, where zooming in fills the picture with them.
fn three_bosses() -> Maze {
    let mut maze = room(4);
    for column in 1..4 {
        maze.add_thing(Position::new(column, 0), Thing::GreatFortress);
    }
    maze
}

/// Doors between the columns of every row but the middle one, and switches on every other cell.
fn with_toys(side: u8, switches: usize) -> Maze {
    let mut maze = room(side);
    let held = Floor::all().filter(|floor| matches!(floor, Floor::HeldSwitch(_)));
    let links = held.filter_map(Floor::link).cycle();
    let sites =
        from_the_middle(&maze).filter(|cell| cell.row != side / 2 && cell.column + 1 < side);
    for (cell, link) in sites.take(MAX_LINKED).zip(links.clone()) {
        maze.set_edge(cell, Side::East, Edge::Door(link));
    }
    let sites = from_the_middle(&maze).filter(|cell| (cell.column + cell.row) % 2 == 1);
    for (cell, link) in sites.take(switches).zip(links) {
        maze.set_floor(cell, Floor::HeldSwitch(link));
    }
    lay_belts(&mut maze);
    maze
}

/// 32 doors and 24 switches among belts.
fn toy_room() -> Maze {
    let mut maze = with_toys(7, 24);
    maze.settings.goal = GoalRule::Flakes;
    for (column, row) in [(6, 0), (0, 6), (6, 6), (1, 3), (5, 3), (3, 1), (3, 5)] {
        maze.add_thing(Position::new(column, row), Thing::Flake);
    }
    maze
}

/// Adds all the guns, troopers and flakes that a maze may have.
fn cram(mut maze: Maze, gun: Thing, to_a_cell: usize) -> Maze {
    maze.settings.goal = GoalRule::Flakes;
    scatter(&mut maze, squads(), to_a_cell);
    scatter(&mut maze, repeat_n(gun, MAX_GUNS), to_a_cell);
    scatter(&mut maze, repeat_n(Thing::Flake, MAX_FLAKES), 3);
    maze
}

fn full_room() -> Maze {
    cram(room(7), Thing::GreatFortress, 1)
}

/// Three of a kind to a cell, in a room of mirrors.
fn heaps() -> Maze {
    let mut maze = cram(room(7), Thing::Fortress, 3);
    for (cell, side) in maze.positions().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
        if maze.neighbour(cell, side).is_none() {
            maze.set_edge(cell, side, Edge::Mirror);
        }
    }
    maze
}

fn full_toy_room() -> Maze {
    cram(with_toys(9, MAX_LINKED), Thing::Fortress, 2)
}

/// The largest maze, with every edge walled but those of a crammed room in the middle. Each cell
/// outside has a belt and a goal: a block of goals counts as reached once any of it is.
fn honeycomb(wall: Edge) -> Maze {
    const RINGS_OPEN: u8 = 3;
    let mut maze = cram(room(MAX_SIZE), Thing::Fortress, 3);
    let is_inside = |cell| ring_of(cell, MAX_SIZE) <= RINGS_OPEN;
    for cell in maze.positions().filter(|&cell| !is_inside(cell)) {
        Side::ALL.into_iter().for_each(|side| maze.set_edge(cell, side, wall));
        maze.add_thing(cell, Thing::Goal);
    }
    let middle = MAX_SIZE / 2;
    maze.set_edge(Position::new(middle, middle - RINGS_OPEN), Side::North, Edge::Open);
    lay_belts(&mut maze);
    maze
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heavy_maze_is_playable_and_the_crammed_ones_are_full() {
        for heavy in &HEAVY_MAZES {
            let maze = (heavy.build)();
            assert_eq!(maze.validate(), Ok(()), "{}", heavy.name);
            let census = maze.census();
            let counts = [census.guns, census.troopers, census.flakes];
            assert_eq!(counts == [MAX_GUNS, MAX_TROOPERS, MAX_FLAKES], heavy.is_crammed);
        }
        let toys = |maze: Maze| (maze.linked_edges().count(), maze.linked_floors().count());
        assert_eq!([toys(toy_room()), toys(full_toy_room())], [(32, 24), (32, 32)]);
    }
}
