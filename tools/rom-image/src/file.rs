//! Writing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::HeldSignals;

/// Fails if what is at `path` must not be written over, whatever it holds. Gives its metadata, if
/// anything is there.
pub fn check_writable(path: &Path) -> io::Result<Option<Metadata>> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        found => found?,
    };
    // Renaming asks only the folder's permission, and root may open anything, so both are asked here.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    if metadata.is_file() || metadata.is_dir() {
        File::options().write(true).open(path)?;
    }
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_block_device(&metadata.file_type()) {
        return Err(io::Error::new(ErrorKind::InvalidInput, "it is a disk, not a file"));
    }
    Ok(Some(metadata))
}

/// Replaces the file at `path` in one step, so that a failure or Ctrl-C leaves the old one and nothing
/// else. A read-only file is refused.
///
/// A symbolic link is followed and an existing file keeps its permissions. A terminal or pipe, such as
/// `/dev/stdout`, cannot be replaced and is written to directly.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = check_writable(path)?;
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let mut path = std::path::absolute(path)?;
    // Not `canonicalize`, which fails on a link to a file that is yet to be made. A loop of links
    // has been refused above.
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;

    let _signals = HeldSignals::new()?;
    // Opening the file ourselves gives it the user's usual permissions, not a private file's.
    let mut file = tempfile::Builder::new()
        .prefix(".unfinished-")
        .make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Writes a new file beside `path`, with `label` and if need be a number added to its name:
/// `game-old.eeprom`, `game-old-2.eeprom`. Gives the name taken.
pub fn write_under_unused_name(path: &Path, label: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let named = |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { format!("-{label}") } else { format!("-{label}-{number}") });
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let unused = (1..=u32::MAX).map(named).find(|name| name.symlink_metadata().is_err());
    let unused = unused.ok_or(ErrorKind::AlreadyExists)?;
    write_atomically(&unused, bytes)?;
    Ok(unused)
}
