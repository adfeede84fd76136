//! Makes the tests' texture and meshes, through the compiler that a game's go through.

use mesh_compiler::{Order, Triangle, Vertex, compile};
use rdp::Color;
use std::f32::consts::TAU;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

/// A texture's side in 32nds of a texel.
const REPEAT: i16 = 32 * 32;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let (mut assets, mut source) = (texture(), String::new());
    let meshes =
        [("SHEET", grid(32, 32, sheet)), ("RING", grid(16, 8, ring)), ("WALL", grid(2, 1, wall))];
    for (name, triangles) in meshes {
        writeln!(source, "pub const {name}: Mesh = Mesh::at({});", assets.len())?;
        assets.extend(compile(&triangles, Order::Any)?.bytes);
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

fn ring(x: i16, y: i16) -> Vertex {
    let (around, tube) = (f32::from(x % 16) / 16.0 * TAU, f32::from(y % 8) / 8.0 * TAU);
    let normal = [around.cos() * tube.cos(), around.sin() * tube.cos(), tube.sin()];
    let centre = [around.cos(), around.sin(), 0.0];
    Vertex {
        position: [0, 1, 2].map(|axis| (centre[axis] * 200.0 + normal[axis] * 80.0).round() as i16),
        normal: normal.map(|part| (part * 127.0).round() as i8),
        color: Color::new(255, 255 - x as u8 * 12, 255 - y as u8 * 24, 255 - x as u8 * 8),
        texel: [x * (REPEAT / 2), y * (REPEAT / 2)],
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
