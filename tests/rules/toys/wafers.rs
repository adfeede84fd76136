use flakehouse::game::toys::wafers::{BAKED_AT, CRUMBLES_AT};
use flakehouse::game::{Angle, EventKind, Setup, World};
use joybus::Buttons;
use maze::Position;

use crate::{corridor, count, hold, idle, play, run, started, until};

fn column(world: &World) -> u8 {
    world.map().grid_at(world.players()[0].position).column
}

fn is_hole(world: &World, column: u8) -> bool {
    world.field().holes.contains(Position::new(column, 0))
}

#[test]
fn wafer_bears_a_runner_then_crumbles_and_bakes_again() {
    let mut world = started(&corridor("", &["S", "~", "~", "~", "", ""]), Setup::SOLO);
    until(&mut world, |world| column(world) == 1, run(Angle::EAST));
    play(&mut world, u32::from(CRUMBLES_AT) - 2, run(Angle::EAST));
    assert!(!is_hole(&world, 1));
    play(&mut world, 30, run(Angle::EAST));
    assert!(is_hole(&world, 1) && is_hole(&world, 2) && column(&world) == 5);
    play(&mut world, BAKED_AT.into(), idle);
    assert!((1..4).all(|column| !is_hole(&world, column)));
    assert_eq!(world.players()[0].hits_taken, 0);
}

#[test]
fn a_fall_costs_a_heart_and_leads_back_to_firm_ground_and_whole_wafer() {
    for last in ["~", "X"] {
        let mut world = started(&corridor("", &["S", ">", "~", "~", last, ""]), Setup::SOLO);
        until(&mut world, |world| column(world) == 4, run(Angle::EAST));
        play(&mut world, 5, run(Angle::EAST));
        until(&mut world, |world| world.players()[0].hits_taken > 0, idle);
        play(&mut world, 100, idle);
        assert_eq!((column(&world), world.players()[0].hearts), (0, 2), "{last}");
        assert!(!is_hole(&world, 2) && !is_hole(&world, 3));
    }
}

#[test]
fn a_shell_drops_a_turret_through_wafer_whatever_its_shield() {
    for (marks, drops) in [("~D<", true), ("D<", false)] {
        let mut world = started(&corridor("", &["S", marks, ""]), Setup::SOLO);
        play(&mut world, 1, hold(Buttons::B));
        play(&mut world, 40, idle);
        assert_eq!(world.guns()[0].is_destroyed(), drops, "{marks}");
    }
}

#[test]
fn a_belt_tips_a_turret_into_a_pit_but_not_a_sweeper() {
    for (load, is_lost) in [(">T", true), (">W", false)] {
        let mut world = started(&corridor("", &["S", "", "", "", load, ">", "X"]), Setup::SOLO);
        play(&mut world, 150, idle);
        assert_eq!(world.guns()[0].is_destroyed(), is_lost, "{load}");
    }
}

#[test]
fn troopers_keep_from_a_pit_until_they_give_chase() {
    let mut world = started(&corridor("", &["S", "", "", "X", "5", "X"]), Setup::SOLO);
    assert_eq!(count(&play(&mut world, 1100, idle), EventKind::TrooperPopped), 0);

    let mut world = started(&corridor("", &["", "S", "~", "5", "X"]), Setup::SOLO);
    until(&mut world, |world| column(world) == 2, run(Angle::EAST));
    until(
        &mut world,
        |world| world.troopers().iter().any(|it| world.map().grid_at(it.position).column == 2),
        idle,
    );
    until(&mut world, |world| column(world) == 1, run(Angle::WEST));
    assert!(count(&play(&mut world, 100, idle), EventKind::TrooperPopped) > 0);
}
