use flakehouse::game::EventKind::{self, *};
use flakehouse::game::bodies::Who;
use flakehouse::game::spoon::{SPOON_REACH, SWING_TICKS};
use flakehouse::game::trace::{self, Leg};
use flakehouse::game::{Angle, Mode, Point, Setup, World};
use joybus::Buttons;
use maze::{Position, Ray, Side, Slant};

use crate::{corridor, count, hold, idle, play, run, started, until};

const SPOON: &str = "spoon: yes";

fn has(kind: EventKind) -> impl Fn(&World) -> bool {
    move |world| world.events().iter().any(|it| it.kind == kind)
}

fn is_shot_within(reach: i32) -> impl Fn(&World) -> bool {
    move |world| {
        let hero = world.players()[0].position;
        world.shots().iter().any(|it| it.owner().is_none() && (it.position - hero).length() < reach)
    }
}

/// Turns the hero, who moves only a little.
fn face(world: &mut World, heading: Angle) {
    play(world, 7, |world, _| flakehouse::bot::stick_toward(world, 0, heading, 14));
    play(world, 5, idle);
}

fn swing(world: &mut World, ticks: u32) -> Vec<EventKind> {
    [play(world, 1, hold(Buttons::Z)), play(world, ticks, idle)].concat()
}

#[test]
fn without_the_setting_z_swings_nothing() {
    for (settings, swings) in [("", 0), (SPOON, 1)] {
        let mut world = started(&corridor(settings, &["S", "", ""]), Setup::SOLO);
        assert_eq!(count(&play(&mut world, 90, hold(Buttons::Z)), SpoonSwung), swings);
    }
}

#[test]
fn a_shielded_turret_falls_to_its_own_fire_over_a_wide_window() {
    let wins = |delay: u32| {
        let mut world = started(&corridor(SPOON, &["S", "D<", ""]), Setup::SOLO);
        until(&mut world, has(LockedOn), idle);
        play(&mut world, delay, idle);
        swing(&mut world, 45);
        world.guns()[0].is_destroyed() && world.players()[0].hits_taken == 0
    };
    let delays: Vec<_> = (0..70).filter(|&delay| wins(delay)).collect();
    // It fires at 30, so one who is a quarter of a second late in seeing that still wins.
    assert!(delays.len() >= 23 && delays.contains(&30) && delays.contains(&46), "{delays:?}");
}

#[test]
fn a_well_timed_swat_is_faster_harms_more_and_pauses_the_game() {
    for (reach, kind, speed, health) in
        [(SPOON_REACH, SwattedSweetly, 56, 0), (500, Swatted, 40, 4)]
    {
        let mut world = started(&corridor(SPOON, &["S", "T", ""]), Setup::SOLO);
        until(&mut world, is_shot_within(reach), idle);
        until(&mut world, has(kind), hold(Buttons::Z));
        assert_eq!(world.shots()[0].speed(), speed);
        let before = world.ticks();
        play(&mut world, 25, idle);
        assert_eq!(world.ticks() - before < 25, kind == SwattedSweetly);
        assert_eq!(world.guns()[0].health, health);
    }
}

const CORNER: &str = r"spoon: yes
o---o---o---o---o
| /       Dv: G |
o   o---o---o   o
|               |
o   o---o---o---o
| S      U<     |
o---o---o---o---o";

#[test]
fn a_swat_goes_round_a_corner_into_a_turret_s_back_though_the_aim_is_rough() {
    for error in [-12, -6, 0, 6, 12] {
        let mut world = started(&CORNER.replace("Dv", "D>"), Setup::SOLO);
        until(&mut world, |world| world.guns()[1].timer == 100, hold(Buttons::empty()));
        face(&mut world, Angle::NORTH + Angle::from_degrees(error));
        until(&mut world, is_shot_within(400), idle);
        swing(&mut world, 100);
        assert!(world.guns()[0].is_destroyed(), "{error} degrees off");
    }
}

#[test]
fn a_swing_turns_the_mirror_in_front_and_another_turns_it_back() {
    let mut world = started(&corridor(SPOON, &["S", "/", ""]), Setup::SOLO);
    let slant = |world: &World| world.field().mirrors.slants.at(Position::new(1, 0));
    swing(&mut world, SWING_TICKS.into());
    assert_eq!(slant(&world), Some(Slant::Rising), "it is out of reach");
    play(&mut world, 12, run(Angle::EAST));
    for wanted in [Slant::Falling, Slant::Rising] {
        swing(&mut world, SWING_TICKS.into());
        assert_eq!(slant(&world), Some(wanted));
    }
    play(&mut world, 60, run(Angle::EAST));
    assert_eq!(world.map().grid_at(world.players()[0].position).column, 2, "there is room to pass");
}

#[test]
fn a_swat_beside_a_mirror_does_not_turn_it() {
    let mut world = started(&corridor(SPOON, &["U>", "", "S", "/", "", "", ""]), Setup::SOLO);
    play(&mut world, 12, run(Angle::EAST));
    until(&mut world, is_shot_within(400), idle);
    assert_eq!(count(&swing(&mut world, 20), Swatted), 1);
    assert_eq!(world.field().mirrors.turns, 0);
}

#[test]
fn the_spoon_knocks_troopers_and_rivals_back_and_spares_friends() {
    let mut world = started(&corridor(SPOON, &["S", "1", ""]), Setup::SOLO);
    play(&mut world, 6, run(Angle::EAST));
    let gap = |world: &World| (world.troopers()[0].position - world.players()[0].position).length();
    until(&mut world, |world| gap(world) < 260, idle);
    swing(&mut world, 20);
    assert!(gap(&world) > 450 && world.troopers()[0].health == 1);

    for (mode, is_knocked) in [(Mode::Versus, true), (Mode::Coop, false)] {
        let mut world = started(&corridor(SPOON, &["S", "S", "", ""]), Setup::new(mode, 2));
        play(&mut world, 13, run(Angle::EAST));
        let before = world.players()[1].position;
        swing(&mut world, 20);
        assert_eq!((world.players()[1].position - before).length() > 300, is_knocked);
        assert_eq!(world.players()[1].hearts, 3);
    }
}

const ZIGZAG: &str = r"spoon: yes
o---o---o---o---o
| S   \   G     |
o   o...o---o---o
|   : \       \ |
o   o---o---o   o
|   | O1:     / |
o-1-o---o---o---o
|               |
o---o---o---o---o";

#[test]
fn a_pellet_follows_the_line_of_fire_and_the_lanes_over_rails_to_a_bell() {
    let mut world = started(ZIGZAG, Setup::SOLO);
    let middle = |column, row| world.map().centre_of(Position::new(column, row));
    let bends = [middle(1, 0), middle(1, 1), middle(3, 1), middle(3, 2)];
    let mut legs = Vec::new();
    let start = Ray { cell: Position::new(0, 0), heading: Side::East };
    let last = trace::legs(world.field(), start, &mut |_| false, &mut |leg: Leg| legs.push(leg.to));
    assert_eq!((&legs[..4], last.cell), (&bends[..], Position::new(1, 2)));
    assert_eq!(legs[4], middle(1, 2) - Point::from_units(270, 0));
    assert_eq!(world.line_of_fire(0).corners[1..5], bends);

    let events = [play(&mut world, 1, hold(Buttons::A)), play(&mut world, 120, idle)].concat();
    assert_eq!(count(&events, PelletBounced), 4);
    assert!(world.toys().doors.doors[0].sunk > 0);
}

#[test]
fn the_line_of_fire_names_its_victim_and_a_loop_of_mirrors_ends() {
    let world = started(&corridor(SPOON, &["S", "T", ""]), Setup::SOLO);
    assert_eq!(world.line_of_fire(0).victim, Some(Who::Gun(0)));

    let ring = "o---o---o---o\n| /   S   \\ |\no   o   o   o\n| \\   G   / |\no---o---o---o";
    let world = started(ring, Setup::SOLO);
    let start = Ray { cell: Position::new(1, 0), heading: Side::East };
    assert_eq!(start.path(world.edges(), &world.field().mirrors.slants).count(), 5);
}

#[test]
fn a_popper_harms_guns_outlasts_everything_and_keeps_no_goal_shut() {
    let mut world = started(&corridor("goal: guns", &["S", "U>", "", "T"]), Setup::SOLO);
    play(&mut world, 420, hold(Buttons::A | Buttons::B));
    assert_eq!([0, 1].map(|gun| world.guns()[gun].is_destroyed()), [false, true]);
    assert_eq!(world.goal().shut, None);
}

#[test]
fn an_alert_gun_answers_from_out_of_its_range() {
    for (settings, answers) in [("", false), ("guns: alert", true)] {
        let mut world = started(&corridor(settings, &["S", "", "T"]), Setup::SOLO);
        play(&mut world, 4, run(Angle::EAST));
        let events = [play(&mut world, 1, hold(Buttons::A)), play(&mut world, 90, idle)].concat();
        assert_eq!(events.contains(&GunFired), answers);
    }
}
