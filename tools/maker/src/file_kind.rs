//! Telling what a file is by its contents.

use std::fmt;

use maze::text::{MAX_FILE_BYTES, parse};
use rom_image::{ByteOrder, header};

use crate::decode;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Each of a save's two copies starts with this.
const SAVE_SIGNATURE: &[u8] = b"FLAKEHS";
const SAVE_COPY_BYTES: usize = 256;
/// What emulators and flash carts call a save, which tells a blank one and another game's.
const SAVE_EXTENSIONS: [&str; 9] =
    ["eeprom", "eep", "sav", "sra", "srm", "ram", "fla", "flash", "mpk"];

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A maze, good or still a draft.
    Maze,
    /// A PNG picture.
    Picture,
    /// One of the game's ROMs, whole or not.
    GameRom,
    /// A ROM with this title.
    AnotherRom(String),
    /// A save of any game.
    Save,
    /// None of those.
    Unknown,
}

impl FileKind {
    /// The kind of a file, of which the first MiB and a byte are enough. Its name counts only for a save.
    pub fn of(bytes: &[u8], file_name: &str) -> Self {
        let extension = file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if let Some(title) = rom_title(bytes) {
            if title == game_rom::TITLE { Self::GameRom } else { Self::AnotherRom(title) }
        } else if bytes.starts_with(PNG_SIGNATURE) {
            Self::Picture
        } else if bytes.chunks(SAVE_COPY_BYTES).take(2).any(|copy| copy.starts_with(SAVE_SIGNATURE))
        {
            Self::Save
        } else if is_draft(bytes) || parse(bytes, "").is_ok() {
            Self::Maze
        } else if SAVE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            Self::Save
        } else {
            Self::Unknown
        }
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Maze => write!(formatter, "a maze file"),
            Self::Picture => write!(formatter, "a PNG picture"),
            Self::GameRom => write!(formatter, "a Flakehouse ROM"),
            Self::AnotherRom(title) => write!(formatter, "another game's ROM (\"{title}\")"),
            Self::Save => write!(formatter, "a save"),
            Self::Unknown => write!(formatter, "some other kind of file"),
        }
    }
}

fn rom_title(bytes: &[u8]) -> Option<String> {
    let mut start: [u8; game_rom::HEADER_BYTES] = *bytes.first_chunk()?;
    ByteOrder::detect(&start)?.convert(&mut start);
    Some(header::title(&start))
}

/// Text with a line that begins as a maze's north wall does.
fn is_draft(bytes: &[u8]) -> bool {
    let is_wall = |line: &str| {
        let line = line.trim_start().strip_prefix(['o', 'O', '+']);
        line.is_some_and(|rest| rest.starts_with("---") || rest.starts_with("==="))
    };
    bytes.len() <= MAX_FILE_BYTES && {
        let text = decode(bytes);
        let is_binary = text.contains(char::REPLACEMENT_CHARACTER) && text.contains('\0');
        !is_binary && text.split(['\n', '\r']).any(is_wall)
    }
}
