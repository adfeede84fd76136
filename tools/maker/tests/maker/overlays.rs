//! Routes, ranges and lines.

use maker::{Line, Overlays, route_from, routes, summary, summary_and_routes};
use maze::{Kind, Maze, Position, Side};
use proptest::prelude::*;

use crate::{parse, seeded};

fn has_line(lines: &[Line], ends: [(f32, f32); 2]) -> bool {
    let is_near = |(found, wanted): (&(f32, f32), (f32, f32))| {
        (found.0 - wanted.0).hypot(found.1 - wanted.1) < 0.12
    };
    lines
        .iter()
        .any(|line| line.iter().zip(ends).all(is_near) || line.iter().rev().zip(ends).all(is_near))
}

#[test]
fn the_route_takes_in_what_a_shut_goal_demands_and_no_more() {
    let drawing = "o---o---o---o---o\n| F       S   G |\no---o---o   o---o\n| T             |\no---o---o---o---o";
    let moves = |goal| {
        route_from(&parse(&format!("goal: {goal}\n{drawing}")), Position::new(2, 0)).unwrap().len()
            - 1
    };
    assert_eq!(["open", "flakes", "guns"].map(moves), [1, 5, 5]);
    // The summary counts the dash, whichever route is drawn.
    for goal in ["open", "flakes", "guns"] {
        let maze = parse(&format!("goal: {goal}\n{drawing}"));
        assert_eq!(summary_and_routes(&maze), (summary(&maze), routes(&maze)), "{goal}");
    }
}

#[test]
fn a_route_breaks_at_a_looking_glass() {
    let maze = parse("o---o---o---o\n| S   P1|   |\no---o---o---o\n| G       P1|\no---o---o---o");
    assert_eq!(
        routes(&maze),
        [vec![(0.5, 0.5), (1.5, 0.5)], vec![(2.5, 1.5), (1.5, 1.5), (0.5, 1.5)]]
    );
}

#[test]
fn shots_and_beams_go_round_mirrors() {
    let room = |gun: &str| {
        parse(&format!(
            "o---o---o---o\n|{gun}      \\ |\no   o   o   o\n| S   G     |\no---o===o---o"
        ))
    };
    let (beams, bounces) = (Overlays::of(&room("E> ")).beams, Overlays::of(&room("U> ")).bounces);
    for lines in [beams, bounces] {
        assert!(
            has_line(&lines, [(0.5, 0.5), (2.5, 0.5)])
                && has_line(&lines, [(2.5, 0.5), (2.5, 2.0)]),
            "{lines:?}"
        );
    }
    let file = "o---o---o---o\n| S       G |\no   o   o   o\n|     T     !\no---o---o---o";
    let bounces = Overlays::of(&parse(file)).bounces;
    assert!(has_line(&bounces, [(1.5, 1.5), (2.92, 1.5)]), "{bounces:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_maze_however_faulty_has_overlays(marks in prop::collection::vec((0..64u8, any::<prop::sample::Index>()), 0..400)) {
        let (mut maze, kinds) = (Maze::new(8, 8).unwrap(), Vec::from_iter(Kind::all()));
        for (place, kind) in marks {
            let cell = Position::new(place % 8, place / 8);
            match *kind.get(&kinds) {
                Kind::Edge(edge) => maze.set_edge(cell, Side::ALL[usize::from(place) % 3], edge),
                Kind::Floor(floor) => drop(maze.set_floor(cell, floor)),
                Kind::Thing(thing) => drop(maze.add_thing(cell, thing)),
            }
        }
        let overlays = Overlays::of(&maze);
        let lines = [overlays.bounces, overlays.beams, routes(&maze)].concat();
        prop_assert!(lines.iter().flatten().all(|(x, y)| (0.0..=8.0).contains(x) && (0.0..=8.0).contains(y)));
    }
}
