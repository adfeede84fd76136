//! The four controller ports.

use crate::serial::SERIAL;

/// The four controller ports, which are polled in the background just before each retrace.
pub struct ControllerPorts(());

impl ControllerPorts {
    pub(crate) fn new() -> Self {
        Self(())
    }

    /// The latest poll, with `None` for each port that has no pad. It never waits.
    pub fn read(&self) -> joybus::Pads {
        SERIAL.with(|serial| serial.pads)
    }
}
