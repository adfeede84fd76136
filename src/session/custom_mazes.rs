//! The mazes that `flakehouse pack` has appended to the ROM.

use archive::{Directory, EntryKind, Error, Label, ReadAt};
use maze::{DecodeError, Maze, Modes, SETTINGS_BYTES, Settings};

use super::pack_times::PackTimes;

/// The names that a list shows at once.
pub const PAGE_ROWS: usize = 8;

/// The list of custom mazes. Entries stay in the ROM until they are needed.
pub struct CustomMazes {
    directory: Result<Directory, Error>,
    /// The pack's title and author. A damaged label is blank.
    pub label: Label,
    pub times: PackTimes,
    /// The maze that follows the one that was begun last, in the same mode.
    pub next: Option<usize>,
    /// The names on the page of the maze that was read last.
    pub page: heapless::Vec<maze::Name, PAGE_ROWS>,
    /// That maze's ROM form, and what is still to be done with it.
    bytes: heapless::Vec<u8, { maze::MAX_ROM_BYTES }>,
    next_step: Option<Step>,
}

/// Fetching the largest maze, decoding it and checking it each take up to half a frame.
#[derive(Clone, Copy)]
enum Step {
    Decode,
    Check,
}

impl CustomMazes {
    pub fn open(rom: &mut dyn ReadAt) -> Self {
        let directory = Directory::open(rom);
        Self {
            directory,
            label: directory.and_then(|it| it.label(rom)).unwrap_or_default(),
            times: PackTimes::default(),
            next: None,
            page: heapless::Vec::new(),
            bytes: heapless::Vec::new(),
            next_step: None,
        }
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

    /// Sets `next` to the first maze after `index` that is for `mode`. One that cannot be read is passed over.
    #[inline(never)]
    pub fn find_next(&mut self, index: usize, mode: Modes, rom: &mut dyn ReadAt) {
        let Ok(directory) = self.directory else { return };
        let is_offered = |&index: &usize| {
            let mut bytes = [0; SETTINGS_BYTES];
            directory.entry(rom, EntryKind::Maze, index).is_ok_and(|entry| {
                let bytes = &mut bytes[..SETTINGS_BYTES.min(entry.extent().len())];
                !bytes.is_empty()
                    && rom.read_at(entry.extent().start, bytes)
                    && Settings::peek(bytes).is_ok_and(|settings| settings.modes.contains(mode))
                    && entry.check(rom).is_ok()
            })
        };
        self.next = (index + 1..self.count()).find(is_offered);
    }

    /// Reads the names on a maze's page, and begins to read the maze: see [`Self::go_on`].
    pub fn turn_to(&mut self, index: usize, rom: &mut dyn ReadAt) -> Result<(), Error> {
        self.next_step = None;
        let directory = self.directory?;
        let name = |index| {
            let entry = directory.entry(rom, EntryKind::Maze, index);
            entry.as_ref().map_or("(damaged)", |entry| entry.name()).try_into().unwrap_or_default()
        };
        self.page = (index - index % PAGE_ROWS..self.count()).take(PAGE_ROWS).map(name).collect();
        let entry = directory.entry(rom, EntryKind::Maze, index)?;
        self.bytes.resize(entry.extent().len(), 0).map_err(|_| Error::TooLarge)?;
        entry.read(rom, &mut self.bytes)?;
        self.next_step = Some(Step::Decode);
        Ok(())
    }

    /// Takes the next step of reading into `maze`, if there is one.
    #[inline]
    pub fn go_on(&mut self, maze: &mut Maze) -> Option<Result<(), Error>> {
        self.next_step.take().map(|step| self.take_step(step, maze))
    }

    /// Gives up reading.
    pub fn stop(&mut self) {
        self.next_step = None;
    }

    #[inline(never)]
    fn take_step(&mut self, step: Step, maze: &mut Maze) -> Result<(), Error> {
        match step {
            Step::Decode => {
                maze.decode(&self.bytes).map_err(|error| match error {
                    DecodeError::Newer(_) | DecodeError::NewerKind => Error::NewerEntry,
                    DecodeError::Damaged | DecodeError::Unplayable(_) => Error::Damaged,
                })?;
                self.next_step = Some(Step::Check);
                Ok(())
            }
            Step::Check => maze.validate().map_err(|_| Error::Damaged),
        }
    }
}
