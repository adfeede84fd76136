//! What the cameras keep in the picture, by the scene's own projection.

use flakehouse::game::{Angle, Mode, Point, Point3, Rect, Setup, World};
use flakehouse::scene::{Hero, Scene};
use joybus::{Buttons, Pad};
use scenarios::{GREAT_FORTRESS, STRESS, Scenario};

use crate::{corridor, hold, idle, play, run, started};

/// The picture's rows that the clock leaves free, down to the edge of the safe area.
const CLEAR_ROWS: std::ops::Range<i16> = 44..216;

fn scene_for(world: &World) -> Scene {
    let mut scene = Scene::new();
    scene.reset(Hero::ALL, world.players().len());
    scene
}

/// The world at a scenario's showcase, and its scene.
fn showcase(scenario: &Scenario) -> (World, Scene) {
    let showcase = scenario.play(|_, _| ()).showcase;
    let mut world = World::new(&scenario.maze(), scenario.setup);
    let mut scene = scene_for(&world);
    scenario.play(|pads, _| {
        if world.ticks() < showcase {
            world.tick(pads);
            scene.advance(&world);
        }
    });
    scene.cull(&world);
    (world, scene)
}

fn assert_clear_of_the_hud(scene: &Scene, point: Point3) {
    let [x, y] = scene.project(0, point);
    assert!((24..296).contains(&x) && CLEAR_ROWS.contains(&y), "{point:?} is at {x}, {y}");
}

#[test]
fn a_player_and_a_gun_at_long_range_are_both_in_the_clear() {
    for gun in ["T", "A"] {
        let mut world = started(&corridor("", &["S", "", gun, ""]), Setup::SOLO);
        play(&mut world, 8, run(Angle::EAST));
        play(&mut world, 70, hold(Buttons::A));
        let (player, gun) = (&world.players()[0], &world.guns()[0]);
        assert!((gun.position - player.position).length() > 800);
        let mut scene = scene_for(&world);
        scene.cull(&world);
        assert_clear_of_the_hud(&scene, gun.centre());
        assert_clear_of_the_hud(&scene, player.position.at_height(0));
    }
}

#[test]
fn the_great_fortress_and_its_target_are_both_in_the_clear() {
    let (world, scene) = showcase(&GREAT_FORTRESS);
    assert_clear_of_the_hud(&scene, world.guns()[0].centre());
    assert_clear_of_the_hud(&scene, world.players()[0].position.at_height(0));
}

#[test]
fn the_stress_scene_has_its_whole_load_inside_each_player_s_picture() {
    let (world, scene) = showcase(&STRESS);
    for view in 0..4 {
        let count =
            |points: Vec<Point3>| points.iter().filter(|&&point| scene.shows(view, point)).count();
        let troopers =
            count(world.troopers().iter().map(|each| each.position.at_height(0)).collect());
        let guns = count(world.guns().iter().map(|gun| gun.centre()).collect());
        let shots = count(world.shots().iter().map(|shot| shot.centre()).collect());
        let blasts =
            count(world.blasts().iter().map(|blast| blast.position.at_height(0)).collect());
        let load = [troopers, guns, shots, blasts];
        assert!(
            load.iter().zip([30, 3, 8, 1]).all(|(&has, needs)| has >= needs),
            "view {view}: {load:?}"
        );
    }
}

/// One room of that size, with a start in its south-west corner.
fn hall(settings: &str, columns: usize, rows: usize) -> String {
    let (rim, posts) =
        (format!("o{}", "---o".repeat(columns)), format!("o{}", "   o".repeat(columns)));
    let row = |row: usize| {
        let mark = if row == 0 {
            'G'
        } else if row + 1 == rows {
            'S'
        } else {
            ' '
        };
        format!("| {mark}{} |", "    ".repeat(columns - 1))
    };
    let inside: Vec<_> = (0..rows).map(row).collect();
    [settings, &rim, &inside.join(&format!("\n{posts}\n")), &rim].join("\n")
}

/// Whether a view shows the middles of the maze's four corner grids, where a television is sure to.
fn shows_every_corner(world: &World, view: usize) -> bool {
    let mut scene = scene_for(world);
    scene.cull(world);
    let Rect { west, north, east, south } = world.map().bounds().grown(-300);
    [(west, north), (east, north), (west, south), (east, south)].into_iter().all(|(x, z)| {
        let corner = Point::from_units(x, z).at_height(0);
        let [x, y] = scene.project(view, corner);
        scene.shows(view, corner) && (22..298).contains(&x) && (36..224).contains(&y)
    })
}

#[test]
fn a_room_is_framed_whole_if_the_maze_asks() {
    for (columns, rows) in [(5, 4), (4, 5), (3, 3), (5, 2)] {
        for (setting, is_whole) in [("camera: rooms", true), ("", false)] {
            let mut world = started(&hall(setting, columns, rows), Setup::SOLO);
            play(&mut world, 60, idle);
            assert_eq!(shows_every_corner(&world, 0), is_whole, "{columns}x{rows} {setting}");
        }
    }
}

#[test]
fn a_fixed_camera_shows_everything_to_everyone_and_never_turns() {
    let mut world = started(&hall("camera: fixed", 7, 6), Setup::new(Mode::Coop, 4));
    play(&mut world, 60, hold(Buttons::C_LEFT | Buttons::R));
    assert!(world.has_one_camera() && (0..4).all(|view| shows_every_corner(&world, view)));
    assert_eq!(world.camera(3).yaw, Angle::NORTH);
    assert!(!started(&hall("camera: fixed", 8, 6), Setup::SOLO).has_one_camera());
}

#[test]
fn the_help_view_frames_the_maze_and_not_the_ground_outside() {
    let mut world = started(&hall("", 6, 6), Setup::SOLO);
    play(&mut world, 60, hold(Buttons::R));
    assert!(shows_every_corner(&world, 0));

    let mut world = started(&hall("", 20, 20), Setup::SOLO);
    play(&mut world, 60, hold(Buttons::R));
    let mut scene = scene_for(&world);
    scene.cull(&world);
    let [x, y] = scene.project(0, world.players()[0].chest());
    assert!((22..80).contains(&x) && (175..224).contains(&y), "the hero is at {x}, {y}");
}

#[test]
fn a_steady_camera_never_turns_by_itself() {
    for steady_camera in [false, true] {
        let mut setup = Setup::SOLO;
        setup.controls[0].steady_camera = steady_camera;
        let mut world = started(
            &corridor("", &["", "", "", "", "", "", "S", "", "", "", "", "", "", ""]),
            setup,
        );
        let yaw = world.camera(0).yaw;
        play(&mut world, 60, |_, _| Pad { stick_y: -80, ..Pad::default() });
        play(&mut world, 60, hold(Buttons::Z));
        assert_eq!(world.camera(0).yaw == yaw, steady_camera);
    }
}
