//! The way that a player takes through a maze.

use maze::{GoalRule, Maze, Position, Thing};

use crate::Line;
use crate::overlays::centre;
use crate::words::summary_with;

/// The way from each start that has one. It is broken where it goes through a looking glass.
pub fn routes(maze: &Maze) -> Vec<Line> {
    lines_through(maze, maze.places_of(Thing::Start).filter_map(|start| route_from(maze, start)))
}

/// The [`summary`](crate::summary) and [`routes`] of a maze that can be played. Where the first route is the dash that
/// the summary counts, it is solved once.
pub fn summary_and_routes(maze: &Maze) -> (String, Vec<Line>) {
    let ways: Vec<_> = maze.places_of(Thing::Start).map(|start| route_from(maze, start)).collect();
    let moves = match ways.first() {
        Some(Some(dash)) if !maze.starts_shut() => dash.len() - 1,
        _ => maze.moves_to_goal(),
    };
    (summary_with(maze, moves), lines_through(maze, ways.into_iter().flatten()))
}

fn lines_through(maze: &Maze, ways: impl Iterator<Item = Vec<Position>>) -> Vec<Line> {
    let glasses = maze.glasses();
    let mut lines = Vec::new();
    for cells in ways {
        let mut line = vec![centre(cells[0])];
        for step in cells.windows(2) {
            let entered = glasses.beyond(step[1]).filter(|glass| glass.steps_to(step[0]) <= 1);
            if let Some(glass) = entered {
                line.push(centre(glass));
                lines.push(std::mem::take(&mut line));
            }
            line.push(centre(step[1]));
        }
        lines.push(line);
    }
    lines
}

/// Each cell from a start to a goal. That of the first start takes in all that a shut goal waits for. In a faulty
/// maze it is the shortest way with every door open.
pub fn route_from(maze: &Maze, start: Position) -> Option<Vec<Position>> {
    if maze.validate().is_err() {
        let cells: Vec<_> = maze.distances_to_goal().route(maze, start).collect();
        return (!cells.is_empty()).then_some(cells);
    }
    let opens_goal = maze.places_of(Thing::Start).next() == Some(start) && maze.starts_shut();
    let whole = match maze.settings.goal {
        GoalRule::Flakes if opens_goal => maze.whole_run(),
        GoalRule::Guns if opens_goal => without_flakes(maze).whole_run(),
        _ => None,
    };
    whole.or_else(|| maze.dash_from(start)).map(|run| run.cells)
}

fn without_flakes(maze: &Maze) -> Maze {
    let mut copy = Maze::new(maze.width(), maze.height()).expect("it is a maze's size");
    copy.settings.clone_from(&maze.settings);
    maze.edges().places().for_each(|(cell, side)| copy.set_edge(cell, side, maze.edge(cell, side)));
    for cell in maze.positions() {
        copy.set_floor(cell, maze.cell(cell).floor);
    }
    for (cell, thing) in maze.things().filter(|&(_, thing)| thing != Thing::Flake) {
        copy.add_thing(cell, thing);
    }
    copy
}
