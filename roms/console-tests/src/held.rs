//! Frames whose RDP is held back, as if it were slow.

use n64::{Ares, Console, GraphicsGauges, log};
use rdp::{Color, Rectangle};

/// Cycles of 62.5 MHz: none, half a frame, nearly a frame, a frame and a half, and none again.
const HOLDS: [u32; 5] = [0, 500_000, 1_000_000, 1_560_000, 0];
const FRAMES_EACH: usize = 30;
/// The frames in which the queue still holds some from the last hold.
const SETTLING_FRAMES: usize = 6;

pub fn run(Console { retrace, mut graphics, .. }: Console) -> ! {
    let (mut number, mut missed_before) = (0, 0);
    retrace.register(|_| {
        let Some(&hold) = HOLDS.get(number / FRAMES_EACH) else { Ares::assume().quit() };
        let mut frame = graphics.begin();
        frame.fill(Rectangle::new(0, 0, 8, 8), Color::WHITE);
        frame.hold_rdp(hold);
        frame.submit();

        number += 1;
        let gauges = graphics.gauges();
        if number % FRAMES_EACH == SETTLING_FRAMES {
            missed_before = gauges.missed_retraces;
        } else if number % FRAMES_EACH == 0 {
            let missed = gauges.missed_retraces - missed_before;
            let GraphicsGauges { rdp_clock, rdp_busy, rsp_cycles, .. } = gauges;
            log!("held: {hold} {rdp_clock} {rdp_busy} {rsp_cycles} {missed}");
        }
    })
}
