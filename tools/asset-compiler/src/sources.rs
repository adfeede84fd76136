//! Finding source files, and naming the constants made from them.

use anyhow::{Context, Result, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The files directly in `folder` with that extension, sorted so that every build is the same.
///
/// Git keeps no empty folder, so a missing one holds no files. Hidden files are editors' litter.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if folder.exists() {
        for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            let path = entry.path();
            if !hidden && path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)) {
                paths.push(path);
            }
        }
    }
    paths.sort();
    Ok(paths)
}

/// The constant for an asset's name: `pantry-floor` gives `PANTRY_FLOOR`.
pub fn constant_name(name: &str) -> Result<String> {
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-' || it == '_'),
        "the name `{name}` must start with a letter and hold only letters, digits, `-` and `_`"
    );
    Ok(name.to_ascii_uppercase().replace('-', "_"))
}
