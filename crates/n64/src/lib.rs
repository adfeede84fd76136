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
//! No safe call can make a device write to memory that is not its own. On the host this crate is empty.
#![no_std]
#![cfg(target_vendor = "nintendo64")]
#![feature(asm_experimental_arch)]
#![deny(missing_docs)]

mod alarm;
#[cfg(feature = "heap")]
mod allocator;
mod ares;
mod audio;
mod boot;
mod cartridge;
mod console;
mod cpu;
mod exception;
mod fault;
mod graphics;
mod heap;
mod homebrew;
mod interrupts;
mod leftovers;
mod log;
mod memory;
mod pads;
mod registers;
mod reset;
mod retrace;
mod rsp;
mod rumble;
mod save_chip;
mod serial;
mod sram;
mod stack;
mod stored;
mod time;
mod truncation;
mod video;

#[cfg(feature = "heap")]
pub use allocator::{Heap, HeapMemory};
pub use ares::{Ares, BUS_WAIT_CYCLES, Profile};
pub use audio::{Audio, AudioBlock, AudioPort};
pub use cartridge::Cartridge;
pub use console::Console;
pub use graphics::{AssetMemory, Frame, Graphics, GraphicsGauges, offset_in_ram};
#[doc(hidden)]
pub use log::write_line;
pub use memory::{MemoryUse, StaticCell};
pub use pads::ControllerPorts;
pub use retrace::{Due, Retrace, Retraces};
pub use rumble::Rumble;
pub use save_chip::SaveChip;
pub use sram::Sram;
pub use stored::Stored;
pub use time::{CYCLES_PER_SECOND, Instant};
pub use video::{HEIGHT, Television, WIDTH};
