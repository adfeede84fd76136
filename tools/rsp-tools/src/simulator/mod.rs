//! Runs RSP programs on the host: the instructions that the assembler knows, DMA, and the RDP's reading.
//!
//! It is stricter than hardware. It panics on any other instruction, on a misaligned or stray
//! transfer, and on use of DMEM that a transfer has not finished with.

mod reader;
mod vector;

use crate::MEMORY_BYTES;
use crate::effects::{Effects, field, memory_access};
use crate::pipeline::Pipeline;
pub use reader::CommandReader;
use std::collections::VecDeque;
use std::ops::Range;
use vector::VectorUnit;

/// IMEM's address for transfers.
const IMEM: usize = 0x1000;
const ADDRESS_BITS: usize = 0xFF_FFFF;
const SQV: u32 = 0xE800_2000;
const SDV: u32 = 0xE800_1800;
const LSV: u32 = 0xC800_0800;
const SQV_BITS: u32 = 0xFC00_F800;

/// A DMA transfer that has been asked for.
struct Transfer {
    local: Range<usize>,
    ram: usize,
    to_ram: bool,
    /// When it is done, at eight bytes a cycle.
    done: u64,
}

/// An RSP and the RAM that it reaches.
pub struct Simulator {
    /// RAM, from address 0.
    pub ram: Vec<u8>,
    /// DMEM.
    pub data: Vec<u8>,
    /// The cycles spent on each word of the code so far.
    pub profile: Vec<u64>,
    /// What the program feeds with commands.
    pub rdp: CommandReader,
    /// Each word in IMEM, and its index in the code.
    code: Vec<(u32, Effects, usize)>,
    code_address: usize,
    scalars: [u32; 32],
    vector: VectorUnit,
    pipeline: Pipeline,
    /// The DMEM and RAM addresses for the next transfer.
    addresses: [usize; 2],
    transfers: VecDeque<Transfer>,
}

impl Simulator {
    /// Loads a program: its data, and as much as fits of the code that lies at `code` in `ram`.
    pub fn new(ram: Vec<u8>, code: Range<usize>, data: &[u8]) -> Self {
        let mut simulator = Self {
            ram,
            data: data.to_vec(),
            profile: vec![0; code.len() / 4],
            rdp: CommandReader::default(),
            code: vec![Default::default(); MEMORY_BYTES / 4],
            code_address: code.start,
            scalars: std::array::from_fn(|register| if register == 0 { 0 } else { 0xDEAD_BEEF }),
            vector: VectorUnit::new(),
            pipeline: Pipeline::default(),
            addresses: [0; 2],
            transfers: VecDeque::new(),
        };
        simulator.data.resize(MEMORY_BYTES, 0xA5);
        simulator.load_code(0, code.start, code.len().min(MEMORY_BYTES));
        simulator
    }

    /// Loads another program over the start of IMEM. What lies beyond it stays.
    pub fn switch_code(&mut self, code: Range<usize>) {
        self.code_address = code.start;
        self.load_code(0, code.start, code.len());
    }

    /// Runs from the start to a `break`, and returns the cycles taken.
    ///
    /// # Panics
    /// If that takes more than `deadline` cycles, or the program does something unsafe.
    pub fn run(&mut self, deadline: u64) -> u64 {
        let start = self.pipeline.cycle();
        self.rdp.words.clear();
        let (mut counter, mut branch) = (0, None);
        loop {
            let before = self.pipeline.cycle();
            let (word, effects, index) = self.code[counter / 4];
            let overwritten = |transfer: &Transfer| transfer.local.contains(&(IMEM + counter));
            assert!(!self.transfers.iter().any(overwritten), "{counter:#x} is being overwritten");
            assert!(before - start < deadline, "still running at {counter:#x}");
            self.pipeline.issue(&effects);
            self.rdp.advance(&self.ram, self.pipeline.cycle());
            self.finish_transfers();
            if word == 0x0D {
                assert!(self.transfers.is_empty(), "halted during a transfer");
                return self.pipeline.cycle() - start;
            }
            let target = self.execute(word, &effects, counter);
            counter += 4;
            if let Some(target) = std::mem::replace(&mut branch, target) {
                self.pipeline.jump(target);
                counter = target;
            }
            self.profile[index] += self.pipeline.cycle() - before;
        }
    }

    /// Returns where to go after the next instruction, if this is a branch that is taken.
    fn execute(&mut self, word: u32, effects: &Effects, counter: usize) -> Option<usize> {
        let [rs, rt, rd] = [21, 16, 11].map(|shift| field(word, shift, 5) as usize);
        let (first, second) = (self.scalars[rs], self.scalars[rt]);
        let (signed, unsigned) = (word as i16 as u32, word & 0xFFFF);
        let branch =
            |taken: bool| taken.then(|| (counter + 4).wrapping_add((signed << 2) as usize) & 0xFFC);
        let jump = Some((word << 2) as usize & 0xFFC);
        let (register, value) = match word >> 26 {
            0x00 if field(word, 0, 6) == 0x08 => return Some(first as usize & 0xFFC),
            0x00 => (rd, arithmetic(word, first, second)),
            0x01 => return branch(((first as i32) < 0) == (rt == 0)),
            0x02 => return jump,
            0x03 => {
                self.scalars[31] = counter as u32 + 8;
                return jump;
            }
            0x04 => return branch(first == second),
            0x05 => return branch(first != second),
            0x06 => return branch(first as i32 <= 0),
            0x07 => return branch(first as i32 > 0),
            0x09 => (rt, first.wrapping_add(signed)),
            0x0A => (rt, ((first as i32) < signed as i32).into()),
            0x0B => (rt, (first < signed).into()),
            0x0C => (rt, first & unsigned),
            0x0D => (rt, first | unsigned),
            0x0E => (rt, first ^ unsigned),
            0x0F => (rt, unsigned << 16),
            0x10 if rs == 0 => (rt, self.read_control(rd)),
            0x10 => (rt, self.write_control(rd, second)),
            0x12 => (rt, self.vector.execute(word, second)),
            _ => (rt, self.access_memory(word, effects, first, second)),
        };
        if effects.writes.scalar != 0 {
            self.scalars[register] = value;
        }
        None
    }

    fn access_memory(&mut self, word: u32, effects: &Effects, base: u32, value: u32) -> u32 {
        let (_, offsets) = memory_access(word).expect("an unknown instruction");
        let (mut start, mut length) =
            (base.wrapping_add_signed(offsets.start) as usize, offsets.len());
        if effects.load {
            // As on hardware. A damaged mesh makes such loads, which are harmless.
            start %= MEMORY_BYTES;
        }
        let mut alignment = length;
        if word & SQV_BITS == SQV {
            // It may start at any lane of a row, and stops at the row's end.
            (alignment, length) = (2, length - start % length);
        }
        if word & SQV_BITS == SDV {
            alignment = 2;
        }
        if word & SQV_BITS == LSV {
            // The mixer reads two neighbouring bytes with it, wherever they are.
            alignment = 1;
        }
        assert!(start.is_multiple_of(alignment), "{word:#x} is misaligned at {start:#x}");
        for Transfer { local, to_ram, .. } in &self.transfers {
            let overlaps = start < local.end && local.start < start + length;
            assert!(
                !overlaps || *to_ram && effects.load,
                "{word:#x} races a transfer at {start:#x}"
            );
        }
        let bytes = &mut self.data[start..start + length];
        let loaded = bytes.iter().take(4).fold(0, |value, &byte| value << 8 | u32::from(byte));
        match word >> 26 {
            0x20 => return loaded as i8 as u32,
            0x21 => return loaded as i16 as u32,
            0x28..=0x2B => bytes.copy_from_slice(&value.to_be_bytes()[4 - length..]),
            0x32 => self.vector.load(word, bytes),
            0x3A => self.vector.store(word, bytes),
            _ => {}
        }
        loaded
    }

    fn read_control(&self, register: usize) -> u32 {
        match register {
            5 => (self.transfers.len() > 1).into(),
            6 => (!self.transfers.is_empty()).into(),
            11 => self.rdp.status(),
            _ => panic!("control register {register} is not simulated"),
        }
    }

    fn write_control(&mut self, register: usize, value: u32) -> u32 {
        assert!(register > 3 || self.transfers.len() < 2, "the transfer queue is full");
        match register {
            0 | 1 => self.addresses[register] = value as usize & ADDRESS_BITS,
            2 | 3 => {
                let ([local, ram], bytes) = (self.addresses, value as usize + 1);
                assert!((local | ram | bytes).is_multiple_of(8), "a transfer is misaligned");
                let start = self.transfers.back().map_or(self.pipeline.cycle(), |last| last.done);
                let (local, done) = (local..local + bytes, start + bytes as u64 / 8);
                self.transfers.push_back(Transfer { local, ram, to_ram: register == 3, done });
            }
            8 => self.rdp.set_start(value as usize),
            9 => {
                let unwritten =
                    |transfer: &Transfer| transfer.to_ram && transfer.ram < value as usize;
                assert!(!self.transfers.iter().any(unwritten), "the RDP is ahead of a transfer");
                self.rdp.set_end(value as usize);
            }
            _ => panic!("control register {register} is not simulated"),
        }
        value
    }

    fn load_code(&mut self, start: usize, address: usize, bytes: usize) {
        for (index, &bytes) in self.ram[address..][..bytes].as_chunks().0.iter().enumerate() {
            let (word, origin) = (u32::from_be_bytes(bytes), (address - self.code_address) / 4);
            self.code[start / 4 + index] = (word, Effects::of(word), origin + index);
        }
    }

    fn finish_transfers(&mut self) {
        let now = self.pipeline.cycle();
        while let Some(transfer) = self.transfers.pop_front_if(|transfer| transfer.done <= now) {
            if transfer.local.start >= IMEM {
                self.load_code(transfer.local.start - IMEM, transfer.ram, transfer.local.len());
                continue;
            }
            let ram = &mut self.ram[transfer.ram..][..transfer.local.len()];
            let local = &mut self.data[transfer.local];
            if transfer.to_ram { ram.copy_from_slice(local) } else { local.copy_from_slice(ram) }
        }
    }
}

fn arithmetic(word: u32, first: u32, second: u32) -> u32 {
    let shift = field(word, 6, 5);
    match field(word, 0, 6) {
        0x00 => second << shift,
        0x02 => second >> shift,
        0x03 => (second as i32 >> shift) as u32,
        0x04 => second << (first & 31),
        0x06 => second >> (first & 31),
        0x21 => first.wrapping_add(second),
        0x23 => first.wrapping_sub(second),
        0x24 => first & second,
        0x25 => first | second,
        0x26 => first ^ second,
        0x27 => !(first | second),
        0x2A => ((first as i32) < second as i32).into(),
        0x2B => (first < second).into(),
        _ => panic!("{word:#x} is an unknown instruction"),
    }
}
