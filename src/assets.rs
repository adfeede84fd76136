//! The compiled assets folder: a module of constants for each kind of asset. docs/assets.md tells more.
//!
//! Textures and meshes are offsets into a copy of [`BLOB`], so a draw list is the same on host and console.

include!(concat!(env!("OUT_DIR"), "/graphics.rs"));
include!(concat!(env!("OUT_DIR"), "/sound.rs"));
include!(concat!(env!("OUT_DIR"), "/mazes.rs"));
