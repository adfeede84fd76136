//! The directory of data appended to a ROM: custom mazes, and scripts for tests.
//!
//! The ROM's header leads to it, and it is there even when empty. A flash cart may hold an earlier
//! ROM's bytes past the end of this one, so nothing is read that the directory does not list. Each
//! entry has a checksum of its own, so a menu reads only the names that it shows, and damage to one
//! maze spares the rest. `docs/formats.md` has the layout.
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod label;
mod layout;
mod read;
mod write;

pub use label::Label;
pub use layout::{
    ALIGNMENT, MAX_ENTRIES, MAX_ROM_BYTES, NAME_BYTES, POINTER_OFFSET, Start, VERSION,
};
pub use read::{Directory, Entry, EntryKind, Error, ReadAt};
pub use write::{Item, WriteError, write, write_labelled};
