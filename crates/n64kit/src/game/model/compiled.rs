//! What `include_model!` makes of a file. Only the macro names these.

#![allow(missing_docs, reason = "it is hidden from users")]

use crate::Data;
use core::ops::Range;
use rdp::geometry::{Matrix, Vector};
pub use rdp::{Blend, Texture, TextureFormat, Wrap};

/// Offsets are into `data`.
pub struct Contents {
    pub data: Data,
    pub metres_per_unit: f32,
    pub bounds: [[f32; 3]; 2],
    /// The translucent ones come last.
    pub parts: &'static [Part],
    /// Each comes after its parent, but for the first, which has none.
    pub nodes: &'static [Node],
    pub joints: &'static [Binding],
    pub animations: &'static [Animation],
}

/// All that is drawn with one material.
pub struct Part {
    pub textured: Option<Textured>,
    pub blend: Blend,
    pub is_two_sided: bool,
    pub is_lit: bool,
    pub shapes: &'static [Shape],
}

pub struct Textured {
    pub texture: Texture,
    pub wrap: [Wrap; 2],
    pub is_filtered: bool,
}

pub enum Shape {
    Mesh(u32),
    /// With the numbers of its joints.
    Skin(u32, &'static [u8]),
}

pub struct Node {
    pub name: &'static str,
    pub parent: u8,
    /// Its translation, rotation and scale.
    pub rest: [[f32; 4]; 3],
}

/// A joint: a node, and the matrix that takes a skin's vertices into its space.
pub struct Binding {
    pub node: u8,
    pub matrix: Matrix,
}

impl Binding {
    pub const fn new(node: u8, [x, y, z, origin]: [[f32; 3]; 4]) -> Self {
        const fn vector([x, y, z]: [f32; 3]) -> Vector {
            Vector::new(x, y, z)
        }
        Self {
            node,
            matrix: Matrix { x: vector(x), y: vector(y), z: vector(z), origin: vector(origin) },
        }
    }
}

pub struct Animation {
    pub name: &'static str,
    pub seconds: f32,
    pub tracks: Range<usize>,
}
