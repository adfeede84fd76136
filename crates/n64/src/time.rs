//! Short spans of time, from the CPU's counter, and waiting with a time-out.

use crate::cpu;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The CPU's clock rate.
pub const CYCLES_PER_SECOND: u32 = 93_750_000;

/// The counter steps every other cycle.
const CYCLES_PER_COUNT: u32 = 2;

pub(crate) const fn milliseconds(count: u32) -> u32 {
    count * (CYCLES_PER_SECOND / 1000)
}

/// A moment. The counter behind it wraps, so only spans of up to 45 seconds can be measured.
#[derive(Clone, Copy, Debug)]
pub struct Instant(u32);

impl Instant {
    /// The program's entry point, where the counter is set to zero.
    pub const BOOT: Self = Self(0);

    /// This moment.
    pub fn now() -> Self {
        Self(cpu::read::<{ cpu::COUNT }>())
    }

    /// For tests: sets the counter to wrap a second from now. Spans across this call mean nothing.
    pub fn wrap_soon() {
        let count = (CYCLES_PER_SECOND / CYCLES_PER_COUNT).wrapping_neg();
        // SAFETY: the counter only tells the time.
        unsafe { cpu::write::<{ cpu::COUNT }>(count) };
    }

    /// CPU cycles from an earlier moment to this one.
    pub fn cycles_since(self, earlier: Self) -> u32 {
        self.0.wrapping_sub(earlier.0).saturating_mul(CYCLES_PER_COUNT)
    }

    /// CPU cycles from this moment until now.
    pub fn elapsed_cycles(self) -> u32 {
        Self::now().cycles_since(self)
    }
}

/// Raises the timer interrupt after so many cycles, and lowers it until then.
pub(crate) fn set_timer(cycles: u32) {
    // SAFETY: Compare only times an interrupt, for which `exception` is always ready.
    unsafe {
        cpu::write::<{ cpu::COMPARE }>(Instant::now().0.wrapping_add(cycles / CYCLES_PER_COUNT))
    };
}

/// A running total that wraps. Either the program or the interrupt handler adds to it, never both.
pub(crate) struct Total(AtomicU32);

impl Total {
    pub(crate) const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    pub(crate) fn add(&self, amount: u32) {
        self.0.store(self.get().wrapping_add(amount), Relaxed);
    }

    pub(crate) fn get(&self) -> u32 {
        self.0.load(Relaxed)
    }
}

static INTERRUPTED_AT: AtomicU32 = AtomicU32::new(0);

/// Call it first thing in an interrupt.
pub(crate) fn note_interrupt() {
    INTERRUPTED_AT.store(Instant::now().0, Relaxed);
}

/// When the interrupt that is being handled began.
pub(crate) fn interrupted_at() -> Instant {
    Instant(INTERRUPTED_AT.load(Relaxed))
}

pub(crate) static INTERRUPT_CYCLES: Total = Total::new();
pub(crate) static IDLE_CYCLES: Total = Total::new();

/// Spins until `done`, and returns false if that takes more than `limit` cycles.
#[must_use]
pub(crate) fn wait(limit: u32, mut done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed_cycles() > limit {
            return done();
        }
    }
    true
}

/// As [`wait`], for time that the CPU gauge counts as spare. The profiler knows it by its name.
#[must_use]
#[inline(never)]
pub(crate) fn idle(limit: u32, done: impl FnMut() -> bool) -> bool {
    let (start, interrupted) = (Instant::now(), INTERRUPT_CYCLES.get());
    let in_time = wait(limit, done);
    IDLE_CYCLES.add(
        start.elapsed_cycles().saturating_sub(INTERRUPT_CYCLES.get().wrapping_sub(interrupted)),
    );
    in_time
}
