//! From model files to batches.

use mesh_compiler::{Error, Order, Triangle, Vertex, compile, obj};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rdp::geometry::Vector;
use std::fs;

const SQUARE: &str = "mtllib paint.mtl\no lid\nusemtl red\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n\
                      vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
const PAINT: &str = "newmtl red\nKd 1 0 0\nd 0.5\n";

fn read(model: &str, materials: &str) -> Result<Vec<obj::Part>, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("model.obj"), model).unwrap();
    fs::write(folder.path().join("paint.mtl"), materials).unwrap();
    obj::read(&folder.path().join("model.obj"), obj::Scale { units: 100.0, texture: [32, 16] })
}

#[test]
fn a_square_has_its_place_colour_normal_and_texels() {
    let [lid] = &read(SQUARE, PAINT).unwrap()[..] else { panic!("one part") };
    assert_eq!((&*lid.name, lid.triangles.len()), ("lid", 2));
    let color = rdp::Color::new(255, 0, 0, 128);
    let corner = Vertex { position: [100, 0, 0], normal: [0, 0, 127], color, texel: [1024, 512] };
    assert_eq!(lid.triangles[0][1], corner);
    let compiled = compile(&lid.triangles, Order::Any).unwrap();
    assert_eq!((compiled.vertices, compiled.bounds), (4, [[0; 3], [100, 100, 0]]));
}

#[test]
fn files_saved_on_windows_read_the_same() {
    let windows = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert_eq!(read(&windows(SQUARE), &windows(PAINT)).unwrap(), read(SQUARE, PAINT).unwrap());
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let changed = |from, to| read(&SQUARE.replace(from, to), PAINT);
    assert!(matches!(changed("v 1 1 0", "v 1 400 0"), Err(Error::OutOfRange { .. })));
    let speck = SQUARE.replace("v 1 ", "v 0.014 ").replace(" 1 0\nv", " 0.014 0\nv");
    assert!(matches!(read(&speck.replace("vt 0.014", "vt 1"), PAINT), Err(Error::TooSmall(_))));
    assert!(matches!(changed("f 1", "# 1"), Err(Error::Empty)));
    let wide = changed("vt 0 0\nvt 1 0", "vt -20 0\nvt 20 0").unwrap();
    assert!(matches!(compile(&wide[0].triangles, Order::Any), Err(Error::TextureSpan(_))));
    assert!(matches!(compile(&[Triangle::default()], Order::Any), Err(Error::Empty)));
}

#[test]
fn a_concave_face_keeps_its_area_and_its_side_from_every_corner() {
    let ell = "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\n";
    for (first, step, side) in (0..6).flat_map(|first| [(first, 1, 1.0), (first, 5, -1.0)]) {
        let corners: Vec<_> = (0..6).map(|at| ((first + at * step) % 6 + 1).to_string()).collect();
        let parts = read(&format!("{ell}f {}", corners.join(" ")), "").unwrap();
        let areas = parts[0].triangles.iter().map(|triangle| {
            let [a, b, c] = triangle.map(|vertex| Vector::from(vertex.position));
            (b - a).cross(c - a).z / 2.0 * side
        });
        assert!(areas.clone().all(|area| area >= 0.0), "{corners:?}");
        assert_eq!(areas.sum::<f32>(), 30_000.0, "{corners:?}");
    }
}

#[test]
fn other_spellings_read_the_same() {
    let plain = read(SQUARE, PAINT).unwrap();
    for (from, to) in [
        ("2/2 ", "2/2 \\\n"),
        ("\n", "\r"),
        ("\n", " # a remark\n\n"),
        (" ", "\t "),
        ("f 1/1 2/2 3/3 4/4", "f -4/-4 -3/-3 -2/-2/ -1/-1"),
        ("v 1 1 0", "v +1.0e0 1. -0 1"),
        ("d 0.5", "Tr 0.5"),
        ("d 0.5", "d 0.5\nTr 1\nKs 1 1 1\nillum 2"),
        ("red", "Material #25"),
        ("paint.mtl", ".\\paint.mtl"),
    ] {
        let parts = read(&SQUARE.replace(from, to), &PAINT.replace(from, to));
        assert_eq!(parts.unwrap_or_else(|error| panic!("{to:?}: {error}")), plain, "{to:?}");
    }
}

#[test]
fn a_colour_is_the_vertexs_own_or_else_its_materials() {
    let colour = |model: &str, materials: &str| {
        let parts = read(model, materials).unwrap();
        parts.iter().map(|part| part.triangles[0][0].color.to_bits()).collect::<Vec<_>>()
    };
    assert_eq!(colour(SQUARE, "newmtl red\nKd 0.5"), [0x8080_80FF]);
    for blue in ["0 0 1", "0 0 255"] {
        let more = format!("o painted\nv 0 0 1 {blue}\nv 1 0 1 {blue}\nv 0 1 1 {blue}\nf 5 6 7");
        assert_eq!(colour(&format!("{SQUARE}{more}"), PAINT), [0xFF00_0080, 0x0000_FF80]);
    }
}

#[test]
fn a_smoothing_group_shares_its_normals() {
    let ridge = |smoothing: &str| {
        let model = format!("v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\ns {smoothing}\nf 1 2 3\nf 2 1 4");
        read(&model, "").unwrap()[0].triangles[0][0].normal
    };
    assert_eq!([ridge("1"), ridge("off")], [[0, 127, 0], [90, 90, 0]]);
}

#[test]
fn a_textures_options_are_not_its_name() {
    let paint = "newmtl red\nmap_Kd -s 2 2 1 -o 0.5 0 -clamp on my art\\wood 2.png";
    let file = obj::File::parse(SQUARE.as_bytes(), &mut |_| Ok(paint.into())).unwrap();
    assert_eq!(file.textures().collect::<Vec<_>>(), ["my art/wood 2.png"]);
    let parts = file.parts(obj::Scale { units: 100.0, texture: [32, 32] }).unwrap();
    assert_eq!(parts[0].triangles[0][2].texel, [80 * 32, -32 * 32]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (from, to, message) in [
        ("usemtl red", "usemtl Red", "line 3: no material file has the material `Red`, though"),
        ("paint.mtl", "gone.mtl", "line 1: its material file `gone.mtl` cannot be read"),
        ("Kd 1 0 0", "Kd 1 0", "file `paint.mtl`, line 2: `kd` takes one number or three"),
        ("v 1 1 0", "v 1 1", "line 6: `v` takes three numbers"),
        ("v 1 1 0", "v 1,5 1 0", "line 6: `1,5` has a comma"),
        ("v 1 1 0", "v nan 1 0", "line 6: `nan` is out of range"),
        ("4/4", "5/4", "line 12: a face names vertex 5, and 4 come before it"),
        ("4/4", "4/0", "line 12: a face names texture coordinate 0"),
        (" 3/3 4/4", "", "line 12: a face needs at least three corners"),
        ("o lid", "curv 0 1 1 2", "line 2: curves cannot be drawn"),
        ("o lid", "<html>", "line 2: `<html>` is no statement of OBJ"),
        ("o lid", "\0\0", "it is not an OBJ file"),
    ] {
        let error = read(&SQUARE.replace(from, to), &PAINT.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn what_is_left_out_is_told_once() {
    let model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\nl 2 3\nusemtl red\nf 1 2 3";
    let notes = obj::File::parse(model.as_bytes(), &mut |_| unreachable!()).unwrap().notes;
    assert!(
        notes[0].starts_with("line 4: loose lines") && notes[1].starts_with("line 6: materials")
    );
    assert_eq!(notes.len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        changes in prop::collection::vec((any::<bool>(), 0..400usize, "[-0-9/ \n#\\\\.efv\u{e9}]{0,3}"), 1..6),
    ) {
        let paint = format!("{PAINT}map_Kd -s 1 1 a.png\n");
        let mut files = [format!("{SQUARE}f 1 3 2 4 1 2\n"), paint].map(String::into_bytes);
        for (in_materials, place, text) in changes {
            let file = &mut files[usize::from(in_materials)];
            let place = place % file.len();
            file.splice(place..=place, text.bytes());
        }
        let scale = obj::Scale { units: 100.0, texture: [32, 32] };
        let file = obj::File::parse(&files[0], &mut |_| Ok(files[1].clone()));
        for part in file.and_then(|file| file.parts(scale)).unwrap_or_default() {
            if let Ok(compiled) = compile(&part.triangles, Order::Any) {
                prop_assert!(compiled.triangles <= part.triangles.len());
            }
        }
    }
}
