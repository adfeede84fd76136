//! `flakehouse play`

use std::path::{Path, PathBuf};
use std::{env, fs, slice};

use anyhow::{Context, Result, ensure};
use archive::Start;
use maze::Maze;

use crate::bot;
use crate::files::read_maze;
use crate::pack::{open_rom, with_mazes};

const ROM_NAME: &str = "flakehouse.z64";
/// ares keeps a save beside its ROM, under the same name with this ending.
const SAVE_EXTENSION: &str = "eeprom";

/// Play a maze in ares, or have the bot play it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse play ring.txt
  flakehouse play ring.txt --rom ~/roms/flakehouse.z64
  flakehouse play ring.txt --bot

It needs ares 148 or later, on PATH or set up by the project's `make run`; the bot needs neither ares
nor a ROM. The ROM and its save are not changed.")]
pub struct Play {
    /// The maze file.
    maze: PathBuf,
    /// The game [default: flakehouse.z64 beside this command].
    #[arg(long)]
    rom: Option<PathBuf>,
    /// Let the bot play, by the game's own rules, and report the outcome. Exit status 1 if it loses.
    #[arg(long)]
    bot: bool,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let maze = read_maze(&self.maze)?;
        if self.bot {
            // The bot has no use for a ROM, but a wrong one should not pass unremarked.
            self.rom.as_deref().map(open_rom).transpose()?;
            return bot::report(&self.maze, &maze);
        }
        open_in_ares(&self.rom.map_or_else(rom_beside_command, Ok)?, &maze)
    }
}

fn rom_beside_command() -> Result<PathBuf> {
    let rom = env::current_exe()?.canonicalize()?.with_file_name(ROM_NAME);
    ensure!(
        rom.exists(),
        "there is no {}: put the ROM there, or name it with --rom",
        rom.display()
    );
    Ok(rom)
}

fn open_in_ares(rom: &Path, maze: &Maze) -> Result<()> {
    let packed = with_mazes(&open_rom(rom)?, slice::from_ref(maze), Start::Trial)?;
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let copy = folder.path().join(ROM_NAME);
    packed.save(&copy).context("cannot write a temporary ROM")?;
    // A copy of the save brings the player's options along and leaves the campaign out of harm's way.
    if let Ok(save) = fs::read(rom.with_extension(SAVE_EXTENSION)) {
        fs::write(copy.with_extension(SAVE_EXTENSION), save)
            .context("cannot write a temporary save")?;
    }
    emulator::play(&copy)
}
