//! How long a user of the kit waits for a picture. These alone are real times, so they need a quiet machine.

use super::Figures;
use anyhow::{Result, ensure};
use emulator::{Picture, built};
use std::path::Path;
use std::process::Command;
use std::{fs, time::Instant};

pub fn measure(figures: &mut Figures) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let game = folder.path().join("bonk");
    let picture = || Picture::open(game.join("target/n64/bonk.png"));

    let start = Instant::now();
    kit(folder.path(), &["new", "bonk"])?;
    kit(&game, &["run", "--picture"])?;
    figures.add("kit_new_seconds", start.elapsed().as_secs_f64());

    let (first, source) = (picture()?, game.join("src/main.rs"));
    let start = Instant::now();
    fs::write(&source, fs::read_to_string(&source)?.replace("0x3060A0", "0xA06030"))?;
    kit(&game, &["run", "--picture"])?;
    figures.add("kit_edit_seconds", start.elapsed().as_secs_f64());
    ensure!(picture()? != first, "the edit did not change the picture");
    Ok(())
}

fn kit(folder: &Path, arguments: &[&str]) -> Result<()> {
    let mut command = Command::new(built("cargo-n64kit"));
    command.args(arguments).current_dir(folder).env_remove("CARGO_TARGET_DIR");
    ensure!(command.status()?.success(), "cargo n64kit {} failed", arguments[0]);
    Ok(())
}
