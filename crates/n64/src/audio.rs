//! Sound output.
//!
//! libdragon's buffers last 40 ms each and are queued whole, a buffer before they play, so filling them
//! when it asks would put sound 100 ms behind the picture. Instead it is given two, which it plays in turn
//! for ever, and the program mixes straight into that ring a little ahead of the hardware. Nothing is copied.

use crate::interrupts::{self, Shared};
use crate::registers::ai;
use crate::video::Television;
use crate::{cpu, heap};
use core::ptr::slice_from_raw_parts_mut;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use libdragon_sys as dragon;

/// 32 stereo samples. Each word holds four `i16`, from its top: left, right, left, right.
pub type AudioChunk = [u64; 16];

const SAMPLE_BYTES: usize = 4;
const CHUNK_SAMPLES: usize = size_of::<AudioChunk>() / SAMPLE_BYTES;

/// libdragon's buffers hold a 25th of a second, rounded down to 8 samples. They hold whole chunks if it is
/// asked for a little more than a multiple of this.
const RATE_STEP: u32 = 25 * CHUNK_SAMPLES as u32;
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
    /// Samples ready beyond that.
    ahead: usize,
    gaps: u32,
    filled_since_gap: bool,
    /// The program holds a part of the ring, so the retrace must write none.
    lent: bool,
}

static RING: Shared<Ring> = Shared::new(Ring {
    last_queued_half: 1,
    frame_samples: 0,
    played: 0,
    ahead: 0,
    gaps: 0,
    filled_since_gap: false,
    lent: false,
});

impl Ring {
    /// Claims the samples that are missing from a lead of so many quarter frames: their position and count.
    fn claim(&mut self, quarters: usize) -> (usize, usize) {
        let lead = (self.frame_samples * quarters / 4).next_multiple_of(CHUNK_SAMPLES);
        let claimed = (self.played + self.ahead, lead.saturating_sub(self.ahead));
        self.ahead += claimed.1;
        claimed
    }

    fn hardware_position(&self, half_samples: usize) -> usize {
        // If the halves change over between two reads, the second pair is sound: the next change is 40 ms off.
        let read =
            || (ai::STATUS.read() & ai::FULL != 0, ai::BYTES_LEFT.read() as usize / SAMPLE_BYTES);
        let (first, second) = (read(), read());
        let (another_waits, left) = if first.0 == second.0 { first } else { read() };
        let half = self.last_queued_half ^ usize::from(another_waits);
        ((half + 1) * half_samples - left.min(half_samples)) / CHUNK_SAMPLES * CHUNK_SAMPLES
    }
}

/// The sound output before it is started.
pub struct AudioPort(Television);

/// The sound output.
pub struct Audio {
    sample_rate: u32,
}

impl AudioPort {
    pub(crate) fn new(television: Television) -> Self {
        Self(television)
    }

    /// Starts playing, at a rate within 1% of this one.
    ///
    /// # Panics
    /// Unless the rate is a multiple of 800 from 8,000 to 44,000.
    pub fn start(self, sample_rate: u32) -> Audio {
        assert!(
            (8_000..=44_000).contains(&sample_rate) && sample_rate.is_multiple_of(RATE_STEP),
            "the console cannot play at {sample_rate} Hz"
        );
        // SAFETY: this runs once, with interrupts off.
        interrupts::without(|| unsafe {
            dragon::audio_init((sample_rate + RATE_MARGIN) as i32, HALVES.len() as i32);
            // libdragon has cleared the buffers through the cache.
            cpu::flush_all();
            let sample_rate = dragon::audio_get_frequency() as u32;
            RING.with(|ring| {
                ring.frame_samples = (sample_rate / self.0.retraces_per_second()) as usize
            });
            dragon::audio_set_buffer_callback(Some(on_queued));
            // The only call that sets the hardware going.
            dragon::audio_write_silence();
            Audio { sample_rate }
        })
    }
}

impl Audio {
    /// The true rate, which differs a little between television standards. Take pitch from this.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Has `mix` overwrite the next samples, as many as were played since the last call: a frame's worth, in one
    /// slice or two. Call it once a frame; they are heard as that frame is shown. The slices are uncached, to
    /// spare the cache: store each word once, and read none.
    pub fn fill(&mut self, mut mix: impl FnMut(&mut [AudioChunk])) {
        let (position, count) = RING.with(|ring| {
            (ring.filled_since_gap, ring.lent) = (true, true);
            ring.claim(LEAD_QUARTERS)
        });
        // SAFETY: there is one `Audio`, and the retrace keeps out while the ring is lent. A fault or Reset
        // does write to it, but then `mix` never runs again.
        each_part(position, count, |chunks| mix(unsafe { &mut *chunks }));
        RING.with(|ring| ring.lent = false);
    }

    /// How often the program has fallen so far behind that silence had to be played.
    pub fn gaps(&self) -> u32 {
        RING.with(|ring| ring.gaps)
    }
}

/// Visits `count` samples of the ring from `position` on, in parts that each lie inside one half.
fn each_part(mut position: usize, mut count: usize, mut visit: impl FnMut(*mut [AudioChunk])) {
    let half_samples = HALF_SAMPLES.load(Relaxed);
    while count > 0 && half_samples > 0 {
        let (half, offset) = (position / half_samples % 2, position % half_samples);
        let length = count.min(half_samples - offset);
        let start = HALVES[half].load(Relaxed) + offset * SAMPLE_BYTES;
        visit(slice_from_raw_parts_mut(start as *mut AudioChunk, length / CHUNK_SAMPLES));
        (position, count) = (position + length, count - length);
    }
}

fn clear(position: usize, count: usize) {
    // SAFETY: each part is in the ring, and no code that holds a reference to it will run again.
    each_part(position, count, |chunks| unsafe {
        chunks.cast::<AudioChunk>().write_bytes(0, chunks.len());
    });
}

/// libdragon is about to queue a half. It queues the first two at once, unless other sound is still playing.
extern "C" fn on_queued(samples: *mut i16, count: usize) {
    let end = samples as usize + count * SAMPLE_BYTES;
    assert!(count.is_multiple_of(CHUNK_SAMPLES) && !end.is_multiple_of(heap::AUDIO_CARRY_BYTES));
    RING.with(|ring| {
        ring.last_queued_half ^= 1;
        HALVES[ring.last_queued_half].store(samples as usize, Relaxed);
        if ring.last_queued_half == 1 {
            HALF_SAMPLES.store(count, Relaxed);
        }
    });
}

pub(crate) fn on_retrace() {
    let half_samples = HALF_SAMPLES.load(Relaxed);
    if half_samples == 0 {
        return;
    }
    let (position, count) = RING.with(|ring| {
        let played = ring.hardware_position(half_samples);
        let consumed = (played + 2 * half_samples - ring.played) % (2 * half_samples);
        (ring.played, ring.ahead) = (played, ring.ahead.saturating_sub(consumed));
        if ring.ahead > ring.frame_samples + ring.frame_samples / 8 {
            return (0, 0);
        }
        ring.gaps += u32::from(core::mem::take(&mut ring.filled_since_gap));
        if ring.lent { (0, 0) } else { ring.claim(RESERVE_QUARTERS) }
    });
    clear(position, count);
}

/// For a fault or Reset: what is still queued plays as silence.
pub(crate) fn silence() {
    clear(0, 2 * HALF_SAMPLES.load(Relaxed));
}
