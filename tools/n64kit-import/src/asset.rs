//! What a file becomes.

use std::fmt::Display;

/// What a file becomes: some bytes, and the Rust that gives them a meaning.
#[derive(Debug, Default)]
pub struct Asset {
    /// A constant expression, which names the kit as `::n64kit`.
    pub code: String,
    /// The bytes that the code refers to.
    pub blobs: Vec<Blob>,
    /// What it is and costs, as names and values.
    pub facts: Vec<(String, String)>,
    /// Whatever in the file had to be changed or left out.
    pub warnings: Vec<String>,
}

/// A run of bytes that starts at a multiple of 16.
#[derive(Debug)]
pub struct Blob {
    /// The constant by which the code knows it.
    pub name: String,
    /// Where it is kept.
    pub home: Home,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// Where bytes are while the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// Loaded with the program.
    Ram,
    /// Left in the cartridge until they are read.
    Cartridge,
}

impl Asset {
    /// Adds bytes that are loaded with the program. Gives an expression of the type `n64kit::Data`.
    pub fn in_ram(&mut self, bytes: impl Into<Vec<u8>>) -> String {
        self.add(Home::Ram, bytes.into())
    }

    /// Adds bytes that take no RAM. Gives an expression of the type `n64kit::assets::Stored`.
    pub fn in_cartridge(&mut self, bytes: impl Into<Vec<u8>>) -> String {
        self.add(Home::Cartridge, bytes.into())
    }

    /// Adds a line to what `cargo n64kit check` says.
    pub fn fact(&mut self, name: &str, value: impl Display) {
        self.facts.push((name.into(), value.to_string()));
    }

    /// Tells the user, in the build and in `cargo n64kit check`, of something that was changed or left out.
    pub fn warn(&mut self, warning: impl Display) {
        self.warnings.push(warning.to_string());
    }

    /// How many bytes it keeps there.
    pub fn bytes_in(&self, home: Home) -> usize {
        self.blobs.iter().filter(|blob| blob.home == home).map(|blob| blob.bytes.len()).sum()
    }

    fn add(&mut self, home: Home, bytes: Vec<u8>) -> String {
        let name = format!("BLOB_{}", self.blobs.len());
        self.blobs.push(Blob { name: name.clone(), home, bytes });
        name
    }
}
