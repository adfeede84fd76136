//! The program's main loop: a callback on the vertical retrace.

use crate::fault;
use crate::time::{self, Instant, Total};
use crate::video::Television;

const TICKS_PER_SECOND: u32 = 60;

/// Retraces since video started.
pub(crate) static COUNT: Total = Total::new();

/// The vertical retrace.
pub struct Retrace {
    per_second: u32,
}

/// What a retrace asks of the program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Due {
    /// Ticks of a 60 Hz clock since the last call: 1, on PAL sometimes 2, and more after a late frame.
    /// Run them all and draw once, and a slow frame costs a picture but no game time.
    pub ticks: u32,
    /// How far this retrace lies beyond the last of those ticks, in 256ths of a tick. It is always 0 at 60 Hz.
    /// On PAL, motion is even only if things are drawn this far along their way.
    pub fraction: u8,
    /// Retraces since the last call: 1, unless that call ran late.
    pub retraces: u32,
    /// CPU cycles that the last frame used: the callback and all interrupts, less any wait for the RSP and RDP.
    pub last_frame_cycles: u32,
}

impl Retrace {
    pub(crate) fn new(television: Television) -> Self {
        Self { per_second: television.retraces_per_second() }
    }

    /// Runs `callback` after each retrace, for ever. It runs outside the interrupt, so it may take as long
    /// as it needs; if a retrace passes meanwhile, the next call follows at once.
    pub fn register(self, mut callback: impl FnMut(Due)) -> ! {
        let mut retraces = self.start();
        loop {
            callback(retraces.wait());
        }
    }

    /// Starts counting, for a program that runs its own loop.
    #[inline(always)]
    pub fn start(self) -> Retraces {
        Retraces {
            per_second: self.per_second,
            seen: COUNT.get(),
            remainder: 0,
            frame_start: Instant::now(),
            idle_before: time::IDLE_CYCLES.get(),
        }
    }
}

/// The retraces from some moment on.
pub struct Retraces {
    per_second: u32,
    seen: u32,
    remainder: u32,
    frame_start: Instant,
    idle_before: u32,
}

impl Retraces {
    /// Waits for the next retrace, unless one has passed since the last call.
    #[inline(always)]
    pub fn wait(&mut self) -> Due {
        let seen = self.seen;
        if !time::idle(time::milliseconds(500), || COUNT.get() != seen) {
            fault::hardware_failed(format_args!("the video interface stalled"));
        }
        let retraces = COUNT.get().wrapping_sub(seen);
        self.seen = seen.wrapping_add(retraces);

        let (now, idle) = (Instant::now(), time::IDLE_CYCLES.get());
        let last_frame_cycles =
            now.cycles_since(self.frame_start).saturating_sub(idle.wrapping_sub(self.idle_before));
        (self.frame_start, self.idle_before) = (now, idle);

        let owed = self.remainder + retraces * TICKS_PER_SECOND;
        self.remainder = owed % self.per_second;
        let fraction = (self.remainder * 256 / self.per_second) as u8;
        Due { ticks: owed / self.per_second, fraction, retraces, last_frame_cycles }
    }
}
