//! `flakehouse play`, and the promise that whatever `check` accepts the game plays.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Mode, Setup, World};
use maze::{Aim, Edge, GoalRule, Maze, Position, Side, Thing, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Folder, RING};

#[test]
fn the_bot_reports_a_clear() {
    let report = Folder::new().run("play ring.txt --bot").succeeds();
    assert!(report.starts_with("ring.txt: cleared in 0:0"), "{report}");
    assert!(
        report.ends_with(" of 1:01, 1 of 1 flake eaten, 0 of 0 guns destroyed, 0 hits taken\n"),
        "{report}"
    );
}

#[test]
fn the_bot_reports_a_loss() {
    let folder = Folder::new();
    folder.run("new --size 20 --seed 1 --difficulty 0 -o far.txt").succeeds();
    let mut maze = text::read_file(&folder.path("far.txt")).unwrap().maze;
    maze.settings.time = Some(2);
    folder.write("far.txt", text::write(&maze));
    let run = folder.run("play far.txt --bot");
    assert!(run.output.starts_with("far.txt: out of time after 0:02.0, in zone "), "{run:?}");
    run.fails_saying("did not clear");
}

#[test]
fn a_bad_maze_or_rom_is_named() {
    let folder = Folder::new();
    folder.write("bad.txt", RING.replace('S', " "));
    folder.run("play bad.txt --rom game.z64").fails_saying("bad.txt:2:1: no start");
    folder.run("play ring.txt --rom bad.txt").fails_saying("not a Nintendo 64 ROM");
    folder.run("play ring.txt --bot --rom absent.z64").fails_saying("absent.z64");
}

/// Mazes that no designer would make: any walls, and any marks heaped in any cells, up to the limits.
fn wild_maze() -> impl Strategy<Value = Maze> {
    let size = || prop_oneof![3 => 2..6u8, 1 => 2..=32u8];
    let marks = vec![
        Thing::Start,
        Thing::Goal,
        Thing::Flake,
        Thing::Turret,
        Thing::Fortress,
        Thing::GreatFortress,
        Thing::Troopers(9),
        Thing::Troopers(1),
    ];
    let change = (
        any::<(u8, u8)>(),
        0..4usize,
        any::<bool>(),
        prop::option::of(prop::sample::select(marks)),
    );
    (size(), size(), 0..3usize, 0..2usize, prop::collection::vec(change, 0..200)).prop_map(
        |(width, height, goal, aim, changes)| {
            let mut maze = Maze::new(width, height).unwrap();
            (maze.settings.goal, maze.settings.aim) = (GoalRule::ALL[goal], Aim::ALL[aim]);
            maze.add_thing(Position::new(0, 0), Thing::Start);
            maze.add_thing(Position::new(width - 1, height - 1), Thing::Goal);
            for ((column, row), side, mirror, mark) in changes {
                let (position, mut changed) =
                    (Position::new(column % width, row % height), maze.clone());
                match mark {
                    Some(mark) => _ = changed.add_thing(position, mark),
                    None => changed.set_edge(
                        position,
                        Side::ALL[side],
                        if mirror { Edge::Mirror } else { Edge::Wall },
                    ),
                }
                if changed.validate().is_ok() {
                    maze = changed;
                }
            }
            maze
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_check_accepts_the_game_holds_whole_and_plays(wild in wild_maze()) {
        let accepted = text::parse(text::write(&wild).as_bytes(), "wild").unwrap();
        let maze = Maze::from_bytes(&accepted.to_bytes()).unwrap();
        prop_assert_eq!(&maze, &accepted);
        let census = maze.census();
        for setup in [Setup::SOLO, Setup::new(Mode::Coop, 3), Setup::new(Mode::Versus, 4)] {
            let mut world = Box::new(World::new(&maze, setup));
            let held = (usize::from(world.flakes_total()), world.guns().len(), world.troopers().len());
            prop_assert_eq!(held, (census.flakes, census.guns, census.troopers));
            let mut team = Team::new(Style::Collector, 1);
            for _ in 0..400 {
                let pads = team.pads(&world);
                world.tick(&pads);
                prop_assert!(world.players().iter().all(|player| world.map().bounds().contains(player.position)));
            }
        }
    }
}
