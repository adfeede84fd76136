//! Flakehouse, all but the console: safe Rust that runs, and is tested, on the host too.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

pub mod app;
pub mod assets;
pub mod bot;
pub mod game;
mod game_main;
pub mod governor;
pub mod hud;
pub mod interface;
pub mod replay;
pub mod rumble;
pub mod save;
pub mod scene;
pub mod screens;
pub mod script;
pub mod session;
pub mod sound;
pub mod stages;
