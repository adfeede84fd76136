//! Checkpoints, and golden flakes.

use flakehouse::game::{Angle, EventKind, Outcome, Setup, TICKS_PER_SECOND, World};

use crate::{corridor, idle, play, run, started, until};

#[test]
fn after_a_checkpoint_a_fall_costs_ten_seconds_and_not_the_game() {
    for (mark, outcome) in [("", Some(Outcome::OutOfHearts)), ("K", None)] {
        let mut world = started(&corridor("", &["S", mark, "", "", "T"]), Setup::SOLO);
        let by_the_turret =
            |world: &World, seat| match world.map().grid_at(world.players()[0].position).column {
                ..4 => run(Angle::EAST)(world, seat),
                _ => idle(world, seat),
            };
        until(&mut world, |world| !world.players()[0].is_playing(), by_the_turret);
        let left = world.clock().left;
        let events = play(&mut world, 59, idle);
        assert_eq!(world.outcome(), outcome);
        if outcome.is_none() {
            let player = &world.players()[0];
            assert!(events.contains(&EventKind::PlayerReturned) && player.hearts == 3);
            assert_eq!(world.map().grid_at(player.position).column, 1);
            assert_eq!(left - world.clock().left, 59 + 10 * TICKS_PER_SECOND);
        }
    }
}

#[test]
fn a_golden_flake_is_taken_once_and_keeps_no_goal_shut() {
    let mut world = started(&corridor("goal: flakes", &["S", "F", "", "*", ""]), Setup::SOLO);
    play(&mut world, 30, run(Angle::EAST));
    assert!(world.goal().shut.is_none() && world.toys().golden_flakes.found == 0);
    play(&mut world, 60, run(Angle::EAST));
    play(&mut world, 60, run(Angle::WEST));
    assert_eq!((world.toys().golden_flakes.found, world.players()[0].flakes), (1, 1));
}
