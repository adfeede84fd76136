//! One sounding note or effect: its envelope, vibrato and place in a recording, a block at a time.

use super::bank::{NoteSlice, Patch, Recording};
use super::mixer::{Oscillator, PHASE_BITS, StereoPlace};

/// Blocks that each of an instrument's cycles lasts.
const CYCLE_BLOCKS: u32 = 4;
/// What a released note keeps of its level each block, of 256: 40 dB down in 0.14 s.
const RELEASE: u32 = 224;
/// Below this level the gain would round to nothing.
const INAUDIBLE: u32 = 1 << 8;
/// Vibrato leaves short notes alone and grows over the same time again.
const VIBRATO_DELAY_BLOCKS: u32 = 32;
/// One swing in sixteenths of a turn, at about 5 Hz.
const SWING: [i8; 16] = [0, 24, 45, 59, 64, 59, 45, 24, 0, -24, -45, -59, -64, -59, -45, -24];
const SWING_BLOCKS: u32 = 3;

/// Where a sound is between the speakers: -127 is left and 127 right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pan(pub i8);

impl Pan {
    /// Equally in both.
    pub const CENTRE: Self = Self(0);

    /// The nearest of the three places that music has.
    pub(super) fn row(self) -> StereoPlace {
        match self.0 {
            ..-40 => StereoPlace::Left,
            -40..=40 => StereoPlace::Centre,
            41.. => StereoPlace::Right,
        }
    }

    /// Sixteenths, left in the upper half. The near side stays at full level.
    pub(super) fn sides(self) -> u32 {
        let far = 16 - (u32::from(self.0.unsigned_abs()) + 4) / 8;
        if self.0 < 0 { 16 << 16 | far } else { far << 16 | 16 }
    }
}

/// A sound to be played, and how far it has come.
#[derive(Clone, Copy)]
pub struct Voice {
    pub patch: &'static Patch,
    pub step: u32,
    /// 8.8.
    pub level: u32,
    /// An effect's place, from [`Pan::sides`].
    pub sides: u32,
    /// A note's place.
    pub row: StereoPlace,
    /// Blocks until the release. A recording ignores it but for giving way to others.
    pub hold: u32,
    pub vibrato: u8,
    /// A voice gives way only to one of at least its own priority.
    pub priority: u8,
    /// Blocks played.
    pub age: u32,
    /// Samples of a recording played.
    pub position: u32,
}

impl Voice {
    /// A voice in the centre, held for longer than any recording lasts.
    pub fn new(patch: &'static Patch, step: u32, level: u8) -> Self {
        Self {
            patch,
            step,
            level: u32::from(level) << 8,
            sides: Pan::CENTRE.sides(),
            row: StereoPlace::Centre,
            hold: u16::MAX.into(),
            vibrato: 0,
            priority: 0,
            age: 0,
            position: 0,
        }
    }

    /// Aims `oscillator` at the next block, and gives the gain (8.8) or `None` if all is played.
    #[inline(always)]
    pub fn advance(&mut self, oscillator: &mut Oscillator) -> Option<u32> {
        if self.age == 0 {
            (oscillator.phase, oscillator.step, oscillator.row) = (0, self.step, self.row);
        }
        let peak = match self.patch {
            Patch::Instrument(cycles) => self.advance_instrument(cycles, oscillator)?,
            Patch::Recording(recording) => self.advance_recording(recording, oscillator)?,
        };
        self.age += 1;
        self.hold = self.hold.saturating_sub(1);
        Some((self.level * peak) >> 8)
    }

    fn advance_instrument(
        &mut self,
        cycles: &[NoteSlice],
        oscillator: &mut Oscillator,
    ) -> Option<u32> {
        if self.hold == 0 {
            self.level = (self.level * RELEASE) >> 8;
        }
        if self.vibrato != 0 && self.age > VIBRATO_DELAY_BLOCKS {
            let growth = (self.age - VIBRATO_DELAY_BLOCKS).min(VIBRATO_DELAY_BLOCKS);
            let swing = SWING[(self.age / SWING_BLOCKS) as usize % SWING.len()];
            let bend = i32::from(swing) * (u32::from(self.vibrato) * growth) as i32;
            let bent = ((self.step >> 15) as i32 * (bend >> 4)) >> 4;
            oscillator.step = self.step.wrapping_add_signed(bent);
        }
        let (index, within) = ((self.age / CYCLE_BLOCKS) as usize, self.age % CYCLE_BLOCKS);
        let peak = match cycles.get(index..) {
            Some([cycle, next, ..]) => {
                oscillator.window = cycle.offset;
                let level = u32::from(cycle.level) * (CYCLE_BLOCKS - within);
                (level + u32::from(next.level) * within) / CYCLE_BLOCKS
            }
            _ => {
                let last = cycles.last().filter(|cycle| cycle.level != 0)?;
                oscillator.window = last.offset;
                last.level.into()
            }
        };
        (self.level >= INAUDIBLE).then_some(peak)
    }

    fn advance_recording(
        &mut self,
        recording: &Recording,
        oscillator: &mut Oscillator,
    ) -> Option<u32> {
        // The gain rises over a block of silence, which leaves the attack as sharp as it was made.
        if self.age > 1 {
            self.position += oscillator.phase >> PHASE_BITS;
        }
        oscillator.phase &= (1 << PHASE_BITS) - 1;
        let playing = self.position < recording.length;
        let part = if playing && self.age > 0 { self.position } else { recording.length };
        oscillator.window = recording.offset + part;
        playing.then_some(recording.level.into())
    }
}
