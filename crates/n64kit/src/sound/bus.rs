//! A group of voices: who gets one, and a limiter that keeps their sum from clipping.

use super::bank::Patch;
use super::oscillator::Oscillator;
use super::voice::Voice;
use mixer::{Gains, Segment};

/// A volume or limiter setting that changes nothing.
pub const UNITY: u32 = 256;

/// The most that a bus's gains, each 8.8, may add up to. That fills half of the output's range.
const CEILING: u32 = 255 << 8;
/// From a gain, times a volume, times sixteenths of a side, to the mixer's gain.
const GAIN_SHIFT: u32 = 8 + 4 + 2;
/// The bits that a bus's gains can have, in both halves of a word.
const BUS_GAINS: u32 = 0x3FFF_3FFF;

/// One of a bus's voices. It fills three cache lines, and a block changes only the first two.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct VoiceSlot {
    oscillator: Oscillator,
    /// What `playing` asked for in this block, 8.8.
    gain: u16,
    /// Whether another voice waits for this one to fade.
    is_wanted: bool,
    playing: Option<Voice>,
    /// Its sides, left in the upper half, so that one multiply serves both.
    sides: u32,
}

impl VoiceSlot {
    /// A voice that gives way plays one more block, fading, so that it does not click.
    fn give_way(&mut self, waiting: &Option<Voice>) {
        (self.playing, self.gain) = (None, 0);
        if !self.oscillator.is_audible()
            && let Some(voice) = waiting
        {
            (self.playing, self.is_wanted) = (Some(*voice), false);
            self.sides = u32::from(voice.sides[0]) << 16 | u32::from(voice.sides[1]);
            (self.oscillator.phase, self.oscillator.step) = (0, voice.step);
        }
    }

    fn newest<'a>(&'a self, waiting: &'a Option<Voice>) -> Option<&'a Voice> {
        if self.is_wanted { waiting } else { &self.playing }.as_ref()
    }

    /// How much would be lost by taking it. Priority counts first; then a held voice is
    /// worth the time that it has left, and more than a released one, which is worth its gain.
    fn worth(&self, waiting: &Option<Voice>) -> u32 {
        let Some(voice) = self.newest(waiting) else { return 0 };
        let within =
            if voice.hold > 0 { 1 << 16 | u32::from(voice.hold) } else { self.gain.into() };
        u32::from(voice.priority) << 24 | (within + 1)
    }
}

/// `VOICES` voices whose gains never add up to more than a ceiling.
pub struct Bus<const VOICES: usize> {
    slots: [VoiceSlot; VOICES],
    waiting: [Option<Voice>; VOICES],
    /// Whether any slot may be wanted.
    has_queue: bool,
    limiter: Limiter,
}

impl<const VOICES: usize> Bus<VOICES> {
    pub fn new() -> Self {
        let (slots, limiter) = ([VoiceSlot::default(); VOICES], Limiter { limit: UNITY });
        Self { slots, waiting: [None; VOICES], has_queue: false, limiter }
    }

    /// Starts `voice` in place of the least valuable one, unless all have a higher priority.
    pub fn start(&mut self, voice: Voice) {
        start_voice(&mut self.slots, &mut self.waiting, &voice);
        self.has_queue = true;
    }

    /// Whether `patch` was started within the last `blocks` at `level` (8.8) or louder.
    pub fn just_started(&self, patch: &Patch, level: u16, blocks: u16) -> bool {
        self.slots.iter().zip(&self.waiting).any(|(slot, waiting)| {
            slot.newest(waiting).is_some_and(|voice| {
                core::ptr::eq(voice.patch, patch) && voice.age < blocks && voice.level >= level
            })
        })
    }

    /// Lets every note die away.
    pub fn release_all(&mut self) {
        for slot in &mut self.slots {
            slot.is_wanted = false;
            if let Some(voice) = &mut slot.playing {
                voice.hold = 0;
            }
        }
    }

    /// Voices that are sounding.
    pub fn busy_voices(&self) -> usize {
        self.slots.iter().filter(|slot| slot.oscillator.is_audible()).count()
    }

    /// Moves on by a block, at `volume` of [`UNITY`], and gives `hear` each voice's window and segment.
    ///
    /// Gains glide in straight lines between two sets that are under the ceiling, so they are under it
    /// all the way.
    #[inline(always)]
    pub fn advance(&mut self, volume: u32, mut hear: impl FnMut(u32, Segment)) {
        if self.has_queue {
            self.has_queue = make_way(&mut self.slots, &self.waiting);
        }
        let total = advance_voices(&mut self.slots);
        let scale = self.limiter.scale(total, volume);
        for VoiceSlot { oscillator, gain, sides, .. } in &mut self.slots {
            let both = (((u32::from(*gain) * scale) >> (GAIN_SHIFT - 2)) * *sides) >> 2;
            if let Some(segment) = oscillator.next_segment(Gains::from_halves(both & BUS_GAINS)) {
                hear(oscillator.window, segment);
            }
        }
    }
}

#[inline(never)]
fn start_voice(slots: &mut [VoiceSlot], waiting: &mut [Option<Voice>], voice: &Voice) {
    let places = slots.iter_mut().zip(waiting);
    if let Some((slot, waiting)) = places.min_by_key(|(slot, waiting)| slot.worth(waiting))
        && slot.worth(waiting) >> 24 <= voice.priority.into()
    {
        (*waiting, slot.is_wanted) = (Some(*voice), true);
    }
}

/// Says whether any voice still waits.
#[inline(never)]
fn make_way(slots: &mut [VoiceSlot], waiting: &[Option<Voice>]) -> bool {
    let mut has_queue = false;
    for (slot, waiting) in slots.iter_mut().zip(waiting).filter(|(slot, _)| slot.is_wanted) {
        slot.give_way(waiting);
        has_queue |= slot.is_wanted;
    }
    has_queue
}

/// Gives the sum of the gains. It is apart from [`Bus`] so that buses of all sizes share one copy in the
/// instruction cache.
#[inline(never)]
fn advance_voices(slots: &mut [VoiceSlot]) -> u32 {
    let mut total = 0;
    for slot in slots {
        let Some(voice) = &mut slot.playing else { continue };
        match voice.advance(&mut slot.oscillator) {
            Some(gain) => (slot.gain, total) = (gain as u16, total + gain),
            None => (slot.playing, slot.gain) = (None, 0),
        }
    }
    total
}

struct Limiter {
    /// What it lets through, of [`UNITY`].
    limit: u32,
}

impl Limiter {
    /// `volume`, turned down if it would take gains that add up to `total` over the ceiling. It
    /// goes down at once, and back up over about half a second.
    #[inline(always)]
    fn scale(&mut self, total: u32, volume: u32) -> u32 {
        self.limit = (self.limit + 1).min(UNITY);
        let total = (total * volume).div_ceil(UNITY);
        if total * self.limit > CEILING * UNITY {
            self.limit = CEILING * UNITY / total;
        }
        volume * self.limit / UNITY
    }
}
