//! What tests and benchmarks can ask of the ares emulator.

use crate::graphics::Graphics;
use crate::homebrew::{self, CLEAR_PROFILE, READ_PROFILE, START_PROFILE, STOP_PROFILE};
use crate::time::Instant;
use crate::video::BUFFER_BYTES;
use core::sync::atomic::Ordering::Relaxed;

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
}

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
        const PROFILE: usize = 0;
        const INSTRUCTION_MISSES: usize = 0x11;
        const DATA_MISSES: usize = 0x21;

        homebrew::call::<CLEAR_PROFILE>(PROFILE, 0);
        homebrew::call::<START_PROFILE>(PROFILE, 0);
        // ares has a counter of cycles too, but updates it in coarse steps. The CPU's own is exact.
        let start = Instant::now();
        let result = core::hint::black_box(work());
        let cycles = start.elapsed_cycles();
        homebrew::call::<STOP_PROFILE>(PROFILE, 0);
        let [instruction_misses, data_misses] = [INSTRUCTION_MISSES, DATA_MISSES]
            .map(|counter| homebrew::call::<READ_PROFILE>(PROFILE, counter));
        (result, Profile { cycles, instruction_misses, data_misses })
    }
}
