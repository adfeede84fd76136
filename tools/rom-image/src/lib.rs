//! Reads and writes ROM files, for any program.
//!
//! A ROM has a fixed part: header, boot code, program, and the files that a flash cart's menu shows.
//! The program's own data may be appended to that, and padding ends the file. Changing the appended
//! data changes no byte of the fixed part, so its checksum, the title and the save type stay as they
//! were. `docs/formats.md` has the layout.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod byte_order;
mod file;
pub mod header;
mod menu;
mod rom;
mod signals;

pub use byte_order::ByteOrder;
pub use file::{check_writable, write_atomically, write_under_unused_name};
pub use header::SaveType;
pub use menu::{MenuError, MenuFiles};
pub use rom::{Description, Error, MAX_BYTES, PADDING, Rom, checksum, read};
pub use signals::HeldSignals;
