//! The mazes that `flakehouse pack` has appended to the ROM.

use archive::{Directory, EntryKind, Error, ReadAt};
use maze::{DecodeError, Maze};

/// The names that a list shows at once.
pub const PAGE_ROWS: usize = 8;

/// The list of custom mazes. Entries stay in the ROM until they are needed.
pub struct CustomMazes {
    directory: Result<Directory, Error>,
    /// The names on the page of the maze that was read last.
    pub page: heapless::Vec<maze::Name, PAGE_ROWS>,
}

impl CustomMazes {
    pub fn open(rom: &mut dyn ReadAt) -> Self {
        Self { directory: Directory::open(rom), page: heapless::Vec::new() }
    }

    /// Why the list cannot be read.
    pub fn fault(&self) -> Option<Error> {
        self.directory.err()
    }

    pub fn count(&self) -> usize {
        self.directory.map_or(0, |directory| directory.count(EntryKind::Maze))
    }

    /// Whether the game is to boot straight into the first.
    pub fn starts(&self) -> bool {
        self.directory.is_ok_and(|directory| directory.starts_in_maze())
    }

    /// Whether this is a copy of the ROM for trying a maze, whose save will be thrown away.
    pub fn is_trial(&self) -> bool {
        self.directory.is_ok_and(|directory| directory.is_trial())
    }

    /// Reads a maze, and the names on its page.
    pub fn turn_to(&mut self, index: usize, rom: &mut dyn ReadAt) -> Result<Maze, Error> {
        let directory = self.directory?;
        let name = |index| {
            let entry = directory.entry(rom, EntryKind::Maze, index);
            entry.as_ref().map_or("(damaged)", |entry| entry.name()).try_into().unwrap_or_default()
        };
        self.page = (index - index % PAGE_ROWS..self.count()).take(PAGE_ROWS).map(name).collect();
        let mut buffer = [0; maze::MAX_ROM_BYTES];
        let bytes = directory.entry(rom, EntryKind::Maze, index)?.read(rom, &mut buffer)?;
        Maze::from_bytes(bytes).map_err(|error| match error {
            DecodeError::Newer(_) | DecodeError::NewerKind => Error::NewerEntry,
            DecodeError::Damaged | DecodeError::Unplayable(_) => Error::Damaged,
        })
    }
}
