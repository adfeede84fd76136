//! A group of voices: who gets one, and a limiter that keeps their sum from clipping.

use super::bank::Patch;
use super::mixer::Oscillator;
use super::voice::Voice;

/// A volume or limiter setting that changes nothing.
pub const UNITY: u32 = 256;

/// The voice on one oscillator, and the one that will follow once it has faded.
#[derive(Clone, Copy, Default)]
struct VoiceSlot {
    playing: Option<Voice>,
    waiting: Option<Voice>,
    /// What `playing` asked for in this block, 8.8.
    gain: u32,
}

impl VoiceSlot {
    /// How much would be lost by taking this slot. Priority counts first; then a held voice is
    /// worth the time that it has left, and more than a released one, which is worth its gain.
    fn worth(&self) -> u32 {
        let Some(voice) = self.newest() else { return 0 };
        let within = if voice.hold > 0 { 1 << 16 | voice.hold } else { self.gain };
        u32::from(voice.priority) << 24 | (within + 1)
    }

    fn newest(&self) -> Option<&Voice> {
        self.waiting.as_ref().or(self.playing.as_ref())
    }
}

/// `VOICES` voices whose gains never add up to more than a ceiling.
pub struct Bus<const VOICES: usize> {
    pub oscillators: [Oscillator; VOICES],
    slots: [VoiceSlot; VOICES],
    limiter: Limiter,
}

impl<const VOICES: usize> Bus<VOICES> {
    pub fn new(ceiling: u8) -> Self {
        Self {
            oscillators: [Oscillator::SILENT; VOICES],
            slots: [VoiceSlot::default(); VOICES],
            limiter: Limiter { ceiling: u32::from(ceiling) << 8, limit: UNITY },
        }
    }

    /// Starts `voice` in place of the least valuable one, unless all have a higher priority.
    pub fn start(&mut self, voice: Voice) {
        let cheapest = self.slots.iter_mut().min_by_key(|slot| slot.worth());
        if let Some(slot) = cheapest.filter(|slot| slot.worth() >> 24 <= voice.priority.into()) {
            slot.waiting = Some(voice);
        }
    }

    /// Whether `patch` was started within the last `blocks` at `level` (8.8) or louder.
    pub fn just_started(&self, patch: &Patch, level: u32, blocks: u32) -> bool {
        let mut voices = self.slots.iter().filter_map(VoiceSlot::newest);
        voices.any(|voice| {
            core::ptr::eq(voice.patch, patch) && voice.age < blocks && voice.level >= level
        })
    }

    /// Lets every note die away.
    pub fn release_all(&mut self) {
        for slot in &mut self.slots {
            slot.waiting = None;
            if let Some(voice) = &mut slot.playing {
                voice.hold = 0;
            }
        }
    }

    /// Oscillators that the mixer has to run.
    pub fn busy_voices(&self) -> usize {
        self.oscillators.iter().filter(|oscillator| !oscillator.is_silent()).count()
    }

    /// Whether any gain is above nothing now.
    pub fn is_audible(&self) -> bool {
        self.oscillators.iter().any(Oscillator::is_audible)
    }

    /// Sets the oscillators up for the next block, at `volume` of [`UNITY`].
    pub fn advance(&mut self, volume: u32) {
        advance(&mut self.slots, &mut self.oscillators, &mut self.limiter, volume);
    }
}

/// Apart from [`Bus`] so that buses of all sizes share one copy in the instruction cache.
///
/// Gains glide in straight lines between two sets that are under the ceiling, so they are under it
/// all the way.
#[inline(never)]
fn advance(
    slots: &mut [VoiceSlot],
    oscillators: &mut [Oscillator],
    limiter: &mut Limiter,
    volume: u32,
) {
    let mut total = 0;
    for (slot, oscillator) in slots.iter_mut().zip(&mut *oscillators) {
        // A voice that gives way plays one more block, fading, so that it does not click.
        let giving_way = slot.waiting.is_some() && oscillator.is_audible();
        if slot.waiting.is_some() && !giving_way {
            slot.playing = slot.waiting.take();
        }
        let Some(voice) = &mut slot.playing else { continue };
        match voice.advance(oscillator) {
            Some(gain) if !giving_way => slot.gain = gain,
            _ => (slot.playing, slot.gain) = (None, 0),
        }
        total += slot.gain;
    }
    let scale = limiter.scale(total, volume);
    for (slot, oscillator) in slots.iter().zip(oscillators) {
        match &slot.playing {
            Some(voice) => oscillator.glide_to(slot.gain * scale / UNITY, voice.sides),
            None => oscillator.glide_to(0, 0),
        }
    }
}

struct Limiter {
    /// 8.8.
    ceiling: u32,
    /// What it lets through, of [`UNITY`].
    limit: u32,
}

impl Limiter {
    /// `volume`, turned down if it would take gains that add up to `total` over the ceiling. It
    /// goes down at once, and back up over about half a second.
    fn scale(&mut self, total: u32, volume: u32) -> u32 {
        self.limit = (self.limit + 1).min(UNITY);
        let total = (total * volume).div_ceil(UNITY);
        if total * self.limit > self.ceiling * UNITY {
            self.limit = self.ceiling * UNITY / total;
        }
        volume * self.limit / UNITY
    }
}
