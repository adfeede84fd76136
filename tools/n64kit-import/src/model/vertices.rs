//! Rounds faces into the RSP's numbers.

use super::scene::*;
use anyhow::Result;
use glam::Vec2;
use mesh_compiler::{SkinTriangle, Vertex, Weights};
use rdp::{Color, Wrap};

/// A vertex counts up to 1,024 texels each way. An edge that is longer than this is halved.
const LONGEST_EDGE: f32 = 480.0;
const TEXEL_STEPS: f32 = 32.0;

/// How texture coordinates become texels.
#[derive(Clone, Copy)]
pub struct Mapping {
    pub size: Vec2,
    pub wrap: [Wrap; 2],
    pub is_filtered: bool,
}

/// The faces, with positions in so many steps to a metre.
pub fn round(faces: &[Face], steps: f32, mapping: Option<Mapping>) -> Result<Vec<SkinTriangle>> {
    let mut triangles = Vec::new();
    let mut waiting: Vec<_> = faces.iter().rev().map(|face| face.corners).collect();
    while let Some(mut corners) = waiting.pop() {
        check_triangles(triangles.len() + waiting.len())?;
        // An edge is halved by its own length alone, so the face beyond it gets the same corner.
        let length = |edge: usize| {
            let side = corners[(edge + 1) % 3].texture - corners[edge].texture;
            mapping.map_or(0.0, |mapping| (side * mapping.size).abs().max_element())
        };
        let longest = (0..3).max_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap_or(0);
        if length(longest) > LONGEST_EDGE {
            corners.rotate_left(longest);
            let ([a, b, c], middle) = (corners, halfway(&corners[0], &corners[1]));
            waiting.extend([[middle, b, c], [a, middle, c]]);
            continue;
        }
        let texels =
            mapping.map_or([[0; 2]; 3], |mapping| mapping.texels(corners.map(|at| at.texture)));
        triangles.push(
            [0, 1, 2]
                .map(|at| (vertex(&corners[at], steps, texels[at]), weights(&corners[at].shares))),
        );
    }
    Ok(triangles)
}

fn halfway(a: &Corner, b: &Corner) -> Corner {
    Corner {
        position: (a.position + b.position) / 2.0,
        normal: (a.normal + b.normal).normalize_or(a.normal),
        color: (a.color + b.color) / 2.0,
        texture: (a.texture + b.texture) / 2.0,
        shares: Shares::new(a.shares.iter().chain(b.shares.iter())).unwrap_or(a.shares),
    }
}

impl Mapping {
    fn texels(&self, places: [Vec2; 3]) -> [[i16; 2]; 3] {
        // A face that is far out moves back by whole pairs of repeats, which suits a mirror too.
        let back = [0, 1].map(|axis| {
            let period = 2.0 * (LONGEST_EDGE / 2.0 / self.size[axis]).floor().max(1.0);
            if self.wrap[axis] == Wrap::Clamp {
                0.0
            } else {
                (places[0][axis] / period).round() * period
            }
        });
        // A modelling program puts a texel's middle half a texel in. The RDP's filter puts it at the corner.
        let shift = if self.is_filtered { 0.5 } else { 0.0 };
        places.map(|place| {
            let texel = (place - Vec2::from(back)) * self.size - shift;
            texel.to_array().map(|part| (part * TEXEL_STEPS).round() as i16)
        })
    }
}

fn vertex(corner: &Corner, steps: f32, texel: [i16; 2]) -> Vertex {
    let [red, green, blue, alpha] =
        corner.color.to_array().map(|part| (part * 255.0).round() as u8);
    Vertex {
        position: corner.position.to_array().map(|part| (part * steps).round() as i16),
        normal: corner.normal.to_array().map(|part| (part * 127.0).round() as i8),
        color: Color::new(red, green, blue, alpha),
        texel,
    }
}

/// Rounding the running total keeps the sum whole.
fn weights(shares: &Shares) -> Weights {
    let (mut weights, mut sum, mut given) = (Weights::default(), 0.0, 0);
    for (weight, (joint, share)) in weights.0.iter_mut().zip(shares.iter()) {
        sum += share * f32::from(Weights::WHOLE);
        let share = sum.round() as u8 - given;
        *weight = if share > 0 { (joint as u8, share) } else { (0, 0) };
        given += share;
    }
    weights
}
