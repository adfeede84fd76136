use flakehouse::game::modes::golden::DOUBLE_TICKS;
use flakehouse::game::{EventKind, Objective, Outcome, PlayerSet, Rule, World};
use joybus::Buttons;

use super::{at, attack, duel, run_out, walk};
use crate::{count, hold, idle, play, until};

/// The first player has just taken it, and stands in the middle.
fn taken() -> World {
    let mut world = duel(Rule::GoldenFlake, "| S   F           S |", "|         G         |");
    assert_eq!(world.objective(0), Objective::Seize(at(0, 0)));
    assert_eq!(world.goals_in(world.map().bounds()).count() + usize::from(world.flakes_total()), 0);
    assert_eq!(count(&walk(&mut world, 0, at(0, 0)), EventKind::GoldTaken), 1);
    world
}

#[test]
fn it_scores_a_point_a_second_and_two_at_the_end() {
    let mut world = taken();
    assert_eq!([0, 1].map(|it| world.objective(it)), [Objective::Flee, Objective::Chase(0)]);
    play(&mut world, 600, idle);
    assert_eq!([0, 1].map(|it| world.score_of(it)), [10, 0]);
    until(&mut world, |world| world.clock().left == DOUBLE_TICKS, idle);
    let before = world.score_of(0);
    run_out(&mut world);
    assert_eq!(world.score_of(0) - before, 40);
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b01) }));
}

#[test]
fn its_holder_can_swing_but_not_fire() {
    let events = play(&mut taken(), 20, hold(Buttons::A | Buttons::B | Buttons::Z));
    let kinds = [EventKind::PelletFired, EventKind::ShellLobbed, EventKind::SpoonSwung];
    assert_eq!(kinds.map(|kind| count(&events, kind)), [0, 0, 1]);
}

#[test]
fn a_hit_or_a_knock_looses_it_for_another_to_take() {
    for (button, stand) in [(Buttons::A, 800), (Buttons::Z, 260)] {
        let mut world = taken();
        walk(&mut world, 1, at(stand, 0));
        assert_eq!(count(&attack(&mut world, 1, 0, button), EventKind::GoldLost), 1);
        play(&mut world, 20, idle);
        let Objective::Seize(place) = world.objective(1) else { panic!("it is not loose") };
        let score = world.score_of(0);
        walk(&mut world, 1, place);
        play(&mut world, 120, idle);
        assert_eq!([0, 1].map(|it| world.score_of(it)), [score, 2]);
    }
}

#[test]
fn left_lying_it_goes_back_to_the_middle() {
    let mut world = taken();
    walk(&mut world, 0, at(-600, 600));
    walk(&mut world, 1, at(200, 600));
    attack(&mut world, 1, 0, Buttons::A);
    play(&mut world, 400, idle);
    assert!(matches!(world.objective(0), Objective::Seize(place) if place != at(0, 0)));
    play(&mut world, 100, idle);
    assert_eq!(world.objective(0), Objective::Seize(at(0, 0)));
}
