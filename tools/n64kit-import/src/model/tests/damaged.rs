use super::*;

#[test]
fn a_fault_is_named() {
    let (file, arm) = (File::new, motion::arm);
    let required = r#"["KHR_draco_mesh_compression"]"#;
    for (bytes, message) in [
        (b"{\n\"asset\": {,".to_vec(), "line 2: key must be a string"),
        (b"Kaydara FBX".to_vec(), "it is not a glTF file"),
        (file().binary()[..100].to_vec(), "it is cut short"),
        (file().set("/asset/version", "\"1.0\"").text(), "it is not glTF 2"),
        (file().set("/extensionsRequired", required).text(), "it is compressed, with KHR_draco"),
        (file().set("/accessors/0/count", "6").text(), "its positions: they run past the end"),
        (file().set("/accessors/0/count", "3000000000").text(), "over 65536 triangles"),
        (file().set("/nodes/0/children", "[0]").text(), "\"Sphere.001\" is in its tree twice"),
        (file().set("/meshes/0/primitives/0/mode", "1").text(), "it has no triangles"),
        (file().attribute("POSITION", &[[f32::NAN; 3]; 3]).text(), "one is NaN"),
        (file().attribute("POSITION", &[[1.0; 3]; 3]).text(), "none of its triangles has any area"),
        (file().attribute("NORMAL", &[[1.0; 3]; 2]).text(), "not as many normals as vertices"),
        (arm().attribute("JOINTS_0", &[[2.0; 4]; 3]).text(), "names a joint that is not there"),
        (
            arm().animated((0, "scale", "STEP"), &[[1.0], [0.0]], &[[1.0; 3]; 2]).text(),
            "not in the order",
        ),
    ] {
        let error = format!("{:#}", open("a.gltf", &bytes, &[], convert).unwrap_err());
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_file_with_any_number_changed_is_read_or_refused() {
    fn paths(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Number(_) => found.push(path),
            Value::Array(items) => {
                (0..).zip(items).for_each(|(at, item)| paths(item, format!("{path}/{at}"), found))
            }
            Value::Object(items) => {
                items.iter().for_each(|(key, item)| paths(item, format!("{path}/{key}"), found))
            }
            _ => {}
        }
    }
    let (whole, mut found, mut outcomes) = (motion::arm(), Vec::new(), [0; 2]);
    paths(&whole.root, String::new(), &mut found);
    found.retain(|path| !path.contains("/min") && !path.contains("/max"));
    for (path, number) in
        found.iter().flat_map(|path| ["0", "3", "5121", "4294967295", "1e38"].map(|to| (path, to)))
    {
        let mut file = whole.clone();
        *file.root.pointer_mut(path).unwrap() = json(number);
        outcomes[usize::from(file.convert().is_ok())] += 1;
    }
    for (place, byte) in
        (3..whole.bytes.len()).step_by(4).flat_map(|place| [(place, 0x4F), (place, 0x81)])
    {
        let mut file = whole.clone();
        file.bytes[place] = byte;
        outcomes[usize::from(open("a.glb", &file.binary(), &[], convert).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
