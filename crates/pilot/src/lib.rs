//! A player made of code, which reads a world and answers with ordinary pads.
//!
//! It remembers what its camera has shown ([`Memory`]), plans over that with the solver, explores when it
//! knows no way, and carries out each move with a [`Skill`]. Its [`Senses`] make it a perfect player, or a
//! model of a person. It runs only on the host: the game's own bot is the one that fits the console.
#![forbid(unsafe_code)]

mod belief;
mod crew;
mod dodge;
mod fight;
mod hands;
mod intent;
mod junction;
mod me;
mod memory;
mod party;
mod pilot;
mod planner;
mod senses;
mod sight;
mod skills;
mod steering;
mod trace;

pub use belief::Belief;
pub use crew::{Brief, Crew};
pub use dodge::Danger;
pub use intent::{Intent, Progress};
pub use junction::is_junction;
pub use maze::solver::Abilities;
pub use me::Me;
pub use memory::Memory;
pub use party::Guest;
pub use senses::Senses;
pub use sight::Sight;
pub use skills::{Skill, Source};
pub use trace::{Note, Trace};
