use super::*;
use crate::model::{output, rig::Rig, vertices};

#[test]
fn text_binary_and_obj_give_the_same_model() {
    let file = File::new();
    let text = file.convert().unwrap();
    assert_eq!(fact(&text, "size"), "2 x 1 x 0 metres");
    assert_eq!([fact(&text, "surface area"), fact(&text, "triangles")], ["1 square metres", "1"]);
    let apart = file.clone().set("/buffers", r#"[{"byteLength": 36, "uri": "my%20bytes.bin"}]"#);
    for (name, bytes) in [
        ("a.glb", file.binary()),
        ("a.gltf", [b"\xEF\xBB\xBF", &*file.text()].concat()),
        ("a.gltf", apart.root.to_string().into()),
        ("A.OBJ", b"o Sphere.001\nv 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3".to_vec()),
    ] {
        let other = open(name, &bytes, &[("my bytes.bin", file.bytes.clone())], convert).unwrap();
        assert_eq!((&other.code, &other.facts), (&text.code, &text.facts), "{name}");
        assert!(other.blobs[0].bytes == text.blobs[0].bytes && other.warnings.is_empty(), "{name}");
    }
}

#[test]
fn a_shape_is_kept_at_any_scale() {
    for scale in [1e-4, 0.01, 1.0, 30.0, 200.0, 1e5] {
        let corners = [[0.0, 0.0, 0.0], [0.707, 0.0, 0.383], [0.195, 0.981, 0.0]];
        let file =
            File::new().attribute("POSITION", &corners.map(|at| at.map(|part| part * scale)));
        let rig = Rig::new(&file.scene()).unwrap();
        let units = output::mesh_units(&rig);
        let rounded = vertices::round(&rig.still, units, None).unwrap();
        for ((vertex, _), corner) in rounded[0].iter().zip(corners) {
            let drawn = Vec3::from(vertex.position.map(f32::from)) / units / scale;
            assert!(drawn.abs_diff_eq(corner.into(), 0.002), "{scale}: {drawn}");
        }
        let is_unusual = !(0.1..100.0).contains(&scale);
        assert_eq!(file.convert().unwrap().warnings.len(), usize::from(is_unusual), "{scale}");
    }
}

fn family() -> File {
    File::new().set(
        "/nodes",
        r#"[{"name": "Parent", "mesh": 0, "children": [1], "rotation": [0, 0, 0.70710678, 0.70710678]},
        {"name": "Child", "mesh": 0, "matrix": [-3,0,0,0, 0,1,0,0, 0,0,1,0, 10,0,0,1]}]"#,
    )
}

#[test]
fn nodes_place_their_children_and_a_mirrored_one_keeps_its_front() {
    let scene = family().scene();
    assert_eq!(box_of(&scene), [[-1.0, 0.0, 0.0], [0.0, 10.0, 0.0]]);
    for (face, area) in scene.faces_at_rest().iter().zip([1.0, 3.0]) {
        assert!(face.area().abs_diff_eq(Vec3::Z * area, 1e-4));
        assert!(face.corners[0].normal.abs_diff_eq(Vec3::Z, 1e-4));
    }
}

#[test]
fn options_choose_a_size_and_an_object() {
    let with = |name, value| family().open(|source| convert(source.with(name, value)));
    assert_eq!(fact(&with("size", "5").unwrap(), "size"), "0.5 x 5 x 0 metres");
    assert_eq!(fact(&with("scale", "2").unwrap(), "size"), "2 x 20 x 0 metres");
    let mut scene = family().scene();
    scene.keep_only("Child").unwrap();
    assert_eq!(box_of(&scene), [[-1.0, -6.0, 0.0], [0.0, 0.0, 0.0]]);
    let error = with("object", "Tree").unwrap_err().to_string();
    assert_eq!(error, r#"it has no object `Tree`; it has "Parent", "Child""#);
    assert!(with("size", "0").is_err());
}

#[test]
fn strips_and_fans_face_one_way() {
    for (mode, last_two) in [("5", [[0.0, 1.0], [1.0, 1.0]]), ("6", [[1.0, 1.0], [0.0, 1.0]])] {
        let corners = [[0.0, 0.0], [1.0, 0.0], last_two[0], last_two[1]].map(|[x, y]| [x, y, 0.0]);
        let file =
            File::new().attribute("POSITION", &corners).set("/meshes/0/primitives/0/mode", mode);
        let areas: Vec<_> = file.scene().faces_at_rest().iter().map(|face| face.area()).collect();
        assert_eq!(areas, [Vec3::Z / 2.0; 2]);
    }
}

#[test]
fn what_is_left_out_is_told() {
    let mut file = File::new();
    let target = format!(r#"[{{"POSITION": {}}}]"#, file.accessor(&[[0.0, 4.0, 0.0]; 3]));
    let file =
        file.set("/meshes/0/primitives/0/targets", &target).set("/meshes/0/weights", "[0.5]");
    assert_eq!(box_of(&file.scene()), [[0.0, 2.0, 0.0], [2.0, 3.0, 0.0]]);
    let file = file
        .set("/extensionsUsed", r#"["KHR_materials_sheen"]"#)
        .material(r#"{"emissiveFactor": [0.1, 0, 0]}"#);
    assert_eq!(
        file.convert().unwrap().warnings,
        [
            "what it says with KHR_materials_sheen is left out",
            r#"the material "material 0" is drawn without its glow"#,
            "shape keys stay as they were set when it was exported",
        ]
    );
}
