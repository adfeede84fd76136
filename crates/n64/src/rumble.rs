//! The Rumble Paks. `joybus::Motors` decides what to send; this carries it.

use crate::log;
use crate::serial::{self, HAS_MOTOR, SERIAL};
use core::mem;
use core::sync::atomic::Ordering::Relaxed;
use joybus::poll::Device;
use joybus::{Motors, PORTS, PakBlock, PakBus};
use libdragon_sys as dragon;

/// The Rumble Paks. They are recognised as they come and go, and a Controller Pak is never harmed.
pub struct Rumble(Motors);

impl Rumble {
    pub(crate) fn new() -> Self {
        Self(Motors::new())
    }

    /// Says which ports' motors should run. Call it once a frame, early in it, even when all are off.
    ///
    /// One motor is switched each frame, in the background. For the seven frames after a pak goes in, a call
    /// holds the CPU for most of a millisecond to learn what kind it is.
    pub fn set(&mut self, wanted: [bool; PORTS]) {
        let present = SERIAL.with(|serial| {
            for (port, pak) in serial.paks.iter_mut().enumerate() {
                if mem::take(&mut pak.doubted) {
                    self.0.doubt(port);
                }
                if mem::take(&mut pak.disturbed) {
                    self.0.forget(port);
                }
                HAS_MOTOR[port].store(self.0.has_motor(port), Relaxed);
            }
            serial.devices.map(|device| device == Device::PadWithPak)
        });
        self.0.step(&mut LibdragonBus { between_polls: true }, present, wanted);
    }
}

/// For a fault or Reset, with interrupts off for good: a motor runs on until it is told to stop.
pub(crate) fn stop_every_motor() {
    for port in (0..PORTS).filter(|&port| HAS_MOTOR[port].load(Relaxed)) {
        if serial::settle()
            && Motors::stop_at_once(&mut LibdragonBus { between_polls: false }, port)
        {
            log!("motor stopped: {}", port + 1);
        }
    }
}

struct LibdragonBus {
    between_polls: bool,
}

impl LibdragonBus {
    /// libdragon answers 0 when the pak's checksum agrees.
    fn exchange(&self, call: impl FnOnce() -> i32) -> bool {
        0 == if self.between_polls { serial::exclusively(call) } else { call() }
    }
}

impl PakBus for LibdragonBus {
    fn read(&mut self, port: usize, address: u16) -> Option<PakBlock> {
        let mut block = PakBlock::default();
        // SAFETY: libdragon writes one block.
        self.exchange(|| unsafe {
            dragon::read_mempak_address(port as i32, address, block.as_mut_ptr())
        })
        .then_some(block)
    }

    fn write(&mut self, port: usize, address: u16, mut block: PakBlock) -> bool {
        // SAFETY: libdragon reads one block.
        self.exchange(|| unsafe {
            dragon::write_mempak_address(port as i32, address, block.as_mut_ptr())
        })
    }

    fn switch_motor(&mut self, port: usize, on: bool) {
        SERIAL.with(|serial| {
            serial.paks[port].switch = Some(on).filter(|_| !serial.paks[port].disturbed)
        });
    }
}
