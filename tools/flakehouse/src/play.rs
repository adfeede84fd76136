//! `flakehouse play`

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use emulator::Progress;
use maze::Maze;

use crate::bot;
use crate::files::{open_rom, read_maze};
use crate::words::say;

const ROM_NAME: &str = "flakehouse.z64";

/// Play a maze in ares, or have the bot play it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse play ring.txt
  flakehouse play ring.txt --rom ~/roms/flakehouse.z64
  flakehouse play ring.txt --bot

It needs ares 148 or later, on PATH or set up by the project's `make run`; the bot needs neither ares
nor a ROM. The game offers only this maze, and the ROM and its save are not changed.")]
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

fn open_in_ares(path: &Path, maze: &Maze) -> Result<()> {
    let trial = open_rom(path)?.trial_of(maze)?;
    let progress = if !trial.is_first_release() {
        Progress::Dropped
    } else {
        say(
            "This older ROM offers the campaign too. Whatever it saves will be kept in a new file.",
        )?;
        Progress::Kept
    };
    emulator::play_copy(trial.bytes(), path, progress)
}
