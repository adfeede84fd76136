//! The inner loop: adds 8-bit oscillators into 16-bit stereo.
//!
//! A 64-bit word holds two stereo frames in four 16-bit lanes. Two samples, 32 bits apart, times a
//! left and a right gain, 16 bits apart, fill all four lanes with one multiply. A whole chunk stays
//! in registers while every oscillator is added to it, so memory is written once and never read.
//! Nothing here clamps: the buses keep the sum of the gains too low for a lane to overflow.

use crate::assets::sound::WINDOW;

/// 32 stereo frames as the console plays them: two to a word, left first, from the top bit down.
pub type Chunk = [u64; CHUNK_WORDS];

const CHUNK_WORDS: usize = 16;
/// Chunks in a block: 4 ms, after which notes, envelopes and limiters move on.
pub const BLOCK_CHUNKS: u32 = 4;
pub const BLOCK_FRAMES: u32 = BLOCK_CHUNKS * CHUNK_WORDS as u32 * 2;

/// Gains glide in 16 steps a block, since a jump would click.
const GLIDE_BITS: u32 = 4;
const GLIDE_WORDS: usize = (CHUNK_WORDS * BLOCK_CHUNKS as usize) >> GLIDE_BITS;

/// Bits of a phase that lie below the index into the window.
pub const PHASE_BITS: u32 = 24;

const EACH_LANE: u64 = 0x0001_0001_0001_0001;
/// With this added no lane is negative, so none borrows from the next.
const BIAS: u64 = 0x8000 * EACH_LANE;

/// Signed 8-bit samples: one cycle of an instrument, or the next part of a recording.
pub type Window = [u8; WINDOW];

pub static SILENCE: Window = [0; WINDOW];

/// Reads round and round a window.
#[derive(Clone, Copy)]
pub struct Oscillator {
    pub window: &'static Window,
    pub phase: u32,
    pub step: u32,
    /// Left and right, each 8.8.
    gains: u32,
    glide: u32,
}

impl Oscillator {
    pub const SILENT: Self = Self { window: &SILENCE, phase: 0, step: 0, gains: 0, glide: 0 };

    /// Sets the gains to reach by the end of the block: `gain` (8.8) times each of `sides`, which
    /// are sixteenths with the left in the upper half.
    pub fn glide_to(&mut self, gain: u32, sides: u32) {
        let target = (((gain >> 4) * sides) >> GLIDE_BITS) & 0x0FFF_0FFF;
        self.glide = target.wrapping_sub(self.gains >> GLIDE_BITS);
    }

    /// Whether the gains are above nothing now.
    pub fn is_audible(&self) -> bool {
        self.gains != 0
    }

    /// Whether the gains are nothing, and will stay so for this block.
    pub fn is_silent(&self) -> bool {
        self.gains | self.glide == 0
    }

    #[inline(always)]
    fn add_to(&mut self, sums: &mut Chunk) {
        let Self { window, mut phase, step, mut gains, glide } = *self;
        let mut next = || {
            let sample = window[(phase >> PHASE_BITS) as usize] as i8;
            phase = phase.wrapping_add(step);
            sample as u64
        };
        let mut add = |sums: &mut [u64; GLIDE_WORDS]| {
            gains = gains.wrapping_add(glide);
            let whole_gains = u64::from((gains >> 8) & 0x00FF_00FF);
            for sum in sums {
                let pair = (next() << 32).wrapping_add(next());
                *sum = sum.wrapping_add(pair.wrapping_mul(whole_gains));
            }
        };
        sums.as_chunks_mut().0.iter_mut().for_each(&mut add);
        (self.phase, self.gains) = (phase, gains);
    }
}

/// Mixes one chunk. The sum of `music` is divided by 2 to the `music_shift`, and `effects` added.
///
/// The music's gains may add up to 255, and the effects' to 127 if the shift is at least 1.
#[inline(never)]
pub fn mix(
    music: &mut [Oscillator],
    music_shift: u32,
    effects: &mut [Oscillator],
    out: &mut Chunk,
) {
    let mut sums = [BIAS; CHUNK_WORDS];
    add_all(music, &mut sums);
    let kept = (0xFFFF >> music_shift) * EACH_LANE;
    let lost_bias = BIAS - (BIAS >> music_shift);
    for sum in &mut sums {
        *sum = ((*sum >> music_shift) & kept) + lost_bias;
    }
    add_all(effects, &mut sums);
    for (word, sum) in out.iter_mut().zip(sums) {
        *word = sum ^ BIAS;
    }
}

#[inline(always)]
fn add_all(oscillators: &mut [Oscillator], sums: &mut Chunk) {
    for oscillator in oscillators {
        if !oscillator.is_silent() {
            oscillator.add_to(sums);
        }
    }
}

/// The frames of `chunks`, each left then right.
pub fn frames(chunks: &[Chunk]) -> impl Iterator<Item = [i16; 2]> {
    let lanes =
        |word: &u64| [48, 16].map(|shift| [shift, shift - 16].map(|by| (word >> by) as i16));
    chunks.as_flattened().iter().flat_map(lanes)
}

#[cfg(test)]
mod tests {
    use std::{boxed::Box, vec::Vec};

    use super::*;

    /// An oscillator that holds whole gains.
    fn steady(window: Window, step: u32, left: u32, right: u32) -> Oscillator {
        let gains = left << 24 | right << 8;
        Oscillator { window: Box::leak(Box::new(window)), phase: 0, step, gains, glide: 0 }
    }

    fn mixed(music: &mut [Oscillator], shift: u32, effects: &mut [Oscillator]) -> Vec<[i16; 2]> {
        let mut block = [[0; CHUNK_WORDS]; BLOCK_CHUNKS as usize];
        block.iter_mut().for_each(|chunk| mix(music, shift, effects, chunk));
        frames(&block).collect()
    }

    #[test]
    fn packed_lanes_equal_plain_arithmetic() {
        let window: Window = core::array::from_fn(|index| ((index * 89 % 255) as i32 - 127) as u8);
        let sample = |step: u32, frame: usize| {
            i32::from(window[(step.wrapping_mul(frame as u32) >> 24) as usize] as i8)
        };
        let steps = [0x0123_4567, 0x0765_4321, 0x00AB_CDEF];
        for shift in 1..6 {
            let mut music = [steady(window, steps[0], 200, 3), steady(window, steps[1], 55, 252)];
            let mut effects = [steady(window, steps[2], 127, 40)];
            for (index, frame) in mixed(&mut music, shift, &mut effects).into_iter().enumerate() {
                let [first, second, effect] = steps.map(|step| sample(step, index));
                let left = ((first * 200 + second * 55) >> shift) + effect * 127;
                let right = ((first * 3 + second * 252) >> shift) + effect * 40;
                assert_eq!(frame.map(i32::from), [left, right]);
            }
        }
    }

    #[test]
    fn the_loudest_allowed_input_fits() {
        for (sample, expected) in [(127_i8, 32321), (-127, -32322)] {
            let full = |gain| [steady([sample as u8; WINDOW], 1, gain, gain)];
            assert_eq!(mixed(&mut full(255), 1, &mut full(127))[0], [expected; 2]);
        }
    }

    #[test]
    fn gains_glide_evenly_in_opposite_directions_and_arrive_exactly() {
        let mut effects = [steady([1; WINDOW], 1, 0, 96)];
        effects[0].glide_to(96 << 8, 16 << 16);
        for (index, frame) in mixed(&mut [], 1, &mut effects).into_iter().enumerate() {
            let risen = 6 * (index as i16 / 8 + 1);
            assert_eq!(frame, [risen, 96 - risen]);
        }
    }
}
