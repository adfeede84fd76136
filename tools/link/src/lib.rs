//! Checks a linked program and packs it as a ROM.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod boot_code;
mod program;

pub use boot_code::{BootCode, pack};
pub use program::Program;
