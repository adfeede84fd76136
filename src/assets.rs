//! The compiled assets folder: one block of bytes, and a module of constants for each kind of asset.
//!
//! Textures and meshes are offsets into [`BLOB`], so a draw list is the same on host and console.

/// Every texture, palette and mesh.
pub static BLOB: &[u8] = rdp::include_aligned!(concat!(env!("OUT_DIR"), "/assets.bin"));

include!(concat!(env!("OUT_DIR"), "/assets.rs"));
