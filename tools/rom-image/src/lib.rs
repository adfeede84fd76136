//! Reads and writes ROM files, for any program.
//!
//! A ROM has a fixed part: header, boot code, program, and the files that a flash cart's menu shows.
//! The program's own data may be appended to that, and padding ends the file. Changing the appended
//! data changes no byte of the fixed part, so its checksum, the title and the save type stay as they
//! were. `docs/formats.md` has the layout.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod byte_order;
#[cfg(not(target_family = "wasm"))]
mod file;
pub mod header;
mod menu;
mod rom;
#[cfg(not(target_family = "wasm"))]
mod signals;

pub use byte_order::ByteOrder;
#[cfg(not(target_family = "wasm"))]
pub use file::{check_writable, write_atomically, write_under_unused_name};
pub use header::SaveType;
pub use menu::{MenuError, MenuFiles};
pub use rom::{Description, Error, MAX_BYTES, PADDING, Rom, checksum, read};
#[cfg(not(target_family = "wasm"))]
pub use signals::HeldSignals;
