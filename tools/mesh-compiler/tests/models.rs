//! From model files to batches.

use mesh_compiler::{Error, Order, Triangle, Vertex, compile, obj};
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
    assert!(matches!(changed("paint.mtl", "lost.mtl"), Err(Error::Materials(_))));
    assert!(matches!(changed("f 1", "# 1"), Err(Error::Empty)));
    let wide = changed("vt 0 0\nvt 1 0", "vt -20 0\nvt 20 0").unwrap();
    assert!(matches!(compile(&wide[0].triangles, Order::Any), Err(Error::TextureSpan(_))));
    assert!(matches!(compile(&[Triangle::default()], Order::Any), Err(Error::Empty)));
}
