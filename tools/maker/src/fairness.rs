//! Whether an arena's starts are as good as one another.

use maze::{Maze, Modes, Position, Thing};

use crate::count;

/// Starts this near the first are a party's, which sets out together.
const TOGETHER: u16 = 3;

/// Each start of a maze that can be played, with the moves that one player takes from it to a goal.
pub fn start_distances(maze: &Maze) -> Vec<(Position, Option<u16>)> {
    let moves = |start| maze.dash_from(start).map(|dash| dash.cells.len() as u16 - 1);
    maze.places_of(Thing::Start).map(|start| (start, moves(start))).collect()
}

/// Whether it names versus among its modes, or names none and has starts that stand apart.
fn is_arena(maze: &Maze) -> bool {
    let starts: Vec<_> = maze.places_of(Thing::Start).collect();
    match maze.settings.modes {
        _ if starts.len() < 2 => false,
        modes if modes.is_all() => starts.iter().any(|start| start.steps_to(starts[0]) >= TOGETHER),
        modes => modes.contains(Modes::VERSUS),
    }
}

/// The start that is furthest from a goal, and why that is unfair: by two moves or more, and over a tenth.
pub(crate) fn unfair_start(maze: &Maze) -> Option<(Position, String)> {
    let starts = is_arena(maze).then(|| start_distances(maze))?;
    let reaching = || starts.iter().filter_map(|&(start, moves)| Some((moves?, start)));
    let ((least, _), (most, start)) = (reaching().min()?, reaching().max()?);
    let cause = format!(
        "the starts are unfair in versus: this one is {} from a goal, and another {least}. Move one, or write \"modes: solo, co-op\"",
        count(most.into(), "move")
    );
    (most - least >= 2 && (most - least) * 10 > least).then_some((start, cause))
}
