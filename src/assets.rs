//! The compiled assets folder: a module of constants for each kind of asset. docs/assets.md tells more.
//!
//! Textures and meshes are offsets into a copy of [`BLOB`], so a draw list is the same on host and console.

use rdp::geometry::Mesh;

/// A part of a model, as `solids` has it.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    /// Its hindmost triangles come first, so it needs no depth buffer.
    pub painted: Mesh,
    /// For use with depth. Only what is ever see-through has a mesh of its own for that.
    pub plain: Mesh,
    pub effort: Effort,
}

/// The work in one picture of a mesh, at a unit to the pixel.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The triangles that face the eye, and the sums of their heights and of their areas.
    pub triangles: f32,
    pub rows: f32,
    pub area: f32,
}

impl Solid {
    const fn new(painted: Mesh, plain: Mesh, [triangles, rows, area]: [f32; 3]) -> Self {
        Self { painted, plain, effort: Effort { triangles, rows, area } }
    }
}

impl Effort {
    /// A square that faces the eye, and reaches `radius` each way.
    pub const fn card(radius: f32) -> Self {
        Self { triangles: 2.0, rows: 4.0 * radius, area: 4.0 * radius * radius }
    }

    pub const fn and(self, other: Self) -> Self {
        Self {
            triangles: self.triangles + other.triangles,
            rows: self.rows + other.rows,
            area: self.area + other.area,
        }
    }
}

include!(concat!(env!("OUT_DIR"), "/graphics.rs"));
include!(concat!(env!("OUT_DIR"), "/sound.rs"));
include!(concat!(env!("OUT_DIR"), "/mazes.rs"));
