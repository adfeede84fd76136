//! The clock, the goal, and how games end.

use flakehouse::bot::{Style, Team, stick_toward};
use flakehouse::game::EventKind::*;
use flakehouse::game::goal::Shut;
use flakehouse::game::modes::GOAL_BONUS;
use flakehouse::game::player::RETURN_TICKS;
use flakehouse::game::{
    Angle, Mode, Outcome, PlayerSet, PlayerStatus, Setup, TICKS_PER_SECOND, World,
};
use joybus::Buttons;

use crate::{corridor, count, hold, idle, play, run, started, until};

#[test]
fn the_clock_waits_for_the_ready_count_then_hurries_and_runs_out() {
    let mut world = World::new(&flakehouse::stages::CAMPAIGN[0].maze(), Setup::SOLO);
    let start = world.players()[0].position;
    assert_eq!(play(&mut world, 90, hold(Buttons::UP | Buttons::A)), [Ready, Ready, Ready, Go]);
    assert_eq!((world.players()[0].position, world.clock().seconds_left()), (start, 61));
    assert_eq!(play(&mut world, 41 * 60 - 1, idle), []);
    assert_eq!(play(&mut world, 1, idle), [Hurry]);
    assert_eq!(play(&mut world, 20 * 60 - 1, idle), [ClockTick; 10]);
    assert_eq!(
        (play(&mut world, 1, idle), world.outcome()),
        (vec![GameOver], Some(Outcome::OutOfTime))
    );
}

#[test]
fn three_hits_end_a_solo_game() {
    let mut world = started(&corridor("", &["T", "", "S"]), Setup::SOLO);
    let events = play(&mut world, 900, run(Angle::WEST));
    assert_eq!(
        [PlayerHit, PlayerFell, PlayerReturned, GameOver].map(|kind| count(&events, kind)),
        [3, 1, 0, 1]
    );
    assert_eq!(world.outcome(), Some(Outcome::OutOfHearts));
}

#[test]
fn a_shut_goal_refuses_until_its_rule_is_met() {
    for (rule, mark, shut) in [("flakes", "F", Shut::Flakes(1)), ("guns", "T", Shut::Guns(1))] {
        let mut world =
            started(&corridor(&format!("goal: {rule}"), &["S", "G", "", "", mark]), Setup::SOLO);
        assert_eq!(world.goal().shut, Some(shut));
        assert_eq!(count(&play(&mut world, 40, run(Angle::EAST)), GoalRefused), 1);
        assert_eq!(world.outcome(), None);
        Team::new(Style::Racer, 0).play(&mut world);
        assert_eq!((world.goal().shut, world.outcome()), (None, Some(Outcome::Cleared)));
    }
}

#[test]
fn players_take_the_starts_in_reading_order_and_share_when_there_are_too_few() {
    let world = started(&corridor("", &["", "S", "", "S"]), Setup::new(Mode::Coop, 3));
    let columns: Vec<u8> =
        world.players().iter().map(|player| world.map().grid_at(player.position).column).collect();
    assert_eq!(columns, [1, 3, 1]);
    assert!((world.players()[0].position - world.players()[2].position).length() > 200);
}

#[test]
fn co_op_is_cleared_only_when_all_reach_the_goal() {
    let mut world = started(&corridor("", &["S", "S", "G", ""]), Setup::new(Mode::Coop, 2));
    play(&mut world, 60, run(Angle::EAST));
    assert!(
        matches!(world.players()[0].status, PlayerStatus::Finished { .. }) && world.is_running()
    );
    Team::new(Style::Racer, 0).play(&mut world);
    assert_eq!(world.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_fallen_friend_returns_beside_another_at_a_cost_in_time() {
    let mut world = started(&corridor("", &["T", "", "S", "", "", "S"]), Setup::new(Mode::Coop, 2));
    until(&mut world, |world| !world.players()[0].is_playing(), run(Angle::WEST));
    let (left, ticks) = (world.clock().left, u32::from(RETURN_TICKS));
    assert_eq!(count(&play(&mut world, ticks, idle), PlayerReturned), 1);
    assert_eq!(world.clock().left, left - ticks - 10 * TICKS_PER_SECOND);
    assert_eq!(world.players()[0].hearts, 3);
    assert!((world.players()[0].position - world.players()[1].position).length() < 100);
}

#[test]
fn a_fallen_player_returns_beside_a_friend_who_has_reached_the_goal() {
    let file = corridor("", &["T", "", "S", "", "S", "G"]);
    let mut world = started(&file, Setup::new(Mode::Coop, 2));
    let apart = |world: &World, seat| {
        stick_toward(world, seat, if seat == 0 { Angle::WEST } else { Angle::EAST }, 80)
    };
    until(&mut world, |world| !world.players()[0].is_playing(), apart);
    assert!(matches!(world.players()[1].status, PlayerStatus::Finished { .. }));
    play(&mut world, RETURN_TICKS.into(), idle);
    assert!((world.players()[0].position - world.players()[1].position).length() < 100);
}

#[test]
fn a_fallen_player_never_returns_beside_a_friend_who_is_walled_off() {
    let file = "goal: flakes
o---o---o---o---o---o
| T       S   F   G |
o---o---o---o---o---o
| S               G |
o---o---o---o---o---o";
    let mut world = started(file, Setup::new(Mode::Coop, 2));
    let start = world.players()[0].position;
    until(&mut world, |world| !world.players()[0].is_playing(), run(Angle::WEST));
    play(&mut world, RETURN_TICKS.into(), idle);
    assert_eq!(world.players()[0].position, start);
    Team::new(Style::Racer, 0).play(&mut world);
    assert_eq!(world.outcome(), Some(Outcome::Cleared));
}

#[test]
fn versus_without_flakes_is_a_race_and_a_time_out_a_draw() {
    let file = corridor("time: 5", &["S", "S", "G"]);
    let (mut race, mut stalemate) =
        (started(&file, Setup::new(Mode::Versus, 2)), started(&file, Setup::new(Mode::Versus, 2)));
    play(&mut race, 60, run(Angle::EAST));
    assert_eq!(race.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b01) }));
    assert_eq!((race.players()[0].score(), race.place_of(1)), (GOAL_BONUS, 1));
    play(&mut stalemate, 300, idle);
    assert_eq!(stalemate.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b11) }));
}

#[test]
fn in_versus_a_hit_spills_flakes_that_anyone_may_eat() {
    let mut world =
        started(&corridor("", &["S", "SF", "FFF", "F", ""]), Setup::new(Mode::Versus, 2));
    let mut bots = Team::new(Style::Collector, 0);
    while world.flakes_left() > 0 && world.is_running() {
        let pad = bots.pads(&world)[1];
        play(&mut world, 1, |_, seat| {
            if seat == 1 {
                joybus::Pad { buttons: Buttons::empty(), ..pad }
            } else {
                Default::default()
            }
        });
    }
    assert_eq!(world.players()[1].flakes, 5);
    while world.players()[1].hits_taken == 0 && world.is_running() {
        play(&mut world, 1, |world, seat| {
            let way = Angle::along(world.players()[1].position - world.players()[0].position);
            if seat == 0 {
                joybus::Pad { buttons: Buttons::A, ..run(way)(world, 0) }
            } else {
                Default::default()
            }
        });
    }
    let lying = |world: &World| world.flakes_in(world.map().bounds()).count();
    assert_eq!((world.players()[1].flakes, lying(&world)), (2, 3));
    play(&mut world, 40, idle);
    for _ in 0..300 {
        play(&mut world, 1, |world, seat| match world.flakes_in(world.map().bounds()).next() {
            Some(flake) => {
                run(Angle::along(flake.position - world.players()[0].position))(world, seat)
            }
            None => Default::default(),
        });
    }
    assert!(world.players()[0].flakes > 0 && lying(&world) == 0);
    assert_eq!(world.players()[0].flakes + world.players()[1].flakes, 5);
}
