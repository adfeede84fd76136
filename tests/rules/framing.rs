//! What the cameras keep in the picture, by the scene's own projection.

use flakehouse::game::{Angle, Point3, Setup, World};
use flakehouse::scene::{Hero, Scene};
use joybus::Buttons;
use scenarios::{GREAT_FORTRESS, STRESS, Scenario};

use crate::{corridor, hold, play, run, started};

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
