use flakehouse::bot::stick_toward;
use flakehouse::game::modes::haunt::SPIT_TICKS;
use flakehouse::game::player::Cause;
use flakehouse::game::{Angle, EventKind, Handicap, Objective, Outcome, PlayerSet, Rule};
use flakehouse::game::{Setup, Verdict, World};
use joybus::Buttons;

use super::{at, attack, duel, only, pressing, room, run_out, walk};
use crate::{count, idle, play, started, until};

/// A shot east along the top row is turned south, down the middle column.
const TOP: &str = "| S       \\       S |";
const MIDDLE: &str = "| /       G       S |";

fn hearts(world: &World) -> Vec<u8> {
    world.players().iter().map(|player| player.hearts).collect()
}

/// The first player fires into the mirror of the top row.
fn bank(world: &mut World) {
    play(world, 8, |world, seat| {
        stick_toward(world, seat, Angle::EAST, if seat == 0 { 12 } else { 0 })
    });
    play(world, 1, only(0, pressing(Buttons::A)));
    play(world, 110, idle);
}

/// The first player stands where `bank` reaches its mirror, and the second in the lane beyond it.
fn line_up(world: &mut World) {
    walk(world, 0, at(-700, -1200));
    walk(world, 1, at(0, -500));
}

#[test]
fn a_straight_shot_or_a_shell_only_pushes() {
    for (button, event) in
        [(Buttons::A, EventKind::PelletGlanced), (Buttons::B, EventKind::PlayerShoved)]
    {
        let mut world = duel(Rule::Ricochet, TOP, MIDDLE);
        walk(&mut world, 0, at(0, 600));
        walk(&mut world, 1, at(600, 600));
        assert_eq!(count(&attack(&mut world, 0, 1, button), event), 1);
        assert_eq!(hearts(&world), [5, 5]);
    }
}

#[test]
fn a_bounced_shot_harms_and_says_whose_it_was() {
    let mut world = duel(Rule::Ricochet, TOP, MIDDLE);
    line_up(&mut world);
    bank(&mut world);
    let blow = world.players()[1].blow.unwrap();
    assert_eq!((hearts(&world), blow.cause, blow.by), (vec![5, 4], Cause::Bounce, Some(0)));
    assert_eq!(world.standings().leaders(), PlayerSet(0b01));
}

#[test]
fn a_straight_shot_can_be_swatted_back_to_harm() {
    let mut world = duel(Rule::Ricochet, TOP, MIDDLE);
    walk(&mut world, 0, at(-300, 600));
    walk(&mut world, 1, at(600, 600));
    let facing = [Angle::EAST, Angle::WEST];
    play(&mut world, 8, |world, seat| stick_toward(world, seat, facing[seat], 12));
    play(&mut world, 1, only(0, pressing(Buttons::A)));
    play(&mut world, 6, idle);
    play(&mut world, 50, only(1, pressing(Buttons::Z)));
    assert_eq!((hearts(&world), world.players()[0].blow.unwrap().cause), (vec![4, 5], Cause::Swat));
}

/// The second of that many players has just lost its last heart.
fn second_fallen(players: u8) -> World {
    let mut setup = Setup::versus(Rule::Ricochet, players);
    setup.terms.handicaps[1] = Handicap::new(-2);
    let mut world = started(&room(TOP, MIDDLE), setup);
    while world.players()[1].is_playing() {
        line_up(&mut world);
        bank(&mut world);
    }
    world
}

#[test]
fn the_last_one_standing_wins() {
    let world = second_fallen(2);
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b01) }));
    assert_eq!((world.standings().verdict(), world.place_of(1)), (Verdict::Outright, 1));
}

#[test]
fn the_fallen_stay_out_and_work_the_mirrors() {
    let mut world = second_fallen(3);
    assert_eq!((world.outcome(), world.objective(1)), (None, Objective::Haunt(0)));
    let west = stick_toward(&world, 1, Angle::SOUTH + Angle::EIGHTH, 80);
    play(&mut world, 3, only(1, west));
    play(&mut world, SPIT_TICKS.into(), idle);
    assert_eq!(world.objective(1), Objective::Haunt(1));
    assert!((world.players()[1].position - at(-1200, 0)).length() < 10);
    play(&mut world, 2, only(1, pressing(Buttons::A)));
    let turned: Vec<_> = world.field().mirrors.all.iter().map(|it| it.is_turned).collect();
    assert_eq!(turned, [false, true]);

    let events = play(&mut world, 120, only(1, pressing(Buttons::B)));
    assert_eq!((count(&events, EventKind::GhostSpat), hearts(&world)), (1, vec![4, 0, 5]));
    assert_eq!(world.place_of(1), 2);
}

#[test]
fn the_floor_warns_and_then_crumbles_inwards_to_an_island() {
    let mut world = duel(Rule::Ricochet, TOP, MIDDLE);
    let holes = |world: &World| {
        world.maze().positions().filter(|&grid| world.field().holes.contains(grid)).count()
    };
    let mut seen = vec![0];
    while world.outcome().is_none() {
        let events = play(&mut world, 1, idle);
        if events.contains(&EventKind::FloorCracked) {
            assert_eq!(Some(&holes(&world)), seen.last());
        } else if events.contains(&EventKind::FloorFell) {
            seen.push(holes(&world));
        }
    }
    assert_eq!(seen, [0, 4, 12, 16, 20]);
    // Each fall cost a heart, and ended on firm ground.
    for player in world.players() {
        assert!(player.hearts < 5 && player.blow.unwrap().cause == Cause::Fall);
        assert!(!world.field().holes.swallow(player.footing(), world.map()));
    }
}

#[test]
fn level_hearts_go_to_whoever_landed_more_hits() {
    let mut setup = Setup::versus(Rule::Ricochet, 2);
    setup.terms.handicaps[1] = Handicap::new(1);
    let mut world = started(&room(TOP, MIDDLE), setup);
    line_up(&mut world);
    bank(&mut world);
    walk(&mut world, 0, at(-600, 0));
    walk(&mut world, 1, at(600, 0));
    until(&mut world, |world| world.clock().left == 1, idle);
    run_out(&mut world);
    assert_eq!((hearts(&world), world.standings().verdict()), (vec![5, 5], Verdict::TieBroken));
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b01) }));
}
