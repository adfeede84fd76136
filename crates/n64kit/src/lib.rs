//! What any Nintendo 64 game needs above the hardware. docs/kit.md is the overview.
//!
//! Nothing here touches the console, so a game built on it also runs, and is tested, on the host.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

pub mod save;
