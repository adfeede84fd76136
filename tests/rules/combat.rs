//! Guns, troopers and weapons.

use flakehouse::bot::stick_toward;
use flakehouse::game::EventKind::*;
use flakehouse::game::bodies::SOLID_RADIUS;
use flakehouse::game::collision::WALL_HEIGHT;
use flakehouse::game::guns::Posture;
use flakehouse::game::player::PLAYER_RADIUS;
use flakehouse::game::shots::{GUN_PELLET_SPEED, SHELL_RANGE, ShotKind};
use flakehouse::game::troopers::Activity;
use flakehouse::game::{Angle, Mode, Point, Setup, World};
use joybus::{Buttons, Pad};

use crate::{corridor, count, hold, idle, play, run, started, until};

/// Of 40 runs down a corridor past a gun, each `aside` or so from the middle, how many cost a heart.
fn runs_that_cost_a_heart(settings: &str, gun: &str, aside: fn(i32) -> i32) -> usize {
    let file = corridor(settings, &["S", "", "", "", gun, "", "", "", ""]);
    let costs = |&seed: &i32| {
        let mut world = started(&file, Setup { seed: seed as u32, ..Setup::SOLO });
        play(&mut world, 170, |world, _| {
            let line =
                Point::from_units(400, -300 + aside(seed) - world.players()[0].position.z.units());
            stick_toward(world, 0, Angle::along(line), 80)
        });
        assert!(world.players()[0].position.x.units() > 1200, "run {seed} did not get past");
        world.players()[0].hits_taken > 0
    };
    (0..40).filter(costs).count()
}

#[test]
fn running_straight_past_a_gun_usually_costs_a_heart() {
    for gun in ["T", "A"] {
        let hit = runs_that_cost_a_heart("", gun, |seed| 8 * (seed - 20));
        assert!(hit > 30, "{gun} hit {hit} of 40");
    }
}

#[test]
fn a_runner_in_a_lane_is_hit_and_one_who_hugs_a_wall_is_not() {
    assert!(runs_that_cost_a_heart("aim: lanes", "T", |seed| 2 * (seed - 20)) > 30);
    assert_eq!(runs_that_cost_a_heart("aim: lanes", "T", |seed| 200 + 3 * seed), 0);
}

#[test]
fn guns_are_harmless_until_provoked_and_take_their_hits() {
    for (gun, hits) in [("T", 8), ("A", 16)] {
        let mut world = started(&corridor("", &["S", "", gun]), Setup::SOLO);
        play(&mut world, 9, run(Angle::EAST));
        let mut events = Vec::new();
        while !events.contains(&GunDestroyed) && world.is_running() {
            events.extend(play(&mut world, 1, hold(Buttons::A)));
        }
        assert_eq!(
            [GunHit, GunDestroyed, LockedOn].map(|kind| count(&events, kind)),
            [hits - 1, 1, 0],
            "{gun}"
        );
    }
}

#[test]
fn unprovoked_a_turret_sweeps_and_a_fortress_drifts_above_the_walls() {
    let mut world = started(&corridor("", &["S", "", "TA"]), Setup::SOLO);
    let before = world.guns().to_vec();
    assert_eq!(play(&mut world, 60, idle), []);
    let [turret, fortress] = world.guns() else { panic!("the maze has two guns") };
    assert!(turret.position == before[0].position && turret.heading != before[0].heading);
    assert!((30..200).contains(&(fortress.position - before[1].position).length()));
    assert!(i32::from(fortress.height) > WALL_HEIGHT);
}

#[test]
fn a_turret_is_solid_until_it_is_destroyed() {
    for (fires, solid) in [(Buttons::empty(), true), (Buttons::A, false)] {
        let mut world = started(&corridor("", &["S", "", "T", ""]), Setup::SOLO);
        play(&mut world, 9, run(Angle::EAST));
        play(&mut world, 120, hold(fires));
        let gaps = (0..60).map(|_| {
            play(&mut world, 1, run(Angle::EAST));
            (world.players()[0].position - world.guns()[0].position).length()
        });
        assert_eq!(gaps.min().unwrap() >= PLAYER_RADIUS + SOLID_RADIUS - 2, solid);
    }
}

#[test]
fn a_fortress_s_shell_lands_where_it_said_and_costs_a_heart() {
    let mut world = started(&corridor("", &["SA", ""]), Setup::SOLO);
    until(&mut world, |world| !world.shots().is_empty(), idle);
    let (shell, place) = (world.shots()[0], world.players()[0].position);
    assert!(shell.kind == ShotKind::Shell && (shell.landing() - place).length() < 3);
    until(&mut world, |world| !world.blasts().is_empty(), idle);
    assert_eq!((world.blasts()[0].position, world.players()[0].hearts), (shell.landing(), 2));
}

#[test]
fn the_lock_passes_on_when_its_target_falls() {
    let mut world = started(&corridor("", &["S", "T", "", "S"]), Setup::new(Mode::Coop, 2));
    let second_walks_in = |world: &World, seat| match seat {
        1 => stick_toward(world, 1, Angle::WEST, 80),
        _ => Pad::default(),
    };
    until(
        &mut world,
        |world| !world.players()[1].is_playing(),
        |world, seat| {
            let near = (world.players()[1].position - world.guns()[0].position).length() < 500;
            if near { Pad::default() } else { second_walks_in(world, seat) }
        },
    );
    play(&mut world, 5, idle);
    assert_eq!(world.guns()[0].lock.target(), Some(0));
}

const BEHIND_A_WALL: &str = "
o---o---o
| S | ? |
o   o---o
|     G |
o---o---o";

#[test]
fn a_fortress_sees_over_a_wall_and_a_turret_does_not() {
    for (gun, locks) in [("T", false), ("A", true)] {
        let mut world = started(&BEHIND_A_WALL.replace('?', gun), Setup::SOLO);
        assert_eq!(play(&mut world, 20, run(Angle::EAST)).contains(&LockedOn), locks);
    }
}

#[test]
fn a_wall_stops_pellets_but_not_shells_nor_pellets_that_rise() {
    let facing_east = |gun| {
        let mut world = started(&BEHIND_A_WALL.replace('?', gun), Setup::SOLO);
        play(&mut world, 5, |world, _| stick_toward(world, 0, Angle::EAST, 12));
        world
    };
    let mut world = facing_east("T");
    let events = play(&mut world, 60, hold(Buttons::A));
    assert!(events.contains(&PelletStopped) && !events.contains(&GunHit));
    play(&mut world, 1, hold(Buttons::B));
    let lob = world.shots().last().unwrap().landing() - world.players()[0].position;
    assert!((lob.length() - SHELL_RANGE).abs() <= 1);
    let events = play(&mut world, 170, hold(Buttons::B));
    assert_eq!([ShellLobbed, Blast, GunDestroyed].map(|kind| count(&events, kind)), [2, 3, 1]);
    assert!(play(&mut facing_east("A"), 20, hold(Buttons::A)).contains(&GunHit));
}

#[test]
fn lanes_fire_along_eight_directions_at_one_speed() {
    for degrees in (0..360).step_by(45) {
        let (mut maze, lane) = (maze::Maze::new(3, 3).unwrap(), Angle::from_degrees(degrees));
        let map = flakehouse::game::Map { columns: 3, rows: 3 };
        maze.settings.aim = maze::Aim::Lanes;
        maze.add_thing(map.grid_at(Point::ZERO), maze::Thing::Turret);
        maze.add_thing(map.grid_at(lane.offset(600)), maze::Thing::Start);
        let (mut world, place) =
            (World::new(&maze, Setup::SOLO), (lane + Angle::from_degrees(18)).offset(560));
        until(
            &mut world,
            |world| !world.shots().is_empty(),
            |world, _| {
                let way = place - world.players()[0].position;
                stick_toward(world, 0, Angle::along(way), (way.length() / 2).min(60))
            },
        );
        assert!(!Angle::along(world.players()[0].position).is_within(Angle::from_degrees(8), lane));
        assert_eq!(world.shots()[0].velocity, lane.offset(GUN_PELLET_SPEED));
    }
}

#[test]
fn a_hit_costs_a_heart_and_gives_a_moment_of_safety() {
    let mut world = started(&corridor("", &["S", "TTT"]), Setup::SOLO);
    let events = play(&mut world, 60, idle);
    assert!(count(&events, GunFired) >= 2);
    assert_eq!((count(&events, PlayerHit), world.players()[0].hearts), (1, 2));
    assert!(world.players()[0].safety > 0);
}

#[test]
fn a_friend_s_fire_only_pushes_and_a_rival_s_hurts() {
    for (mode, hearts) in [(Mode::Coop, 3), (Mode::Versus, 2)] {
        let mut world = started(&corridor("", &["S", "S", "", ""]), Setup::new(mode, 2));
        let before = world.players()[1].position;
        play(&mut world, 40, hold(Buttons::A));
        assert_eq!(world.players()[1].hearts, hearts);
        assert!(world.players()[1].position.x > before.x);
    }
}

#[test]
fn one_s_own_pellet_comes_back_from_a_mirror_and_only_pushes() {
    let mut world = started("o---o---o\n| S     !\no   o---o\n| G     |\no---o---o", Setup::SOLO);
    let events = [play(&mut world, 1, hold(Buttons::A)), play(&mut world, 60, idle)].concat();
    assert_eq!(events, [PelletFired, PelletBounced, PlayerShoved]);
    assert_eq!(world.players()[0].hearts, 3);
}

#[test]
fn troopers_chase_and_shove_but_take_no_hearts_and_pop_at_a_second_hit() {
    let mut world = started(&corridor("", &["S", "1", ""]), Setup::SOLO);
    play(&mut world, 15, run(Angle::EAST));
    assert!(play(&mut world, 200, idle).contains(&PlayerShoved));
    assert_eq!(world.players()[0].hearts, 3);
    for ends_up in [Activity::Rising, Activity::Popped] {
        until(&mut world, |world| world.troopers()[0].activity == Activity::Chasing, idle);
        play(&mut world, 3, |world, _| {
            stick_toward(
                world,
                0,
                Angle::along(world.troopers()[0].position - world.players()[0].position),
                12,
            )
        });
        play(&mut world, 1, hold(Buttons::A));
        play(&mut world, 45, idle);
        assert_eq!(world.troopers()[0].activity, ends_up);
    }
}

#[test]
fn enemies_far_from_every_player_sleep() {
    let mut world = started(&corridor("", &["S", "", "", "3", "", "", "", "5A"]), Setup::SOLO);
    let before = world.clone();
    play(&mut world, 50, idle);
    assert_eq!(world.troopers_awake(), 3);
    assert_ne!(world.troopers()[..3], before.troopers()[..3]);
    assert_eq!(world.troopers()[3..], before.troopers()[3..]);
    assert_eq!(world.guns()[0].position, before.guns()[0].position);
}

#[test]
fn the_great_fortress_fights_in_three_phases_and_warns_of_every_attack() {
    let mut world = World::new(&scenarios::GREAT_FORTRESS.maze(), Setup::SOLO);
    let mut bots = flakehouse::bot::Team::new(flakehouse::bot::Style::Racer, 0);
    let mut events = Vec::new();
    while world.outcome().is_none() {
        let before = world.guns()[0].clone();
        let pad = bots.pads(&world)[0];
        let news = play(&mut world, 1, |_, _| pad);
        if news.contains(&GunFired) || news.contains(&ShellDropped) {
            assert_eq!((before.lock.wind_up(), before.posture), (255, Posture::Attacking));
        }
        if before.posture == Posture::Shielded && before.timer > 1 {
            assert_eq!(world.guns()[0].health, before.health);
        }
        events.extend(news);
    }
    assert_eq!(
        [GreatFortressEnraged, GunDestroyed, GoalOpened].map(|kind| count(&events, kind)),
        [2, 1, 1]
    );
    assert!(count(&events, GreatFortressSank) >= 3 && events.contains(&ShellDropped));
}

#[test]
fn a_maze_can_take_either_weapon_away() {
    for (settings, fired) in [("pellets: no", [false, true]), ("shells: no", [true, false])] {
        let mut world = started(&corridor(settings, &["S", "", ""]), Setup::SOLO);
        let both = |_: &World, _| Pad { buttons: Buttons::A | Buttons::B, ..Pad::default() };
        let events = play(&mut world, 5, both);
        assert_eq!([PelletFired, ShellLobbed].map(|it| events.contains(&it)), fired);
    }
}
