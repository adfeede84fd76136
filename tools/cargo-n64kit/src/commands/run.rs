//! `cargo n64kit run` and `where`.

use crate::build::{Build, Builder, shown};
use anyhow::{Context, Result, bail, ensure};
use n64kit_test::{Play, Symbols, explain_fault};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    build: Build,
    /// Save a picture, target/n64/NAME.png, even if there is a display
    #[arg(long)]
    picture: bool,
    /// How far into the game the picture is taken
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0)]
    after: f32,
}

impl Run {
    pub fn run(self) -> Result<()> {
        ensure!((0.0..=3600.0).contains(&self.after), "--after is from 0 to 3600 seconds");
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let in_window = !self.picture && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"));
        let builder =
            self.build.prepare(if in_window { &["ares"] } else { &["ares", "screenless"] })?;
        ensure!(
            in_window || builder.package.is_kit_game(),
            "only a game that runs the kit's loop can have its picture taken"
        );
        only_program(&builder)?;
        let rom = builder.build()?.pop().context("cargo built no program")?;
        if in_window { play(&rom) } else { take_picture(&rom, self.after) }
    }
}

fn only_program(builder: &Builder) -> Result<&str> {
    match builder.programs()[..] {
        [name] => Ok(name),
        ref names => bail!("choose a program with --bin: {}", names.join(", ")),
    }
}

fn play(rom: &Path) -> Result<()> {
    let (path, mut callers, (faults, faulted)) = (rom.to_owned(), Vec::new(), mpsc::channel());
    emulator::play_reading_log(rom, move |line| {
        if line.starts_with("caller: ") {
            callers.push(line);
        } else if line.starts_with("fault: ") {
            callers.push(line);
            eprintln!(
                "{}",
                explain_fault(&path, &std::mem::take(&mut callers)).unwrap_or_default()
            );
            _ = faults.send(());
        } else {
            println!("{line}");
        }
    })?;
    ensure!(faulted.try_recv().is_err(), "the game stopped with a fault");
    Ok(())
}

fn take_picture(rom: &Path, seconds: f32) -> Result<()> {
    let run = Play::rom(rom).wait((seconds * 60.0).round() as u32).picture("run").try_run()?;
    run.log().iter().for_each(|line| println!("{line}"));
    let path = rom.with_extension("png");
    run.picture("run").save(&path)?;
    println!("wrote {}: {}", shown(&path).display(), run.cost("run"));
    Ok(())
}

#[derive(clap::Args)]
pub struct Where {
    /// The ROM, where `build` left it
    rom: PathBuf,
    /// As the screen shows them, such as 8002a1c4
    #[arg(required = true)]
    addresses: Vec<String>,
}

impl Where {
    pub fn run(self) -> Result<()> {
        let symbols = Symbols::of(&self.rom)?;
        for text in &self.addresses {
            let address = u32::from_str_radix(text.trim_start_matches("0x"), 16);
            let sites = address.context("it is not an address").and_then(|it| symbols.describe(it));
            println!("{text}: in {}", sites.context(text.clone())?.join("\n    in "));
        }
        Ok(())
    }
}
