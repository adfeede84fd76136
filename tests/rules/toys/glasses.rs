use flakehouse::game::player::flight::FLIGHT_TICKS;
use flakehouse::game::{Angle, GRID, Setup, World};
use joybus::Buttons;
use maze::Position;

use super::remarks;
use crate::{corridor, hold, idle, play, run, started, until};

const APART: &str = "
o---o---o---o---o---o
| S   P1    | G     |
o---o---o---o---o   o
|     P1      D>    |
o---o---o---o---o---o";

fn grid(world: &World) -> Position {
    world.map().grid_at(world.players()[0].position)
}

fn is_away(world: &World) -> bool {
    world.players()[0].flight.is_some()
}

#[test]
fn a_hero_comes_out_of_the_pair_and_goes_back_only_after_leaving_its_cell() {
    let mut world = started(APART, Setup::SOLO);
    until(&mut world, is_away, run(Angle::EAST));
    play(&mut world, u32::from(FLIGHT_TICKS) + 60, idle);
    assert_eq!((grid(&world), is_away(&world)), (Position::new(1, 1), false));
    until(&mut world, |world| grid(world).column == 0, run(Angle::WEST));
    until(&mut world, is_away, run(Angle::EAST));
    play(&mut world, u32::from(FLIGHT_TICKS) + 20, idle);
    assert_eq!(grid(&world), Position::new(1, 0));
}

#[test]
fn a_pellet_keeps_its_heading_and_the_line_of_fire_shows_the_gap() {
    let mut world = started(APART, Setup::SOLO);
    let line = world.line_of_fire(0);
    assert_eq!((line.legs().count(), line.victim), (2, Some(world.guns()[0].who())));
    assert!(line.legs().all(|leg| (leg.to - leg.from).units().1.abs() < GRID / 4));
    play(&mut world, 120, hold(Buttons::A));
    assert!(world.guns()[0].is_destroyed());
}

#[test]
fn a_beam_goes_through_and_ends_even_between_neighbours() {
    let mut world = started(&APART.replace(" S   P1    ", " E>  P1  S "), Setup::SOLO);
    play(&mut world, 8, idle);
    assert!(world.guns()[1].is_destroyed());
    for marks in [["S", "E>", "P1", "P1", ""], ["S", "P1", "E>", "P1", ""]] {
        let file = corridor("", &marks);
        assert_eq!(started(&file, Setup::SOLO).toys().beams.all[0].legs.len(), 2);
    }
}

#[test]
fn check_takes_a_pair_for_a_way_and_refuses_any_other_number() {
    assert_eq!(remarks(APART), [""; 0]);
    for file in [APART.replacen("P1", "  ", 1), APART.replace("D>", "P1")] {
        assert!(remarks(&file)[0].contains("no one pair"));
    }
    assert!(
        remarks(&APART.replacen("P1 ", "P1F", 1).replace("  P1F", " P1F "))[0]
            .contains("shares its cell")
    );
}
