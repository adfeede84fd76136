//! A file to convert, and the options that came with it.

use anyhow::{Context, Result, anyhow, ensure};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// No file is read that is larger than four whole cartridges.
const MOST_BYTES: u64 = 256 << 20;

/// A file to convert. It notes which files and options the converter asks for.
#[derive(Debug)]
pub struct Source {
    path: PathBuf,
    options: Vec<(String, String)>,
    asked_for: Vec<String>,
    files_read: Vec<PathBuf>,
}

impl Source {
    /// A file with no options.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (options, asked_for, files_read) = Default::default();
        Self { path: path.into(), options, asked_for, files_read }
    }

    /// The same with an option, as `name = value` after a macro's path gives it.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.options.push((name.into(), value.to_string()));
        self
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's extension, in small letters.
    pub fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// The file's contents.
    pub fn read(&mut self) -> Result<Vec<u8>> {
        self.read_noting(self.path.clone())
    }

    /// The contents of a file that this one names, by a path from its own folder.
    pub fn read_beside(&mut self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        let path = self.path.parent().unwrap_or(Path::new("")).join(&name);
        self.read_noting(path).with_context(|| name.as_ref().display().to_string())
    }

    /// An option's value, if it was given.
    pub fn option<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        if !self.asked_for.iter().any(|known| known == name) {
            self.asked_for.push(name.into());
        }
        let mut values = self.options.iter().filter(|option| option.0 == name);
        let value = values.next().map(|(_, value)| {
            value.parse().map_err(|error| anyhow!("`{name} = {value}` cannot be used: {error}"))
        });
        ensure!(values.next().is_none(), "the option `{name}` is given twice");
        value.transpose()
    }

    /// Every file that has been read. The asset is out of date when one of them changes.
    pub fn files_read(&self) -> &[PathBuf] {
        &self.files_read
    }

    pub(crate) fn check_options_were_used(&self) -> Result<()> {
        for (name, _) in &self.options {
            let known = if self.asked_for.is_empty() { &["none".into()] } else { &*self.asked_for };
            let known = known.join(", ");
            ensure!(
                self.asked_for.contains(name),
                "there is no option `{name}`; this file takes {known}"
            );
        }
        Ok(())
    }

    fn read_noting(&mut self, path: PathBuf) -> Result<Vec<u8>> {
        let about = fs::metadata(&path).context("cannot read it")?;
        ensure!(about.is_file(), "it is not a file");
        ensure!(about.len() <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
        let bytes = fs::read(&path).context("cannot read it")?;
        self.files_read.push(path);
        Ok(bytes)
    }
}
