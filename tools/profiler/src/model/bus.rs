//! Memory as the CPU sees it. The caches hold no data here: they only say what each access costs.

use super::devices::{Devices, RAM_BYTES};
use crate::Cost;

pub const CODE_LINE_BYTES: u32 = 32;
pub const CODE_CACHE_LINES: usize = 512;
pub const DATA_LINE_BYTES: u32 = 16;
pub const DATA_CACHE_LINES: usize = 512;

/// Cycles, on top of the one that every instruction takes.
pub const CODE_MISS: u64 = 48;
const DATA_HIT: u64 = 1;
const DATA_MISS: u64 = 40;
const WRITE_BACK: u64 = 40;
const REGISTER_READ: u64 = 20;

const UNCACHED: u32 = 0x2000_0000;
const PHYSICAL: u32 = 0x1FFF_FFFF;

#[derive(Clone, Copy, Default)]
struct DataLine {
    /// The address of what it holds, in lines; 0 for nothing.
    holds: u32,
    is_dirty: bool,
}

/// One or more accesses in a row to a line of data.
#[derive(Clone, Copy)]
pub struct Touch {
    pub address: u32,
    pub is_store: bool,
}

pub struct Bus {
    pub devices: Devices,
    /// Since power-on.
    pub spent: Cost,
    /// The address of each line that the data cache has missed, until someone takes them.
    pub missed_data: Vec<u32>,
    /// Likewise for every use of that cache.
    pub touches: Vec<Touch>,
    code: [u32; CODE_CACHE_LINES],
    data: [DataLine; DATA_CACHE_LINES],
}

impl Bus {
    pub fn new(devices: Devices) -> Self {
        Self {
            devices,
            spent: Cost::default(),
            missed_data: Vec::new(),
            touches: Vec::new(),
            code: [0; _],
            data: [DataLine::default(); _],
        }
    }

    #[inline]
    pub fn fetch(&mut self, address: u32) -> u32 {
        let line = address / CODE_LINE_BYTES;
        if std::mem::replace(&mut self.code[line as usize % CODE_CACHE_LINES], line) != line {
            self.spent.code_misses += 1;
            self.spent.cycles += CODE_MISS;
        }
        self.spent.instructions += 1;
        self.spent.cycles += 1;
        self.peek::<4>(address) as u32
    }

    /// Reads RAM at no cost.
    #[inline]
    pub fn peek<const BYTES: usize>(&self, address: u32) -> u64 {
        let mut word = [0; 8];
        let bytes = &self.devices.ram[(address & PHYSICAL) as usize..][..BYTES];
        word[8 - BYTES..].copy_from_slice(bytes);
        u64::from_be_bytes(word)
    }

    #[inline]
    pub fn load<const BYTES: usize>(&mut self, address: u32) -> u64 {
        if address & UNCACHED == 0 {
            self.touch(address, false);
        } else if (address & PHYSICAL) as usize >= RAM_BYTES {
            self.spent.cycles += REGISTER_READ;
            return self.devices.read(address & PHYSICAL, self.spent.cycles).into();
        }
        self.peek::<BYTES>(address)
    }

    #[inline]
    pub fn store<const BYTES: usize>(&mut self, address: u32, value: u64) {
        if address & UNCACHED == 0 {
            self.touch(address, true);
        } else if (address & PHYSICAL) as usize >= RAM_BYTES {
            return self.devices.write(address & PHYSICAL, value as u32, self.spent.cycles);
        } else {
            self.spent.uncached_stores += 1;
        }
        let bytes = &mut self.devices.ram[(address & PHYSICAL) as usize..][..BYTES];
        bytes.copy_from_slice(&value.to_be_bytes()[8 - BYTES..]);
    }

    /// The `cache` instruction.
    pub fn operate_cache(&mut self, operation: usize, address: u32) {
        let line = address / DATA_LINE_BYTES;
        let index = line as usize % DATA_CACHE_LINES;
        let is_hit = self.data[index].holds == line;
        match operation {
            0x01 => self.replace(index, 0),
            0x0D if !is_hit => self.replace(index, line),
            0x11 if is_hit => self.data[index] = DataLine::default(),
            0x15 if is_hit => self.replace(index, 0),
            0x19 if is_hit => self.replace(index, line),
            _ => {}
        }
    }

    #[inline]
    fn touch(&mut self, address: u32, is_store: bool) {
        let line = address / DATA_LINE_BYTES;
        match self.touches.last_mut() {
            Some(last) if last.address / DATA_LINE_BYTES == line => last.is_store |= is_store,
            _ => self.touches.push(Touch { address, is_store }),
        }
        let index = line as usize % DATA_CACHE_LINES;
        if self.data[index].holds == line {
            self.spent.cycles += DATA_HIT;
        } else {
            self.replace(index, line);
            self.missed_data.push(line * DATA_LINE_BYTES);
            self.spent.data_misses += 1;
            self.spent.cycles += DATA_MISS;
        }
        self.data[index].is_dirty |= is_store;
    }

    fn replace(&mut self, index: usize, holds: u32) {
        if self.data[index].is_dirty {
            self.spent.write_backs += 1;
            self.spent.cycles += WRITE_BACK;
        }
        self.data[index] = DataLine { holds, is_dirty: false };
    }
}
