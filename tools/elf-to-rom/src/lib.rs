//! Checks a linked program and packs it as a ROM.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod boot_code;
mod instruction;
mod patch;
mod program;
mod scan;
#[cfg(test)]
mod tests;

pub use boot_code::{BootCode, check_rom, pack};
pub use program::{Program, Summary};

/// Ends the name of the linker's own output, which is kept beside a ROM for the sake of its line numbers.
pub const LINKED_EXTENSION: &str = "linked.elf";
