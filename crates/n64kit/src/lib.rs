//! What any Nintendo 64 game needs above the hardware. docs/kit.md is the overview.
//!
//! All of it also runs on the host, so a game built on it can be tested there.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
extern crate std;

pub mod assets;
pub mod canvas;
pub mod save;
pub mod sound;
