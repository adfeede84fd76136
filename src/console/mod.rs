//! The parts of the ROM's main program that need both the game and the console layer.

mod probe;

pub use probe::Probe;

use core::fmt::Arguments;
use flakehouse::interface::gauges::FrameCosts;
use n64::{Due, Graphics};

/// The cartridge's ROM, and the log.
pub struct Hardware(pub n64::Cartridge);

impl archive::ReadAt for Hardware {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        self.0.read(offset, buffer)
    }
}

impl flakehouse::app::Platform for Hardware {
    fn log(&mut self, line: Arguments) {
        n64::log!("{line}");
    }
}

/// Turns the console layer's running totals into the costs of each frame.
#[derive(Default)]
pub struct Meter {
    /// Set by game main.
    pub game_cycles: u32,
    missed_retraces: u32,
    dropped_draws: u32,
}

impl Meter {
    pub fn read(&mut self, graphics: &Graphics, due: Due) -> FrameCosts {
        let now = graphics.gauges();
        let since = |before: &mut u32, now: u32| now.wrapping_sub(core::mem::replace(before, now));
        FrameCosts {
            cpu_cycles: due.last_frame_cycles,
            game_cycles: self.game_cycles,
            rsp_cycles: now.rsp_cycles,
            rdp_cycles: now.rdp_clock,
            missed_frames: since(&mut self.missed_retraces, now.missed_retraces),
            dropped_draws: since(&mut self.dropped_draws, now.dropped_draws),
            input_lag_frames: now.input_lag,
            list_percent: now.list_percent,
        }
    }
}
