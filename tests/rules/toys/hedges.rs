use flakehouse::game::events::Cue;
use flakehouse::game::toys::hedges::HEDGE;
use flakehouse::game::{Angle, EventKind, Setup, World};
use joybus::Buttons;
use maze::{Edge, Position, Side};

use super::remarks;
use crate::{count, hold, idle, play, run, started};

const FILE: &str = "
o---o---o---o---o---o
| S     % T     % G |
o---o---o---o---o---o
|                   |
o---o---o---o---o---o";

fn hedges(world: &World) -> [bool; 2] {
    [1, 3].map(|column| world.edges().at(Position::new(column, 0), Side::East) == Edge::Hedge)
}

#[test]
fn it_stops_heroes_pellets_and_sight() {
    let mut world = started(FILE, Setup::SOLO);
    let mut events = play(&mut world, 60, run(Angle::EAST));
    events.extend(play(&mut world, 90, hold(Buttons::A)));
    assert_eq!(world.map().grid_at(world.players()[0].position), Position::new(1, 0));
    assert!(!events.contains(&EventKind::GunHit) && !events.contains(&EventKind::LockedOn));
    assert_eq!(hedges(&world), [true; 2]);
}

#[test]
fn a_shell_from_anywhere_before_it_cuts_it_and_no_other() {
    for ticks in 0..40 {
        let mut world = started(FILE, Setup::SOLO);
        play(&mut world, ticks, run(Angle::EAST));
        play(&mut world, 1, hold(Buttons::B));
        let events = play(&mut world, 40, idle);
        assert_eq!(hedges(&world), [false, true], "after running for {ticks} ticks");
        assert_eq!(count(&events, EventKind::Toy(HEDGE, Cue::Stop)), 1);
    }
}

#[test]
fn check_knows_that_it_takes_shells_and_keeps_it_off_the_rim() {
    assert_eq!(remarks(FILE), [""; 0]);
    assert_ne!(remarks(&format!("shells: no\n{FILE}")), [""; 0]);
    assert!(remarks(&FILE.replace("G |", "G %"))[0].contains("outer wall cannot have a hedge"));
}
