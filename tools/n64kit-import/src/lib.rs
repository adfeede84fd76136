//! Converts models, pictures, fonts and sound as people export them.
//!
//! The `include_` macros and `cargo n64kit check` both come here, so they always agree. A converter reads a
//! [`Source`] and gives an [`Asset`]. Its errors give only the cause: [`Kind::import`] adds the file's name.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod asset;
mod font;
mod kinds;
mod model;
mod music;
pub mod picture;
mod sound;
mod source;
#[cfg(test)]
mod trial;

pub use asset::{Asset, Blob, Home};
pub use kinds::{KINDS, Kind};
pub use source::Source;
