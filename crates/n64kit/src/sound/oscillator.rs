//! A voice's place in its samples, and its gains, from one block to the next.

use mixer::{BLOCK_SAMPLES, Gains, Segment};

/// Reads round and round a window.
#[derive(Clone, Copy, Default)]
pub struct Oscillator {
    /// An offset into the music or the effects, and a multiple of 8.
    pub window: u32,
    pub phase: u32,
    pub step: u32,
    gains: Gains,
}

impl Oscillator {
    /// Whether the gains are above nothing now.
    pub fn is_audible(&self) -> bool {
        self.gains != Gains::SILENT
    }

    /// Moves on by a block, gliding to `gains`, since a jump would click. `None` if nothing is heard.
    #[inline(always)]
    pub fn next_segment(&mut self, gains: Gains) -> Option<Segment> {
        let is_heard = self.is_audible() || gains != Gains::SILENT;
        let segment = Segment::new(self.phase, self.step, self.gains, gains);
        self.phase = self.phase.wrapping_add(self.step.wrapping_mul(BLOCK_SAMPLES as u32));
        self.gains = gains;
        is_heard.then_some(segment)
    }
}
