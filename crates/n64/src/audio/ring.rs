//! The samples that the hardware plays.
//!
//! libdragon's buffers last 40 ms each and are queued whole, a buffer before they play, so filling them
//! when it asks would put sound 100 ms behind the picture. Instead it is given two, which it plays in turn
//! for ever, and blocks are mixed straight into that ring a little ahead of the hardware. Nothing is copied.

use crate::interrupts::{self, Shared};
use crate::registers::ai;
use crate::video::Television;
use crate::{cpu, heap};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use libdragon_sys as dragon;
use mixer::BLOCK_SAMPLES;

const SAMPLE_BYTES: usize = 4;
/// The hardware's position is taken in steps of this many samples.
const POSITION_STEP: usize = 32;

/// libdragon's buffers hold a 25th of a second, rounded down to 8 samples. They hold whole blocks if it is
/// asked for a little more than a multiple of this.
const RATE_STEP: u32 = 25 * BLOCK_SAMPLES as u32;
const RATE_MARGIN: u32 = 50;

/// How far ahead of the hardware the ring is filled, in quarters of a frame: enough to ride out one late frame.
const LEAD_QUARTERS: usize = 13;

/// With less than this left at a retrace the program has fallen behind, and silence is put in.
const RESERVE_QUARTERS: usize = 5;

/// The uncached address of each half of the ring, in the order played, and the samples in each. Zero until both are queued.
static HALVES: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];
static HALF_SAMPLES: AtomicUsize = AtomicUsize::new(0);

/// Positions count samples from the start of the first half.
struct Ring {
    last_queued_half: usize,
    frame_samples: usize,
    /// Where the hardware was at the last retrace.
    played: usize,
    /// Samples claimed beyond that.
    ahead: usize,
    gaps: u32,
    /// Whether the last retrace found enough sound. Until one does, more silence is the same gap.
    is_flowing: bool,
}

static RING: Shared<Ring> = Shared::new(Ring {
    last_queued_half: 1,
    frame_samples: 0,
    played: 0,
    ahead: 0,
    gaps: 0,
    is_flowing: false,
});

impl Ring {
    /// The blocks that are missing from a lead of so many quarter frames.
    fn missing(&self, quarters: usize) -> usize {
        let lead = (self.frame_samples * quarters / 4).next_multiple_of(POSITION_STEP);
        let blocks_to = |ahead: usize| (self.played + ahead).div_ceil(BLOCK_SAMPLES);
        blocks_to(lead).saturating_sub(blocks_to(self.ahead))
    }

    fn claim(&mut self) -> RingPlace {
        let start = (self.played + self.ahead).next_multiple_of(BLOCK_SAMPLES);
        self.ahead = start + BLOCK_SAMPLES - self.played;
        RingPlace(wrapped(start) as u16)
    }

    /// The samples that must be ready at a retrace, to last until the next.
    fn least_ahead(&self) -> usize {
        self.frame_samples + self.frame_samples / 8
    }

    fn hardware_position(&self, half_samples: usize) -> usize {
        // If the halves change over between two reads, the second pair is sound: the next change is 40 ms off.
        let read =
            || (ai::STATUS.read() & ai::FULL != 0, ai::BYTES_LEFT.read() as usize / SAMPLE_BYTES);
        let (first, second) = (read(), read());
        let (another_waits, left) = if first.0 == second.0 { first } else { read() };
        let half = self.last_queued_half ^ usize::from(another_waits);
        ((half + 1) * half_samples - left.min(half_samples)) / POSITION_STEP * POSITION_STEP
    }
}

/// For a position that is less than twice round the ring.
fn wrapped(position: usize) -> usize {
    position.checked_sub(2 * HALF_SAMPLES.load(Relaxed)).unwrap_or(position)
}

/// The position of one block of the ring.
#[derive(Clone, Copy)]
pub(super) struct RingPlace(u16);

impl RingPlace {
    pub(super) const FIRST: Self = Self(0);

    /// Its samples, uncached and two to a word.
    pub(super) fn samples(self) -> *mut u64 {
        let position = usize::from(self.0);
        let (half, offset) = match position.checked_sub(HALF_SAMPLES.load(Relaxed)) {
            Some(offset) => (1, offset),
            None => (0, position),
        };
        (HALVES[half].load(Relaxed) + offset * SAMPLE_BYTES) as *mut u64
    }

    /// Whether it must be mixed before the next retrace, or is being played already.
    pub(super) fn is_due(self) -> bool {
        RING.with(|ring| {
            let ahead = wrapped(usize::from(self.0) + 2 * HALF_SAMPLES.load(Relaxed) - ring.played);
            ahead <= ring.least_ahead() || ahead >= ring.ahead
        })
    }

    fn clear(self) {
        for word in 0..BLOCK_SAMPLES / 2 {
            // SAFETY: every word is in the ring, which no Rust reference covers.
            unsafe { self.samples().add(word).write_volatile(0) };
        }
    }
}

/// Starts playing, and gives the true rate. Call it once.
pub(super) fn start(sample_rate: u32, television: Television) -> u32 {
    assert!(
        (9_600..=44_800).contains(&sample_rate) && sample_rate.is_multiple_of(RATE_STEP),
        "the console cannot play at {sample_rate} Hz"
    );
    // SAFETY: this runs once, with interrupts off.
    interrupts::without(|| unsafe {
        dragon::audio_init((sample_rate + RATE_MARGIN) as i32, HALVES.len() as i32);
        // libdragon has cleared the buffers through the cache.
        cpu::flush_all();
        let sample_rate = dragon::audio_get_frequency() as u32;
        RING.with(|ring| {
            ring.frame_samples = (sample_rate / television.retraces_per_second()) as usize
        });
        dragon::audio_set_buffer_callback(Some(on_queued));
        // The only call that sets the hardware going.
        dragon::audio_write_silence();
        sample_rate
    })
}

/// How many blocks the program should add now. None until both halves are known.
pub(super) fn blocks_wanted() -> usize {
    RING.with(|ring| if HALF_SAMPLES.load(Relaxed) == 0 { 0 } else { ring.missing(LEAD_QUARTERS) })
}

/// The place of the program's next block, which must be one of the [`blocks_wanted`].
pub(super) fn claim_block() -> RingPlace {
    RING.with(|ring| {
        // Silence may have been put in since they were counted. What does not fit is lost.
        let is_full = ring.ahead + BLOCK_SAMPLES > 2 * HALF_SAMPLES.load(Relaxed);
        ring.ahead -= if is_full { BLOCK_SAMPLES } else { 0 };
        ring.claim()
    })
}

pub(super) fn gaps() -> u32 {
    RING.with(|ring| ring.gaps)
}

/// libdragon is about to queue a half. It queues the first two at once, unless other sound is still playing.
extern "C" fn on_queued(samples: *mut i16, count: usize) {
    let end = samples as usize + count * SAMPLE_BYTES;
    assert!(count.is_multiple_of(BLOCK_SAMPLES) && !end.is_multiple_of(heap::AUDIO_CARRY_BYTES));
    RING.with(|ring| {
        ring.last_queued_half ^= 1;
        HALVES[ring.last_queued_half].store(samples as usize, Relaxed);
        if ring.last_queued_half == 1 {
            HALF_SAMPLES.store(count, Relaxed);
        }
    });
}

pub(super) fn on_retrace() {
    let half_samples = HALF_SAMPLES.load(Relaxed);
    if half_samples == 0 {
        return;
    }
    RING.with(|ring| {
        let played = wrapped(ring.hardware_position(half_samples));
        let consumed = wrapped(played + 2 * half_samples - ring.played);
        (ring.played, ring.ahead) = (played, ring.ahead.saturating_sub(consumed));
        let is_flowing = ring.ahead > ring.least_ahead();
        let was_flowing = core::mem::replace(&mut ring.is_flowing, is_flowing);
        if !is_flowing {
            ring.gaps += u32::from(was_flowing);
            (0..ring.missing(RESERVE_QUARTERS)).for_each(|_| ring.claim().clear());
        }
    });
}

/// For a fault or Reset, once the RSP mixes no more: what is still queued plays as silence.
pub(crate) fn silence() {
    let positions = (0..2 * HALF_SAMPLES.load(Relaxed)).step_by(BLOCK_SAMPLES);
    positions.for_each(|position| RingPlace(position as u16).clear());
}
