//! The stack, and the guard that catches its overflow.
//!
//! The stack is the only thing mapped through the TLB, so the first access below it raises an exception
//! before anything is harmed. It is mapped at its own physical address, and again uncached 0x2000_0000
//! higher: libdragon hands stack buffers to the serial interface, and reaches them by setting that bit.

use crate::cpu;
use core::ops::Range;

/// One TLB page.
pub(crate) const BYTES: usize = 256 * 1024;

/// What unused stack holds.
pub(crate) const PAINT: u32 = 0x57AC_57AC;

unsafe extern "C" {
    static __stack_page: u8;
}

pub(crate) fn range() -> Range<usize> {
    let bottom = cpu::physical(&raw const __stack_page as usize);
    bottom..bottom + BYTES
}

/// Whether a failed access at `address` was the stack running out, given the stack pointer at the time.
pub(crate) fn overflowed(address: usize, stack_pointer: usize) -> bool {
    (stack_pointer.saturating_sub(256)..range().start).contains(&address)
}

/// The most that has been in use, found by looking for the deepest word without paint.
pub(crate) fn high_water() -> usize {
    let stack = range();
    // SAFETY: every address is in the mapped stack, and any bits are a `u32`.
    let deepest = stack
        .clone()
        .step_by(4)
        .find(|&word| unsafe { (word as *const u32).read_volatile() } != PAINT);
    stack.end - deepest.unwrap_or(stack.end)
}
