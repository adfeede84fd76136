//! What a picture costs each of the console's processors.

use std::fmt;

/// A sixtieth of a second on each.
const CPU_CYCLES: f64 = 1_562_500.0;
const RSP_CYCLES: f64 = 1_041_667.0;
const RDP_MILLISECONDS: f64 = 1000.0 / 60.0;

/// The share of a sixtieth of a second that a picture takes each processor, where 1 is all of it. Sound is left out.
///
/// ```no_run
/// let run = n64kit_test::Play::new("bonk").wait(600).picture("busy").run();
/// assert!(run.cost("busy").highest() < 0.9, "{}", run.cost("busy"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// For one tick and the drawing, as emulated. A console, which also waits for its memory, may take a third longer.
    pub cpu: f64,
    /// For turning models into triangles, as emulated.
    pub rsp: f64,
    /// For filling the pixels, by a model. It is infinite if the frame had too many commands to be kept for that.
    pub rdp: f64,
}

impl Cost {
    pub(crate) fn of_cycles([cpu, rsp]: [u32; 2]) -> Self {
        let (cpu, rsp) = (f64::from(cpu) / CPU_CYCLES, f64::from(rsp) / RSP_CYCLES);
        Self { cpu, rsp, rdp: f64::INFINITY }
    }

    pub(crate) fn add_commands(&mut self, commands: &[u64]) {
        self.rdp = validate::fill_time(commands).milliseconds() / RDP_MILLISECONDS;
    }

    /// The three work side by side, so this decides the frame rate: up to 1 is 60 frames a second.
    pub fn highest(&self) -> f64 {
        self.cpu.max(self.rsp).max(self.rdp)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [cpu, rsp, rdp] = [self.cpu, self.rsp, self.rdp].map(|share| 100.0 * share);
        write!(out, "CPU {cpu:.0}% and RSP {rsp:.0}% of a frame, emulated; ")?;
        match rdp.is_finite() {
            true => write!(out, "RDP {rdp:.0}%, modelled"),
            false => write!(out, "too many commands to model the RDP"),
        }
    }
}
