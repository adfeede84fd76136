//! Runs a script against the game's ROM in ares, and saves its frames.
//!
//! This does not link the game, so a change to the game never rebuilds it.

mod film;

use anyhow::Result;
use archive::{Item, Start};
use emulator::{Ares, built};
use game_rom::GameRom;
use std::path::PathBuf;

#[derive(clap::Parser)]
pub struct Shoot {
    /// Its commands are listed in docs/testing.md
    pub script: String,
    /// A maze file for `custom 1`, `custom 2`, ...
    #[arg(long)]
    pub maze: Vec<PathBuf>,
    /// Also put all the frames in one picture, this many to a row: build/shots/sheet.png
    #[arg(long, value_name = "COLUMNS")]
    sheet: Option<usize>,
    /// Also make the frames an animated PNG, at this many a second: build/shots/film.png
    #[arg(long, value_name = "RATE")]
    film: Option<u16>,
    /// The game's ROM [default: build/flakehouse.z64]
    #[arg(long)]
    rom: Option<PathBuf>,
}

impl Shoot {
    /// Runs `script`, which is as the ROM reads it and ends in `quit`, with those custom mazes.
    /// Prints its log, and saves each `frame NAME` as build/shots/NAME.png.
    pub fn run(&self, script: &[u8], mazes: &[Item]) -> Result<()> {
        let rom = GameRom::open(&self.rom.clone().unwrap_or_else(|| built("flakehouse.z64")))?;
        let rom = rom.with_mazes(mazes, Start::Title)?.with_script(script)?;
        let run = Ares::with_bytes(rom.bytes()).run()?;
        println!("{}", run.lines.join("\n"));
        let mut frames = Vec::new();
        for (name, bytes) in &run.dumps {
            if let Ok(frame) = emulator::Picture::from_frame(bytes) {
                frame.save(built(format!("shots/{name}.png")))?;
                frames.push(frame);
            } else {
                let list: Vec<_> =
                    bytes.as_chunks().0.iter().copied().map(u64::from_be_bytes).collect();
                let time = validate::fill_time(&list).total();
                println!(
                    "{name}: {:?}, {:.2} ms modelled, {time:?}",
                    validate::check(&list),
                    time.milliseconds()
                );
            }
        }
        if let Some(columns) = self.sheet {
            film::sheet(&frames, columns).save(built("shots/sheet.png"))?;
        }
        if let Some(rate) = self.film {
            film::animate(&frames, rate, &built("shots/film.png"))?;
        }
        Ok(())
    }
}
