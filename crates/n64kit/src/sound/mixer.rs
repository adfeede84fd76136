//! The inner loops: add 8-bit oscillators into 16-bit stereo.
//!
//! A 64-bit word holds four samples in 16-bit lanes, so one multiply gives all four their gain.
//! A note goes into one of three rows, left, centre or right, which are then folded into two. An
//! effect has a gain for each of those two, and so can be anywhere between them. Nothing here
//! clamps: the buses keep the sum of the gains too low for a lane to overflow.

use super::readers::{AnyStep, HALF_STEP, HalfStep, Reader, WHOLE_STEP, WholeStep};
use super::{MusicCache, bank::WINDOW};

/// 32 stereo frames as the console plays them: two to a word, left first, from the top bit down.
pub type Chunk = [u64; 16];

/// Chunks in a block: 4 ms, after which notes, envelopes and limiters move on.
pub const BLOCK_CHUNKS: usize = 4;
pub const BLOCK_FRAMES: u32 = BLOCK_CHUNKS as u32 * 32;

/// Sixteen samples of one row, which share one step of a glide and one turn of each loop. The
/// lanes of a word hold samples 0, 2, 1 and 3, the order that is quickest to interleave.
type Stride = [u64; 4];
const STRIDE_SAMPLES: u32 = 16;
const CHUNK_STRIDES: usize = 2;
const BLOCK_STRIDES: usize = BLOCK_CHUNKS * CHUNK_STRIDES;
/// Gains glide, in a step for each stride, since a jump would click.
const GLIDE_BITS: u32 = BLOCK_STRIDES.ilog2();

/// Bits of a phase that lie below the index into the window.
pub const PHASE_BITS: u32 = 24;

pub const EACH_LANE: u64 = 0x0001_0001_0001_0001;
/// With this added no lane is negative, so none borrows from the next.
const BIAS: u64 = 0x8000 * EACH_LANE;

/// Signed 8-bit samples: one cycle of an instrument, or the next part of a recording.
pub type Window = [u8; WINDOW];

/// Where a note stands. One at a side is 12 dB down in the other speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StereoPlace {
    Left,
    Centre,
    Right,
}

/// Reads round and round a window.
#[derive(Clone, Copy)]
pub struct Oscillator {
    /// An offset into the music or the effects.
    pub window: u32,
    pub phase: u32,
    pub step: u32,
    /// Left and right, each 8.8. A note uses only the right.
    gains: u32,
    glide: u32,
    /// Only for a note.
    pub row: StereoPlace,
}

/// Runs `body` for each word of a stride. The compiler unrolls nothing for this CPU.
macro_rules! for_each_word {
    ($word:ident => $body:block) => {
        for_each_word!($word => $body, 0 1 2 3)
    };
    ($word:ident => $body:block, $($index:literal)*) => {
        $({
            let $word: usize = $index;
            $body
        })*
    };
}

impl Oscillator {
    pub const SILENT: Self =
        Self { window: 0, phase: 0, step: 0, gains: 0, glide: 0, row: StereoPlace::Centre };

    /// Sets the gains to reach by the end of the block: `gain` (8.8) times each of `sides`, which
    /// are sixteenths with the left in the upper half.
    pub fn glide_to(&mut self, gain: u32, sides: u32) {
        // With the low bits clear, every step of the glide is exact in both halves.
        let target = ((gain >> 4) * sides) & 0xFFF0_FFF0;
        self.glide = (target >> GLIDE_BITS).wrapping_sub(self.gains >> GLIDE_BITS);
    }

    /// Whether the gains are above nothing now.
    pub fn is_audible(&self) -> bool {
        self.gains != 0
    }

    /// Whether the gains are nothing, and will stay so for this block.
    pub fn is_silent(&self) -> bool {
        self.gains | self.glide == 0
    }

    /// Moves on by a stride. Gives the phase that it starts at, and its whole left and right gains.
    #[inline(always)]
    fn next_stride<R: Reader>(&mut self) -> (u32, [u64; 2]) {
        let phase = self.phase;
        self.phase = phase.wrapping_add(self.step.wrapping_mul(STRIDE_SAMPLES));
        self.gains = self.gains.wrapping_add(self.glide);
        let whole = |gain: u32| u64::from((gain & 0xFFFF) >> (8 + R::EXTRA_BITS));
        (phase, [whole(self.gains >> 16), whole(self.gains)])
    }

    /// Whether it reads a recording straight through at `step`, so that no stride can wrap.
    #[inline(always)]
    fn is_in_step(&self, step: u32) -> bool {
        self.step == step && self.phase.is_multiple_of(step * STRIDE_SAMPLES)
    }
}

#[inline(always)]
fn add_note<R: Reader>(note: &mut Oscillator, window: &Window, row: &mut [Stride]) {
    for sums in row {
        let (phase, [_, gain]) = note.next_stride::<R>();
        for_each_word!(word => {
            let samples = R::word(window, phase, note.step, word);
            sums[word] = sums[word].wrapping_add(samples.wrapping_mul(gain));
        });
    }
}

#[inline(always)]
fn add_effect<R: Reader>(
    effect: &mut Oscillator,
    window: &Window,
    left: &mut [Stride],
    right: &mut [Stride],
) {
    for (left, right) in left.iter_mut().zip(right) {
        let (phase, [left_gain, right_gain]) = effect.next_stride::<R>();
        for_each_word!(word => {
            let samples = R::word(window, phase, effect.step, word);
            left[word] = left[word].wrapping_add(samples.wrapping_mul(left_gain));
            right[word] = right[word].wrapping_add(samples.wrapping_mul(right_gain));
        });
    }
}

/// The sums of a block, by [`StereoPlace`]. Between calls every lane holds just its bias.
///
/// They live beside the voices, not on the stack, so that neither can push the other out of the cache.
#[repr(align(16))]
pub struct Mixer([[Stride; BLOCK_STRIDES]; 3]);

impl Mixer {
    pub const fn new() -> Self {
        Self([[[BIAS; 4]; BLOCK_STRIDES]; 3])
    }

    /// Mixes up to a block: the sum of `notes` divided by 2 to the `notes_shift`, plus `effects`.
    ///
    /// The notes' gains may add up to 255, and the effects' to 127 if the shift is at least 1.
    #[inline(never)]
    pub fn mix(
        &mut self,
        notes: &mut [Oscillator],
        music: &mut MusicCache,
        notes_shift: u32,
        effects: &mut [Oscillator],
        samples: &[u8],
        out: &mut [Chunk],
    ) {
        let strides = out.len() * CHUNK_STRIDES;
        for note in notes.iter_mut().filter(|note| !note.is_silent()) {
            let row = &mut self.0[note.row as usize][..strides];
            let window = music.window(note.window);
            match note {
                _ if note.is_in_step(WHOLE_STEP) => add_note::<WholeStep>(note, window, row),
                _ if note.is_in_step(HALF_STEP) => add_note::<HalfStep>(note, window, row),
                _ => add_note::<AnyStep>(note, window, row),
            }
        }
        self.fold(strides, notes_shift);
        let [left, _, right] = self.0.each_mut().map(|row| &mut row[..strides]);
        for effect in effects.iter_mut().filter(|effect| !effect.is_silent()) {
            let window = samples[effect.window as usize..].first_chunk();
            let window = window.expect("the asset compiler pads every sound");
            match effect {
                _ if effect.is_in_step(WHOLE_STEP) => {
                    add_effect::<WholeStep>(effect, window, left, right)
                }
                _ if effect.is_in_step(HALF_STEP) => {
                    add_effect::<HalfStep>(effect, window, left, right)
                }
                _ => add_effect::<AnyStep>(effect, window, left, right),
            }
        }
        self.interleave(out);
    }

    /// Turns the three rows into the two speakers' own.
    fn fold(&mut self, strides: usize, shift: u32) {
        let [left, centre, right] = self.0.each_mut().map(|row| row.as_flattened_mut());
        let quarter = |sums: u64| (sums >> 2) & (0x3FFF * EACH_LANE);
        let surplus_bias = BIAS + quarter(BIAS);
        let (kept, lost_bias) = ((0xFFFF >> shift) * EACH_LANE, BIAS - (BIAS >> shift));
        for word in 0..(strides * 4).min(left.len()) {
            let middle = centre[word].wrapping_sub(surplus_bias);
            let speaker = |near: u64, far: u64| {
                let sums = middle.wrapping_add(near).wrapping_add(quarter(far));
                ((sums >> shift) & kept) + lost_bias
            };
            (left[word], right[word]) =
                (speaker(left[word], right[word]), speaker(right[word], left[word]));
            centre[word] = BIAS;
        }
    }

    fn interleave(&mut self, out: &mut [Chunk]) {
        const LEFT_LANES: u64 = 0xFFFF_0000_FFFF_0000;
        let [left, _, right] = self.0.each_mut().map(|row| row.as_flattened_mut());
        let out = out.as_flattened_mut().as_chunks_mut().0;
        for word in 0..out.len().min(left.len()) {
            let (lefts, rights) = (left[word] ^ BIAS, right[word] ^ BIAS);
            out[word] = [
                lefts & LEFT_LANES | (rights & LEFT_LANES) >> 16,
                (lefts << 16) & LEFT_LANES | rights & !LEFT_LANES,
            ];
            (left[word], right[word]) = (BIAS, BIAS);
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
    use crate::assets::Stored;

    /// An oscillator that holds whole gains.
    fn steady(step: u32, left: u32, right: u32, row: StereoPlace) -> Oscillator {
        let gains = left << 24 | right << 8;
        Oscillator { window: 0, phase: 0, step, gains, glide: 0, row }
    }

    fn mixed(
        window: Window,
        notes: &mut [Oscillator],
        shift: u32,
        effects: &mut [Oscillator],
    ) -> Vec<[i16; 2]> {
        let (mut mixer, mut block) = (Mixer::new(), [Chunk::default(); BLOCK_CHUNKS]);
        let mut music = MusicCache::<[_; 1]>::new(Stored::new(Box::leak(Box::new(window))));
        mixer.mix(notes, &mut music, shift, effects, &window, &mut block[..1]);
        mixer.mix(notes, &mut music, shift, effects, &window, &mut block[1..]);
        frames(&block).collect()
    }

    #[test]
    fn packed_lanes_equal_plain_arithmetic() {
        let window: Window = core::array::from_fn(|index| ((index * 89 % 255) as i32 - 127) as u8);
        // Twice the sample, since an interpolated one may end in a half.
        let sample = |step: u32, frame: usize| {
            let at = |frame: usize| {
                i32::from(window[(step.wrapping_mul(frame as u32) >> 24) as usize] as i8)
            };
            at(frame) + at(frame + usize::from(step == HALF_STEP))
        };
        for (shift, effect_step) in [(1, 0x00AB_CDEF), (2, WHOLE_STEP), (5, HALF_STEP)] {
            let steps = [0x0765_4321, WHOLE_STEP, HALF_STEP, effect_step];
            let mut notes = [
                steady(steps[0], 0, 150, StereoPlace::Left),
                steady(steps[1], 0, 54, StereoPlace::Centre),
                steady(steps[2], 0, 50, StereoPlace::Right),
            ];
            let mut effects = [steady(steps[3], 126, 40, StereoPlace::Centre)];
            for (index, frame) in
                mixed(window, &mut notes, shift, &mut effects).into_iter().enumerate()
            {
                let [left, centre, right, effect] = steps.map(|step| sample(step, index));
                let (left, centre, right) = (left * 75, centre * 27, right * 25);
                let expected = [
                    ((left + centre + (right >> 2)) >> shift) + effect * 63,
                    ((right + centre + (left >> 2)) >> shift) + effect * 20,
                ];
                assert_eq!(frame.map(i32::from), expected);
            }
        }
    }

    #[test]
    fn the_loudest_allowed_input_fits() {
        for (sample, expected) in [(127_i8, 32321), (-127, -32322)] {
            let full = |gain| [steady(1, gain, gain, StereoPlace::Centre)];
            assert_eq!(
                mixed([sample as u8; WINDOW], &mut full(255), 1, &mut full(127))[0],
                [expected; 2]
            );
        }
    }

    #[test]
    fn gains_glide_evenly_in_opposite_directions_and_arrive_exactly() {
        let mut effects = [steady(1, 0, 96, StereoPlace::Centre)];
        effects[0].glide_to(96 << 8, 16 << 16);
        for (index, frame) in mixed([1; WINDOW], &mut [], 1, &mut effects).into_iter().enumerate() {
            let risen = 12 * (index as i16 / 16 + 1);
            assert_eq!(frame, [risen, 96 - risen]);
        }
    }
}
