use flakehouse::game::chargers::{MARKING_TICKS, Mood};
use flakehouse::game::{Angle, EventKind, Mode, Setup, World};
use joybus::Buttons;
use maze::{Edge, Position, Side};

use crate::{count, hold, idle, play, run, started, until};

fn is(mood: Mood) -> impl Fn(&World) -> bool {
    move |world| world.chargers()[0].mood == mood
}

fn grid(world: &World) -> Position {
    world.map().grid_at(world.guns()[usize::from(world.chargers()[0].gun)].position)
}

/// Steps north into the lane, and out again. Returns where the charger stops.
fn bait(world: &mut World) -> Position {
    until(world, is(Mood::Marking), run(Angle::NORTH));
    until(world, is(Mood::Dazed), run(Angle::SOUTH));
    assert_eq!(world.players()[0].hits_taken, 0);
    grid(world)
}

/// A lane along the top, which the hero can step into at its second cell.
fn lane(top: &str) -> String {
    format!(
        "
o---o---o---o---o---o---o---o
{top}
o---o   o---o---o---o---o-1-o
|L1   S                   G |
o---o---o---o---o---o---o---o"
    )
}

#[test]
fn it_runs_through_hedges_guns_and_troopers_presses_a_switch_and_goes_home() {
    let mut world = started(&lane("| R>    % D<  3  L1     |   |"), Setup::SOLO);
    assert_eq!(bait(&mut world), Position::new(5, 0));
    assert_eq!(world.edges().at(Position::new(1, 0), Side::East), Edge::Open);
    assert_eq!(world.edges().at(Position::new(6, 0), Side::South), Edge::Open);
    assert!(world.guns()[1].is_destroyed() && world.troopers().iter().any(|it| it.health == 0));
    until(&mut world, is(Mood::Waiting), idle);
    assert_eq!(grid(&world), Position::new(0, 0));
}

#[test]
fn it_gives_a_second_s_warning_and_then_costs_one_heart_wherever_in_the_corridor() {
    let mut world = started(&lane("| R>                        |"), Setup::SOLO);
    until(&mut world, is(Mood::Marking), run(Angle::NORTH));
    let early = play(&mut world, MARKING_TICKS.into(), run(Angle::NORTH));
    let late = play(&mut world, 100, run(Angle::NORTH));
    assert_eq!([early, late].map(|events| count(&events, EventKind::PlayerHit)), [0, 1]);
}

#[test]
fn it_smells_through_a_hedge_or_a_rail_but_not_through_a_wall_or_behind_it() {
    for (first, smells) in
        [("R>%", true), ("R>:", true), ("R^ ", true), ("R>|", false), ("R< ", false)]
    {
        let mut world = started(&lane(&format!("| {first}                       |")), Setup::SOLO);
        play(&mut world, 40, run(Angle::NORTH));
        assert_eq!(is(Mood::Marking)(&world), smells, "{first}");
    }
}

#[test]
fn springs_throw_it_and_standing_mirrors_turn_it() {
    let file = "
o---o---o---o---o---o---o
| R>      J>|   |     \\ |
o---o   o---o---o---o   o
| G   S |           |   |
o---o---o---o---o---o---o";
    assert_eq!(bait(&mut started(file, Setup::SOLO)), Position::new(5, 1));
}

#[test]
fn no_fire_harms_it() {
    let mut world = started(&lane("| R<                        |"), Setup::SOLO);
    play(&mut world, 25, run(Angle::NORTH));
    play(&mut world, 4, run(Angle::WEST));
    let events = play(&mut world, 200, hold(Buttons::A | Buttons::B));
    assert!(events.contains(&EventKind::PelletStopped) && !events.contains(&EventKind::GunHit));
}

/// The king's health and the mirror, after its first charge at heroes who stand before that mirror.
fn after_a_charge(players: u8, in_the_lane: char) -> (u8, Edge) {
    let file = format!(
        "
o---o---o---o---o
! S {in_the_lane}         G |
o   o   o   o   o
|            Q2 |
o---o---o---o---o"
    );
    let mut world =
        started(&file, Setup::new(if players > 1 { Mode::Coop } else { Mode::Solo }, players));
    until(&mut world, |world| is(Mood::Dazed)(world) || is(Mood::Panting)(world), idle);
    (world.guns()[0].health, world.edges().at(Position::new(0, 0), Side::West))
}

#[test]
fn a_mirror_harms_the_king_unless_a_hedge_has_slowed_it_and_less_for_more_players() {
    assert_eq!(after_a_charge(1, '%'), (240, Edge::Mirror));
    assert_eq!(after_a_charge(1, ' '), (220, Edge::Wall));
    assert_eq!(after_a_charge(4, ' '), (228, Edge::Wall));
}
