use flakehouse::game::{Angle, EventKind, Setup};
use joybus::Buttons;

use crate::{corridor, count, hold, idle, play, run, started};

const TURN: u32 = 360;

#[test]
fn its_beam_burns_once_a_turn_as_far_as_it_reaches() {
    for (marks, hits) in [(&["S", "", "W"][..], 2), (&["S", "", "", "W"], 0)] {
        let mut world = started(&corridor("", marks), Setup::SOLO);
        play(&mut world, 2 * TURN, idle);
        assert_eq!(world.players()[0].hits_taken, hits, "{marks:?}");
    }
}

#[test]
fn it_burns_troopers_and_shielded_turrets_and_cannot_be_harmed() {
    let mut world = started(&corridor("", &["S", "", "", "3", "W", "D<"]), Setup::SOLO);
    let events = play(&mut world, 2 * TURN, idle);
    assert_eq!(count(&events, EventKind::TrooperPopped), 3);
    assert!(world.guns()[1].is_destroyed());

    let mut world = started(&corridor("", &["S", "W"]), Setup::SOLO);
    play(&mut world, TURN, hold(Buttons::A | Buttons::B));
    assert!(!world.guns()[0].is_destroyed());
}

#[test]
fn a_door_stops_its_beam_until_it_is_opened() {
    let maze = "o---o---o---o---o\n| S  H1 | W 1 T |\no   o---o---o---o\n| G             |\no---o---o---o---o";
    let mut world = started(maze, Setup::SOLO);
    play(&mut world, TURN, idle);
    assert!(!world.guns()[1].is_destroyed());
    play(&mut world, 20, run(Angle::EAST));
    play(&mut world, TURN, idle);
    assert!(world.guns()[1].is_destroyed());
    assert_eq!(world.players()[0].hits_taken, 0);
}
