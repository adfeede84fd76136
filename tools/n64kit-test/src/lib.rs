//! Tests a game's pictures, sound and saves in an emulator with no screen. `cargo n64kit test` runs them.
//!
//! ```no_run
//! use n64kit_test::{Buttons, Play};
//!
//! let run = Play::new("bonk").wait(30).press(Buttons::A).listen(20).picture("jump").run();
//! run.assert_pictures();
//! assert!(run.sound().loudness() > 0.01);
//!
//! let again = Play::new("bonk").with_save(run.save()).wait(1).run();
//! assert_eq!(again.last("best: "), "1");
//! ```
//!
//! The ROM is the one that players get, with the script added to its end. The same script always gives the
//! same run.
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod cost;
mod fault;
mod play;
mod run;
mod sound;

pub use cost::Cost;
pub use emulator::Picture;
pub use fault::{Symbols, explain_fault};
pub use joybus::Buttons;
pub use play::Play;
pub use run::Run;
pub use sound::Sound;

use std::path::PathBuf;

/// The environment variable in which `cargo n64kit test` names the folder of ROMs.
pub const ROMS_VARIABLE: &str = "N64KIT_ROMS";

/// Without the command, it is where this repository's `make roms` puts them.
fn roms() -> PathBuf {
    std::env::var_os(ROMS_VARIABLE).map_or_else(|| emulator::built("roms"), PathBuf::from)
}
