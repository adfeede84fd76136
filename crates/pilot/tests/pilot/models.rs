//! What the two models know, and how long they take.

use flakehouse::game::{Outcome, Setup, TICKS_PER_SECOND, World};
use flakehouse::stages::CAMPAIGN;
use maze::{Maze, Position, Thing};
use pilot::{Brief, Crew, Senses};

use crate::played;

/// The figures that the models were fixed by. A new skill must leave them alone.
#[test]
fn the_models_take_as_long_over_the_classic_tour_as_when_they_were_fixed() {
    const RUNS: u32 = 4;
    for (senses, expected) in [(Senses::COMPETENT, 580), (Senses::SLOPPY, 730)] {
        let mut seconds = 0;
        for stage in &CAMPAIGN[..15] {
            let games =
                (0..4 * RUNS).map(|seed| played(&stage.maze(), Brief::new(senses, seed), 1));
            let wins = games.filter(|world| world.outcome() == Some(Outcome::Cleared));
            let ticks: Vec<_> =
                wins.take(RUNS as usize).map(|world| world.clock().played).collect();
            assert_eq!(
                ticks.len(),
                RUNS as usize,
                "{} is too hard for the {} model",
                stage.name,
                senses.name
            );
            seconds += ticks.iter().sum::<u32>() / RUNS / TICKS_PER_SECOND;
        }
        assert!(seconds.abs_diff(expected) * 100 <= expected * 6, "{}: {seconds} s", senses.name);
    }
}

#[test]
fn a_model_cannot_tell_two_mazes_apart_until_it_is_shown_the_difference() {
    let first_second = |senses, goal| {
        let mut maze = Maze::new(21, 2).unwrap();
        maze.add_thing(Position::new(10, 0), Thing::Start);
        maze.add_thing(Position::new(goal, 0), Thing::Goal);
        let mut world = Box::new(World::new(&maze, Setup::SOLO));
        let pads = Crew::new(Brief::new(senses, 1)).play(&mut world);
        assert_eq!(world.outcome(), Some(Outcome::Cleared));
        pads[..150].to_vec()
    };
    for senses in Senses::ALL {
        assert_eq!(
            first_second(senses, 0) != first_second(senses, 20),
            senses.knows_all,
            "{}",
            senses.name
        );
    }
}

#[test]
fn one_seed_gives_one_game_and_another_gives_another() {
    let hash = |seed| {
        let mut world = Box::new(World::new(&CAMPAIGN[3].maze(), Setup::SOLO));
        Crew::new(Brief::new(Senses::SLOPPY, seed)).play(&mut world);
        world.hash()
    };
    assert!(hash(1) == hash(1) && hash(1) != hash(2));
}

#[test]
fn a_second_attempt_remembers_the_maze() {
    let (maze, mut crew) = (CAMPAIGN[4].maze(), Crew::new(Brief::new(Senses::COMPETENT, 0)));
    crew.play(&mut World::new(&maze, Setup::SOLO));
    let mut again = crew.again();
    again.play(&mut World::new(&maze, Setup::SOLO));
    assert!(crew.trace.spent["exploring"] > 0 && !again.trace.spent.contains_key("exploring"));
}
