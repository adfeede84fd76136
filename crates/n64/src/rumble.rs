//! The Rumble Paks. `joybus::Motors` decides what to send; this carries it through libdragon.

use crate::serial::{self, SERIAL};
use core::mem;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use joybus::{Motors, PORTS, PakBlock, PakBus};
use libdragon_sys as dragon;

/// Kept apart from `Rumble`, where a fault or Reset can reach it.
static MAY_BE_RUNNING: [AtomicBool; PORTS] = [const { AtomicBool::new(false) }; PORTS];

/// The Rumble Paks. They are recognised as they come and go, and a Controller Pak is never harmed.
pub struct Rumble(Motors);

impl Rumble {
    pub(crate) fn new() -> Self {
        Self(Motors::new())
    }

    /// Says which ports' motors should run. Call it once a frame, early in it, even when all are off.
    ///
    /// A call makes at most one exchange with a pak, which holds the CPU for about a millisecond, and none
    /// when nothing has changed. So four motors that start together do so over four frames.
    pub fn set(&mut self, wanted: [bool; PORTS]) {
        let (present, disturbed) =
            SERIAL.with(|serial| (serial.paks, mem::take(&mut serial.paks_disturbed)));
        for port in (0..PORTS).filter(|&port| disturbed[port]) {
            self.0.forget(port);
        }
        self.0.step(&mut Bus { between_polls: true }, present, wanted);
        for (port, running) in MAY_BE_RUNNING.iter().enumerate() {
            running.store(self.0.may_be_running(port), Relaxed);
        }
    }
}

/// For a fault or Reset, with interrupts off for good: a motor runs on until it is told to stop.
pub(crate) fn stop_every_motor() {
    for (port, running) in MAY_BE_RUNNING.iter().enumerate() {
        if running.load(Relaxed) && serial::settle() {
            Motors::stop_at_once(&mut Bus { between_polls: false }, port);
        }
    }
}

struct Bus {
    between_polls: bool,
}

impl Bus {
    /// libdragon answers 0 when the pak's checksum agrees.
    fn exchange(&self, call: impl FnOnce() -> i32) -> bool {
        0 == if self.between_polls { serial::exclusively(call) } else { call() }
    }
}

impl PakBus for Bus {
    fn read(&mut self, port: usize, address: u16) -> Option<PakBlock> {
        let mut block = PakBlock::default();
        // SAFETY: libdragon writes one block.
        self.exchange(|| unsafe {
            dragon::read_mempak_address(port as i32, address, block.as_mut_ptr())
        })
        .then_some(block)
    }

    fn write(&mut self, port: usize, address: u16, mut block: PakBlock) -> bool {
        // Noted before it is sent, in case Reset comes straight after.
        if Motors::starts_motor(address, &block) {
            MAY_BE_RUNNING[port].store(true, Relaxed);
        }
        // SAFETY: libdragon reads one block.
        self.exchange(|| unsafe {
            dragon::write_mempak_address(port as i32, address, block.as_mut_ptr())
        })
    }
}
