//! An assembler and a simulator for the RSP, the Nintendo 64's vector processor.
//!
//! The assembler gives out registers and orders instructions for the pipeline, so that source can
//! be written in the order that reads best. The simulator runs the result on the host and counts
//! cycles by the same model, for tests and profiles.
#![deny(missing_docs)]

mod assembler;
mod effects;
mod pipeline;
mod simulator;

pub use assembler::{Error, Microcode, assemble};
pub use simulator::{CommandReader, Simulator};

/// The size of IMEM, and of DMEM.
pub const MEMORY_BYTES: usize = 4096;
