//! The stack, and the guard that catches its overflow.
//!
//! Register $k1, which compilers leave alone, holds the stack's bottom. Wherever the program lowers the stack
//! pointer, elf-to-rom adds one instruction that traps if it is now below $k1, before anything is written
//! there. That costs a cycle a call, and unlike a guard band it cannot be stepped over by a large frame.

use core::ops::Range;

/// What unused stack holds.
pub(crate) const PAINT: u32 = 0x57AC_57AC;

unsafe extern "C" {
    static __stack_bottom: u8;
    static __stack_top: u8;
}

pub(crate) fn range() -> Range<usize> {
    &raw const __stack_bottom as usize..&raw const __stack_top as usize
}

/// The most that has been in use, found by looking for the deepest word without paint.
pub(crate) fn high_water() -> usize {
    let stack = range();
    // SAFETY: every address is in the stack, and any bits are a `u32`.
    let deepest = stack
        .clone()
        .step_by(4)
        .find(|&word| unsafe { (word as *const u32).read_volatile() } != PAINT);
    stack.end - deepest.unwrap_or(stack.end)
}
