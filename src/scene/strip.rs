//! Meshes that run along a wall, made while the frame is built: its shadow, its reflection in the
//! floor, and the wall itself where it has to be cut at the fade.

use heapless::Vec;
use rdp::geometry::{Encoder, Instance, Mesh, Vertex};

use super::culling::{FADE_DEPTH, Fade};
use super::materials::faded;
use super::view::scaled;
use super::visible::Wall;
use crate::assets::textures;
use crate::game::collision::{WALL_HEIGHT, WALL_THICKNESS};
use crate::game::{Angle, GRID};

/// One long edge of a face.
#[derive(Clone, Copy)]
struct Edge {
    /// From the wall's middle line, towards +Z.
    out: i16,
    height: i16,
    /// The row of the wall's texture.
    row: i16,
    alpha: u8,
}

/// A face on the +Z side of a wall that runs along X, from its lower or nearer edge to the other.
#[derive(Clone, Copy)]
pub struct Face {
    edges: [Edge; 2],
    normal: [i8; 3],
    /// It has a twin on the other side.
    twin: bool,
}

/// A cross-section, and how far it runs each way from a wall's middle.
pub struct Profile {
    faces: &'static [Face],
    half_length: i32,
}

const SIDE: i16 = WALL_THICKNESS as i16 / 2;
const TOP: i16 = WALL_HEIGHT as i16;

const fn edge(out: i16, height: i16, row: i16, alpha: u8) -> Edge {
    Edge { out, height, row, alpha }
}

/// The same as the model `wall.obj`. Rows 0 to 7 of its texture are the top, and the rest a side.
pub const WALL: Profile = Profile {
    faces: &[
        Face {
            edges: [edge(SIDE, TOP, 7, 255), edge(-SIDE, TOP, 0, 255)],
            normal: [0, 127, 0],
            twin: false,
        },
        Face {
            edges: [edge(SIDE, 0, 31, 255), edge(SIDE, TOP, 8, 255)],
            normal: [0, 0, 127],
            twin: true,
        },
    ],
    half_length: (GRID - WALL_THICKNESS) / 2,
};

pub const SHADOW: Profile = Profile {
    faces: &[Face {
        edges: [edge(135, 0, 0, 0), edge(SIDE - 6, 0, 0, 105)],
        normal: [0; 3],
        twin: true,
    }],
    half_length: GRID / 2,
};

pub const REFLECTION: Profile = Profile {
    faces: &[Face {
        edges: [edge(SIDE, -TOP, 8, 30), edge(SIDE, 0, 31, 170)],
        normal: [0; 3],
        twin: true,
    }],
    half_length: GRID / 2,
};

impl Wall {
    /// Places a mesh that runs along X.
    #[inline]
    pub const fn instance(&self) -> Instance {
        let yaw = if self.along_z { Angle::SOUTH.0 } else { 0 };
        Instance { yaw, tint: faded(self.presence), ..Instance::at([self.x, 0, self.z]) }
    }
}

impl Profile {
    /// The mesh for any wall that is clear of the fade.
    pub fn whole(&self, geometry: &mut Encoder) -> Option<Mesh> {
        self.store(&[(-self.half_length, u8::MAX), (self.half_length, u8::MAX)], geometry)
    }

    /// The mesh for one wall that runs into the fade. A vertex's alpha spreads over its whole
    /// triangle, so there are vertices where the fade begins, and none past its end.
    pub fn cut(&self, wall: &Wall, fade: &Fade, geometry: &mut Encoder) -> Option<Mesh> {
        let player =
            if wall.along_z { fade.z - i32::from(wall.z) } else { fade.x - i32::from(wall.x) };
        let start = (player - fade.reach).max(-self.half_length);
        let end = (player + fade.reach).min(self.half_length);
        if start >= end {
            return None;
        }
        let bend = player - player.signum() * (fade.reach - FADE_DEPTH);
        let station = |along: i32| (along, fade.at(fade.x + along - player, fade.z));
        if start < bend && bend < end {
            self.store(&[station(start), station(bend), station(end)], geometry)
        } else {
            self.store(&[station(start), station(end)], geometry)
        }
    }

    /// `stations` are places along the wall, each with what the fade leaves there.
    #[inline(never)]
    fn store(&self, stations: &[(i32, u8)], geometry: &mut Encoder) -> Option<Mesh> {
        const TEXELS: i32 = textures::MIRROR.width as i32 * 32;
        let (mut vertices, mut triangles) = (Vec::<Vertex, 18>::new(), Vec::<[u8; 3], 12>::new());
        for face in self.faces {
            for side in [1, -1].into_iter().take(1 + usize::from(face.twin)) {
                for (index, &(along, presence)) in stations.iter().enumerate() {
                    let column = (along * i32::from(side) + GRID / 2) * TEXELS / GRID - 16;
                    let here = vertices.len() as u8;
                    vertices.extend(face.edges.map(|edge| Vertex {
                        position: [along as i16, edge.height, edge.out * i16::from(side)],
                        normal: [0, face.normal[1], face.normal[2] * side],
                        color: faded(scaled(edge.alpha.into(), presence) as u8),
                        texel: [column as i16, edge.row * 32],
                    }));
                    if index > 0 {
                        let (left, right) =
                            if side > 0 { (here - 2, here) } else { (here, here - 2) };
                        triangles.extend([[left, right, right + 1], [left, right + 1, left + 1]]);
                    }
                }
            }
        }
        geometry.store_mesh(&vertices, &triangles)
    }
}
