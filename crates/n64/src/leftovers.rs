//! Stops whatever an earlier program left running: a flash cart's menu, or this one before a Reset.

use crate::registers::{ai, dp, mi, pi, si, sp, vi};
use crate::time::{self, milliseconds};

/// Runs before the statics are cleared, since a device could still write to them. So it uses none.
///
/// A device that will not stop is no reason to give up yet. It is reported when it is first needed.
pub(crate) extern "C" fn stop_every_device() {
    sp::STATUS.write(sp::SET_HALT | sp::CLEAR_SINGLE_STEP);
    pi::STATUS.write(pi::STOP_AND_CLEAR_INTERRUPT);
    discard_rdp_commands();
    _ = time::wait(milliseconds(100), || {
        sp::STATUS.read() & sp::DMA_BUSY == 0 && si::STATUS.read() & si::BUSY == 0
    });
    drain_sound();

    // The interrupts are lowered last, as all of the above can raise them.
    sp::STATUS.write(sp::CLEAR_BROKE | sp::CLEAR_INTERRUPT);
    mi::MODE.write(mi::CLEAR_DP_INTERRUPT);
    vi::CURRENT_LINE.write(0);
    ai::STATUS.write(0);
    si::STATUS.write(0);
}

/// A frozen RDP would go on with its old commands when thawed, and draw over this program.
fn discard_rdp_commands() {
    dp::STATUS.write(dp::SET_FREEZE | dp::SET_FLUSH);
    if dp::STATUS.read() & dp::START_OR_END_PENDING != 0 || dp::CURRENT.read() != dp::END.read() {
        // A start that is already pending stays, so the end is put wherever the start now is.
        dp::START.write(0);
        dp::END.write(dp::START.read());
    }
    dp::STATUS.write(dp::CLEAR_XBUS | dp::CLEAR_FREEZE | dp::CLEAR_FLUSH);
}

/// Queued sound cannot be taken back, so it is played out at the fastest rate: 368 kHz.
/// The SummerCart's menu leaves some queued, with the clock stopped.
fn drain_sound() {
    let is_idle = || ai::STATUS.read() & ai::BUSY == 0;
    if !is_idle() {
        ai::SAMPLE_PERIOD.write(131);
        ai::BIT_PERIOD.write(1);
        ai::CONTROL.write(ai::PLAY);
        // Two of the longest buffers take 360 ms.
        _ = time::wait(milliseconds(500), is_idle);
    }
}
