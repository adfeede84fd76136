use super::*;
use crate::model::rig::Rig;
use crate::model::scene::Object;
use std::f32::consts::FRAC_1_SQRT_2;

#[test]
fn keys_are_joined_as_the_file_says_from_a_time_of_zero() {
    let (low, high, slope) = ([0.0; 3], [0.0, 8.0, 0.0], [0.0, 4.0, 0.0]);
    for (between, values, at_a_quarter, keys) in [
        ("STEP", &[low, high][..], 0.0, 3..4),
        ("LINEAR", &[low, high], 2.0, 2..3),
        ("CUBICSPLINE", &[low, low, slope, low, high, low], 1.25 + 1.125, 8..33),
    ] {
        let file = File::new().animated((0, "translation", between), &[[1.0], [3.0]], values);
        let scene = file.scene();
        let (animation, mut bytes) = (&scene.animations[0], Vec::new());
        assert_eq!((animation.seconds, animation.tracks[0].at(0.5).y), (2.0, at_a_quarter));
        animation.tracks[0].write(1, animation.seconds, &mut bytes);
        assert!(keys.contains(&bytes[3]), "{between} takes {} keys", bytes[3]);
    }
}

#[test]
fn a_model_that_no_animation_moves_is_rigid() {
    let file = File::new().animated((0, "scale", "LINEAR"), &[[0.0], [1.0]], &[[1.0; 3]; 2]);
    let asset = file.convert().unwrap();
    assert_eq!(
        [fact(&asset, "joints"), fact(&asset, "animation")],
        ["0", r#""wave", 1.00 seconds, 0 bytes"#]
    );
}

/// In centimetres under a node that scales it, as files from other programs often are. Its second
/// corner follows a joint at 100 cm that turns, and its third does so by half.
pub fn arm() -> File {
    let mut file = File::new()
        .attribute("POSITION", &[[0.0, 0.0, 0.0], [200.0, 0.0, 0.0], [100.0, 100.0, 0.0]])
        .attribute("JOINTS_0", &[[0.0, 1.0, 0.0, 0.0]; 3])
        .attribute(
            "WEIGHTS_0",
            &[[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.4, 0.4, 0.0, 0.0]],
        );
    let binds = [0.0, -100.0].map(|x| glam::Mat4::from_translation(Vec3::X * x).to_cols_array());
    let skins =
        format!(r#"[{{"joints": [1, 2], "inverseBindMatrices": {}}}]"#, file.accessor(&binds));
    let nodes = r#"[{"mesh": 0, "skin": 0, "translation": [7, 7, 7]},
        {"scale": [0.01, 0.01, 0.01], "children": [2]}, {"translation": [100, 0, 0]}]"#;
    let turns = [[0.0, 0.0, 0.0, 1.0], [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2]];
    let file = file.set("/skins", &skins).set("/nodes", nodes).set("/scenes/0/nodes", "[0, 1]");
    file.animated((2, "rotation", "LINEAR"), &[[0.0], [1.0]], &turns)
}

#[test]
fn the_stored_skin_and_its_joints_give_the_files_pose() {
    let growing = File::new().set("/nodes/0/scale", "[0, 0, 0]");
    let growing = growing.animated((0, "scale", "LINEAR"), &[[0.0], [1.0]], &[[0.0; 3], [50.0; 3]]);
    for (file, expected) in [
        (arm(), [[0.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.5, 0.5, 0.0]]),
        (growing, [[0.0, 0.0, 0.0], [100.0, 0.0, 0.0], [0.0, 50.0, 0.0]]),
    ] {
        let scene = file.scene();
        let Rig { moving, joints, reach, .. } = Rig::new(&scene).unwrap();
        let stored = Object { node: 0, joints, faces: moving };
        let matrices = stored.joint_matrices(&scene.pose(Some((&scene.animations[0], 1.0))));
        assert!(matrices.iter().all(|matrix| (0.5..2.5).contains(&matrix.x_axis.length())));
        for (corner, expected) in
            stored.posed(&matrices).next().unwrap().corners.iter().zip(expected)
        {
            assert!(corner.position.abs_diff_eq(expected.into(), 1e-3), "{}", corner.position);
            assert!(corner.position.length() <= reach);
        }
        assert!(file.convert().unwrap().code.contains("Shape::Skin"));
    }
}
