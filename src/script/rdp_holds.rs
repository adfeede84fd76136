//! A table that tells a ROM in an emulator how long a slow RDP would take over each frame.

use super::reader::RomReader;
use crate::scene::Thrift;
use archive::{ALIGNMENT, ReadAt};
use core::ops::Range;

const ENTRY_BYTES: usize = size_of::<u32>();
const LEVELS: u32 = Thrift::MOST.0 as u32 + 1;

/// For each of some ticks since power-on, the RDP's cycles at each level of thrift, big-endian.
pub struct RdpHolds {
    /// Where the table is in the ROM.
    pub start: u32,
    pub ticks: Range<u32>,
}

impl RdpHolds {
    pub const NONE: Self = Self { start: 0, ticks: 0..0 };

    /// Zero outside the table's ticks.
    pub fn cycles(&self, tick: u32, thrift: Thrift, rom: &mut dyn ReadAt) -> u32 {
        if !self.ticks.contains(&tick) {
            return 0;
        }
        let index = (tick - self.ticks.start) * LEVELS + u32::from(thrift.0);
        let start = self.start + index * ENTRY_BYTES as u32;
        let mut entry = RomReader::<{ 2 * ALIGNMENT }>::new(start..start + ENTRY_BYTES as u32);
        entry.read(ENTRY_BYTES, rom, |bytes| {
            bytes.first_chunk().map_or(0, |it| u32::from_be_bytes(*it))
        })
    }
}
