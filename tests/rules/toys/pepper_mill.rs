use flakehouse::game::EventKind::GreatFortressEnraged;
use flakehouse::game::guns::boss::HEALTH;
use flakehouse::game::{Mode, Setup, World};
use joybus::Buttons;
use maze::{Position, Slant};

use crate::{corridor, count, hold, idle, play, started};

/// The first player swings at each shot that comes, without moving.
fn rally(world: &World, seat: usize) -> joybus::Pad {
    let hero = world.players()[0].position;
    let is_due =
        world.shots().iter().any(|it| it.owner().is_none() && (it.position - hero).length() < 270);
    hold(if is_due { Buttons::Z } else { Buttons::empty() })(world, seat)
}

#[test]
fn only_swats_harm_him_and_his_lid_stops_those_that_come_straight() {
    let file = corridor("spoon: yes", &["S", "", "Q1", ""]);
    let mut world = started(&file, Setup::SOLO);
    play(&mut world, 20, hold(Buttons::A | Buttons::B));
    play(&mut world, 20, idle);
    assert_eq!(world.guns()[0].health, HEALTH);
    let events = play(&mut world, 1800, rally);
    assert_eq!((count(&events, GreatFortressEnraged), world.guns()[0].health), (1, HEALTH / 3 * 2));
}

#[test]
fn he_is_tougher_for_more_players() {
    let first_blow = |players| {
        let file = corridor("spoon: yes", &["S", "", "Q1", ""]);
        let mut world = started(&file, Setup::new(Mode::Coop, players));
        crate::until(&mut world, |world| world.guns()[0].health < HEALTH, rally);
        HEALTH - world.guns()[0].health
    };
    assert!(3 * first_blow(4) <= 2 * first_blow(1));
}

const YARD: &str = r"spoon: yes
time: 300
o---o---o---o---o
| G       Q1  \ |
o   o   o...o   o
|               |
o   o   o   o   o
| S           / |
o---o---o---o---o";

#[test]
fn a_swat_by_the_mirrors_gets_past_the_lid_and_he_stamps_the_last_one_round() {
    let mut world = started(YARD, Setup::SOLO);
    let last = |world: &World| world.field().mirrors.slants.at(Position::new(3, 0));
    crate::until(&mut world, |world| world.field().mirrors.turns > 0, rally);
    assert_eq!((world.guns()[0].phase, last(&world)), (1, Some(Slant::Rising)));
    assert!(world.guns()[0].health < HEALTH / 3 * 2);
}
