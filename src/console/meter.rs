//! Turns the console layer's running totals into the costs of each frame, and tells the governor.

use core::mem::replace;
use flakehouse::app::App;
use flakehouse::governor::{Governor, RdpTime};
use flakehouse::interface::gauges::FrameCosts;
use n64::{Due, Graphics};

/// More than can be on their way through the RSP and the RDP at once.
const FRAMES_KEPT: usize = 4;

#[derive(Default)]
pub struct Meter {
    governor: Governor,
    /// By frame number, the RDP's cycles that the scene planned, if the frame was one of play.
    plans: [Option<u32>; FRAMES_KEPT],
    frames_built: usize,
    frames_drawn: u32,
    game_cycles: u32,
    missed_retraces: u32,
    dropped_draws: u32,
}

impl Meter {
    /// The costs last known, with the thrift that they call for.
    pub fn read(&mut self, graphics: &Graphics, due: Due) -> FrameCosts {
        let now = graphics.gauges();
        if replace(&mut self.frames_drawn, now.frames_drawn) != now.frames_drawn
            && let Some(planned) = self.plans[now.frames_drawn as usize % FRAMES_KEPT]
        {
            self.governor.observe(RdpTime { busy: now.rdp_busy, planned });
        }
        let since = |before: &mut u32, now: u32| now.wrapping_sub(replace(before, now));
        FrameCosts {
            cpu_cycles: due.last_frame_cycles,
            console_cycles: 0,
            game_cycles: self.game_cycles,
            rsp_cycles: now.rsp_cycles,
            rdp_cycles: now.rdp_busy,
            missed_frames: since(&mut self.missed_retraces, now.missed_retraces),
            dropped_draws: since(&mut self.dropped_draws, now.dropped_draws),
            input_lag_frames: now.input_lag,
            list_percent: now.list_percent,
            thrift: self.governor.thrift(),
        }
    }

    /// Call it once for every frame that is submitted, with what its ticks and drawing took.
    pub fn note_frame(&mut self, app: &App, game_cycles: u32) {
        (self.frames_built, self.game_cycles) = (self.frames_built + 1, game_cycles);
        let planned = app.session.round.scene.planned_cycles();
        self.plans[self.frames_built % FRAMES_KEPT] = app.is_playing().then_some(planned);
    }
}
