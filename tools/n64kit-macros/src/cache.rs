//! Keeps converted assets, since a macro runs again each time that its game is compiled.
//!
//! An entry is a text file with a line for each file that was read and for each warning, and then the
//! code. The blobs lie beside it, and are included from there, which is also quicker than a huge literal.

use n64kit_import::Asset;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, process};

/// What a macro expands to.
pub struct Expansion {
    pub warnings: Vec<String>,
    pub code: String,
}

/// The place of one use of a macro.
pub struct Entry(PathBuf);

impl Entry {
    pub fn named(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(Path::new(env!("OUT_DIR")).join(format!("{:016x}", hasher.finish())))
    }

    /// What was kept, unless a file has changed since.
    pub fn read(&self) -> Option<Expansion> {
        let text = fs::read_to_string(&self.0).ok()?;
        let (head, code) = text.split_once("\n\n")?;
        let mut warnings = Vec::new();
        for line in head.lines() {
            match line.split_once('\t')? {
                ("warning", text) => warnings.push(text.into()),
                (then, path) if then == stamp(Path::new(path)).ok()? => {}
                _ => return None,
            }
        }
        Some(Expansion { warnings, code: code.into() })
    }

    /// Where the blob with this name is kept.
    pub fn blob(&self, name: &str) -> PathBuf {
        self.0.with_extension(name)
    }

    /// Keeps `code`, which was made from `files`, and the blobs and warnings of `asset`.
    pub fn write(&self, asset: &Asset, files: &[PathBuf], code: &str) -> io::Result<()> {
        let mut text = String::new();
        for path in files {
            text += &format!("{}\t{}\n", stamp(path)?, path.display());
        }
        for warning in &asset.warnings {
            text += &format!("warning\t{}\n", warning.replace('\n', " "));
        }
        asset.blobs.iter().try_for_each(|blob| replace(&self.blob(&blob.name), &blob.bytes))?;
        replace(&self.0, format!("{text}\n{code}").as_bytes())
    }
}

/// As for Cargo, a file has changed if its size or its time has.
fn stamp(path: &Path) -> io::Result<String> {
    let about = fs::metadata(path)?;
    Ok(format!("{} {:?}", about.len(), about.modified()?))
}

/// All at once, since several compilers may be at work.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_extension(process::id().to_string());
    let mut file = fs::File::create(&unfinished)?;
    file.write_all(bytes)?;
    // Cargo would take a file that is newer than the build's start for a reason to build again.
    file.set_modified(UNIX_EPOCH + std::time::Duration::from_secs(1))?;
    fs::rename(unfinished, path)
}
