//! Runs ROMs in emulators: without a screen for tests, and in a window for play.
//!
//! Every run has a deadline, a folder and a display of its own, so several can go at once. A run fails on
//! a `fault:` line from the ROM and on an `[unusual]` line from ares, and so does a missing emulator.
//!
//! ```no_run
//! use emulator::{Ares, Key};
//!
//! let run = Ares::new(emulator::built("roms/example.z64")).run()?;
//! run.frame("first")?.assert_matches("tests/frames/first.png")?;
//!
//! let mut session = Ares::new(emulator::built("flakehouse.z64")).start()?;
//! session.wait_for("screen: title")?;
//! session.tap(Key::A)?;
//! # anyhow::Ok(())
//! ```
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod ares;
mod desktop;
mod display;
mod keys;
mod mupen64plus;
mod picture;
mod places;
mod play;
mod process;
mod run;
mod save_file;
mod session;
mod settings;
mod window;

pub use ares::{Ares, SOUND_RATE};
pub use desktop::Desktop;
pub use keys::Key;
pub use mupen64plus::{Mupen64Plus, Port};
pub use picture::Picture;
pub use places::built;
pub use play::{Progress, play, play_copy, play_reading_log};
pub use run::Run;
pub use session::Session;
