//! Nintendo 64 games in Rust. The book, in `docs/book`, goes from the first triangle to a finished game.
//!
//! A game takes all that it needs from the [`prelude`]. It is handed a [`Console`], and runs a loop:
//!
//! ```no_run
//! use n64kit::prelude::*;
//!
//! fn play(mut console: Console) -> ! {
//!     let mut x = 150;
//!     loop {
//!         while console.tick() {
//!             x += (console.pads[0].stick().x * 3.0) as i16;
//!         }
//!         let mut frame = console.screen.frame(Color::BLACK);
//!         frame.rectangle(Rectangle::new(x, 110, 20, 20), Color::WHITE);
//!     }
//! }
//! ```
//!
//! The modules [`assets`], [`canvas`], [`save`] and [`sound`] are the parts beneath, for a program that runs
//! its own loop. They are all that there is without the feature `game`.
//!
//! Everything also compiles for the host, so editors, `cargo doc` and `cargo test` need no settings.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(any(test, all(feature = "game", not(target_vendor = "nintendo64"))))]
extern crate std;

// The macros name the crate, and it uses them for its own fonts.
#[cfg(feature = "game")]
extern crate self as n64kit;

pub mod assets;
pub mod canvas;
#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "game")]
pub mod prelude;
pub mod save;
#[doc(hidden)]
pub mod script;
pub mod sound;

#[cfg(feature = "game")]
pub use {game::*, glam, rdp, serde};
