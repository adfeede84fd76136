//! What the compiler writes: the blob, and the Rust source that describes it.

use anyhow::{Context, Result};
use std::{fs, path::Path};

/// A line of the console's data cache, and a multiple of what DMA needs.
const ALIGNMENT: usize = 16;

/// The compiled assets so far.
#[derive(Default)]
pub struct Output {
    /// Becomes `assets::BLOB`.
    pub blob: Vec<u8>,
    source: String,
}

impl Output {
    /// Appends `bytes` to the blob, aligned, and returns their offset.
    pub fn store(&mut self, bytes: &[u8]) -> u32 {
        self.align();
        let offset = self.blob.len();
        self.blob.extend_from_slice(bytes);
        offset as u32
    }

    /// Adds `assets::NAME`, a module that holds the Rust `items`.
    pub fn module(&mut self, name: &str, items: &str) {
        self.source += &format!("pub mod {name} {{\n{items}}}\n");
    }

    /// Writes `assets.bin` and `assets.rs` into `folder`.
    pub fn write(mut self, folder: &Path) -> Result<()> {
        self.align();
        for (name, bytes) in [("assets.bin", &self.blob[..]), ("assets.rs", self.source.as_bytes())]
        {
            let path = folder.join(name);
            fs::write(&path, bytes).with_context(|| path.display().to_string())?;
        }
        Ok(())
    }

    fn align(&mut self) {
        self.blob.resize(self.blob.len().next_multiple_of(ALIGNMENT), 0);
    }
}
