//! A safe console layer for Nintendo 64 programs, over libdragon. It knows nothing of any game.
//!
//! A program names its first function with [`entry!`] and is handed the hardware as owned values:
//!
//! ```text
//! n64::entry!(main);
//!
//! fn main(console: n64::Console) -> ! {
//!     let n64::Console { retrace, pads, .. } = console;
//!     retrace.register(|due| n64::log!("{} ticks, {:?}", due.ticks, pads.read()))
//! }
//! ```
//!
//! A panic, a CPU exception, a stack overflow or a stalled coprocessor stops the motors, logs a line
//! that starts `fault:` and shows the same on the screen. Reset is handled without the program's help.
//!
//! One thing lies outside Rust's guarantees: the RSP and RDP write wherever their lists and microcode
//! tell them to. On the host this crate is empty.
#![no_std]
#![cfg(target_vendor = "nintendo64")]
#![feature(asm_experimental_arch)]
#![deny(missing_docs)]

mod ares;
mod audio;
mod boot;
mod cartridge;
mod cpu;
mod dma;
mod eeprom;
mod exception;
mod fault;
mod graphics;
mod heap;
mod interrupts;
mod log;
mod memory;
mod pads;
mod registers;
mod reset;
mod retrace;
mod rsp;
mod rumble;
mod serial;
mod stack;
mod stored;
mod time;
mod truncation;
mod video;

pub use ares::{Ares, Profile};
pub use audio::{Audio, AudioChunk, AudioPort};
pub use cartridge::Cartridge;
pub use dma::{DmaBuffer, Lent, Word, address_of};
pub use eeprom::Eeprom;
pub use graphics::{Frame, Gauges, Graphics};
#[doc(hidden)]
pub use log::write_line;
pub use memory::{MemoryUse, StaticCell};
pub use pads::Pads;
pub use retrace::{Due, Retrace};
pub use rsp::Rsp;
pub use rumble::Rumble;
pub use stored::Stored;
pub use time::{CYCLES_PER_SECOND, Instant};
pub use video::{HEIGHT, Television, WIDTH};

/// The console's hardware. There is one, handed to the function that [`entry!`] names.
#[non_exhaustive]
pub struct Console {
    /// The vertical retrace, which runs the program's callback.
    pub retrace: Retrace,
    /// The RSP, the RDP and the picture.
    pub graphics: Graphics,
    /// The four controller ports.
    pub pads: Pads,
    /// The Rumble Paks.
    pub rumble: Rumble,
    /// The sound output, silent until it is started.
    pub audio: AudioPort,
    /// The cartridge's ROM.
    pub cartridge: Cartridge,
    /// The cartridge's save chip, if it has one.
    pub eeprom: Option<Eeprom>,
    /// The television standard that this console was built for.
    pub television: Television,
}

/// Names the program's first function, a `fn(Console) -> !`.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        fn __n64_main(console: $crate::Console) -> ! {
            $main(console)
        }
    };
}
