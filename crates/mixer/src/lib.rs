//! Adds up to sixteen voices into 16-bit stereo, a block of 128 samples at a time.
//!
//! It is written twice: as [`microcode`] for the RSP, and as [`ReferenceMixer`] in plain Rust. They give
//! the same samples. Neither keeps anything from one block to the next, so either can mix any block.
//!
//! ```
//! use mixer::{Gains, Mixer, ReferenceMixer, Segment, WHOLE_STEP};
//!
//! let (mut block, on_the_left) = (ReferenceMixer::new(), Gains::new(Gains::FULL / 2, 0));
//! block.add(&[100; 256], Segment::new(0, WHOLE_STEP, on_the_left, on_the_left));
//! assert_eq!(block.samples()[0], [12_799, 0]);
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod layout;
pub mod microcode;
mod reference;
mod segment;

pub use layout::{BLOCK_SAMPLES, VOICES, WINDOW};
pub use reference::ReferenceMixer;
pub use segment::{Gains, Mixer, PHASE_BITS, QUEUE_BLOCKS, Segment, WHOLE_STEP, Window};
