//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Replaces the file at `path` in one step, so that a failure or an interruption leaves the old one.
///
/// A symbolic link is followed and an existing file keeps its permissions. A device or pipe, such as
/// `/dev/stdout`, cannot be replaced and is written to directly.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidFilename)?;
    // Opening the file ourselves gives it the user's usual permissions, not a private file's.
    let mut file = tempfile::Builder::new()
        .prefix(".flakehouse-")
        .make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(bytes)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
