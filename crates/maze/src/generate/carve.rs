//! The walls: rooms, winding corridors that join every cell, and short cuts that make loops.

use super::dice::Dice;
use crate::cell_set::CellSet;
use crate::model::MAX_CELLS;
use crate::{Distances, Edge, Maze, Position, Side};

const CELLS_FOR_A_ROOM: usize = 48;
const CELLS_FOR_A_LOOP: usize = 22;
/// A wall is opened only where the way round it is longer than this, so every loop is a real choice.
const SHORTEST_DETOUR: u16 = 6;
/// No opened wall saves more moves than this, or the way to the goal would become a straight line.
const LONGEST_SHORT_CUT: u16 = 7;

pub(super) type Rooms = heapless::Vec<Room, { MAX_CELLS / CELLS_FOR_A_ROOM }>;

/// A block of cells with no walls inside.
#[derive(Clone, Copy)]
pub(super) struct Room {
    first: Position,
    last: Position,
}

impl Room {
    pub fn contains(self, position: Position) -> bool {
        (self.first.column..=self.last.column).contains(&position.column)
            && (self.first.row..=self.last.row).contains(&position.row)
    }

    pub fn cells(self) -> impl Iterator<Item = Position> {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.column..=self.last.column).map(move |column| Position::new(column, row))
        })
    }

    /// Whether there is no space for a corridor between the two.
    fn crowds(self, other: Self) -> bool {
        let reaches =
            |a: Self, b: Self| a.first.column <= b.last.column + 1 && a.first.row <= b.last.row + 1;
        reaches(self, other) && reaches(other, self)
    }
}

/// Turns one bare room into a maze in which every cell can be reached.
pub(super) fn carve(maze: &mut Maze, start: Position, dice: &mut Dice) -> Rooms {
    let rooms = plan_rooms(maze, dice);
    for position in maze.positions() {
        maze.set_edge(position, Side::East, Edge::Wall);
        maze.set_edge(position, Side::South, Edge::Wall);
    }
    dig_corridors(maze, &rooms, dice);
    open_loops(maze, start, dice);
    rooms
}

fn cell_count(maze: &Maze) -> usize {
    usize::from(maze.width()) * usize::from(maze.height())
}

fn plan_rooms(maze: &Maze, dice: &mut Dice) -> Rooms {
    const TRIES_FOR_A_ROOM: usize = 8;
    let wanted = cell_count(maze) / CELLS_FOR_A_ROOM;
    let mut rooms = Rooms::new();
    for _ in 0..wanted * TRIES_FOR_A_ROOM {
        let first = dice.position(maze);
        let (across, down) = dice.pick(&[(1, 1), (2, 1), (1, 2), (2, 2), (2, 2), (3, 1), (1, 3)]);
        let room = Room { first, last: Position::new(first.column + across, first.row + down) };
        if rooms.len() < wanted
            && maze.contains(room.last)
            && !rooms.iter().any(|other| other.crowds(room))
        {
            rooms.extend([room]);
        }
    }
    rooms
}

/// Grows a tree, mostly from its newest cell, which gives long corridors, and now and then from an
/// old one, which gives forks. A room joins it whole.
fn dig_corridors(maze: &mut Maze, rooms: &Rooms, dice: &mut Dice) {
    const STEPS_FOR_A_FORK: u32 = 24;
    let mut dug = CellSet::default();
    let mut growing = heapless::Vec::<Position, MAX_CELLS>::new();
    let mut entered = Some(dice.position(maze));
    let mut heading = Side::North;
    loop {
        if let Some(cell) = entered.take() {
            let room = rooms
                .iter()
                .copied()
                .find(|room| room.contains(cell))
                .unwrap_or(Room { first: cell, last: cell });
            clear(maze, room);
            room.cells().for_each(|cell| dug.insert(cell));
            growing.extend(room.cells());
        }
        let Some(newest) = growing.len().checked_sub(1) else { return };
        if dice.one_in(STEPS_FOR_A_FORK) {
            growing.swap(newest, dice.below(newest as u32 + 1) as usize);
        }
        let here = growing[newest];
        // The heading is in the draw twice: straight runs are where shots are long and running is fast.
        let mut sides = [heading, Side::North, Side::East, Side::South, Side::West];
        dice.shuffle(&mut sides);
        let fresh =
            |side| Some((side, maze.neighbour(here, side).filter(|&next| !dug.contains(next))?));
        match sides.into_iter().find_map(fresh) {
            Some((side, next)) => {
                maze.set_edge(here, side, Edge::Open);
                (heading, entered) = (side, Some(next));
            }
            None => growing.truncate(newest),
        }
    }
}

fn clear(maze: &mut Maze, room: Room) {
    for cell in room.cells() {
        if cell.column < room.last.column {
            maze.set_edge(cell, Side::East, Edge::Open);
        }
        if cell.row < room.last.row {
            maze.set_edge(cell, Side::South, Edge::Open);
        }
    }
}

/// Opens walls between different branches of the tree, so there are other ways but no easy way.
fn open_loops(maze: &mut Maze, start: Position, dice: &mut Dice) {
    const TRIES_FOR_A_LOOP: usize = 40;
    const LEAST_STEPS_APART: u16 = 4;
    let depths = Distances::new(maze, [start]);
    let wanted = cell_count(maze) / CELLS_FOR_A_LOOP;
    let mut opened = heapless::Vec::<Position, { MAX_CELLS / CELLS_FOR_A_LOOP }>::new();
    for _ in 0..wanted * TRIES_FOR_A_LOOP {
        if opened.len() == wanted {
            break;
        }
        let (here, side) = (dice.position(maze), dice.pick(&Side::ALL));
        if maze.edge(here, side) == Edge::Wall
            && maze
                .neighbour(here, side)
                .is_some_and(|beyond| makes_a_good_loop(maze, &depths, [here, beyond]))
            && opened.iter().all(|other| other.steps_to(here) >= LEAST_STEPS_APART)
        {
            maze.set_edge(here, side, Edge::Open);
            opened.extend([here]);
        }
    }
}

/// Walks both cells back towards the start, the deeper one first, to see how soon their ways meet.
fn makes_a_good_loop(maze: &Maze, depths: &Distances, mut ends: [Position; 2]) -> bool {
    let depth = |cell| depths.moves(cell).unwrap_or(0);
    depth(ends[0]).abs_diff(depth(ends[1])) <= LONGEST_SHORT_CUT
        && (0..SHORTEST_DETOUR).all(|_| {
            let deeper = usize::from(depth(ends[1]) > depth(ends[0]));
            ends[deeper] = depths.next_step(maze, ends[deeper]).unwrap_or(ends[deeper]);
            ends[0] != ends[1]
        })
}
