//! Reads the game's ROM files, and changes their mazes and scripts.
//!
//! `rom-image` knows ROM files and nothing of the game; `archive` knows the directory and nothing of
//! files. This joins them: the directory is what the game appends to its ROM.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod sources;

use std::path::Path;

use archive::{Directory, EntryKind, Item, Label, Start};
use rom_image::{ByteOrder, Rom, header};

pub use sources::{Source, sources};

/// The title in the header of the game's ROMs, by which they are told from others.
pub const TITLE: &str = "Flakehouse";

/// A ROM's header, which holds its title.
pub const HEADER_BYTES: usize = 0x40;

/// The first release's ROMs carry no checksum. These are the length and the checksum of the fixed part
/// of each, as the pinned compilers build it.
const FIRST_RELEASE: [(usize, u32); 2] = [(0x17_a4b0, 0x0d00_e2ff), (0x17_b8b0, 0x7889_3abb)];

/// Why a ROM could not be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It is no ROM, or its program is damaged.
    #[error(transparent)]
    Rom(#[from] rom_image::Error),
    /// Its header has this title, not the game's.
    #[error("not a Flakehouse ROM but another game's: its title is \"{0}\"")]
    AnotherGame(String),
    /// A later release made it.
    #[error("the ROM is in a newer format ({0}) than this command knows ({known}): use the command that came with it", known = archive::VERSION)]
    Newer(u32),
    /// It is cut short, or its directory cannot be read.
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

/// One of the game's ROMs, in the console's byte order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRom {
    rom: Rom,
    directory: Directory,
}

impl GameRom {
    /// Reads a ROM file in any byte order, and checks its program as far as it [can](Self::is_checked).
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::from_bytes(rom_image::read(path)?)
    }

    /// The same for a file's contents.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, Error> {
        let order = ByteOrder::detect(&bytes).filter(|_| bytes.len() >= HEADER_BYTES);
        order.ok_or(rom_image::Error::NotARom)?.convert(&mut bytes);
        let title = header::title(&bytes);
        if title != TITLE {
            return Err(Error::AnotherGame(title));
        }
        // Before the program, which a later release may check in another way.
        let directory = Directory::open(&mut bytes.as_slice())?;
        if directory.extent().end as usize > bytes.len() {
            return Err(archive::Error::Damaged.into());
        }
        let rom = Rom::from_bytes(bytes)?;
        let known = first_release_checksum(&rom);
        if known.is_some_and(|checksum| checksum != rom_image::checksum(rom.fixed_part())) {
            return Err(rom_image::Error::Damaged.into());
        }
        Ok(Self { rom, directory })
    }

    /// The contents of its `.z64` file.
    pub fn bytes(&self) -> &[u8] {
        self.rom.bytes()
    }

    /// Its directory, whose entries are read from [`GameRom::bytes`].
    pub fn directory(&self) -> Directory {
        self.directory
    }

    /// Whether its program is known to be whole. That cannot be known of a first release that was built
    /// with another compiler.
    pub fn is_checked(&self) -> bool {
        self.rom.has_checksum() || first_release_checksum(&self.rom).is_some()
    }

    /// The first release reads only form 1 of a maze, and takes [`Start::Trial`] for [`Start::Maze`].
    pub fn is_first_release(&self) -> bool {
        !self.rom.has_checksum()
    }

    /// The same ROM with these custom mazes, each a name and a ROM form, in place of any that it had.
    pub fn with_mazes(&self, mazes: &[Item], start: Start) -> Result<Self, Error> {
        self.with_pack(mazes, start, &Label::default())
    }

    /// The same, with the pack's title and author.
    pub fn with_pack(&self, mazes: &[Item], start: Start, label: &Label) -> Result<Self, Error> {
        let scripts = entries(self.bytes(), EntryKind::Script)?;
        self.assemble(mazes, &items(&scripts)?, start, label)
    }

    /// The same ROM with this script in place of any that it had.
    pub fn with_script(&self, script: &[u8]) -> Result<Self, Error> {
        let mazes = entries(self.bytes(), EntryKind::Maze)?;
        let script = Item { name: "script", data: script };
        let label = self.directory.label(&mut self.bytes())?;
        self.assemble(&items(&mazes)?, &[script], self.directory.start(), &label)
    }

    /// The same ROM with a record of the file that each of its mazes came from. It lasts until the mazes
    /// or the script are changed.
    pub fn with_sources(&self, sources: &[Source]) -> Result<Self, Error> {
        let extent = self.directory.extent();
        let mut appended = self.bytes()[extent.start as usize..extent.end as usize].to_vec();
        sources::append(&mut appended, sources);
        Ok(Self { rom: self.rom.with_appended(&appended)?, directory: self.directory })
    }

    /// Writes the file whole or not at all, in the byte order that its name promises.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: &Path) -> std::io::Result<()> {
        self.rom.save(path)
    }

    fn assemble(
        &self,
        mazes: &[Item],
        scripts: &[Item],
        start: Start,
        label: &Label,
    ) -> Result<Self, Error> {
        let mut appended = Vec::new();
        archive::write_labelled(&mut appended, mazes, scripts, start, label)?;
        let rom = self.rom.with_appended(&appended)?;
        Ok(Self { directory: Directory::open(&mut rom.bytes())?, rom })
    }
}

fn first_release_checksum(rom: &Rom) -> Option<u32> {
    let known = FIRST_RELEASE.iter().find(|(length, _)| *length == rom.fixed_part().len());
    known.filter(|_| !rom.has_checksum()).map(|(_, checksum)| *checksum)
}

/// An entry's name and checked data, or why they cannot be read.
pub type Entry = Result<(String, Vec<u8>), archive::Error>;

/// Each entry of that kind in a ROM's contents, whatever the state of its program.
pub fn entries(mut rom: &[u8], kind: EntryKind) -> Result<Vec<Entry>, Error> {
    let directory = Directory::open(&mut rom)?;
    let mut room = rom.len();
    let read = |index| {
        let entry = directory.entry(&mut rom, kind, index)?;
        // Entries that overlap could otherwise ask for far more memory than the ROM is long.
        room = room.checked_sub(entry.extent().len()).ok_or(archive::Error::Damaged)?;
        let mut data = vec![0; entry.extent().len()];
        entry.read(&mut rom, &mut data)?;
        Ok((entry.name().into(), data))
    };
    Ok((0..directory.count(kind)).map(read).collect())
}

fn items(entries: &[Entry]) -> Result<Vec<Item<'_>>, archive::Error> {
    let whole = entries.iter().map(|entry| entry.as_ref().map_err(|&error| error));
    whole.map(|entry| entry.map(|(name, data)| Item { name, data })).collect()
}

#[cfg(test)]
mod tests;
