//! Reads and writes ROM files: byte order, header, appended data.
//!
//! A ROM is a header, boot code and program, then the directory of the `archive` crate, then zeros up
//! to a multiple of 16 KiB. Changing the appended data changes no byte before the directory, so the
//! boot code's checksum, the title and the save type stay as they were.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod byte_order;
mod file;
pub mod header;
mod rom;

pub use archive::{Item, Start};
pub use byte_order::ByteOrder;
pub use file::write_atomically;
pub use rom::{Error, PADDING, Rom};
