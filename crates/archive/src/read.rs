//! Reading the directory, on the console or the host. No content of the ROM can make it panic.

use crate::layout::{self, LABEL_FLAG, MAGIC, Start, entry, head, label, word};
use crate::{ALIGNMENT, Label, MAX_ENTRIES, MAX_ROM_BYTES, NAME_BYTES, POINTER_OFFSET, VERSION};

/// A ROM, in the console's byte order.
pub trait ReadAt {
    /// Fills `buffer` from `offset`, which is a multiple of 8; the length may be anything. Returns
    /// false if the bytes are not there.
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool;
}

impl ReadAt for &[u8] {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        let bytes = self.get(offset as usize..).and_then(|rest| rest.get(..buffer.len()));
        bytes.map(|bytes| buffer.copy_from_slice(bytes)).is_some()
    }
}

/// Why appended data could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The header does not lead to a directory.
    #[error("the ROM's directory is missing")]
    Missing,
    /// A later release wrote the directory.
    #[error("the ROM's directory is in format {0}, which is newer than this release reads")]
    Newer(u32),
    /// A later release wrote the entry's data. Only the data's own reader can tell.
    #[error("an entry of the ROM's directory is newer than this release reads")]
    NewerEntry,
    /// A checksum or a length is wrong.
    #[error("the ROM's added data is damaged")]
    Damaged,
    /// The index is past the last entry of its kind.
    #[error("the ROM's directory has no such entry")]
    NoSuchEntry,
    /// The entry does not fit in the buffer.
    #[error("an entry of the ROM's directory is too large")]
    TooLarge,
}

/// What an entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A custom maze in its ROM form.
    Maze,
    /// A script that drives the game in a test.
    Script,
}

/// An opened directory. It keeps only counts and offsets, and reads entries when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directory {
    start: u32,
    length: u32,
    mazes: usize,
    scripts: usize,
    game_start: Start,
    has_label: bool,
}

impl Directory {
    /// Follows the ROM's header to the directory. It reads 36 bytes, however many entries there are.
    pub fn open(rom: &mut dyn ReadAt) -> Result<Self, Error> {
        let start = u32::from_be_bytes(fetch(rom, POINTER_OFFSET).ok_or(Error::Missing)?);
        if !is_aligned(start) || start > MAX_ROM_BYTES - head::BYTES as u32 {
            return Err(Error::Missing);
        }
        let record: [u8; head::BYTES] =
            fetch(rom, start).filter(|record| record.starts_with(MAGIC)).ok_or(Error::Missing)?;
        // The version is judged first, because a later one may put its checksum elsewhere.
        let version = word(&record, head::VERSION);
        if version > VERSION {
            return Err(Error::Newer(version));
        }
        let directory = Self {
            start,
            length: word(&record, head::LENGTH),
            mazes: word(&record, head::MAZES) as usize,
            scripts: word(&record, head::SCRIPTS) as usize,
            game_start: Start::from_flags(word(&record, head::FLAGS)),
            has_label: word(&record, head::FLAGS) & LABEL_FLAG != 0,
        };
        let sound = version == VERSION
            && layout::is_sealed(&record)
            && directory.mazes.max(directory.scripts) <= MAX_ENTRIES
            && (directory.table_end()..=MAX_ROM_BYTES - start).contains(&directory.length)
            && (directory.mazes > 0 || !directory.starts_in_maze());
        if sound { Ok(directory) } else { Err(Error::Damaged) }
    }

    /// The part of the ROM that the directory and its entries fill. The program lies before it.
    pub fn extent(&self) -> core::ops::Range<u32> {
        self.start..self.start + self.length
    }

    /// How many entries of that kind there are.
    pub fn count(&self, kind: EntryKind) -> usize {
        match kind {
            EntryKind::Maze => self.mazes,
            EntryKind::Script => self.scripts,
        }
    }

    /// Whether the game should boot straight into the first maze. If so, there is one.
    pub fn starts_in_maze(&self) -> bool {
        self.game_start != Start::Title
    }

    /// Whether the ROM is a copy for trying the first maze, whose save will be thrown away. If so,
    /// it also [starts in that maze](Self::starts_in_maze).
    pub fn is_trial(&self) -> bool {
        self.game_start == Start::Trial
    }

    /// Where the game begins.
    pub fn start(&self) -> Start {
        self.game_start
    }

    /// The pack's title and author, which are blank if it has none.
    pub fn label(&self, rom: &mut dyn ReadAt) -> Result<Label, Error> {
        if !self.has_label {
            return Ok(Label::default());
        }
        let place = self.length.checked_sub(label::BYTES as u32).filter(|&it| is_aligned(it));
        let record = place.and_then(|place| fetch(rom, self.start + place));
        Label::from_record(&record.ok_or(Error::Damaged)?)
    }

    /// An entry's name and place, for a read of 48 bytes.
    pub fn entry(
        &self,
        rom: &mut dyn ReadAt,
        kind: EntryKind,
        index: usize,
    ) -> Result<Entry, Error> {
        if index >= self.count(kind) {
            return Err(Error::NoSuchEntry);
        }
        let earlier = if kind == EntryKind::Script { self.mazes + index } else { index };
        let place = self.start + (head::BYTES + earlier * entry::BYTES) as u32;
        let record: [u8; entry::BYTES] = fetch(rom, place).ok_or(Error::Damaged)?;
        let (offset, length) = (word(&record, entry::OFFSET), word(&record, entry::LENGTH));
        let name: [u8; NAME_BYTES] = core::array::from_fn(|index| record[entry::NAME + index]);
        let name_length = name.iter().position(|&byte| byte == 0).unwrap_or(NAME_BYTES);
        let sound = layout::is_sealed(&record)
            && layout::is_name(&name[..name_length])
            && is_aligned(offset)
            && (self.table_end()..=self.length).contains(&offset)
            && length <= self.length - offset;
        if !sound {
            return Err(Error::Damaged);
        }
        Ok(Entry {
            start: self.start + offset,
            length,
            checksum: word(&record, entry::DATA_CHECKSUM),
            name,
            name_length,
        })
    }

    fn table_end(&self) -> u32 {
        (head::BYTES + (self.mazes + self.scripts) * entry::BYTES) as u32
    }
}

/// One entry of the directory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    start: u32,
    length: u32,
    checksum: u32,
    name: [u8; NAME_BYTES],
    name_length: usize,
}

impl Entry {
    /// Its name, in printable ASCII.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name[..self.name_length]).unwrap_or_default()
    }

    /// The part of the ROM that its data fills.
    pub fn extent(&self) -> core::ops::Range<u32> {
        self.start..self.start + self.length
    }

    /// Checks its data a piece at a time, for a reader that has no room for all of it.
    pub fn check(&self, rom: &mut dyn ReadAt) -> Result<(), Error> {
        let (mut buffer, mut digest) = ([0; 512], layout::CRC.digest());
        for at in self.extent().step_by(buffer.len()) {
            let length = buffer.len().min((self.extent().end - at) as usize);
            rom.read_at(at, &mut buffer[..length]).then_some(()).ok_or(Error::Damaged)?;
            digest.update(&buffer[..length]);
        }
        if digest.finalize() == self.checksum { Ok(()) } else { Err(Error::Damaged) }
    }

    /// Its data, read into the start of `buffer` and checked.
    pub fn read<'a>(&self, rom: &mut dyn ReadAt, buffer: &'a mut [u8]) -> Result<&'a [u8], Error> {
        let data = buffer.get_mut(..self.length as usize).ok_or(Error::TooLarge)?;
        // Cartridge DMA takes a length of zero for a huge one.
        let fetched = data.is_empty() || rom.read_at(self.start, data);
        if fetched && layout::checksum(data) == self.checksum {
            Ok(data)
        } else {
            Err(Error::Damaged)
        }
    }
}

fn is_aligned(offset: u32) -> bool {
    offset.is_multiple_of(ALIGNMENT as u32)
}

fn fetch<const N: usize>(rom: &mut dyn ReadAt, offset: u32) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    rom.read_at(offset, &mut bytes).then_some(bytes)
}
