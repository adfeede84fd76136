//! Making something to work on out of a file, whatever it holds.

use maker::FileKind;
use serde::Serialize;

use crate::{Answer, roms};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Opened {
    /// The notes say what had to be changed or chosen.
    Maze {
        text: String,
        notes: Vec<String>,
    },
    Rom(roms::Contents),
}

/// A maze file of ours opens as it is, however faulty. One in another notation is converted.
pub fn open(bytes: Vec<u8>, name: &str) -> Answer<Opened> {
    match FileKind::of(&bytes, name) {
        FileKind::GameRom | FileKind::AnotherRom(_) => roms::contents(bytes).map(Opened::Rom),
        kind @ FileKind::Save => Err(format!("it is {kind}, not a maze or a ROM")),
        FileKind::Maze => Ok(as_it_is(&bytes)),
        FileKind::Picture => convert(&bytes, name),
        FileKind::Unknown if maker::notation_of(&bytes).is_some() => convert(&bytes, name),
        FileKind::Unknown if is_named_as_rom(name) => roms::contents(bytes).map(Opened::Rom),
        FileKind::Unknown if maker::check(&bytes, name).maze.is_some() => Ok(as_it_is(&bytes)),
        FileKind::Unknown => convert(&bytes, name),
    }
}

fn is_named_as_rom(name: &str) -> bool {
    [".z64", ".v64", ".n64"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

fn as_it_is(bytes: &[u8]) -> Opened {
    let text = maker::decode(bytes).replace('\r', "\n");
    let note = "some of its characters are not UTF-8, and show as \u{fffd}";
    let notes = text.contains(char::REPLACEMENT_CHARACTER).then(|| note.into());
    Opened::Maze { text, notes: notes.into_iter().collect() }
}

pub fn convert(bytes: &[u8], name: &str) -> Answer<Opened> {
    let maker::Imported { text, notation, mut notes } = maker::import(bytes, name)?;
    notes.insert(0, format!("it was {notation}"));
    Ok(Opened::Maze { text, notes })
}
