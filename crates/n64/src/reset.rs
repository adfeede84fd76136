//! The Reset button, which gives as little as 200 ms before the console restarts.

use crate::audio::ring;
use crate::registers::sp;
use crate::{cpu, log, rumble, time, video};

/// Called by the reset interrupt. The program never runs again, so it starts no more drawing and no more
/// EEPROM writes, however long its frame was going to take; the chip finishes its block by itself.
#[cold]
#[inline(never)]
pub(crate) fn prepare() -> ! {
    cpu::silence_interrupts();
    video::unscale();
    rumble::stop_every_motor();
    // Mixing takes under 3 ms. An RSP that is still running after that is drawing, and is left to finish.
    _ = time::wait(time::milliseconds(3), || sp::STATUS.read() & sp::HALTED != 0);
    ring::silence();
    log!("reset");
    loop {
        core::hint::spin_loop();
    }
}
