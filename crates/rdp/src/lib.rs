//! Drawing for the Nintendo 64, with no hardware in sight: typed RDP commands, draw lists, and
//! geometry both as plain Rust and as RSP microcode.
//!
//! A program keeps its meshes and textures in one block of bytes, its *assets*, and handles name
//! them by offset. So a list is the same on the host as on the console, and can be tested there.
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod aligned;
pub mod command;
mod draw_list;
pub mod geometry;
mod material;
mod texture;
mod units;

pub use draw_list::{DepthFill, DrawList, TexelMap, Window};
pub use material::{Blend, Depth, Material};
pub use texture::{TEXTURE_MEMORY_BYTES, Texture, TextureFormat, Wrap};
pub use units::{Address, Color, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH, Target};
