//! Every state that one player can come to, and the ways between them.
//!
//! A state is a cell, and the links that have been opened for good. An edge that shuts again is passed
//! by one long move from the floor that opens it, if that can be made in time. Help from friends or
//! enemies is not counted on, so whatever way is found here can be gone by one player alone.

use std::collections::{BTreeMap, VecDeque};
use std::vec;
use std::vec::Vec;

use crate::{Maze, Position, Side, Traits};

/// The game's top speed in units a tick, and the side of a cell.
const TOP_SPEED: u32 = 30;
const CELL: u32 = 600;

/// A set of links, a bit for each.
type Links = u16;

/// A state's place among those found, of which the start is the first.
pub(crate) type State = usize;

/// How a state was come to: from which, and through which cells. None for the first.
type Step<'a> = Option<(State, &'a [Position])>;

pub(crate) struct Solver {
    cells: Vec<Position>,
    /// From each state: the state that a move ends in, and the cells that it passes before that.
    moves: Vec<Vec<(State, Vec<Position>)>>,
}

impl Solver {
    /// Explores from `start`. A run ends in any cell of which `ends` holds.
    pub fn new(maze: &Maze, start: Position, ends: impl Fn(Position) -> bool) -> Self {
        let timers: Vec<_> = maze
            .linked_floors()
            .map(|(cell, link)| (cell, 1 << link.index(), maze.ticks_open(cell)))
            .collect();
        let timer =
            |cell| timers.iter().find(|timer| timer.0 == cell).map(|timer| (timer.1, timer.2));
        let lasting = |cell| if let Some((link, None)) = timer(cell) { link } else { 0 };
        let key = |cell: Position, open: Links| (open, cell.row, cell.column);

        let (mut states, mut moves) = (vec![(start, lasting(start))], Vec::new());
        let mut found = BTreeMap::from([(key(start, lasting(start)), 0)]);
        while let Some(&(cell, open)) = states.get(moves.len()) {
            let mut ways: Vec<_> = exits(maze, cell, open).map(|(_, next)| vec![next]).collect();
            if let Some((link, Some(ticks))) = timer(cell) {
                ways.extend(dashes(maze, cell, (open, link), ticks.into(), &ends));
            }
            let end_of = |mut way: Vec<Position>| {
                let open = way.iter().fold(open, |open, &cell| open | lasting(cell));
                let cell = way.pop()?;
                let state = *found.entry(key(cell, open)).or_insert_with(|| {
                    states.push((cell, open));
                    states.len() - 1
                });
                Some((state, way))
            };
            moves.push(ways.into_iter().filter(|_| !ends(cell)).filter_map(end_of).collect());
        }
        Self { cells: states.into_iter().map(|(cell, _)| cell).collect(), moves }
    }

    pub fn cell(&self, state: State) -> Position {
        self.cells[state]
    }

    /// Whether some state is in that cell.
    pub fn reaches(&self, cell: Position) -> bool {
        self.cells.contains(&cell)
    }

    /// For each state, all the bits of `wants` of the cells that can still be reached from it.
    pub fn prospects(&self, wants: impl Fn(Position) -> u128) -> Vec<u128> {
        let mut sources = vec![Vec::new(); self.cells.len()];
        for (from, moves) in self.moves.iter().enumerate() {
            moves.iter().for_each(|&(to, _)| sources[to].push(from));
        }
        let mut prospects: Vec<_> = self.cells.iter().map(|&cell| wants(cell)).collect();
        let mut changed: VecDeque<_> = (0..prospects.len()).rev().collect();
        while let Some(to) = changed.pop_front() {
            for &from in &sources[to] {
                if prospects[to] & !prospects[from] != 0 {
                    prospects[from] |= prospects[to];
                    changed.push_back(from);
                }
            }
        }
        prospects
    }

    /// The nearest state that is `wanted`, by way of states that are `allowed`, and the cells that
    /// follow `from` on the way there.
    pub fn way(
        &self,
        from: State,
        allowed: impl Fn(State) -> bool,
        wanted: impl Fn(State) -> bool,
    ) -> Option<(State, Vec<Position>)> {
        // By length, since a dash is several moves long.
        let mut waiting = BTreeMap::from([((0, from), None)]);
        let mut came_by: Vec<Option<Step>> = vec![None; self.cells.len()];
        while let Some(((length, state), step)) = waiting.pop_first() {
            if came_by[state].is_some() || !allowed(state) {
                continue;
            }
            came_by[state] = Some(step);
            if wanted(state) {
                let (mut cells, mut at) = (Vec::new(), state);
                while let Some((before, passed)) = came_by[at].flatten() {
                    cells.extend([self.cells[at]].iter().chain(passed.iter().rev()));
                    at = before;
                }
                cells.reverse();
                return Some((state, cells));
            }
            for (next, passed) in &self.moves[state] {
                let step = Some((state, &passed[..]));
                waiting.entry((length + 1 + passed.len(), *next)).or_insert(step);
            }
        }
        None
    }
}

/// The sides by which a cell can be left while those links are open, and the cells beyond.
fn exits(maze: &Maze, cell: Position, open: Links) -> impl Iterator<Item = (Side, Position)> {
    let passes = move |&side: &Side| {
        let edge = maze.edge(cell, side);
        !edge.is(Traits::STOPS_WALKERS)
            || edge.link().is_some_and(|link| open >> link.index() & 1 != 0)
    };
    Side::ALL
        .into_iter()
        .filter(passes)
        .filter_map(move |side| Some((side, maze.neighbour(cell, side)?)))
}

/// The quickest way from `start` to each cell that lies just beyond an edge of `link` which can be
/// reached within `ticks`.
fn dashes(
    maze: &Maze,
    start: Position,
    (open, link): (Links, Links),
    ticks: u32,
    ends: impl Fn(Position) -> bool,
) -> Vec<Vec<Position>> {
    let (mut waiting, mut visited, mut dashes) = (vec![(0, Vec::new())], Vec::new(), Vec::new());
    while let Some(soonest) = (0..waiting.len()).min_by_key(|&index| waiting[index].0) {
        let (taken, way): (u32, Vec<Position>) = waiting.swap_remove(soonest);
        let cell = way.last().copied().unwrap_or(start);
        if taken > ticks || visited.contains(&cell) || ends(cell) {
            continue;
        }
        visited.push(cell);
        for (side, next) in exits(maze, cell, open | link) {
            let way = [&way[..], &[next]].concat();
            if !exits(maze, cell, open).any(|(other, _)| other == side) {
                dashes.push(way.clone());
            }
            waiting.push((taken + CELL / TOP_SPEED + delay(maze, next, side), way));
        }
    }
    dashes
}

/// The ticks that a moving floor adds for one who comes into `cell` heading that way.
pub(crate) fn delay(maze: &Maze, cell: Position, heading: Side) -> u32 {
    let floor = maze.cell(cell).floor;
    let speed = if floor.facing() == Some(heading) { 0 } else { u32::from(floor.row().speed) };
    CELL / (TOP_SPEED - speed) - CELL / TOP_SPEED
}
