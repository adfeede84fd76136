//! Blocks of sound on their way from the program to the ring.
//!
//! The RSP mixes all that wait whenever it is idle. It cannot be interrupted, so a block that falls due
//! while it is still at a frame's geometry is mixed by the CPU instead, to the same samples.

use super::ring::{self, RingPlace};
use crate::cpu::{self, OwnLines};
use crate::interrupts::Shared;
use crate::rsp::{self, Program, STALLED_RETRACES};
use mixer::microcode::{self, EncodedBlock, TASK_OFFSET};
use mixer::{Mixer, QUEUE_BLOCKS, ReferenceMixer, Segment, VOICES, WINDOW, Window};

/// Reached only uncached. Block `n` is at `n % QUEUE_BLOCKS`.
static mut ENCODED: OwnLines<[EncodedBlock; QUEUE_BLOCKS]> = OwnLines([[[0; 2]; _]; _]);

/// Blocks are numbered, and each stage has a count of those that have passed it.
#[repr(C)] // The counts share a cache line.
struct BlockQueue {
    queued: usize,
    started: usize,
    mixed: usize,
    /// Retraces for which the RSP has been mixing.
    retraces: u32,
    places: [RingPlace; QUEUE_BLOCKS],
    mixed_by_cpu: u32,
}

static QUEUE: Shared<BlockQueue> = Shared::new(BlockQueue {
    queued: 0,
    started: 0,
    mixed: 0,
    retraces: 0,
    places: [RingPlace::FIRST; _],
    mixed_by_cpu: 0,
});

impl BlockQueue {
    /// Counts the blocks that the RSP was given as mixed, if it is done with them.
    fn catch_up(&mut self) -> &mut Self {
        if self.mixed < self.started && !rsp::is_mixing() {
            self.mixed = self.started;
        }
        self
    }
}

/// A block's header, which its segments follow.
fn rows(number: usize) -> *mut [u64; 2] {
    let start = &raw mut ENCODED as usize + number % QUEUE_BLOCKS * size_of::<EncodedBlock>();
    (cpu::UNCACHED | start) as *mut _
}

fn address<T>(pointer: *const T) -> u32 {
    cpu::physical(pointer as usize).0
}

/// # Safety
/// The row is a part of a block that is not queued.
#[inline(always)]
unsafe fn write_row(row: *mut [u64; 2], [first, second]: [u64; 2]) {
    // SAFETY: the caller's promise.
    unsafe {
        row.cast::<u64>().write_volatile(first);
        row.cast::<u64>().add(1).write_volatile(second);
    }
}

/// 128 stereo samples, as the voices that add up to them.
///
/// The RSP reads each window later, and from RAM. So it must stay as it is for [`QUEUE_BLOCKS`] more blocks,
/// and be a constant or have come from the cartridge: what the CPU has written may still be in its cache.
pub struct AudioBlock {
    rows: *mut [u64; 2],
    voices: usize,
}

impl AudioBlock {
    /// How many voices have been added.
    pub fn voices(&self) -> usize {
        self.voices
    }
}

impl Mixer for AudioBlock {
    #[inline(always)]
    fn add(&mut self, window: &Window, segment: Segment) {
        let is_aligned = window.as_ptr().addr().is_multiple_of(8);
        assert!(self.voices < VOICES && is_aligned, "too many voices, or a misaligned window");
        self.voices += 1;
        // SAFETY: the row is in the block, which `push` has yet to queue.
        unsafe { write_row(self.rows.add(self.voices), segment.encode(address(window))) };
    }
}

pub(super) fn room() -> usize {
    QUEUE.with(|queue| QUEUE_BLOCKS - (queue.queued - queue.mixed))
}

/// Queues the block that `describe` makes.
///
/// # Safety
/// There must be [`room`], and `describe` must not come here again.
#[inline(always)]
pub(super) unsafe fn push(describe: impl FnOnce(&mut AudioBlock)) {
    let number = QUEUE.with(|queue| queue.queued);
    let mut block = AudioBlock { rows: rows(number), voices: 0 };
    describe(&mut block);
    QUEUE.with(|queue| {
        // Only now, so that the ring goes on filling any gap with silence however long `describe` takes.
        let place = ring::claim_block();
        let header =
            microcode::header(address(place.samples()), address(rows(number + 1)), block.voices);
        // SAFETY: the block is not queued until the next line.
        unsafe { write_row(rows(number), header) };
        (queue.places[number % QUEUE_BLOCKS], queue.queued) = (place, number + 1);
    });
}

/// Gives the RSP every block that waits, if it is idle.
pub(crate) fn start_mixing() {
    QUEUE.with(|queue| {
        if queue.started < queue.queued && rsp::is_idle() {
            queue.mixed = queue.started;
            let task = microcode::task(address(rows(queue.started)), queue.queued - queue.started);
            (queue.started, queue.retraces) = (queue.queued, 0);
            // SAFETY: the RSP is idle, and only `push` writes headers, each of which names a part of the ring.
            unsafe { rsp::start(Program::Mixer, TASK_OFFSET, &task) };
        }
    });
}

pub(super) fn on_retrace() {
    QUEUE.with(|queue| {
        if queue.catch_up().mixed < queue.started {
            queue.retraces += 1;
            if queue.retraces > STALLED_RETRACES {
                rsp::stalled();
            } else if queue.retraces == 2 {
                rsp::end_silent_task();
            }
            return;
        }
        while queue.mixed < queue.queued && queue.places[queue.mixed % QUEUE_BLOCKS].is_due() {
            mix_on_cpu(queue.mixed, queue.places[queue.mixed % QUEUE_BLOCKS]);
            (queue.started, queue.mixed) = (queue.mixed + 1, queue.mixed + 1);
            queue.mixed_by_cpu += 1;
        }
    });
}

/// It reads past the cache, to find what the RSP would.
#[cold]
#[inline(never)]
fn mix_on_cpu(number: usize, place: RingPlace) {
    // SAFETY: the block is whole, and nothing writes to it while it is queued.
    let [header, segments @ ..] = unsafe { rows(number).cast::<EncodedBlock>().read_volatile() };
    let mut block = ReferenceMixer::new();
    for &row in &segments[..microcode::voices(header)] {
        let (segment, start) = Segment::decode(row);
        let mut window = OwnLines([0; WINDOW]);
        for (index, bytes) in window.0.as_chunks_mut().0.iter_mut().enumerate() {
            // SAFETY: `add` had these aligned bytes by reference, so they are in RAM, where any bits are a `u64`.
            let word = unsafe {
                ((cpu::UNCACHED | start as usize) as *const u64).add(index).read_volatile()
            };
            *bytes = word.to_be_bytes();
        }
        block.add(&window.0, segment);
    }
    for (index, word) in block.words().enumerate() {
        // SAFETY: every word is in the ring, which no Rust reference covers.
        unsafe { place.samples().add(index).write_volatile(word) };
    }
}

pub(super) fn are_all_mixed() -> bool {
    QUEUE.with(|queue| queue.catch_up().mixed == queue.queued)
}

/// Where the latest `count` blocks go.
pub(super) fn latest_places(count: usize) -> impl Iterator<Item = RingPlace> {
    let (end, places) = QUEUE.with(|queue| (queue.queued, queue.places));
    (end - count..end).map(move |number| places[number % QUEUE_BLOCKS])
}

pub(super) fn mixed_by_cpu() -> u32 {
    QUEUE.with(|queue| queue.mixed_by_cpu)
}
