//! Shows where the CPU spends a frame, and lays out the game's code and data for its caches.
//!
//! ares counts cycles and cache misses, but cannot tell a program where they fell. So the ROM is run here, on
//! a model of the CPU that charges what ares charges. `docs/profiling.md` has the commands.
#![forbid(unsafe_code)]

mod colouring;
mod cost;
mod model;
pub mod order;
pub mod placement;
mod program;
mod recorder;
pub mod report;
mod section;
mod weight;

pub use cost::Cost;
pub use program::Program;
pub use recorder::{FrameProfile, Profile};
