use flakehouse::game::player::TOP_SPEED;
use flakehouse::game::toys::conveyors::{BELT_SPEED, LONGEST_RIDE};
use flakehouse::game::{Angle, Point, Setup, World};
use joybus::Buttons;
use maze::Position;

use super::remarks;
use crate::{corridor, hold, idle, play, run, started, until};

fn grid_of(world: &World, place: Point) -> (u8, u8) {
    let Position { column, row } = world.map().grid_at(place);
    (column, row)
}

#[test]
fn a_belt_adds_its_speed_to_a_hero_s_who_can_still_run_against_it() {
    for (belt, running, speed) in [
        (">", false, BELT_SPEED),
        (">", true, TOP_SPEED + BELT_SPEED),
        ("<", true, TOP_SPEED - BELT_SPEED),
    ] {
        let start = format!("S{belt}");
        let mut world = started(&corridor("", &[belt, &start, belt, belt, belt]), Setup::SOLO);
        let pad = |world: &World, seat| {
            if running { run(Angle::EAST)(world, seat) } else { idle(world, seat) }
        };
        play(&mut world, 15, pad);
        let before = world.players()[0].position;
        play(&mut world, 10, pad);
        assert_eq!((world.players()[0].position - before).units(), (10 * speed, 0), "{belt}");
    }
}

const BEND: &str = "
o---o---o---o---o
| S   ?   >   v |
o   o---o---o   o
|     G |       |
o---o---o---o---o";

#[test]
fn a_turret_rides_round_a_corner_to_the_middle_of_the_first_plain_cell() {
    let mut world = started(&BEND.replace(" ? ", "T> "), Setup::SOLO);
    play(&mut world, 200, idle);
    let centre = world.map().centre_of(Position::new(3, 1));
    assert!((world.guns()[0].position - centre).length() <= BELT_SPEED);
}

#[test]
fn troopers_are_carried_and_a_fortress_is_not() {
    let mut world = started(&BEND.replace(" ? ", "3A>"), Setup::SOLO);
    play(&mut world, 10, run(Angle::SOUTH));
    play(&mut world, 300, idle);
    assert!(world.troopers().iter().all(|trooper| grid_of(&world, trooper.position).0 >= 2));
    assert_eq!(grid_of(&world, world.guns()[0].position), (1, 0));
}

/// Where the shell bursts that is lobbed one grid east of the start, and after how many ticks.
fn burst_in(file: &str) -> ((u8, u8), u32) {
    let mut world = started(file, Setup::SOLO);
    play(&mut world, 1, hold(Buttons::B));
    until(&mut world, |world| !world.blasts().is_empty(), idle);
    (grid_of(&world, world.blasts()[0].position), world.clock().played)
}

#[test]
fn a_shell_rides_to_the_belt_s_end_or_to_a_wall_and_not_for_ever() {
    assert_eq!(burst_in(&BEND.replace('?', ">")).0, (3, 1));
    assert_eq!(burst_in(&BEND.replace(['?', 'v'], ">")).0, (3, 0));
    assert_eq!(burst_in(&BEND.replace('?', " ")), ((1, 0), 32));
    let (_, ticks) = burst_in(&BEND.replace("?   >", ">   <"));
    let ride = u32::from(LONGEST_RIDE) * 600 / BELT_SPEED as u32;
    assert!((ride - 30..ride + 30).contains(&ticks), "{ticks}");
}

#[test]
fn check_allows_for_a_belt_and_refuses_two_in_a_cell() {
    let with = |belt| {
        remarks(
            &corridor("time: 4", &["G", belt, belt, belt, belt, belt, belt, belt, "S"])
                .replace("   G |", "     |"),
        )
    };
    assert_eq!([with("<<<"), with("")], [[""; 0]; 2]);
    assert!(with(">")[0].contains("it takes about 0:06"), "{:?}", with(">"));
    assert!(with("<V")[0].contains("a cell has one floor, and this one is already '<'"));
}
