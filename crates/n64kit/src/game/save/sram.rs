//! Two copies of a save in SRAM, one in each half.
//!
//! A copy is these words: signature, version, generation, length in bytes (all ones for no value), the bytes
//! padded with zeros, and the CRC-32 of all those. The better copy is always written last.

use crate::save::Status;
use crc::{CRC_32_ISO_HDLC, Crc};

pub const MOST_BYTES: usize = 16_000;

const SIGNATURE: u32 = u32::from_be_bytes(*b"NKIT");
const VERSION: u32 = 1;
const HEADER_WORDS: usize = 4;
const NO_VALUE: u32 = u32::MAX;

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Memory that keeps its words without power.
pub trait Words {
    const COUNT: usize;

    fn read(&self, index: usize) -> u32;
    fn write(&mut self, index: usize, word: u32);
}

/// A copy whose checksum is right.
#[derive(Clone, Copy)]
struct Whole {
    half: usize,
    version: u32,
    generation: u32,
    length: Option<usize>,
}

pub struct SramSave<Memory> {
    memory: Memory,
    best: Option<Whole>,
    status: Status,
}

impl<Memory: Words> SramSave<Memory> {
    const HALF: usize = Memory::COUNT / 2;

    pub fn open(memory: Memory) -> Self {
        let mut save = Self { memory, best: None, status: Status::Saved };
        let copies = [0, 1].map(|half| save.examine(half));
        save.best = copies.into_iter().flatten().max_by_key(|copy| copy.generation);
        // New SRAM holds anything, so only a signature shows that a save was there. A first save that
        // was cut short has not reached the front half.
        save.status = match save.best {
            Some(copy) if copy.version > VERSION => Status::Newer,
            None if save.memory.read(0) == SIGNATURE => Status::Damaged,
            _ => Status::Saved,
        };
        save
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn read<'room>(&self, room: &'room mut [u8; MOST_BYTES]) -> Option<&'room [u8]> {
        let copy = self.best.filter(|copy| copy.version == VERSION)?;
        let (start, length) = (copy.half * Self::HALF + HEADER_WORDS, copy.length?);
        for (index, word) in room[..length.next_multiple_of(4)].chunks_mut(4).enumerate() {
            word.copy_from_slice(&self.memory.read(start + index).to_be_bytes());
        }
        Some(&room[..length])
    }

    pub fn write(&mut self, value: Option<&[u8]>) {
        let length = value.map_or(NO_VALUE, |bytes| bytes.len() as u32);
        let body = value.unwrap_or_default().chunks(4).map(|bytes| {
            u32::from_be_bytes(core::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)))
        });
        let holds_it = |copy: Whole| {
            let held = (copy.half * Self::HALF + HEADER_WORDS - 1..).map(|at| self.memory.read(at));
            [length].into_iter().chain(body.clone()).zip(held).all(|(new, old)| new == old)
        };
        if self.status == Status::Saved && self.best.is_some_and(holds_it) {
            return;
        }
        let generation = self.best.map_or(0, |copy| copy.generation.wrapping_add(1));
        let words = [SIGNATURE, VERSION, generation, length].into_iter().chain(body);
        let last = self.best.map_or(0, |copy| copy.half);
        for half in [1 - last, last] {
            for (index, word) in words.clone().chain([checksum(words.clone())]).enumerate() {
                self.memory.write(half * Self::HALF + index, word);
            }
            // Going on after a failure would put the other copy at risk.
            let Some(copy) = self.examine(half).filter(|copy| copy.generation == generation) else {
                self.status = Status::Failed;
                return;
            };
            self.best = Some(copy);
        }
        self.status = Status::Saved;
    }

    fn examine(&self, half: usize) -> Option<Whole> {
        let word = |index| self.memory.read(half * Self::HALF + index);
        let [signature, version, generation, length] = core::array::from_fn(word);
        let length = (length != NO_VALUE).then_some(length as usize);
        if signature != SIGNATURE || length > Some(MOST_BYTES) {
            return None;
        }
        let end = HEADER_WORDS + length.unwrap_or(0).div_ceil(4);
        (checksum((0..end).map(word)) == word(end)).then_some(Whole {
            half,
            version,
            generation,
            length,
        })
    }
}

fn checksum(words: impl Iterator<Item = u32>) -> u32 {
    let mut digest = CHECKSUM.digest();
    words.for_each(|word| digest.update(&word.to_be_bytes()));
    digest.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::{vec, vec::Vec};

    /// Loses power after so many writes, and garbles the one that it was making.
    struct Failing(Vec<u32>, Option<usize>);

    impl Words for Failing {
        const COUNT: usize = 8192;

        fn read(&self, index: usize) -> u32 {
            self.0[index]
        }

        fn write(&mut self, index: usize, word: u32) {
            if let Some(left) = self.1 {
                (self.0[index], self.1) =
                    (if left > 0 { word } else { !word }, left.checked_sub(1));
            }
        }
    }

    fn found(memory: &[u32]) -> (Status, Option<Vec<u8>>) {
        let save = SramSave::open(memory.to_vec());
        (save.status(), save.read(&mut [0; _]).map(Vec::from))
    }

    fn after_writing(memory: &[u32], value: &[u8], writes: usize) -> Vec<u32> {
        let mut save = SramSave::open(Failing(memory.to_vec(), Some(writes)));
        save.write(Some(value));
        save.memory.0
    }

    #[test]
    fn two_power_cuts_at_any_moments_each_leave_the_old_value_or_the_new() {
        let cut = |memory: &[u32], value: &[u8], writes| {
            let after = after_writing(memory, value, writes);
            let (status, now) = found(&after);
            assert!(now == found(memory).1 || now.as_deref() == Some(value), "after {writes}");
            assert_eq!(status, Status::Saved);
            after
        };
        let blank = vec![0x1234_5678; 8192];
        for start in [after_writing(&blank, b"zero", 99), blank] {
            for (first, second) in (0..16).flat_map(|first| (0..16).map(move |it| (first, it))) {
                let memory = cut(&cut(&start, b"first", first), b"second", second);
                assert_eq!(found(&cut(&memory, b"third", 99)).1.unwrap(), b"third");
            }
        }
    }

    #[test]
    fn the_layout_is_as_released_and_the_largest_value_fits() {
        let memory = after_writing(&[0; 8192], b"hello", 99);
        assert_eq!(memory[..7], [0x4E4B_4954, 1, 0, 5, 0x6865_6C6C, 0x6F00_0000, 0x0A62_E389]);
        let largest = [7; MOST_BYTES];
        assert_eq!(found(&after_writing(&memory, &largest, 9999)).1.unwrap(), largest);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn one_damaged_copy_loses_nothing_and_two_are_reported(index in 1..7usize, flips in 1..=u32::MAX) {
            let mut memory = after_writing(&[0; 8192], b"hello", 99);
            memory[index] ^= flips;
            prop_assert_eq!(found(&memory), (Status::Saved, Some(b"hello".to_vec())));
            memory[4096 + index] ^= flips;
            prop_assert_eq!(found(&memory), (Status::Damaged, None));
        }
    }
}
