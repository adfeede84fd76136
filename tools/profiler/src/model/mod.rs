//! As much of a console as the game needs to run: an exact CPU with ares's timings, and plain devices.
//!
//! It knows no exception but interrupts, and draws nothing.

mod bus;
mod cpu;
mod devices;
mod fpu;
mod serial;

pub use bus::{
    CODE_CACHE_LINES, CODE_LINE_BYTES, CODE_MISS, DATA_CACHE_LINES, DATA_LINE_BYTES, Touch,
};
pub use cpu::{Cpu, Exit, Stretch};
