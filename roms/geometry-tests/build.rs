//! Makes the tests' texture and meshes, through the compiler that a game's go through.

use mesh_compiler::{Order, Triangle, Vertex, Weights, compile, compile_skin, obj};
use rdp::Color;
use rdp::geometry::Skin;
use std::f32::consts::TAU;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A texture's side in 32nds of a texel.
const REPEAT: i16 = 32 * 32;
/// A real model, of several parts, with hard edges and an outline.
const CHARACTER: &str = "../../assets/models/toasty.obj";
/// No test takes a skin's vertex further from its origin.
const REACH: i16 = 600;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let (mut assets, mut source) = (texture(), String::new());
    let mut store = |triangles: &[Triangle], order| -> anyhow::Result<String> {
        let mesh = format!("Mesh::at({})", assets.len());
        assets.extend(compile(triangles, order)?.bytes);
        Ok(mesh)
    };
    for (name, triangles, order) in [
        ("SHEET", grid(32, 32, sheet), Order::Any),
        ("RING", grid(16, 8, ring), Order::Any),
        ("WALL", grid(2, 1, wall), Order::Any),
        ("TORUS", grid(48, 24, torus), Order::Any),
        ("CARD", grid(1, 1, card), Order::Given),
        ("FENCE", grid(3, 1, |x, y| column(x, y, 4)), Order::Given),
        ("BOX", grid(5, 1, |x, y| column(x, y, 5)), Order::Given),
        ("POST", grid(11, 1, |x, y| column(x, y, 11)), Order::Given),
    ] {
        writeln!(source, "pub const {name}: Mesh = {};", store(&triangles, order)?)?;
    }
    println!("cargo::rerun-if-changed={CHARACTER}");
    let parts = obj::read(Path::new(CHARACTER), obj::Scale { units: 1.0, texture: [32, 32] })?;
    let parts = parts.iter().filter(|part| !part.name.starts_with("face_"));
    let character: Vec<_> = parts.clone().flat_map(|part| part.triangles.clone()).collect();
    let parts = parts.map(|part| store(&part.triangles, Order::Given));
    let parts = parts.collect::<anyhow::Result<Vec<_>>>()?.join(", ");
    writeln!(source, "pub const CHARACTER: &[Mesh] = &[{parts}];")?;

    for (name, triangles, order, weigh) in [
        ("SKINNED_TORUS", grid(48, 24, torus), Order::Any, by_angle as fn(_) -> _),
        ("SKINNED_RING", grid(16, 8, ring), Order::Any, by_angle),
        ("SKINNED_SHEET", grid(32, 32, sheet), Order::Any, by_lattice),
        ("SKINNED_CHARACTER", character, Order::Given, by_height),
    ] {
        let weighted = |vertex: Vertex| {
            let position = vertex.position.map(|part| part * Skin::STEPS);
            (Vertex { position, ..vertex }, weigh(vertex.position.map(f32::from)))
        };
        let triangles: Vec<_> = triangles.iter().map(|triangle| triangle.map(weighted)).collect();
        write!(source, "pub const {name}: Skinned = Skinned(&[")?;
        for skin in compile_skin(&triangles, order, REACH)? {
            write!(source, "(Skin::at({}), &{:?}),", assets.len(), skin.joints)?;
            assets.extend(skin.bytes);
        }
        writeln!(source, "]);")?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("assets.bin"), assets)?;
    Ok(fs::write(out.join("meshes.rs"), source)?)
}

/// Checks of cream and orange, with a blue line down one side and a green one along the top.
fn texture() -> Vec<u8> {
    let texel = |index: u32| match (index % 32, index / 32) {
        (0..2, _) => 0x4060FF,
        (_, 0..2) => 0x40C060,
        (x, y) if (x / 8 + y / 8) % 2 == 0 => 0xFFF0D0,
        _ => 0xE08030,
    };
    (0..32 * 32).flat_map(|index| Color::hex(texel(index)).to_rgba16().to_be_bytes()).collect()
}

fn grid(columns: i16, rows: i16, vertex: fn(i16, i16) -> Vertex) -> Vec<Triangle> {
    let quad = |(x, y)| {
        let [a, b, c, d] = [vertex(x, y), vertex(x + 1, y), vertex(x + 1, y + 1), vertex(x, y + 1)];
        [[a, b, c], [a, c, d]]
    };
    (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))).flat_map(quad).collect()
}

fn sheet(x: i16, y: i16) -> Vertex {
    Vertex {
        position: [x * 16 - 256, y * 16 - 256, 0],
        normal: [0, 0, 127],
        color: Color::WHITE,
        texel: [x * (REPEAT / 4), y * (REPEAT / 4)],
    }
}

/// A point of a torus about Z, with radii of 200 and 80, that is cut into this many quads each way.
fn on_torus(x: i16, y: i16, [columns, rows]: [i16; 2]) -> Vertex {
    let angle = |step: i16, steps: i16| f32::from(step % steps) / f32::from(steps) * TAU;
    let (around, tube) = (angle(x, columns), angle(y, rows));
    let normal = [around.cos() * tube.cos(), around.sin() * tube.cos(), tube.sin()];
    let centre = [around.cos(), around.sin(), 0.0];
    Vertex {
        position: [0, 1, 2].map(|axis| (centre[axis] * 200.0 + normal[axis] * 80.0).round() as i16),
        normal: normal.map(|part| (part * 127.0).round() as i8),
        ..sheet(x, y)
    }
}

fn torus(x: i16, y: i16) -> Vertex {
    on_torus(x, y, [48, 24])
}

fn ring(x: i16, y: i16) -> Vertex {
    Vertex {
        color: Color::new(255, 255 - x as u8 * 12, 255 - y as u8 * 24, 255 - x as u8 * 8),
        texel: [x * (REPEAT / 2), y * (REPEAT / 2)],
        ..on_torus(x, y, [16, 8])
    }
}

/// 60 units square, standing on the ground and facing +Z.
fn card(x: i16, y: i16) -> Vertex {
    Vertex { position: [x * 60 - 30, y * 60, 0], texel: [x * REPEAT, y * REPEAT], ..sheet(0, 0) }
}

/// A point of an upright tube, 60 units wide and high, with this many sides.
fn column(x: i16, y: i16, sides: i16) -> Vertex {
    let (sine, cosine) = ((f32::from(x) - 1.5) / f32::from(sides) * TAU).sin_cos();
    Vertex {
        position: [(sine * 30.0).round() as i16, y * 60, (cosine * 30.0).round() as i16],
        normal: [(sine * 127.0) as i8, 0, (cosine * 127.0) as i8],
        ..card(x, y)
    }
}

/// 600 units square, facing +Z.
fn wall(x: i16, y: i16) -> Vertex {
    Vertex {
        position: [x * 300 - 300, y * 600 - 300, 0],
        texel: [x * REPEAT, y * 2 * REPEAT],
        ..sheet(0, 0)
    }
}

/// Rounds shares that add up to 1 so that they still do.
fn weights<const COUNT: usize>(shares: [(i32, f32); COUNT]) -> Weights {
    let (mut weights, mut sum, mut given) = (Weights::default(), 0.0, 0);
    for (weight, (joint, share)) in weights.0.iter_mut().zip(shares) {
        sum += share * f32::from(Weights::WHOLE);
        *weight = (joint as u8, sum.round() as u8 - given);
        given += weight.1;
    }
    weights
}

/// Sixteen joints round Z. A vertex follows the nearest four, by a cubic spline.
fn by_angle([x, y, _]: [f32; 3]) -> Weights {
    let along = (y.atan2(x) / TAU + 1.0) * 16.0;
    let spline =
        |distance: f32| ((2.0 - distance).powi(3) - 4.0 * (1.0 - distance).max(0.0).powi(3)) / 6.0;
    let joints = [-1, 0, 1, 2].map(|step| along as i32 + step);
    weights(joints.map(|joint| (joint % 16, spline((along - joint as f32).abs()))))
}

/// Nine joints by nine, which is more than one skin has. A vertex follows the four round it.
fn by_lattice([x, y, _]: [f32; 3]) -> Weights {
    let [x, y] = [x, y].map(|part| (part + 256.0) / 64.01);
    weights([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, up)| {
        let (column, row) = (x as i32 + across, y as i32 + up);
        (row * 9 + column, (1.0 - (x - column as f32).abs()) * (1.0 - (y - row as f32).abs()))
    }))
}

/// A joint for each 50 units up. A vertex follows the one below it and the one above.
fn by_height([_, y, _]: [f32; 3]) -> Weights {
    let up = y.max(0.0) / 50.0;
    weights([(up as i32, 1.0 - up.fract()), (up as i32 + 1, up.fract())])
}
