//! One sounding note or effect: its envelope, vibrato and place in a recording, a block at a time.

use super::bank::{NoteSlice, Patch, Recording};
use super::oscillator::Oscillator;
use mixer::PHASE_BITS;

/// Blocks that each of an instrument's cycles lasts.
const CYCLE_BLOCKS: u32 = 4;
/// What a released note keeps of its level each block, of 256: 40 dB down in 0.14 s.
const RELEASE: u32 = 224;
/// A note ends below this level, 48 dB under the loudest.
const INAUDIBLE: u16 = 1 << 8;
/// Vibrato leaves short notes alone and grows over the same time again.
const VIBRATO_DELAY_BLOCKS: u32 = 32;
/// One swing in sixteenths of a turn, at about 5 Hz.
const SWING: [i8; 16] = [0, 24, 45, 59, 64, 59, 45, 24, 0, -24, -45, -59, -64, -59, -45, -24];
const SWING_BLOCKS: u32 = 3;
/// The RSP fetches samples only from multiples of this.
const WINDOW_ALIGNMENT: u32 = 8;

/// Where a sound is between the speakers: -127 is left and 127 right.
///
/// ```
/// use n64kit::sound::Pan;
///
/// let of_pixel = |x: i32| Pan(((x - 160) * 127 / 160) as i8);
/// assert_eq!([of_pixel(0), of_pixel(160)], [Pan(-127), Pan::CENTRE]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pan(pub i8);

impl Pan {
    /// Equally in both.
    pub const CENTRE: Self = Self(0);

    /// As [`Self::sides`], for the nearest of the three places that music has. A note at one side is
    /// 12 dB down in the other speaker.
    pub(super) fn note_sides(self) -> [u8; 2] {
        match self.0 {
            ..-40 => [16, 4],
            -40..=40 => [16, 16],
            41.. => [4, 16],
        }
    }

    /// Sixteenths, left and right. The near side stays at full level.
    pub(super) fn sides(self) -> [u8; 2] {
        let far = 16 - (self.0.unsigned_abs() + 4) / 8;
        if self.0 < 0 { [16, far] } else { [far, 16] }
    }
}

/// A sound to be played, and how far it has come.
#[derive(Clone, Copy)]
#[repr(C)] // What changes comes first, so that the rest lies in a cache line that is never written back.
pub struct Voice {
    /// Samples of a recording that lie before its window.
    pub position: u32,
    /// 8.8.
    pub level: u16,
    /// Blocks until the release. A recording ignores it but for giving way to others.
    pub hold: u16,
    /// Blocks played, exactly for two minutes.
    pub age: u16,
    /// An instrument's peaks at the start and the end of this cycle.
    pub envelope: [u8; 2],
    pub patch: &'static Patch,
    pub step: u32,
    /// Its place, as [`Pan::sides`] gives it.
    pub sides: [u8; 2],
    pub vibrato: u8,
    /// A voice gives way only to one of at least its own priority.
    pub priority: u8,
}

impl Voice {
    /// A voice in the centre, held for longer than any recording lasts.
    pub fn new(patch: &'static Patch, step: u32, level: u8) -> Self {
        Self {
            patch,
            step,
            level: u16::from(level) << 8,
            sides: Pan::CENTRE.sides(),
            hold: u16::MAX,
            vibrato: 0,
            priority: 0,
            age: 0,
            position: 0,
            envelope: [0; 2],
        }
    }

    /// Aims `oscillator` at the next block, and gives the gain (8.8) or `None` if all is played.
    #[inline(always)]
    pub fn advance(&mut self, oscillator: &mut Oscillator) -> Option<u32> {
        let peak = match self.patch {
            Patch::Instrument(cycles) => self.advance_instrument(cycles, oscillator)?,
            Patch::Recording(recording) => self.advance_recording(recording, oscillator)?,
        };
        // Once full, it goes round its upper half.
        self.age = self.age.wrapping_add(1) | (self.age & (1 << 15));
        self.hold = self.hold.saturating_sub(1);
        Some((u32::from(self.level) * peak) >> 8)
    }

    #[inline(always)]
    fn advance_instrument(
        &mut self,
        cycles: &[NoteSlice],
        oscillator: &mut Oscillator,
    ) -> Option<u32> {
        if self.hold == 0 {
            self.level = ((u32::from(self.level) * RELEASE) >> 8) as u16;
            if self.level < INAUDIBLE {
                return None;
            }
        }
        let age = u32::from(self.age);
        if age > VIBRATO_DELAY_BLOCKS && self.vibrato != 0 {
            let growth = (age - VIBRATO_DELAY_BLOCKS).min(VIBRATO_DELAY_BLOCKS);
            let swing = SWING[(age / SWING_BLOCKS) as usize % SWING.len()];
            let bend = i32::from(swing) * (u32::from(self.vibrato) * growth) as i32;
            let bent = ((self.step >> 15) as i32 * (bend >> 4)) >> 4;
            oscillator.step = self.step.wrapping_add_signed(bent);
        }
        if age.is_multiple_of(CYCLE_BLOCKS) {
            let (cycle, next) = match cycles.get((age / CYCLE_BLOCKS) as usize..) {
                Some([cycle, next, ..]) => (cycle, next),
                _ => cycles.last().filter(|last| last.level != 0).map(|last| (last, last))?,
            };
            oscillator.window = cycle.offset;
            self.envelope = [cycle.level, next.level];
        }
        let (from, to) = (u32::from(self.envelope[0]), u32::from(self.envelope[1]));
        let climbed = to.wrapping_sub(from).wrapping_mul(age % CYCLE_BLOCKS);
        Some(climbed.wrapping_add(from * CYCLE_BLOCKS) / CYCLE_BLOCKS)
    }

    #[inline(always)]
    fn advance_recording(
        &mut self,
        recording: &Recording,
        oscillator: &mut Oscillator,
    ) -> Option<u32> {
        // The gain rises over a block of silence, which leaves the attack as sharp as it was made.
        if self.age <= 1 {
            oscillator.phase = 0;
        }
        let passed = (oscillator.phase >> PHASE_BITS) / WINDOW_ALIGNMENT * WINDOW_ALIGNMENT;
        self.position += passed;
        oscillator.phase -= passed << PHASE_BITS;
        let playing = self.position < recording.length;
        let silence = recording.length.next_multiple_of(WINDOW_ALIGNMENT);
        let part = if playing && self.age > 0 { self.position } else { silence };
        oscillator.window = recording.offset + part;
        playing.then_some(recording.level.into())
    }
}
