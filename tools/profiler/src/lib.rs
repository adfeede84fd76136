//! Shows where the CPU spends a frame, and orders the game's code for the instruction cache.
//!
//! ares counts cycles and cache misses, but cannot tell a program where they fell. So the ROM is run here, on
//! a model of the CPU that charges what ares charges. `docs/profiling.md` has the commands.
#![forbid(unsafe_code)]

mod cost;
mod model;
pub mod order;
mod program;
mod recorder;
pub mod report;

pub use cost::Cost;
pub use program::Program;
pub use recorder::{FrameProfile, Profile};
