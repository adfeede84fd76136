//! The file that `-o` names.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::kind::Kind;

/// Fails unless a file of this kind may be written at `path`, so that a slip such as `-o *.txt` costs
/// nothing. Says whether an earlier one would be replaced.
pub fn check(path: &Path, kind: &Kind) -> Result<bool> {
    let existing = rom_image::check_writable(path).with_context(|| cannot_write(path))?;
    if !existing.is_some_and(|file| file.is_file() && file.len() > 0) {
        return Ok(false);
    }
    match Kind::of(path).with_context(|| format!("cannot tell what {} is", path.display()))? {
        found if found == *kind => Ok(true),
        found => bail!(
            "{} is {found}, not {kind}, and will not be written over: give -o another name",
            path.display()
        ),
    }
}

/// Writes the file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    rom_image::write_atomically(path, bytes).with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
