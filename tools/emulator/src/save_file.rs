//! Where the user's own ares keeps a ROM's save, and keeping it from harming a damaged one.

use crate::places;
use anyhow::{Context, Result, ensure};
use rom_image::{SaveType, header};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The file in which ares keeps the save of the ROM at `rom`: beside it, unless the user has set a
/// path for saves.
pub(crate) fn of(rom: &Path, save: SaveType) -> PathBuf {
    let beside = rom.with_extension(match save {
        SaveType::Eeprom4k | SaveType::Eeprom16k => "eeprom",
        SaveType::Flash1m => "flash",
        _ => "ram",
    });
    let settings = settings_file().and_then(|path| fs::read_to_string(path).ok());
    match (settings.as_deref().and_then(path_for_saves), beside.file_name()) {
        // ares joins these as text, with no separator.
        (Some(path), Some(name)) => PathBuf::from(format!("{path}Nintendo 64")).join(name),
        _ => beside,
    }
}

/// ares looks beside its own program first, and then among the user's data.
fn settings_file() -> Option<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let program = env::split_paths(&search_path)
        .find_map(|folder| folder.join(places::program("ares")).canonicalize().ok());
    let data = match env::consts::OS {
        "macos" => env::home_dir().map(|home| home.join("Library/Application Support")),
        "windows" => places::variable("LOCALAPPDATA"),
        _ => places::variable("XDG_DATA_HOME")
            .or_else(|| Some(env::home_dir()?.join(".local/share"))),
    };
    let places = [program, data.map(|data| data.join("ares/ares"))];
    places
        .into_iter()
        .flatten()
        .map(|path| path.with_file_name("settings.bml"))
        .find(|path| path.exists())
}

/// The settings are a tree, written by indentation.
fn path_for_saves(settings: &str) -> Option<&str> {
    let below = settings.lines().skip_while(|line| *line != "Paths").skip(1);
    let mut paths = below.take_while(|line| line.starts_with(char::is_whitespace));
    let path = paths.find_map(|line| line.trim().strip_prefix("Saves:"))?;
    Some(path.trim()).filter(|path| !path.is_empty())
}

/// ares fills out or cuts off a save of the wrong length, and writes that over it, even if the game
/// never saves. So the player is asked first, and a copy is kept.
pub(crate) fn ask_if_damaged(rom: &Path) -> Result<()> {
    // ares also opens files that we do not, such as a zipped ROM, and names its own faults.
    let Ok(contents) = rom_image::read(rom) else { return Ok(()) };
    let Some(save) = header::save_type(&contents).filter(|save| *save != SaveType::None) else {
        return Ok(());
    };
    let path = of(rom, save);
    let Ok(bytes) = fs::read(&path) else { return Ok(()) };
    if bytes.len() as u64 == save.bytes() {
        return Ok(());
    }
    eprintln!(
        "{} is damaged: it has {} bytes, and a whole save has {}. ares would write over it.",
        path.display(),
        bytes.len(),
        save.bytes()
    );
    eprint!("Keep a copy of it, and play? [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    ensure!(
        matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"),
        "the save is unchanged: put a whole copy in its place, or move it away to start afresh"
    );
    let copy = rom_image::write_under_unused_name(&path, "damaged", &bytes)
        .context("cannot keep a copy of the save")?;
    eprintln!("The copy is {}", copy.display());
    Ok(())
}

#[test]
fn the_path_for_saves_is_read_from_its_own_section() {
    assert_eq!(path_for_saves("Paths\n  Home\n  Saves: /my saves/\r\nOther\n"), Some("/my saves/"));
    for unset in ["", "Paths\n  Saves\n", "Paths\n  Saves: \n", "Paths\nOther\n  Saves: /x/\n"] {
        assert_eq!(path_for_saves(unset), None, "{unset}");
    }
}
