//! What a mixer is given.

use crate::layout::WINDOW;

/// Signed 8-bit samples, read round and round: one cycle of an instrument, or a part of a recording.
pub type Window = [u8; WINDOW];

/// Bits of a phase or a step that lie below the index into the window.
pub const PHASE_BITS: u32 = 24;
/// The step that plays a window sample for sample.
pub const WHOLE_STEP: u32 = 1 << PHASE_BITS;

/// A block is mixed before this many more have been begun. Until then its windows must not change.
pub const QUEUE_BLOCKS: usize = 32;

/// One block being put together.
pub trait Mixer {
    /// Adds a voice, of at most [`VOICES`](crate::VOICES). The window starts at a multiple of 8 bytes.
    fn add(&mut self, window: &Window, segment: Segment);
}

/// How loud a voice is in each speaker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains(u32);

impl Gains {
    /// Nothing in either.
    pub const SILENT: Self = Self(0);
    /// The gain at which a window at full scale fills the output's range.
    pub const FULL: u32 = 0x7FFF;

    /// Each is at most [`Self::FULL`]. Higher bits are ignored.
    #[inline]
    pub const fn new(left: u32, right: u32) -> Self {
        Self((left & Self::FULL) << 16 | right & Self::FULL)
    }

    /// The same from one word, with the left in its upper half.
    #[inline]
    pub const fn from_halves(both: u32) -> Self {
        Self(both & (Self::FULL << 16 | Self::FULL))
    }

    pub(crate) fn sides(self) -> [i32; 2] {
        [self.0 >> 16, self.0 & 0xFFFF].map(|gain| gain as i32)
    }
}

/// What one voice does during one block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// In 256ths of a sample.
    pub(crate) position: u16,
    /// As a phase, but without its lowest byte.
    pub(crate) step: u32,
    pub(crate) from: Gains,
    pub(crate) to: Gains,
}

impl Segment {
    /// Reads from `phase` on, moving by `step` for each sample, while its gains glide in a straight line.
    #[inline]
    pub const fn new(phase: u32, step: u32, from: Gains, to: Gains) -> Self {
        // Eight steps are taken at once, cut to a 256th of a sample. This makes that a rounding.
        const HALF_CUT: u32 = (WHOLE_STEP >> 9) / 8;
        Self { position: (phase >> 16) as u16, step: step.wrapping_add(HALF_CUT) & !0xFF, from, to }
    }

    /// As the microcode reads it, with the address of its window, of which 24 bits count.
    #[inline]
    pub const fn encode(self, window: u32) -> [u64; 2] {
        let first = (self.step & 0xFF00) << 16 | window & 0xFF_FFFF;
        let second = (self.position as u32) << 16 | self.step >> 16;
        [(first as u64) << 32 | second as u64, (self.from.0 as u64) << 32 | self.to.0 as u64]
    }

    /// The segment and the address that [`Self::encode`] was given.
    pub const fn decode([place, gains]: [u64; 2]) -> (Self, u32) {
        let (first, second) = ((place >> 32) as u32, place as u32);
        let (position, step) = ((second >> 16) as u16, second << 16 | first >> 16 & 0xFF00);
        let (from, to) = (Gains((gains >> 32) as u32), Gains(gains as u32));
        (Self { position, step, from, to }, first & 0xFF_FFFF)
    }
}
