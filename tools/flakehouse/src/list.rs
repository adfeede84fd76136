//! `flakehouse list`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use maker::{Pack, count, summary};

use crate::files::open_pack;
use crate::words::say;

/// Show the custom mazes in a ROM.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  flakehouse list mine.z64

After a line for the pack, each maze has its number and the line that `check` gives it.")]
pub struct List {
    /// A ROM of any release, in .z64, .v64 or .n64 byte order.
    rom: PathBuf,
}

impl List {
    pub fn run(self) -> Result<()> {
        let pack = open_pack(&self.rom)?;
        let mazes = count(pack.mazes.len(), "custom maze");
        say(&format!("{}: {mazes}{}", self.rom.display(), particulars(&pack)))?;
        let mut bad = 0;
        for (number, packed) in (1..).zip(&pack.mazes) {
            let line = packed.maze().map(|maze| summary(&maze));
            bad += usize::from(line.is_err());
            say(&format!("{number}: {}, \"{}\"", line.unwrap_or_else(|cause| cause), packed.name))?;
        }
        ensure!(bad == 0, "{} cannot be read", count(bad, "maze"));
        Ok(())
    }
}

/// `, titled "Rings", by Jo, booting into "Ring"`, or as much of that as there is.
pub fn particulars(pack: &Pack) -> String {
    let first = pack.mazes.first().filter(|_| pack.boots_into_maze);
    let parts = [
        (!pack.title.is_empty()).then(|| format!(", titled \"{}\"", pack.title)),
        (!pack.author.is_empty()).then(|| format!(", by {}", pack.author)),
        first.map(|maze| format!(", booting into \"{}\"", maze.name)),
    ];
    parts.into_iter().flatten().collect()
}
