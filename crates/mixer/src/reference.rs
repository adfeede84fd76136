//! The mixer in plain Rust, rounding as the RSP does.

use crate::layout::{BLOCK_SAMPLES, WINDOW};
use crate::segment::{Mixer, Segment, Window};

/// The samples that the RSP works on at once. They share their gains.
const LANES: usize = 8;
const ROWS: i32 = (BLOCK_SAMPLES / LANES) as i32;

/// A block that is mixed as its voices are added.
#[derive(Clone)]
#[repr(align(8))]
pub struct ReferenceMixer([[i16; 2]; BLOCK_SAMPLES]);

impl ReferenceMixer {
    /// Silence.
    #[expect(clippy::new_without_default, reason = "a constant")]
    pub const fn new() -> Self {
        Self([[0; 2]; BLOCK_SAMPLES])
    }

    /// The sum so far, each sample left and then right. It is clamped after each voice.
    pub fn samples(&self) -> &[[i16; 2]; BLOCK_SAMPLES] {
        &self.0
    }

    /// The same as the console plays it: two samples to a word, from the top bit down.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        let pack = |word: u64, &side: &i16| word << 16 | u64::from(side as u16);
        self.0.as_chunks::<2>().0.iter().map(move |pair| pair.as_flattened().iter().fold(0, pack))
    }
}

impl Mixer for ReferenceMixer {
    fn add(&mut self, window: &Window, Segment { mut position, step, from, to }: Segment) {
        let steps = |count: usize| (step.wrapping_mul(count as u32) >> 16) as u16;
        let offsets: [u16; LANES] = core::array::from_fn(steps);
        let ([from_left, from_right], [to_left, to_right]) = (from.sides(), to.sides());
        for (row, sums) in (0..).zip(self.0.as_chunks_mut::<LANES>().0) {
            let progress = (2 * row + 1) * (0x8000 / ROWS);
            let gain = |from: i32, to: i32| from + (((to - from) * progress) >> 16);
            let (left_gain, right_gain) = (gain(from_left, to_left), gain(from_right, to_right));
            for ([left, right], offset) in sums.iter_mut().zip(offsets) {
                let sample = interpolate(window, position.wrapping_add(offset));
                accumulate(left, sample * left_gain);
                accumulate(right, sample * right_gain);
            }
            position = position.wrapping_add(steps(LANES));
        }
    }
}

/// The 16-bit value at a position, which counts 256ths of a sample.
fn interpolate(window: &Window, position: u16) -> i32 {
    let (index, fraction) = (usize::from(position >> 8), i32::from(position << 8));
    let at = |index: usize| i32::from(window[index % WINDOW] as i8);
    (at(index) * (0xFFFF - fraction) + at(index + 1) * fraction) >> 8
}

fn accumulate(sum: &mut i16, product: i32) {
    let total = i32::from(*sum) + ((product + 0x4000) >> 15);
    *sum = total.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
}
