//! What every generated maze promises.

use maze::{Distances, MAX_DIFFICULTY, Maze, Snag, Thing, generate, text};
use proptest::prelude::*;

use crate::{parse, seeded};

#[test]
fn a_seed_gives_the_maze_that_it_gave_when_released() {
    assert_eq!(text::write(&generate(16, 12, 1998, 9)), include_str!("../fixtures/seed-1998.txt"));
}

#[test]
fn arguments_are_brought_within_their_limits() {
    assert_eq!(generate(0, 255, 7, 255), generate(2, 32, 7, MAX_DIFFICULTY));
}

#[test]
fn harder_means_more_enemies() {
    let enemies = |difficulty| {
        let censuses = (0..20).map(|seed| generate(16, 16, seed, difficulty).census());
        censuses.fold((0, 0), |(guns, troopers), census| {
            (guns + census.guns, troopers + census.troopers)
        })
    };
    let totals = [0, 2, 4, 7, 10].map(enemies);
    assert_eq!(totals[0], (0, 0));
    assert!(
        totals.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1),
        "{totals:?}"
    );
}

#[test]
fn a_standard_maze_has_loops_dead_ends_and_a_long_way() {
    for seed in 0..200 {
        let maze = generate(10, 10, seed, 3);
        let exits = || maze.positions().map(|cell| maze.exits(cell).count());
        assert!(exits().sum::<usize>() / 2 >= 100 + 2, "seed {seed} has too few loops");
        assert!(
            exits().filter(|&count| count == 1).count() >= 3,
            "seed {seed} has too few dead ends"
        );
        assert!(maze.fewest_moves() >= Some(16), "seed {seed} is too short");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_maze_is_playable_whole_safe_and_fair(width in 2..=32u8, height in 2..=32u8, seed: u32, difficulty in 0..=MAX_DIFFICULTY) {
        let maze = generate(width, height, seed, difficulty);
        prop_assert_eq!((maze.width(), maze.height(), maze.validate()), (width, height, Ok(())));
        prop_assert_eq!(Maze::from_bytes(&maze.to_bytes()), Ok(maze.clone()));
        prop_assert_eq!(parse(&text::write(&maze)), Ok(maze.clone()));

        let start = maze.places_of(Thing::Start).next().unwrap();
        let distances = Distances::new(&maze, [start]);
        prop_assert!(maze.positions().all(|cell| distances.moves(cell).is_some()));
        let mut enemies = maze.things().filter(|(_, thing)| thing.is(maze::Traits::GUN) || matches!(thing, Thing::Troopers(_)));
        prop_assert!(enemies.all(|(cell, _)| start.steps_to(cell) >= 4));
        // A few seeds put a flake beyond the goal, and what a seed gives cannot change.
        prop_assert!(maze.snags().iter().all(|snag| matches!(snag, Snag::FlakePastGoal(_))));
        prop_assert!(maze.census().flakes > 0);
        prop_assert!(maze.fewest_moves().unwrap() / 3 < maze.settings.par.unwrap());
        prop_assert!(maze.settings.par < maze.settings.time);
    }
}
