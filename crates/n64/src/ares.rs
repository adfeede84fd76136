//! What tests and benchmarks can ask of the ares emulator.

use crate::graphics::Graphics;
use crate::homebrew::{self, CLEAR_PROFILE, READ_PROFILE, START_PROFILE, STOP_PROFILE};
use crate::time::Instant;
use crate::video::BUFFER_BYTES;
use core::sync::atomic::Ordering::Relaxed;

/// The cycles that a console's CPU is estimated to wait for the bus at each use of RAM. ares charges none.
pub const BUS_WAIT_CYCLES: u32 = 25;

/// A token for a program that runs in ares, with homebrew mode on.
///
/// Its methods use instructions that only ares has, and they hang mupen64plus and simple64. A program cannot
/// safely find out where it runs. So a ROM for players makes this token only when a test's script tells it to.
#[derive(Clone, Copy)]
pub struct Ares(());

/// What some work cost, as ares counts it.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// CPU cycles, interrupts included.
    pub cycles: u32,
    /// Misses in the instruction cache.
    pub instruction_misses: u32,
    /// Misses in the data cache.
    pub data_misses: u32,
    /// Lines that the data cache wrote back.
    pub write_backs: u32,
    /// Bytes stored to RAM past the cache.
    pub uncached_bytes: u32,
}

impl Profile {
    /// How often the CPU used RAM. Uncached stores are taken to be of 64 bits, as those of lists are.
    pub fn bus_accesses(&self) -> u32 {
        self.instruction_misses + self.data_misses + self.write_backs + self.uncached_bytes / 8
    }
}

/// The number of the one set of counters that is used.
const PROFILE: usize = 0;

impl Ares {
    /// Assumes that this is ares. From now on a fault also dumps its screen, as `fault`, and quits.
    pub fn assume() -> Self {
        homebrew::AVAILABLE.store(true, Relaxed);
        Self(())
    }

    /// Closes the emulator, which then writes the save file.
    pub fn quit(self) -> ! {
        homebrew::quit()
    }

    /// Waits until the last submitted frame is drawn, and prints it under a name.
    pub fn dump_frame(self, name: &str, graphics: &mut Graphics) {
        homebrew::dump(name, graphics.last_drawn().uncached(), BUFFER_BYTES);
    }

    /// Prints the bytes of some data under a name.
    pub fn dump<T>(self, name: &str, data: &[T]) {
        homebrew::dump(name, data.as_ptr() as usize, size_of_val(data));
    }

    /// Runs `work` and counts what it cost. Profiles do not nest.
    pub fn profile<R>(self, work: impl FnOnce() -> R) -> (R, Profile) {
        let start = self.start_profile();
        let result = core::hint::black_box(work());
        (result, self.finish_profile(start))
    }

    /// Starts counting, for work that is not one call.
    #[inline]
    pub fn start_profile(self) -> Instant {
        homebrew::call::<CLEAR_PROFILE>(PROFILE, 0);
        homebrew::call::<START_PROFILE>(PROFILE, 0);
        // ares has a counter of cycles too, but updates it in coarse steps. The CPU's own is exact.
        Instant::now()
    }

    /// What has been counted since [`Self::start_profile`] gave `start`.
    #[inline]
    pub fn finish_profile(self, start: Instant) -> Profile {
        let cycles = start.elapsed_cycles();
        homebrew::call::<STOP_PROFILE>(PROFILE, 0);
        let counter = |number| homebrew::call::<READ_PROFILE>(PROFILE, number);
        Profile {
            cycles,
            instruction_misses: counter(0x11),
            data_misses: counter(0x21),
            write_backs: counter(0x22),
            uncached_bytes: counter(0x332),
        }
    }
}
