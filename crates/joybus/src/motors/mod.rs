//! Finding Rumble Paks and running their motors, without ever harming a Controller Pak.
//!
//! The usual test for a Rumble Pak writes to 0x8000, and the motor is at 0xC000. Some Controller Paks ignore
//! the top address bit, so both writes would land on a player's saves, and they echo the test as a Rumble Pak
//! would. So a pak is first only read: one that shows any data is never written to. A pak that reads blank
//! gets the test, and if it turns out to be memory, its one changed block is put back.

#[cfg(test)]
mod tests;

use crate::PORTS;

/// The unit that a pak reads and writes.
pub type PakBlock = [u8; 32];

/// The way to the pak in each port's pad.
pub trait PakBus {
    /// Reads a block, or gives `None` if the answer's checksum is wrong.
    fn read(&mut self, port: usize, address: u16) -> Option<PakBlock>;

    /// Writes a block, and says whether the pak confirmed it.
    fn write(&mut self, port: usize, address: u16, block: PakBlock) -> bool;

    /// Starts or stops a motor, now or in the background. If the pak does not confirm it, call [`Motors::doubt`].
    fn switch_motor(&mut self, port: usize, on: bool);
}

/// A Controller Pak's table of pages, its identity, and the label that 0x8000 may stand for.
const SURVEYED: [u16; 3] = [0x0100, 0x0020, 0x0000];
const IDENTITY: u16 = 0x8000;
const MOTOR: u16 = 0xC000;

/// Written to `IDENTITY`, a Rumble Pak echoes the second but not the first.
const SWITCH_OFF: u8 = 0xFE;
const SWITCH_ON: u8 = 0x80;

/// Failed exchanges after which a pak is left alone, so that a broken one does not cost time in every frame.
const MOST_FAILURES: u8 = 8;

/// What is known of a port's pak, named for the exchange that comes next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PakStep {
    Survey(usize),
    Write(u8),
    ReadBack(u8),
    Restore,
    /// `None` when the motor may be either way, as it is after a restart.
    Rumble {
        running: Option<bool>,
    },
    Other,
}

#[derive(Clone, Copy, Debug)]
struct Pak {
    next: PakStep,
    /// The byte that fills the label.
    blank: u8,
    failures: u8,
}

const UNKNOWN: Pak = Pak { next: PakStep::Survey(0), blank: 0, failures: 0 };

impl Pak {
    /// Makes the next exchange. Gives the step that follows, or `None` if the exchange failed.
    fn exchange(&mut self, bus: &mut impl PakBus, port: usize, wanted: bool) -> Option<PakStep> {
        Some(match self.next {
            PakStep::Survey(index) => {
                let block = bus.read(port, SURVEYED[index])?;
                self.blank = block[0];
                match index + 1 {
                    _ if block != [self.blank; 32] => PakStep::Other,
                    next if next < SURVEYED.len() => PakStep::Survey(next),
                    _ => PakStep::Write(SWITCH_OFF),
                }
            }
            PakStep::Write(value) => {
                bus.write(port, IDENTITY, [value; 32]).then_some(PakStep::ReadBack(value))?
            }
            PakStep::ReadBack(value) => match (value, bus.read(port, IDENTITY)?[31] == value) {
                (SWITCH_OFF, false) => PakStep::Write(SWITCH_ON),
                (SWITCH_ON, true) => PakStep::Rumble { running: None },
                _ => PakStep::Restore,
            },
            PakStep::Restore => {
                bus.write(port, IDENTITY, [self.blank; 32]).then_some(PakStep::Other)?
            }
            PakStep::Rumble { .. } => {
                bus.switch_motor(port, wanted);
                PakStep::Rumble { running: Some(wanted) }
            }
            PakStep::Other => PakStep::Other,
        })
    }

    fn needs_exchange(&self, wanted: bool) -> bool {
        match self.next {
            PakStep::Other => false,
            PakStep::Rumble { running } => running != Some(wanted),
            _ => self.failures < MOST_FAILURES,
        }
    }
}

/// The paks in all four ports.
#[derive(Clone, Debug)]
pub struct Motors {
    paks: [Pak; PORTS],
    /// Ports take turns, so that none can starve another.
    last_served: usize,
}

impl Default for Motors {
    fn default() -> Self {
        Self::new()
    }
}

impl Motors {
    /// With nothing known of any pak.
    pub const fn new() -> Self {
        Self { paks: [UNKNOWN; PORTS], last_served: PORTS - 1 }
    }

    /// Call this whenever a port has been without its pak, however briefly: the next may be another kind.
    pub fn forget(&mut self, port: usize) {
        self.paks[port] = UNKNOWN;
    }

    /// Makes at most one exchange toward knowing each `present` pak and having the `wanted` motors run.
    pub fn step(&mut self, bus: &mut impl PakBus, present: [bool; PORTS], wanted: [bool; PORTS]) {
        let mut turns = (1..=PORTS).map(|turn| (self.last_served + turn) % PORTS);
        if let Some(port) =
            turns.find(|&port| present[port] && self.paks[port].needs_exchange(wanted[port]))
        {
            self.last_served = port;
            let pak = &mut self.paks[port];
            match pak.exchange(bus, port, wanted[port]) {
                Some(next) => (pak.next, pak.failures) = (next, 0),
                None => pak.failures = pak.failures.saturating_add(1),
            }
        }
    }

    /// Whether a port is known to hold a Rumble Pak.
    pub fn has_motor(&self, port: usize) -> bool {
        matches!(self.paks[port].next, PakStep::Rumble { .. })
    }

    /// Call this when a pak did not confirm a switch of its motor, to have it sent again.
    pub fn doubt(&mut self, port: usize) {
        if let PakStep::Rumble { running } = &mut self.paks[port].next {
            *running = None;
        }
    }

    /// Stops a port's motor when there will be no more steps, and says whether the pak confirmed it.
    /// Call it only where [`Self::has_motor`].
    pub fn stop_at_once(bus: &mut impl PakBus, port: usize) -> bool {
        (0..MOST_FAILURES).any(|_| bus.write(port, MOTOR, [0; 32]))
    }
}
