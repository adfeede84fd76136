//! What emulators forgive and a console does not, checked on the host.
//!
//! [`check`] holds a list of RDP commands to the hardware's rules, and [`fill_time`] models how
//! long a console would take to draw it, since ares gives the RDP no time at all.

mod coverage;
mod decode;
mod fill_model;
mod raster;
mod rules;
mod simulate;

pub use coverage::first_unpainted;
pub use fill_model::{
    BUS_FACTOR, CYCLES_PER_MILLISECOND, FillTime, Surface, Work, fill_time, fill_time_showing,
};
pub use rules::{Rule, Violation, check};
pub use simulate::{Simulated, simulate, simulate_with_slow_rdp};

/// The words of each command in a list.
pub fn commands(list: &[u64]) -> impl Iterator<Item = &[u64]> {
    decode::commands(list).map(|command| command.words)
}

#[cfg(test)]
mod tests;
