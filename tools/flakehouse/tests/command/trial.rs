//! `flakehouse play` in a window, and the player's save.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use anyhow::Result;
use emulator::{Desktop, built};
use game_rom::GameRom;
use maze::text::parse;

use crate::{Folder, PROGRAM, RING, Run, packed_mazes};

/// Notes what it was given, and saves where ares would: in `$SAVES`, or else beside the ROM.
const MOCK_ARES: &str = r#"#!/bin/sh
echo "$@" >arguments
for rom; do :; done
save=${SAVES:-$(dirname "$rom")}/$(basename "$rom" .z64).eeprom
cp "$rom" opened.z64 && cp "$save" opened.eeprom && echo progress >"$save"
"#;

/// A folder with the command and a mock ares installed in it.
fn installed() -> Folder {
    let folder = Folder::new();
    folder.write("ares.sh", MOCK_ARES);
    // Another process makes the programs: a file that this one had open for writing may be "busy" for a moment.
    let install =
        format!("mkdir bin ares && install ares.sh bin/ares && install '{PROGRAM}' flakehouse");
    folder.finish(Command::new("sh").args(["-c", &install])).succeeds();
    folder
}

fn play(folder: &Folder, saves: &str) -> Run {
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = Command::new(folder.path("flakehouse"));
    command.env("PATH", path).env("FLAKEHOUSE_TOOLCHAIN", folder.path("never-set-up"));
    command.env("XDG_DATA_HOME", folder.path("")).env("SAVES", saves);
    folder.finish(command.args(["play", "ring.txt"]))
}

#[test]
fn ares_gets_a_trial_of_the_rom_beside_the_command_and_a_copy_of_its_save() {
    let folder = installed();
    play(&folder, "").fails_saying("--rom");

    folder.write("flakehouse.z64", folder.read("game.z64"));
    folder.write("flakehouse.eeprom", "records");
    assert!(play(&folder, "").succeeds().starts_with("Keys: "));
    let opened = folder.path("opened.z64");
    assert_eq!(packed_mazes(&opened), (vec![parse(RING.as_bytes(), "").unwrap()], true));
    assert!(GameRom::open(&opened).unwrap().directory().is_trial());
    let arguments = String::from_utf8(folder.read("arguments")).unwrap();
    assert!(arguments.contains("--setting VirtualPad1/Start="));
    assert_eq!([folder.read("opened.eeprom"), folder.read("flakehouse.eeprom")], [b"records"; 2]);
    assert!(folder.read("flakehouse.z64") == folder.read("game.z64"));
    assert!(!folder.path("flakehouse-trial.eeprom").exists());
}

#[test]
fn what_the_first_release_saves_in_a_trial_is_kept_beside_the_players_save() {
    let folder = installed();
    let mut rom = folder.read("game.z64");
    rom[0x1c..0x20].fill(0);
    folder.write("flakehouse.z64", rom);
    folder.write("ares/settings.bml", "Paths\n  Saves: ./\n");
    fs::create_dir(folder.path("Nintendo 64")).unwrap();
    folder.write("Nintendo 64/flakehouse.eeprom", "records");

    let run = play(&folder, "Nintendo 64");
    assert!(run.status == 0 && run.errors.contains("flakehouse-trial.eeprom"), "{run:?}");
    assert_eq!(folder.read("opened.eeprom"), b"records");
    assert_eq!(folder.read("Nintendo 64/flakehouse.eeprom"), b"records");
    assert_eq!(folder.read("Nintendo 64/flakehouse-trial.eeprom"), b"progress\n");
    assert_eq!(fs::read_dir(folder.path("Nintendo 64")).unwrap().count(), 2);
}

/// The save is cut short, so ares would change it by merely opening it. Ctrl-C ends ares at once, but
/// closes it properly for a ROM that is marked as the first release's are.
#[test]
#[ignore = "needs an emulator: make test"]
fn the_real_ares_with_a_path_for_saves_leaves_the_save_and_nothing_else() -> Result<()> {
    let folder = Folder::new();
    fs::create_dir(folder.path("Nintendo 64"))?;
    folder.write("Nintendo 64/flakehouse.eeprom", [7; 200]);
    let desktop = Desktop::new(Some(&folder.path(".")))?;
    let mut first_release = GameRom::open(&built("flakehouse.z64"))?.bytes().to_vec();
    first_release[0x1c..0x20].fill(0);
    first_release[0x38] = 0;
    for rom in [fs::read(built("flakehouse.z64"))?, first_release] {
        folder.write("flakehouse.z64", rom);
        let mut command = Command::new(PROGRAM);
        command.current_dir(folder.path("")).args(["play", "ring.txt", "--rom", "flakehouse.z64"]);
        assert_eq!(desktop.interrupt(command, "screen: ", "INT")?.signal(), Some(2));
        assert_eq!(folder.read("Nintendo 64/flakehouse.eeprom"), [7; 200]);
        assert_eq!(fs::read_dir(folder.path("Nintendo 64"))?.count(), 1);
        assert_eq!(fs::read_dir(desktop.temporary_folder())?.count(), 0);
    }
    Ok(())
}
