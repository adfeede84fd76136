//! The Reset button, which gives as little as 200 ms before the console restarts.

use crate::{audio, cpu, log, rumble, video};

/// Called by the reset interrupt. The program never runs again, so it starts no more drawing and no more
/// EEPROM writes, however long its frame was going to take; the chip finishes its block by itself.
#[cold]
#[inline(never)]
pub(crate) fn prepare() -> ! {
    cpu::silence_interrupts();
    video::unscale();
    rumble::stop_every_motor();
    audio::silence();
    log!("reset");
    loop {
        core::hint::spin_loop();
    }
}
