use flakehouse::game::player::flight::FLIGHT_TICKS;
use flakehouse::game::{Angle, EventKind, Setup, World};
use joybus::Buttons;
use maze::{Edge, Position, Side};

use super::remarks;
use crate::{corridor, hold, idle, play, run, started, until};

fn grid(world: &World) -> Position {
    world.map().grid_at(world.players()[0].position)
}

#[test]
fn it_throws_a_hero_over_two_walls_and_all_that_is_between_them() {
    let file = "
o---o---o---o---o---o
| S   J>|GF9|     G |
o   o---o   o---o---o
|           |       |
o---o---o---o---o---o";
    let mut world = started(file, Setup::SOLO);
    until(&mut world, |world| world.players()[0].flight.is_some(), run(Angle::EAST));
    let events = play(&mut world, FLIGHT_TICKS.into(), run(Angle::WEST));
    let hero = &world.players()[0];
    assert!(hero.is_on_foot() && !events.contains(&EventKind::PlayerShoved));
    assert_eq!((hero.position, hero.flakes), (world.map().centre_of(Position::new(3, 0)), 0));
}

#[test]
fn one_throws_on_to_the_next() {
    let mut world = started(&corridor("", &["S", "J>", "", "J>", "", "", ""]), Setup::SOLO);
    until(&mut world, |world| world.players()[0].flight.is_some(), run(Angle::EAST));
    play(&mut world, 120, idle);
    assert_eq!(grid(&world), Position::new(5, 0));
}

#[test]
fn a_shell_bounces_off_it_to_a_far_hedge() {
    let file = corridor("", &["S", "J>", "", "", "F"]).replace("  F", "% F");
    let mut world = started(&file, Setup::SOLO);
    assert_eq!(world.edges().at(Position::new(3, 0), Side::East), Edge::Hedge);
    play(&mut world, 1, hold(Buttons::B));
    play(&mut world, 70, idle);
    assert_eq!(world.edges().at(Position::new(3, 0), Side::East), Edge::Open);
}

#[test]
fn check_refuses_a_throw_over_the_rim_or_for_ever_and_warns_of_a_trap() {
    assert!(remarks(&corridor("", &["S", "", "J>", ""]))[0].contains("over the outer wall"));
    assert!(remarks(&corridor("", &["S", "J>", "", "J<"]))[0].contains("for ever"));
    assert_ne!(remarks(&corridor("", &["S", "J>", "", ""]).replace("J>  ", "J> |")), [""; 0]);
}
