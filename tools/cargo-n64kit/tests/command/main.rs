//! The command as a user meets it, and the book that they read.
#![cfg(feature = "all-commands")]

mod book;
mod refusals;
mod three_commands;

use std::path::{Path, PathBuf};

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}
