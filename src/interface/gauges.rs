//! What frames cost, as the benchmark reads it and as L + Z + C-up shows it in the game.

use super::{Canvas, Pen, SAFE_AREA, palette, text};
use crate::scene::Thrift;
use core::fmt;
use rdp::Rectangle;

pub const CPU_CYCLES_PER_FRAME: u32 = 1_562_500;
/// The RSP and the RDP share a clock.
pub const RCP_CYCLES_PER_FRAME: u32 = 1_041_667;

/// One frame's costs, or the worst of many.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub struct FrameCosts {
    pub cpu_cycles: u32,
    /// The same with the waits for the bus, once a script in ares has asked for them.
    pub console_cycles: u32,
    /// Of the first, the ticks, the culling, the scene and the HUD.
    pub game_cycles: u32,
    pub rsp_cycles: u32,
    /// By the RDP's own counter, which emulators leave at zero.
    pub rdp_cycles: u32,
    pub missed_frames: u32,
    pub dropped_draws: u32,
    pub input_lag_frames: u32,
    pub list_percent: u32,
    pub thrift: Thrift,
}

impl FrameCosts {
    /// Takes in one more frame: costs keep their peak, and losses add up.
    pub fn include(&mut self, frame: &Self) {
        self.cpu_cycles = self.cpu_cycles.max(frame.cpu_cycles);
        self.console_cycles = self.console_cycles.max(frame.console_cycles);
        self.thrift = self.thrift.max(frame.thrift);
        self.game_cycles = self.game_cycles.max(frame.game_cycles);
        self.rsp_cycles = self.rsp_cycles.max(frame.rsp_cycles);
        self.rdp_cycles = self.rdp_cycles.max(frame.rdp_cycles);
        self.input_lag_frames = self.input_lag_frames.max(frame.input_lag_frames);
        self.list_percent = self.list_percent.max(frame.list_percent);
        self.missed_frames += frame.missed_frames;
        self.dropped_draws += frame.dropped_draws;
    }

    /// Draws this frame's costs as bars, with the `worst` beside them.
    pub fn draw(&self, worst: &Self, canvas: &mut Canvas) {
        let panel = Rectangle::new(SAFE_AREA.left, SAFE_AREA.bottom - 101, 168, 101);
        let (left, right) = (panel.left + 7, panel.right - 7);
        let percent = |cycles: u32, frame: u32| cycles / (frame / 100);
        canvas.panel(panel);
        let rows = [
            ("CPU", self.cpu_cycles, worst.cpu_cycles, CPU_CYCLES_PER_FRAME),
            ("RSP", self.rsp_cycles, worst.rsp_cycles, RCP_CYCLES_PER_FRAME),
            ("RDP", self.rdp_cycles, worst.rdp_cycles, RCP_CYCLES_PER_FRAME),
            ("List", self.list_percent, worst.list_percent, 100),
        ];
        for ((name, now, peak, frame), top) in rows.into_iter().zip((panel.top + 6..).step_by(15)) {
            let color = if percent(now, frame) > 75 { palette::DANGER } else { palette::GOOD };
            canvas.text(Pen::SMALL, left, top, name);
            canvas.bar(Rectangle::new(left + 32, top + 2, 80, 8), now, frame, color);
            canvas.text(Pen::SMALL.right(), right, top, &text!("{}%", percent(peak, frame)));
        }
        let losses = text!(
            "Miss {} Drop {} Lag {}",
            worst.missed_frames,
            worst.dropped_draws,
            worst.input_lag_frames
        );
        let thrift =
            text!("Thrift {} of {}, worst {}", self.thrift.0, Thrift::MOST.0, worst.thrift.0);
        canvas.text(Pen::SMALL, left, panel.bottom - 34, &thrift);
        canvas.text(Pen::SMALL, left, panel.bottom - 19, &losses);
    }
}

impl fmt::Display for FrameCosts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "cpu={} console={} ", self.cpu_cycles, self.console_cycles)?;
        write!(formatter, "game={} thrift={} ", self.game_cycles, self.thrift.0)?;
        write!(formatter, "rsp={} rdp={} ", self.rsp_cycles, self.rdp_cycles)?;
        write!(formatter, "missed={} dropped={} ", self.missed_frames, self.dropped_draws)?;
        write!(formatter, "lag={} list={}", self.input_lag_frames, self.list_percent)
    }
}
