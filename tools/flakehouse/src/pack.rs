//! `flakehouse pack`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use archive::{Kind, MAX_ENTRIES, Start};
use maze::Maze;
use rom_image::{Item, Rom};

use crate::files::{keep_mazes_safe, read_mazes};
use crate::words::{count, say};

/// Add mazes to a released ROM, under its Custom menu, in place of any added before.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse pack flakehouse.z64 mazes/*.txt -o mine.z64
  flakehouse pack flakehouse-simple64.z64 ring.txt --start -o ring.z64
  flakehouse pack flakehouse.z64 mazes/*.txt -o flakehouse.z64

No save file is ever touched. ares and flash carts find a save by the ROM's file name, so to go on
with your campaign keep the name, as the last example does. simple64 finds it by the ROM's contents:
copy its .eep file to the name that it gives the new one.")]
pub struct Pack {
    /// Either of the game's ROMs, in .z64, .v64 or .n64 byte order.
    rom: PathBuf,
    /// The maze files, up to 9999, in the order that the menu lists them.
    #[arg(required = true, value_name = "MAZE")]
    mazes: Vec<PathBuf>,
    /// The ROM to write, which may be the first one. A name in .v64 or .n64 gives that byte order.
    #[arg(short, long, value_name = "OUT.z64")]
    output: PathBuf,
    /// Boot straight into the first maze.
    #[arg(long)]
    start: bool,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let given = self.mazes.len();
        ensure!(
            given <= MAX_ENTRIES,
            "{given} mazes are too many: a ROM lists at most {MAX_ENTRIES}"
        );
        keep_mazes_safe(&self.output)?;
        let rom = open_rom(&self.rom)?;
        let mut mazes = Vec::new();
        let bad = read_mazes(&self.mazes, |_, maze| {
            mazes.push(maze);
            Ok(())
        })?;
        ensure!(bad == 0, "{} of {given}, so no ROM was written", count(bad, "bad file"));

        let start = if self.start { Start::Maze } else { Start::Title };
        let packed = with_mazes(&rom, &mazes, start)?;
        packed
            .save(&self.output)
            .with_context(|| format!("cannot write {}", self.output.display()))?;
        let mut report = format!("{}: {}", self.output.display(), count(given, "custom maze"));
        if let earlier @ 1.. = rom.directory().count(Kind::Maze) {
            report += &format!(" in place of {earlier}");
        }
        if self.start {
            report += &format!(", booting into \"{}\"", mazes[0].settings.name);
        }
        Ok(say(&format!("{report}, {} KiB", packed.bytes().len() / 1024))?)
    }
}

pub fn open_rom(path: &Path) -> Result<Rom> {
    Rom::open(path).with_context(|| path.display().to_string())
}

pub fn with_mazes(rom: &Rom, mazes: &[Maze], start: Start) -> Result<Rom> {
    let forms: Vec<_> = mazes.iter().map(Maze::to_bytes).collect();
    let items: Vec<_> = mazes
        .iter()
        .zip(&forms)
        .map(|(maze, data)| Item { name: &maze.settings.name, data })
        .collect();
    Ok(rom.with_mazes(&items, start)?)
}
