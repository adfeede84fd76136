//! The machine under the game loop. The host has a stand-in with the same items, which shows and plays nothing.

#[cfg(not(target_vendor = "nintendo64"))]
mod host;
#[cfg(target_vendor = "nintendo64")]
mod real;
#[cfg(target_vendor = "nintendo64")]
mod scripted;

#[cfg(not(target_vendor = "nintendo64"))]
pub use host::*;
#[cfg(target_vendor = "nintendo64")]
pub use real::*;
