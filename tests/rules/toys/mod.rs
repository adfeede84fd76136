//! The toys, each in a file, and what holds for all of them.

mod armoured_turret;
mod beams;
mod chargers;
mod checkpoints;
mod conveyors;
mod doors;
mod flake_time;
mod glasses;
mod hedges;
mod pepper_mill;
mod reflection;
mod shielded_turret;
mod spoon;
mod springs;
mod sweeper;
mod wafers;
mod waffle_iron;

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Mode, Outcome, Setup, World};
use maze::{Edge, Floor, Kind, Maze, Side};
use pilot::{Brief, Crew};

const MAKING_MAZES: &str = include_str!("../../../docs/making-mazes.md");

/// What `check` says of a file: its warnings, or its fault.
fn remarks(file: &str) -> Vec<String> {
    match maze::text::read(file.as_bytes(), "test") {
        Ok(reading) => reading.warnings.iter().map(ToString::to_string).collect(),
        Err(fault) => vec![fault.to_string()],
    }
}

/// As `flakehouse play --bot` does, it leaves a maze with toys to the pilot.
#[track_caller]
fn assert_bots_clear(maze: &Maze) {
    for setup in [Setup::SOLO, Setup::new(Mode::Coop, 2), Setup::new(Mode::Coop, 4)] {
        let mut world = World::new(maze, setup);
        if maze.to_bytes()[0] == 1 {
            Team::new(Style::Collector, 0).play(&mut world);
        } else {
            Crew::new(Brief { collects: true, ..Brief::PERFECT }).play(&mut world);
        }
        let (found, drawn) = ((world.outcome(), world.flakes_left()), maze::text::write(maze));
        assert_eq!(found, (Some(Outcome::Cleared), 0), "{} players in\n{drawn}", setup.players);
    }
}

#[test]
fn every_maze_of_the_manual_is_clean_comes_back_from_text_and_rom_and_can_be_cleared() {
    let pages = [MAKING_MAZES, include_str!("../../../docs/toys.md")].concat();
    for file in pages.split("```maze\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        assert_eq!(remarks(file), [""; 0], "{file}");
        let maze = maze::text::parse(file.as_bytes(), "test").unwrap();
        assert_eq!(maze::text::parse(maze::text::write(&maze).as_bytes(), "").unwrap(), maze);
        assert_eq!(Maze::from_bytes(&maze.to_bytes()).as_ref(), Ok(&maze));
        assert_bots_clear(&maze);
    }
}

#[test]
fn the_manual_s_table_has_every_kind_s_name_and_mark() {
    let table = MAKING_MAZES.to_lowercase().replace("\\|", "|");
    for kind in Kind::all().filter(|kind| kind.parts().1.byte() <= 1) {
        let (name, mark) = (kind.parts().0.name, maze::text::mark_of(kind).to_lowercase());
        let is_its_row = |line: &str| line.contains(name) && line.contains(&format!("`{mark}`"));
        assert!(mark.trim().is_empty() || table.lines().any(is_its_row), "{name}, `{mark}`");
    }
}

#[test]
fn no_two_kinds_in_a_cell_or_on_an_edge_share_a_mark() {
    let marks = Kind::all()
        .map(|kind| (matches!(kind, Kind::Edge(_)), maze::text::mark_of(kind).to_lowercase()));
    assert_eq!(std::collections::BTreeSet::from_iter(marks).len(), Kind::all().count());
}

#[test]
fn the_toy_boxes_that_other_tests_play_hold_every_kind_of_edge_and_floor() {
    let mazes: Vec<_> = (0..12).map(scenarios::toy_box).collect();
    let cells = || mazes.iter().flat_map(|maze| maze.positions().map(move |cell| (maze, cell)));
    assert!(Floor::all().all(|floor| cells().any(|(maze, cell)| maze.cell(cell).floor == floor)));
    assert!(
        Edge::all().all(|edge| cells().any(|(maze, cell)| maze.edge(cell, Side::East) == edge))
    );
}
