//! The editor, driven in Chromium by the scripts in `tools/editor/page/tests`, beside the command and the game.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use emulator::Ares;
use game_rom::GameRom;
use tempfile::TempDir;

/// Runs one file of tests, and returns the folder that the page saved into.
fn in_chromium(name: &str) -> Result<TempDir> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../editor/page/out/tests");
    let folder = TempDir::new()?;
    let run = Command::new("node")
        .arg("--test-reporter=spec")
        .arg(tests.join(format!("{name}.test.js")))
        .env("FLAKEHOUSE_COMMAND", env!("CARGO_BIN_EXE_flakehouse"))
        .current_dir(&folder)
        .output()
        .context("cannot run node; `make test` sets it up")?;
    let said = [run.stdout, run.stderr].map(|said| String::from_utf8_lossy(&said).into_owned());
    ensure!(run.status.success(), "{}", said.concat());
    Ok(folder)
}

#[test]
#[ignore = "needs a browser and an emulator: make test"]
fn the_editor_takes_an_empty_grid_to_a_rom_whose_maze_is_cleared_in_ares() -> Result<()> {
    let folder = in_chromium("journey")?;
    let rom = GameRom::open(&folder.path().join("First Try.z64"))?;
    let rom = rom.with_script(b"pads collector; until clear; quit")?;
    let run = Ares::with_bytes(rom.bytes()).run()?;
    assert_eq!(run.values("screen: ").collect::<Vec<_>>(), ["play", "clear"]);
    Ok(())
}

#[test]
#[ignore = "needs a browser: make test"]
fn the_editor_draws_and_plays_with_mouse_and_keys() -> Result<()> {
    in_chromium("tools").map(drop)
}

#[test]
#[ignore = "needs a browser: make test"]
fn the_editor_agrees_with_the_command_on_every_maze() -> Result<()> {
    in_chromium("agreement").map(drop)
}

#[test]
#[ignore = "needs a browser: make test"]
fn the_editor_loses_nothing_whatever_it_is_given() -> Result<()> {
    in_chromium("keeping").map(drop)
}
