//! The mazes that `flakehouse pack` has appended to the ROM.

use archive::{Directory, Entry, Error, Kind, ReadAt};
use maze::Maze;

/// The ROM that the game was started from, whatever holds it.
pub struct Rom<'rom>(pub &'rom mut dyn ReadAt);

impl ReadAt for Rom<'_> {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        self.0.read_at(offset, buffer)
    }
}

/// The list of custom mazes. Entries stay in the ROM until they are needed.
pub struct CustomMazes(Result<Directory, Error>);

impl CustomMazes {
    pub fn open(rom: &mut Rom) -> Self {
        Self(Directory::open(rom))
    }

    /// Why the list cannot be read.
    pub fn fault(&self) -> Option<Error> {
        self.0.err()
    }

    pub fn count(&self) -> usize {
        self.0.map_or(0, |directory| directory.count(Kind::Maze))
    }

    /// Whether the game is to boot straight into the first.
    pub fn starts(&self) -> bool {
        self.0.is_ok_and(|directory| directory.starts_in_maze())
    }

    /// Whether this is a copy of the ROM for trying a maze, whose save will be thrown away.
    pub fn is_trial(&self) -> bool {
        self.0.is_ok_and(|directory| directory.is_trial())
    }

    pub fn entry(&self, rom: &mut Rom, index: usize) -> Result<Entry, Error> {
        self.0?.entry(rom, Kind::Maze, index)
    }

    pub fn maze(&self, rom: &mut Rom, index: usize) -> Result<Maze, Error> {
        let mut buffer = [0; maze::MAX_ROM_BYTES];
        Maze::from_bytes(self.entry(rom, index)?.read(rom, &mut buffer)?)
            .map_err(|_| Error::Damaged)
    }
}
