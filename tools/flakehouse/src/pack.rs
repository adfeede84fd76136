//! `flakehouse pack`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use archive::{Item, MAX_ENTRIES, Start};
use game_rom::{GameRom, Source};
use maze::Maze;
use maze::text::harmless;

use crate::files::read_mazes;
use crate::kind::Kind;
use crate::lost_mazes::lost_mazes;
use crate::output;
use crate::words::{count, say};

/// Add mazes to a released ROM, under its Custom menu, in place of any added before.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse pack flakehouse.z64 mazes/*.txt -o mine.z64
  flakehouse pack flakehouse-simple64.z64 ring.txt --start -o ring.z64
  flakehouse pack flakehouse.z64 mazes/*.txt -o flakehouse.z64

Give every maze that the ROM is to hold. If OUT.z64 holds others, they are named and nothing is
written, unless you add --force. An edited maze takes the place of its earlier self.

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
    /// Write over OUT.z64 even if mazes in it are lost.
    #[arg(short, long)]
    force: bool,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let given = self.mazes.len();
        ensure!(
            given <= MAX_ENTRIES,
            "{given} mazes are too many: a ROM lists at most {MAX_ENTRIES}"
        );
        let replaces = output::check(&self.output, &Kind::GameRom)?;
        let rom = open_rom(&self.rom)?;
        let mut mazes = Vec::new();
        let bad = read_mazes(&self.mazes, |_, maze| {
            mazes.push(maze);
            Ok(())
        })?;
        ensure!(bad == 0, "{} of {given}, so no ROM was written", count(bad, "bad file"));

        let start = if self.start { Start::Maze } else { Start::Title };
        let sources: Vec<_> = self.mazes.iter().map(|path| Source::of(path)).collect();
        let packed = with_mazes(&rom, &mazes, start)?.with_sources(&sources)?;
        let dropped = if replaces { self.dropped(&mazes, &sources)? } else { None };
        packed.save(&self.output).with_context(|| output::cannot_write(&self.output))?;
        let mut report = format!("{}: {}", self.output.display(), count(given, "custom maze"));
        if let earlier @ 1.. = rom.directory().count(archive::EntryKind::Maze) {
            report += &format!(" in place of {earlier}");
        }
        if self.start {
            report += &format!(", booting into \"{}\"", mazes[0].settings.name);
        }
        say(&format!("{report}, {} KiB", packed.bytes().len() / 1024))?;
        Ok(dropped.map_or(Ok(()), |dropped| say(&format!("dropped {dropped}")))?)
    }

    /// Which of the output's mazes will be lost, if any. That is an error unless it was asked for.
    fn dropped(&self, mazes: &[Maze], sources: &[Source]) -> Result<Option<String>> {
        let (lost, remedy) = match lost_mazes(&self.output, mazes, sources) {
            Ok(lost) if lost.is_empty() => return Ok(None),
            Ok(lost) => (
                format!("{}: {}", count(lost.len(), "maze"), lost.join(", ")),
                "Give the files of all that you want to keep",
            ),
            Err(_) => (
                "any mazes in it, which cannot be listed: it is damaged or from a later release"
                    .into(),
                "Give -o another name",
            ),
        };
        let name = self.output.display();
        ensure!(self.force, "{name} would lose {lost}. {remedy}, or add --force to drop them");
        Ok(Some(lost))
    }
}

pub fn open_rom(path: &Path) -> Result<GameRom> {
    let rom = GameRom::open(path).with_context(|| path.display().to_string())?;
    if !rom.is_checked() {
        let warning = "warning: this ROM has no checksum, so damage to its program cannot be found";
        eprintln!("{}: {warning}", harmless(&path.to_string_lossy()));
    }
    Ok(rom)
}

pub fn with_mazes(rom: &GameRom, mazes: &[Maze], start: Start) -> Result<GameRom> {
    let forms: Vec<_> = mazes.iter().map(Maze::to_bytes).collect();
    for (maze, form) in mazes.iter().zip(&forms) {
        let name = &maze.settings.name;
        let cause = "which this ROM, of the first release, would call damaged: use a newer ROM";
        ensure!(
            form[0] == 1 || !rom.is_first_release(),
            "\"{name}\" has toys or new settings, {cause}"
        );
    }
    let items: Vec<_> = mazes
        .iter()
        .zip(&forms)
        .map(|(maze, data)| Item { name: &maze.settings.name, data })
        .collect();
    Ok(rom.with_mazes(&items, start)?)
}
