//! From meshes to RDP triangles.
//!
//! An [`Encoder`] writes a [`List`] of views, lights, meshes to draw and RDP commands to pass
//! through. Two things turn a list into RDP commands: the RSP microcode, which is fast, and
//! [`reference`](mod@reference), which is plain Rust. Each is the other's test.
//!
//! Space is right-handed with Y up. An angle is a `u16` of which 65,536 make a turn, and points
//! along (cos, sin) in (X, Z). Triangles run counter-clockwise seen from the front.

mod encoder;
mod layout;
mod list;
mod matrix;
mod mesh;
pub mod microcode;
mod number;
mod placement;
pub mod reference;
mod skin;
mod state;
mod view;

pub(crate) use encoder::BURST_WORDS;
pub use encoder::{Encoder, StoredView};
pub use list::{List, ListReport};
pub use matrix::{Matrix, Vector};
pub use mesh::{Batch, Mesh, Vertex};
pub use number::{QUARTER_WAVE, cosine, round, sine, square_root, to_fixed};
pub use placement::{Instance, Stance};
pub use skin::{Joint, Skin, SkinBatch, Weights};
pub use state::{Attributes, Cull, Fog, Light, Plane};
pub use view::{Projector, View, Viewport};
