//! Poses, held to the figures that the radish was made from.

use crate::ModelDrawing;
use crate::prelude::*;

static SPROUT: Model = include_model!("assets/sprout.glb");

/// Its hips stand at this height, and the middle of its jump lifts them by 0.45.
const HIPS: f32 = 0.33;

fn joint(
    name: &str,
    place: Place,
    pose: impl for<'a, 'b> FnOnce(ModelDrawing<'a, 'b>) -> ModelDrawing<'a, 'b>,
) -> Place {
    pose(Console::on_host().screen.frame(Color::BLACK).model(&SPROUT, place)).joint(name)
}

#[track_caller]
fn assert_lift(
    lift: f32,
    pose: impl for<'a, 'b> FnOnce(ModelDrawing<'a, 'b>) -> ModelDrawing<'a, 'b>,
) {
    let height = joint("hips", Place::ORIGIN, pose).position.y;
    assert!((height - HIPS - lift).abs() < 0.002, "the hips are at {height}");
}

#[test]
fn an_animation_repeats_or_stays_at_its_ends() {
    assert_lift(0.0, |model| model);
    for (seconds, once) in [(0.4, 0.45), (1.2, 0.0), (-0.4, 0.0), (80.4, 0.0)] {
        assert_lift(0.45, |model| model.animate("jump", seconds));
        assert_lift(once, |model| model.animate_once("jump", seconds));
    }
}

#[test]
fn a_loop_starts_at_its_first_key_and_not_its_last() {
    let (model, animation) = (&SPROUT.0, SPROUT.animation("run"));
    let tick = |seconds| super::animation::Layer::new(model, animation, seconds, true, None).tick;
    assert_eq!([tick(0.0), tick(0.15)], [0, 0x4000]);
}

#[test]
fn a_blend_goes_part_of_the_way() {
    for (amount, lift) in [(-1.0, 0.0), (0.0, 0.0), (0.2, 0.09), (1.0, 0.45), (3.0, 0.45)] {
        assert_lift(lift, |model| model.animate("idle", 0.0).blend("jump", 0.4, amount));
    }
    // Standing, an arm hangs 0.55 radians below level, and at rest it is level.
    let arm = joint("arm.L", Place::ORIGIN, |model| model.blend("idle", 0.0, 0.5));
    let along = Quat::from_rotation_z(-0.275) * Vec3::X;
    assert!((arm.rotation * Vec3::Y).abs_diff_eq(along, 0.005), "{arm:?}");
}

#[test]
fn a_second_animation_takes_over_only_what_it_moves() {
    let knee = |place: Place| place.rotation * Vec3::Y;
    let jumping = joint("shin.L", Place::ORIGIN, |model| model.animate("jump", 0.4));
    let both =
        joint("shin.L", Place::ORIGIN, |model| model.animate("jump", 0.4).animate("idle", 0.0));
    assert!(knee(both).abs_diff_eq(knee(jumping), 0.001) && knee(both).y > -0.999);
    assert!((jumping.position.y - both.position.y - 0.45).abs() < 0.002);
}

#[test]
fn a_joint_is_placed_with_its_model() {
    let place = Place::at(vec3(5.0, 0.0, 0.0)).turned(PI / 2.0).scaled(2.0);
    let hand = joint("hand.L", place, |model| model);
    assert!(hand.position.abs_diff_eq(vec3(5.0, 1.2, -1.2), 0.001), "{hand:?}");
    assert!(hand.point(Vec3::Y).abs_diff_eq(vec3(5.0, 1.2, -3.2), 0.001), "{hand:?}");
}

#[test]
#[should_panic = r#"the model has no animation "fly", only ["idle", "jump", "run"]"#]
fn a_wrong_name_is_a_fault_that_gives_the_right_ones() {
    SPROUT.duration("fly");
}
