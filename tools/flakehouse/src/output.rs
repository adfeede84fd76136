//! The file that `-o` names.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use maker::FileKind;

use crate::files::kind_of;

/// Fails unless a file of this kind may be written at `path`, so that a slip such as `-o *.txt` costs
/// nothing. Says whether an earlier one would be replaced.
pub fn check(path: &Path, kind: &FileKind) -> Result<bool> {
    let existing = rom_image::check_writable(path).with_context(|| cannot_write(path))?;
    if !existing.is_some_and(|file| file.is_file() && file.len() > 0) {
        return Ok(false);
    }
    match kind_of(path).with_context(|| format!("cannot tell what {} is", path.display()))? {
        found if found == *kind => Ok(true),
        found => bail!(
            "{} is {found}, not {kind}, and will not be written over: give -o another name",
            path.display()
        ),
    }
}

/// The same for a maze file, which is somebody's work, and is replaced only if that is `forced`.
pub fn check_maze(path: &Path, forced: bool) -> Result<()> {
    let taken = check(path, &FileKind::Maze)?;
    ensure!(
        forced || !taken,
        "{} exists: give another name, or --force to write over it",
        path.display()
    );
    Ok(())
}

/// Writes the file whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    rom_image::write_atomically(path, bytes).with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Whether what was written went to a file. Piped onwards, it must have standard output to itself.
pub fn is_a_file(path: &Path) -> bool {
    path.is_file() && !path.starts_with("/dev")
}
