//! Ways to fetch four samples from a window into the lanes of a word, in the order 0, 2, 1, 3.

use super::bank::WINDOW;
use super::mixer::{EACH_LANE, PHASE_BITS, Window};

/// A way to read one word of the stride that starts at a phase.
pub trait Reader {
    /// The words are too large by this many bits, which the gain must lose.
    const EXTRA_BITS: u32 = 0;

    fn word(window: &Window, phase: u32, step: u32, word: usize) -> u64;
}

/// Takes the nearest sample, at any step.
pub struct AnyStep;
/// For a recording at the output's own rate, in under half the time.
pub struct WholeStep;
/// For a recording at half of it. It interpolates, or every tone would have a shrill twin.
pub struct HalfStep;

pub const WHOLE_STEP: u32 = 1 << PHASE_BITS;
pub const HALF_STEP: u32 = WHOLE_STEP / 2;

/// Two signed numbers in one, `bits` apart.
#[inline(always)]
fn pair(high: u64, low: u64, bits: u32) -> u64 {
    (high << bits).wrapping_add(low)
}

impl Reader for AnyStep {
    #[inline(always)]
    fn word(window: &Window, phase: u32, step: u32, word: usize) -> u64 {
        let sample = |index: u32| {
            let phase = phase.wrapping_add(step.wrapping_mul(4 * word as u32 + index));
            window[(phase >> PHASE_BITS) as usize] as i8 as u64
        };
        pair(pair(sample(0), sample(2), 16), pair(sample(1), sample(3), 16), 32)
    }
}

impl Reader for WholeStep {
    #[inline(always)]
    fn word(window: &Window, phase: u32, _: u32, word: usize) -> u64 {
        let stride = &window.as_chunks::<16>().0[(phase >> (PHASE_BITS + 4)) as usize];
        let unsigned = u64::from(u32::from_be_bytes(stride.as_chunks().0[word]) ^ 0x8080_8080);
        ((unsigned << 24 | unsigned) & (0xFF * EACH_LANE)).wrapping_sub(0x80 * EACH_LANE)
    }
}

impl Reader for HalfStep {
    const EXTRA_BITS: u32 = 1;

    #[inline(always)]
    fn word(window: &Window, phase: u32, _: u32, word: usize) -> u64 {
        let first = (phase >> (PHASE_BITS + 3)) as usize * 8 + 2 * word;
        let sample = |index: usize| window[(first + index) % WINDOW] as i8 as u64;
        let (these, next) = (pair(sample(0), sample(1), 16), pair(sample(1), sample(2), 16));
        pair(these, these.wrapping_add(next), 33)
    }
}
