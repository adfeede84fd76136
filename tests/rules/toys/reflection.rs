use flakehouse::game::duel::{CRACKING_TICKS, across};
use flakehouse::game::guns::{Gun, boss};
use flakehouse::game::{Angle, Mode, Setup, World};
use joybus::Buttons;

use crate::{hold, idle, play, run, started, until};

/// With the top row's marks.
fn arena(top: &str, setup: Setup) -> World {
    let file = format!(
        "goal: guns\ncamera: fixed
o---o---o---o---o---o
|{top}|
o   o   o   o   o   o
| S               Q4|
o   o   o   o   o   o
|         G         |
o---o---o---o---o---o"
    );
    started(&file, setup)
}

fn it(world: &World) -> &Gun {
    &world.guns()[usize::from(world.duel().unwrap().gun)]
}

#[test]
fn it_copies_a_hero_left_for_right_and_shrugs_off_pellets() {
    let mut world = arena(&" ".repeat(19), Setup::SOLO);
    play(&mut world, 22, run(Angle::EAST));
    assert_eq!(it(&world).position, across(world.players()[0].position, world.map()));
    assert!(it(&world).facing.is_within(Angle::from_degrees(3), Angle::WEST));
    play(&mut world, 1, hold(Buttons::A));
    assert!(world.shots().iter().any(|shot| shot.owner().is_none() && shot.age == 1));
    play(&mut world, 30, idle);
    assert_eq!(it(&world).health, boss::HEALTH);
}

#[test]
fn a_beam_on_its_side_cracks_it_and_it_turns_to_the_next_hero() {
    let mut world = arena("                 Ev", Setup::new(Mode::Coop, 2));
    until(
        &mut world,
        |world| world.duel().unwrap().heat > 0,
        |world, seat| {
            let off =
                world.map().centre_of(maze::Position::new(0, 1)) - world.players()[0].position;
            run(Angle::along(off))(world, seat)
        },
    );
    play(&mut world, u32::from(CRACKING_TICKS) - 2, idle);
    assert_eq!(it(&world).health, boss::HEALTH);
    play(&mut world, 2, idle);
    assert!(it(&world).health < boss::HEALTH);
    play(&mut world, 120, idle);
    assert_eq!(world.duel().unwrap().original, 1);
}
