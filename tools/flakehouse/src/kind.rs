//! Telling what a file is by its contents, whatever its name.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use maze::text::{MAX_FILE_BYTES, parse};
use rom_image::{ByteOrder, header};

const ROM_HEADER_BYTES: usize = 0x40;
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Each of a save's two copies starts with this.
const SAVE_SIGNATURE: &[u8] = b"FLAKEHS";
const SAVE_COPY_BYTES: usize = 256;
/// What emulators and flash carts call a save, which tells a blank one and another game's.
const SAVE_EXTENSIONS: [&str; 9] =
    ["eeprom", "eep", "sav", "sra", "srm", "ram", "fla", "flash", "mpk"];

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A maze, good or still a draft.
    Maze,
    Picture,
    GameRom,
    /// A ROM with this title.
    AnotherRom(String),
    Save,
    Unknown,
}

impl Kind {
    /// The kind of the regular file at `path`.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let extension = path.extension().unwrap_or_default();
        Ok(if let Some(title) = rom_title(&bytes) {
            if title == game_rom::TITLE { Self::GameRom } else { Self::AnotherRom(title) }
        } else if bytes.starts_with(PNG_SIGNATURE) {
            Self::Picture
        } else if bytes.chunks(SAVE_COPY_BYTES).take(2).any(|copy| copy.starts_with(SAVE_SIGNATURE))
        {
            Self::Save
        } else if parse(&bytes, "").is_ok() || is_draft(&bytes) {
            Self::Maze
        } else if SAVE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            Self::Save
        } else {
            Self::Unknown
        })
    }
}

impl fmt::Display for Kind {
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
    let mut start: [u8; ROM_HEADER_BYTES] = *bytes.first_chunk()?;
    ByteOrder::detect(&start)?.convert(&mut start);
    Some(header::title(&start))
}

/// Text with a line that begins as a maze's north wall does.
fn is_draft(bytes: &[u8]) -> bool {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_wall = |line: &str| {
        let line = line.trim_start().strip_prefix(['o', 'O', '+']);
        line.is_some_and(|rest| rest.starts_with("---") || rest.starts_with("==="))
    };
    let is_binary = malformed && text.contains('\0');
    bytes.len() <= MAX_FILE_BYTES && !is_binary && text.split(['\n', '\r']).any(is_wall)
}
