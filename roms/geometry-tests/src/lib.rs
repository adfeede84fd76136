//! Scenes that the host and the console build alike, so that each can check the other.
#![no_std]
#![forbid(unsafe_code)]

pub mod models;
pub mod random;
pub mod scenes;
pub mod sheet;
mod skinned;

pub use skinned::Skinned;

use rdp::command::Combiner;
use rdp::geometry::{Mesh, Skin};
use rdp::{Color, DepthFill, DrawList, Material, Rectangle, Texture, TextureFormat, Wrap};

pub static ASSETS: &[u8] = rdp::include_aligned!(concat!(env!("OUT_DIR"), "/assets.bin"));

include!(concat!(env!("OUT_DIR"), "/meshes.rs"));

const TEXTURE: Texture =
    Texture { offset: 0, width: 32, height: 32, format: TextureFormat::Rgba16 };
pub const TEXTURED: Material =
    Material::new(Combiner::TEXTURE_SHADE).texture(TEXTURE, Wrap::Repeat, Wrap::Repeat);
pub const SHADED: Material = Material::new(Combiner::SHADE);
pub const BACKGROUND: Color = Color::BLACK;

pub fn clear(list: &mut DrawList) {
    list.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
    list.fill(Rectangle::SCREEN, BACKGROUND);
}

/// A short name for RDP commands, to compare across machines. It leaves out what names an image,
/// as addresses differ between them.
pub fn fingerprint(commands: &[u64]) -> u64 {
    let kept = commands.iter().filter(|&word| !matches!(word >> 56, 0x3D..=0x3F));
    kept.fold(0, |hash, word| (hash.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
