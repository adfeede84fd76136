//! The wall, its shadow and its reflection, each cut short at every place where the fade can cross it.
//!
//! A vertex's alpha spreads over its whole triangle, so a wall that fades part of the way along needs
//! vertices where the fade begins and ends. With these made here, it costs the game no more than any other.

use anyhow::{Context, Result};
use asset_compiler::Graphics;
use mesh_compiler::{Triangle, Vertex};
use std::path::Path;

/// Walls end at multiples of this.
const STEP: i16 = 20;
/// The length that fades. With a step added, it is the depth of the game's fade.
const RAMP: i16 = 80;
/// From the middle of a wall, the nearest end that leaves any of it.
const FIRST_END: i16 = -250;
/// The last of this many ends is the last whose ramp touches a wall.
const CUTS: i16 = 32;

/// Compiles the model at `path` into `assets::wall_cuts`. Each table has the whole part, then the part
/// ending at each step towards +X, then the same towards -X.
pub fn compile(path: &Path, output: &mut Graphics) -> Result<()> {
    let items = tables(path, output).with_context(|| path.display().to_string())?;
    output.module("wall_cuts", &items);
    Ok(())
}

fn tables(path: &Path, output: &mut Graphics) -> Result<String> {
    let parts = output.read_model(path)?;
    let mut items = format!(
        "use rdp::geometry::Mesh;\npub const STEP: i32 = {STEP};\npub const RAMP: i32 = {RAMP};\n\
         pub const FIRST_END: i32 = {FIRST_END};\npub const CUTS: i32 = {CUTS};\n\
         pub type Table = [Mesh; {}];\n",
        1 + 2 * CUTS
    );
    for (name, thins_out) in [("near", false), ("shadow", true), ("reflection", true)] {
        let part = parts.iter().find(|part| part.name == name);
        let mut whole = part.with_context(|| format!("it has no part `{name}`"))?.triangles.clone();
        if thins_out {
            thin_out(whole.as_flattened_mut());
        }
        items += &format!("pub static {}: Table = [", name.to_ascii_uppercase());
        items += &(output.store_mesh(&whole)? + ",");
        for direction in [1, -1] {
            for end in (0..CUTS).map(|index| FIRST_END + index * STEP) {
                let triangles =
                    cut(&whole, direction, end).with_context(|| format!("the part `{name}`"))?;
                items += &(output.store_mesh(&triangles)? + ",");
            }
        }
        items += "];\n";
    }
    Ok(items)
}

/// OBJ has no alpha for vertices. This clears those that lie farthest from the wall's foot.
fn thin_out(vertices: &mut [Vertex]) {
    let distance = |vertex: &Vertex| vertex.position[1].abs() + vertex.position[2].abs();
    let farthest = vertices.iter().map(distance).max();
    for vertex in vertices.iter_mut().filter(|vertex| Some(distance(vertex)) == farthest) {
        vertex.color.alpha = 0;
    }
}

/// What is left of a part that has faded away by `end`, measured in `direction` along X.
fn cut(whole: &[Triangle], direction: i16, end: i16) -> Result<Vec<Triangle>> {
    let mut triangles = Vec::new();
    for (from, to) in [(i16::MIN, end - RAMP), (end - RAMP, end)] {
        for triangle in whole {
            let slid = |vertex: Vertex| {
                let along = (vertex.position[0] * direction).clamp(from, to);
                let mut slid = slide(whole, vertex, along * direction)?;
                let left = i32::from((end - along).min(RAMP));
                slid.color.alpha = (i32::from(vertex.color.alpha) * left / i32::from(RAMP)) as u8;
                anyhow::Ok(slid)
            };
            triangles.push([slid(triangle[0])?, slid(triangle[1])?, slid(triangle[2])?]);
        }
    }
    Ok(triangles)
}

/// A vertex moved to `x`, along the edge to its twin at the part's other end.
fn slide(whole: &[Triangle], vertex: Vertex, x: i16) -> Result<Vertex> {
    let [own, y, z] = vertex.position;
    let is_twin = |other: &&Vertex| {
        own != 0 && other.position == [-own, y, z] && other.normal == vertex.normal
    };
    let twin = whole.as_flattened().iter().find(is_twin);
    let twin =
        twin.with_context(|| format!("the vertex at {own} {y} {z} has no twin at the other end"))?;
    let texel = [0, 1].map(|axis| {
        let (from, to) = (i32::from(vertex.texel[axis]), i32::from(twin.texel[axis]));
        (from + (to - from) * i32::from(own - x) / (2 * i32::from(own))) as i16
    });
    Ok(Vertex { position: [x, y, z], texel, ..vertex })
}

#[cfg(test)]
mod tests {
    use super::*;
    use rdp::Color;

    fn corner(x: i16, y: i16) -> Vertex {
        Vertex { position: [x, y, 0], texel: [x, y], color: Color::WHITE, normal: [0; 3] }
    }

    #[test]
    fn a_cut_is_solid_up_to_its_ramp_and_keeps_its_texture_in_place() {
        let [a, b, c, d] = [corner(-300, 0), corner(300, 0), corner(300, 9), corner(-300, 9)];
        let triangles = cut(&[[a, b, c], [a, c, d]], -1, 100).unwrap();
        let vertices = triangles.as_flattened();
        assert!(vertices.iter().all(|vertex| vertex.texel == vertex.position[..2]));
        let mut stations: Vec<_> =
            vertices.iter().map(|it| (it.position[0], it.color.alpha)).collect();
        stations.sort();
        stations.dedup();
        assert_eq!(stations, [(-100, 0), (-20, 255), (300, 255)]);
    }

    #[test]
    fn a_part_must_be_the_same_at_both_ends() {
        let error = cut(&[[corner(-300, 0), corner(300, 0), corner(300, 9)]], 1, 0).unwrap_err();
        assert!(error.to_string().contains("300 9 0 has no twin"));
    }
}
