//! Reads a part of the ROM from front to back, a few kilobytes at a time.

use archive::{ALIGNMENT, ReadAt};
use core::ops::Range;

pub struct RomReader<const BUFFER_BYTES: usize> {
    /// What has yet to be read.
    pub rest: Range<u32>,
    /// The part of the ROM that is in `buffer`.
    loaded: Range<u32>,
    buffer: [u8; BUFFER_BYTES],
}

impl<const BUFFER_BYTES: usize> RomReader<BUFFER_BYTES> {
    pub const fn new(part: Range<u32>) -> Self {
        Self { rest: part, loaded: 0..0, buffer: [0; _] }
    }

    /// Loads as much of the rest as fits.
    pub fn refill(&mut self, rom: &mut dyn ReadAt) {
        let start = self.rest.start - self.rest.start % ALIGNMENT as u32;
        self.loaded = start..self.rest.end.min(start + BUFFER_BYTES as u32);
        let buffer = &mut self.buffer[..self.loaded.len()];
        assert!(buffer.is_empty() || rom.read_at(start, buffer), "the script is cut short");
    }

    /// Shows `parse` the next `least` bytes or more, or all that are left. What it takes from the
    /// front of them counts as read.
    pub fn read<T>(
        &mut self,
        least: usize,
        rom: &mut dyn ReadAt,
        parse: impl FnOnce(&mut &[u8]) -> T,
    ) -> T {
        let needed = self.rest.end.min(self.rest.start + least as u32);
        if self.rest.start < self.loaded.start || needed > self.loaded.end {
            self.refill(rom);
        }
        let end = self.loaded.end.min(self.rest.end);
        let place = |offset: u32| (offset - self.loaded.start) as usize;
        let mut bytes = &self.buffer[place(self.rest.start)..place(end)];
        let parsed = parse(&mut bytes);
        self.rest.start = end - bytes.len() as u32;
        parsed
    }
}
