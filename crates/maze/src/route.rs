//! Fewest moves between cells, by flooding the maze.

use crate::model::{MAX_CELLS, slot};
use crate::{MAX_SIZE, Maze, Position, Thing};

const UNREACHED: u16 = u16::MAX;

/// Each cell's fewest moves to the nearest of some source cells. 2 KiB.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    moves: [u16; MAX_CELLS],
}

impl Distances {
    /// No source, so no cell is reached.
    pub const EMPTY: Self = Self { moves: [UNREACHED; MAX_CELLS] };

    /// Floods the maze from the sources, visiting each cell once.
    pub fn new(maze: &Maze, sources: impl IntoIterator<Item = Position>) -> Self {
        Self::flood(maze, sources, |here| maze.exits(here))
    }

    /// The same, where `moves_from` says which cells are one move away.
    pub(crate) fn flood<Moves: Iterator<Item = Position>>(
        maze: &Maze,
        sources: impl IntoIterator<Item = Position>,
        moves_from: impl Fn(Position) -> Moves,
    ) -> Self {
        let mut distances = Self::EMPTY;
        let mut queue = [Position::default(); MAX_CELLS];
        let mut queued = 0;
        for source in sources {
            if maze.contains(source) && distances.reach(source, 0) {
                queue[queued] = source;
                queued += 1;
            }
        }
        let mut visited = 0;
        while visited < queued {
            let here = queue[visited];
            visited += 1;
            for next in moves_from(here) {
                if distances.reach(next, distances.moves[slot(here)] + 1) {
                    queue[queued] = next;
                    queued += 1;
                }
            }
        }
        distances
    }

    fn reach(&mut self, position: Position, moves: u16) -> bool {
        let known = &mut self.moves[slot(position)];
        let first = *known == UNREACHED;
        if first {
            *known = moves;
        }
        first
    }

    /// The fewest moves from there to a source, if there is a way.
    pub fn moves(&self, position: Position) -> Option<u16> {
        let inside = position.column < MAX_SIZE && position.row < MAX_SIZE;
        inside.then(|| self.moves[slot(position)]).filter(|&moves| moves != UNREACHED)
    }

    /// The next cell on a shortest way to a source; none at a source or where there is no way.
    pub fn next_step(&self, maze: &Maze, position: Position) -> Option<Position> {
        let nearer = self.moves(position)?.checked_sub(1)?;
        maze.exits(position).find(|&next| self.moves(next) == Some(nearer))
    }

    /// A shortest way from there to a source, both ends included; empty where there is no way.
    pub fn route<'a>(
        &'a self,
        maze: &'a Maze,
        from: Position,
    ) -> impl Iterator<Item = Position> + 'a {
        core::iter::successors(self.moves(from).map(|_| from), |&here| self.next_step(maze, here))
    }
}

impl Maze {
    /// Each cell's fewest moves to a goal.
    pub fn distances_to_goal(&self) -> Distances {
        Distances::new(self, self.places_of(Thing::Goal))
    }

    /// The fewest moves from the first start to a goal, if there is a way.
    pub fn fewest_moves(&self) -> Option<u16> {
        self.distances_to_goal().moves(self.places_of(Thing::Start).next()?)
    }
}
