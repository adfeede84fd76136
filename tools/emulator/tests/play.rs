//! `emulator play` and `emulator run`, as their users run them.
#![cfg(unix)]

use anyhow::Result;
use emulator::{Desktop, built};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};

const PROGRAM: &str = env!("CARGO_BIN_EXE_emulator");

/// The command, in a folder that holds the example as `my.game.z64`.
fn emulator(folder: &Path, arguments: &str) -> Result<Command> {
    fs::copy(built("roms/example.z64"), folder.join("my.game.z64"))?;
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(arguments.split(' '));
    Ok(command)
}

fn errors(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_signal_makes_ares_write_its_save() -> Result<()> {
    for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let folder = tempfile::tempdir()?;
        let command = emulator(folder.path(), "play my.game.z64")?;
        assert_eq!(Desktop::new(None)?.interrupt(command, "ready", signal)?.signal(), Some(number));
        assert_eq!(fs::read(folder.path().join("my.game.eeprom"))?.len(), 512, "{signal}");
    }
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_signal_while_ares_starts_ends_it() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let command = emulator(folder.path(), "play my.game.z64")?;
    assert_eq!(Desktop::new(None)?.interrupt(command, "Keys: ", "INT")?.signal(), Some(2));
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_save_of_the_wrong_length_is_kept_until_the_player_agrees_and_then_copied() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let save = folder.path().join("my.game.eeprom");
    for length in [0, 200, 2048] {
        fs::write(&save, vec![7; length])?;
        let mut command = emulator(folder.path(), "play my.game.z64")?;
        command
            .env("XDG_DATA_HOME", folder.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        assert!(errors(command.output()?).contains("my.game.eeprom is damaged"));
        assert_eq!(fs::read(&save)?, vec![7; length]);
    }

    // The same in ares's own folder for saves. That ares fills it out shows that it is the right file.
    let saves = folder.path().join("Nintendo 64");
    fs::create_dir(&saves)?;
    fs::write(saves.join("my.game.eeprom"), [9; 200])?;
    fs::write(folder.path().join("answer"), "Y\n")?;
    let mut command = Command::new("sh");
    command.current_dir(&folder).args(["-c", r#"exec "$0" play my.game.z64 <answer"#, PROGRAM]);
    Desktop::new(Some(folder.path()))?.interrupt(command, "ready", "INT")?;
    assert_eq!(fs::read(saves.join("my.game-damaged.eeprom"))?, [9; 200]);
    assert_eq!(fs::read(saves.join("my.game.eeprom"))?.len(), 512);
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn an_interrupted_run_leaves_no_temporary_file() -> Result<()> {
    let (folder, desktop) = (tempfile::tempdir()?, Desktop::new(None)?);
    let command = emulator(folder.path(), "run my.game.z64")?;
    assert_eq!(desktop.interrupt(command, "running", "INT")?.signal(), Some(2));
    assert_eq!(fs::read_dir(desktop.temporary_folder())?.count(), 0);
    Ok(())
}

#[test]
#[ignore = "needs the built ROMs: make test"]
fn a_screenshot_replaces_only_a_picture() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command =
        emulator(folder.path(), "run my.game.z64 --until ready --screenshot my.game.z64")?;
    assert!(errors(command.output()?).contains("is not a PNG picture"));
    Ok(())
}
