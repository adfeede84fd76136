//! A whole ROM, and changes to what is appended to it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use archive::{ALIGNMENT, Directory, Item, Kind, MAX_ROM_BYTES, POINTER_OFFSET, Start};

use crate::header::{self, BOOT_END, GAME_TITLE};
use crate::{ByteOrder, write_atomically};

/// A ROM's length is a multiple of this, or an EverDrive may load it short.
pub const PADDING: usize = 16 << 10;

/// Why a ROM could not be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin as ROMs do, or is too small or too large for one.
    #[error("not a Nintendo 64 ROM (.z64, .v64 or .n64)")]
    NotARom,
    /// Its header has this title, not the game's.
    #[error("not a Flakehouse ROM but another game's: its title is \"{0}\"")]
    AnotherGame(String),
    /// A later release made it.
    #[error("the ROM is in a newer format ({0}) than this command knows ({known}): use the command that came with it", known = archive::VERSION)]
    Newer(u32),
    /// It is cut short, or its appended data cannot be read.
    #[error("the ROM is damaged or cut short ({0}): start from a fresh copy")]
    Damaged(archive::Error),
    /// The new entries cannot be stored.
    #[error(transparent)]
    Entries(#[from] archive::WriteError),
}

impl From<archive::Error> for Error {
    fn from(error: archive::Error) -> Self {
        match error {
            archive::Error::Newer(version) => Self::Newer(version),
            damage => Self::Damaged(damage),
        }
    }
}

/// A complete ROM in the console's byte order, with header, directory and padding.
#[derive(Clone, PartialEq, Eq)]
pub struct Rom {
    bytes: Vec<u8>,
    directory: Directory,
}

impl Rom {
    /// Finishes a freshly packed image of boot code and program: sets the header, appends an empty
    /// directory and pads. The game's ROMs take [`GAME_TITLE`]; any other program takes another.
    pub fn new(mut program: Vec<u8>, title: &str) -> Result<Self, Error> {
        to_console_order(&mut program)?;
        header::set(&mut program, title);
        program.resize(program.len().next_multiple_of(ALIGNMENT), 0);
        let pointer = (program.len() as u32).to_be_bytes();
        program[POINTER_OFFSET as usize..][..pointer.len()].copy_from_slice(&pointer);
        Self::assemble(program, &[], &[], Start::Title)
    }

    /// Reads one of the game's ROM files, in any byte order.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)?.take(u64::from(MAX_ROM_BYTES) + 1).read_to_end(&mut bytes)?;
        let rom = Self::from_bytes(bytes)?;
        if rom.title() == GAME_TITLE { Ok(rom) } else { Err(Error::AnotherGame(rom.title())) }
    }

    /// Takes the contents of any ROM that [`Rom::new`] made, the game or not, in any byte order.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, Error> {
        to_console_order(&mut bytes)?;
        let title = header::title(&bytes);
        let directory = match Directory::open(&mut bytes.as_slice()) {
            Err(archive::Error::Missing) if title != GAME_TITLE => {
                return Err(Error::AnotherGame(title));
            }
            opened => opened?,
        };
        let extent = directory.extent();
        if (extent.start as usize) < BOOT_END || extent.end as usize > bytes.len() {
            return Err(archive::Error::Damaged.into());
        }
        Ok(Self { bytes, directory })
    }

    /// The title in its header.
    pub fn title(&self) -> String {
        header::title(&self.bytes)
    }

    /// The contents of its `.z64` file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its directory, whose entries are read from [`Rom::bytes`].
    pub fn directory(&self) -> Directory {
        self.directory
    }

    /// The same ROM with these custom mazes, each a name and a ROM form, in place of any that it had.
    pub fn with_mazes(&self, mazes: &[Item], start: Start) -> Result<Self, Error> {
        let scripts = self.entries(Kind::Script)?;
        Self::assemble(self.program(), mazes, &items(&scripts), start)
    }

    /// The same ROM with this script in place of any that it had.
    pub fn with_script(&self, script: &[u8]) -> Result<Self, Error> {
        let mazes = self.entries(Kind::Maze)?;
        let script = Item { name: "script", data: script };
        Self::assemble(self.program(), &items(&mazes), &[script], self.directory.start())
    }

    /// Writes the file whole or not at all, in the byte order that its name promises.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut bytes = self.bytes.clone();
        ByteOrder::promised_by(path).convert(&mut bytes);
        write_atomically(path, &bytes)
    }

    fn program(&self) -> Vec<u8> {
        self.bytes[..self.directory.extent().start as usize].to_vec()
    }

    /// The name and checked data of each entry of that kind.
    fn entries(&self, kind: Kind) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut room = self.directory.extent().len();
        let read = |index| {
            let entry = self.directory.entry(&mut self.bytes(), kind, index)?;
            // Entries that overlap could otherwise ask for far more memory than the ROM is long.
            room = room.checked_sub(entry.extent().len()).ok_or(archive::Error::Damaged)?;
            let mut data = vec![0; entry.extent().len()];
            entry.read(&mut self.bytes(), &mut data)?;
            Ok((entry.name().into(), data))
        };
        (0..self.directory.count(kind)).map(read).collect()
    }

    fn assemble(
        mut bytes: Vec<u8>,
        mazes: &[Item],
        scripts: &[Item],
        start: Start,
    ) -> Result<Self, Error> {
        archive::write(&mut bytes, mazes, scripts, start)?;
        if bytes.len() > MAX_ROM_BYTES as usize {
            return Err(archive::WriteError::TooLarge.into());
        }
        bytes.resize(bytes.len().next_multiple_of(PADDING), 0);
        Self::from_bytes(bytes)
    }
}

impl std::fmt::Debug for Rom {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            formatter,
            "Rom({:?}, {} bytes, {:?})",
            self.title(),
            self.bytes.len(),
            self.directory
        )
    }
}

fn items(entries: &[(String, Vec<u8>)]) -> Vec<Item<'_>> {
    entries.iter().map(|(name, data)| Item { name, data }).collect()
}

fn to_console_order(bytes: &mut [u8]) -> Result<(), Error> {
    let sized = (BOOT_END..=MAX_ROM_BYTES as usize).contains(&bytes.len());
    ByteOrder::detect(bytes).filter(|_| sized).ok_or(Error::NotARom)?.convert(bytes);
    Ok(())
}
