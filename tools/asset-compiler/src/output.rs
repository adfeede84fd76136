//! What the compiler writes: blocks of bytes, and the Rust source that describes them.

use anyhow::{Context, Result};
use std::fmt::Write;
use std::{env, fs, path::Path};

/// A line of the console's data cache, and a multiple of what DMA needs.
pub const ALIGNMENT: usize = 16;

/// Assets, one after another.
#[derive(Default)]
pub struct Blob(pub Vec<u8>);

impl Blob {
    /// Appends `bytes`, padded to keep the next aligned, and returns their offset.
    pub fn store(&mut self, bytes: &[u8]) -> u32 {
        let offset = self.0.len();
        self.0.extend_from_slice(bytes);
        self.0.resize(self.0.len().next_multiple_of(ALIGNMENT), 0);
        offset as u32
    }

    /// Writes it into the build's folder `out`, and gives the Rust expression of its path.
    pub fn write(&self, out: &Path, name: &str) -> Result<String> {
        write(&out.join(name), &self.0)?;
        Ok(format!(r#"concat!(env!("OUT_DIR"), "/{name}")"#))
    }
}

/// Writes the Rust source that `compile` gives into `NAME.rs` in the folder `out`, unless neither the
/// files in the folders `inputs` nor this program have changed since it last did.
pub fn step(
    out: &Path,
    name: &str,
    inputs: &[&Path],
    compile: impl FnOnce() -> Result<String>,
) -> Result<()> {
    let mut listing = String::new();
    for path in inputs.iter().chain([&&*env::current_exe()?]).filter(|path| path.exists()) {
        list(path, &mut listing).with_context(|| path.display().to_string())?;
    }
    let stamp = out.join(format!("{name}.inputs"));
    if fs::read_to_string(&stamp).is_ok_and(|before| before == listing) {
        return Ok(());
    }
    // A step that fails may have written half of its files.
    write(&stamp, b"")?;
    write(&out.join(format!("{name}.rs")), compile()?.as_bytes())?;
    write(&stamp, listing.as_bytes())
}

/// Adds the name, size and time of every file at or under `path`.
fn list(path: &Path, listing: &mut String) -> Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| list(&entry?.path(), listing));
    }
    // An editor's lock may be a link to nowhere.
    let file = fs::metadata(path).map(|file| (file.len(), file.modified().ok())).ok();
    Ok(writeln!(listing, "{path:?} {file:?}")?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| path.display().to_string())
}
