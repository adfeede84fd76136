use flakehouse::game::guns::Posture;
use flakehouse::game::{Setup, World};
use joybus::Buttons;

use crate::{corridor, hold, idle, play, started, until};

fn gapes(world: &World) -> bool {
    world.guns()[0].posture == Posture::Sunk
}

#[test]
fn at_first_no_shot_beam_or_belt_troubles_him() {
    let mut world = started(&corridor("", &["S", "", "", ">", "Q3", "X", "W"]), Setup::SOLO);
    let home = world.guns()[0].position;
    play(&mut world, 300, hold(Buttons::A | Buttons::B));
    let baron = &world.guns()[0];
    assert_eq!(baron.health, baron.kind.full_health());
    assert!(baron.position.x.units() < home.x.units() - 1200);
}

#[test]
fn a_shell_on_his_wafer_makes_him_gape_and_then_he_leaps_home() {
    let mut world = started(&corridor("", &["S", "~", "", "Q3"]), Setup::SOLO);
    let home = world.guns()[0].position;
    play(&mut world, 140, idle);
    assert!(!gapes(&world));
    until(&mut world, gapes, hold(Buttons::B));
    let health = world.guns()[0].health;
    until(&mut world, |world| !gapes(world), hold(Buttons::A));
    assert!(world.guns()[0].health < health - 10);
    until(&mut world, |world| world.guns()[0].posture == Posture::Attacking, idle);
    assert_eq!(world.guns()[0].position, home);
}
