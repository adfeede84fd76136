use flakehouse::game::toys::beams::SCORCHING_TICKS;
use flakehouse::game::{Angle, Setup, World};
use joybus::Buttons;
use maze::{Edge, Position, Side};

use super::remarks;
use crate::{corridor, hold, idle, play, run, started, until};

const TURNING: &str = "spoon: yes
o---o---o---o---o
| E>      / | G |
o   o   o   o-1-o
|         S     |
o   o   o   o   o
|         Y1  Y1|
o---o---o---o---o";

fn is_open(world: &World) -> bool {
    world.edges().at(Position::new(3, 0), Side::South) == Edge::Open
}

#[test]
fn a_lens_holds_its_door_only_while_it_is_lit() {
    let mut world = started(TURNING, Setup::SOLO);
    play(&mut world, 14, run(Angle::NORTH));
    for is_lit in [true, false] {
        assert_eq!(is_open(&world), !is_lit);
        play(&mut world, 1, hold(Buttons::Z));
        play(&mut world, 25, idle);
        assert_eq!(is_open(&world), is_lit);
    }
}

#[test]
fn standing_on_a_lens_does_nothing() {
    let mut world =
        started(&TURNING.replace(" S  ", "    ").replace("  Y1|", " Y1S|"), Setup::SOLO);
    play(&mut world, 30, idle);
    assert!(!is_open(&world));
}

#[test]
fn it_scorches_a_hero_who_lingers_and_not_one_who_crosses() {
    let file = "
o---o---o---o
|     S     |
o   o   o   o
| E>        |
o   o   o   o
| G         |
o---o---o---o";
    let mut world = started(file, Setup::SOLO);
    play(&mut world, 90, run(Angle::SOUTH));
    assert_eq!(world.players()[0].hits_taken, 0);
    until(&mut world, |world| world.toys().beams.heat[0] > 0, run(Angle::NORTH));
    play(&mut world, u32::from(SCORCHING_TICKS) - 2, idle);
    assert_eq!(world.players()[0].hits_taken, 0);
    play(&mut world, 2, idle);
    assert_eq!(world.players()[0].hits_taken, 1);
}

#[test]
fn it_burns_through_shields_and_troopers_as_far_as_what_cannot_be_destroyed() {
    let mut world =
        started(&corridor("", &["S", "", "E>", "D<", "1", "T", "U^", "T"]), Setup::SOLO);
    play(&mut world, 90, idle);
    let wrecks: Vec<_> = world.guns().iter().map(|gun| gun.is_destroyed()).collect();
    assert_eq!(wrecks, [false, true, true, false, false]);
    assert_eq!(world.troopers()[0].health, 0);
}

#[test]
fn check_warns_of_a_lens_that_no_beam_can_reach() {
    assert_eq!(remarks(TURNING), [""; 0]);
    assert_eq!(remarks(&TURNING.replace("Y1  Y1", "    Y1")).len(), 1);
    assert_eq!(remarks(&TURNING.replace("spoon: yes", "")).len(), 1);
}

#[test]
fn a_ninth_lamp_is_refused() {
    let file = corridor("", &[&["S"][..], &["E^"; 9]].concat());
    assert!(remarks(&file)[0].contains("too many lamps"));
}
