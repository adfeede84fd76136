//! What both ways of compiling assets, a build script and the macros, need of PNG, WAV and MIDI files.
//!
//! Errors give the cause alone. The caller adds the file's name.
#![deny(missing_docs)]

pub mod image;
pub mod midi;
pub mod riff;
pub mod texels;
