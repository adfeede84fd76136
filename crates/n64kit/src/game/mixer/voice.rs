//! One sample being played: its place, its pitch and its gains, a block at a time.

use super::Sample;
use crate::assets::Stored;
use ::mixer::{BLOCK_SAMPLES, Gains, Segment};

/// Any faster and a block would run off the end of the mixer's window. Steps are 16.16.
pub const FASTEST_STEP: u32 = 15 << 13;
/// A volume that changes nothing.
pub const UNITY: u32 = 256;
/// The RSP fetches samples only from multiples of this.
const WINDOW_ALIGNMENT: u32 = 8;
/// Bits of a level below those of a gain.
const FRACTION_BITS: u32 = 8;

/// Who has a voice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The music, which calls it by this number.
    Music(u8),
    /// Music that has moved on, and left it to die away.
    Tail,
    /// The effect with this number.
    Effect(u32),
}

pub struct Voice {
    pub owner: Owner,
    pub file: &'static Stored,
    sample: &'static Sample,
    position: u32,
    fraction: u16,
    /// Blocks for which the levels still move.
    gliding: u8,
    /// Whether it ends when they stop.
    pub is_fading: bool,
    pub step: u32,
    levels: [i32; 2],
    slopes: [i32; 2],
    /// The gains at the end of its last block. Before its first it has none, and starts at full strength.
    pub heard: Option<Gains>,
}

impl Voice {
    pub fn new(
        owner: Owner,
        file: &'static Stored,
        sample: &'static Sample,
        step: u32,
        gains: [u16; 2],
    ) -> Self {
        let (levels, slopes) = (gains.map(level), [0; 2]);
        Self {
            owner,
            file,
            sample,
            position: 0,
            fraction: 0,
            gliding: 0,
            is_fading: false,
            step,
            levels,
            slopes,
            heard: None,
        }
    }

    pub fn is_effect(&self) -> bool {
        matches!(self.owner, Owner::Effect(_))
    }

    pub fn repeats(&self) -> bool {
        self.sample.repeated > 0
    }

    /// Whether it ends with the next block.
    pub fn is_leaving(&self) -> bool {
        self.is_fading && self.gliding <= 1
    }

    /// Left and right together, now or where they are heading.
    pub fn loudness(&self) -> u32 {
        let rise = (self.slopes[0] + self.slopes[1]).max(0) * i32::from(self.gliding);
        (self.levels[0] + self.levels[1] + rise) as u32 >> FRACTION_BITS
    }

    /// The larger of its gains.
    pub fn peak(&self) -> u32 {
        self.levels[0].max(self.levels[1]) as u32 >> FRACTION_BITS
    }

    /// The mixer glides there within a block.
    pub fn set_gains(&mut self, gains: [u16; 2]) {
        (self.levels, self.gliding) = (gains.map(level), 0);
    }

    pub fn glide(&mut self, gains: [u16; 2], blocks: u8) {
        self.gliding = blocks.max(1);
        self.slopes =
            [0, 1].map(|side| (level(gains[side]) - self.levels[side]) / i32::from(self.gliding));
    }

    /// Ends it within so many blocks.
    pub fn fade(&mut self, blocks: u8) {
        if !self.is_fading || blocks < self.gliding {
            self.glide([0; 2], blocks);
            self.is_fading = true;
        }
    }

    /// Moves on by a block, at `volume` of [`UNITY`], and gives `hear` where its window is unless it is
    /// silent. Says whether it goes on.
    #[inline(always)]
    pub fn advance(&mut self, volume: u32, hear: impl FnOnce(u32, Segment)) -> bool {
        let gains = |[left, right]: [i32; 2]| {
            let scaled = |level: i32| (level as u32 * volume / UNITY) >> FRACTION_BITS;
            Gains::new(scaled(left), scaled(right))
        };
        let from = self.heard.unwrap_or_else(|| gains(self.levels));
        if self.gliding > 0 {
            self.gliding -= 1;
            self.levels = [self.levels[0] + self.slopes[0], self.levels[1] + self.slopes[1]];
        }
        let to = gains(self.levels);
        self.heard = Some(to);

        let Sample { offset, length, repeated, half } = *self.sample;
        let (offset, halvings) = if self.step > FASTEST_STEP { (half, 1) } else { (offset, 0) };
        if from != Gains::SILENT || to != Gains::SILENT {
            let within =
                (self.position % (WINDOW_ALIGNMENT << halvings)) << 16 | u32::from(self.fraction);
            let window = offset + (self.position >> halvings) / WINDOW_ALIGNMENT * WINDOW_ALIGNMENT;
            hear(
                window,
                Segment::new(within << (8 - halvings), self.step << (8 - halvings), from, to),
            );
        }

        let moved = u32::from(self.fraction) + self.step * BLOCK_SAMPLES as u32;
        (self.position, self.fraction) = (self.position + (moved >> 16), moved as u16);
        if self.position >= length {
            let Some(beyond) = (self.position - length).checked_rem(repeated) else { return false };
            self.position = length - repeated + beyond;
        }
        !(self.is_fading && self.gliding == 0)
    }
}

fn level(gain: u16) -> i32 {
    i32::from(gain) << FRACTION_BITS
}
