//! The VR4300's system registers and cache instructions.

use core::arch::asm;
use rdp::Address;

pub(crate) const BAD_ADDRESS: u32 = 8;
pub(crate) const COUNT: u32 = 9;
pub(crate) const COMPARE: u32 = 11;
pub(crate) const STATUS: u32 = 12;
pub(crate) const CAUSE: u32 = 13;
pub(crate) const EXCEPTION_ADDRESS: u32 = 14;

/// Interrupt lines, as bits of both Status and Cause. The first is shared by every device.
pub(crate) const DEVICE_LINE: u32 = 1 << 10;
pub(crate) const RESET_LINE: u32 = 1 << 12;
pub(crate) const TIMER_LINE: u32 = 1 << 15;

/// Status with the FPU on, all 32 of its registers, and no interrupts.
pub(crate) const QUIET_STATUS: u32 = FPU_USABLE | 1 << 26;
pub(crate) const FPU_USABLE: u32 = 1 << 29;

pub(crate) const DATA_LINE_BYTES: usize = 16;
const DATA_CACHE_BYTES: usize = 8 * 1024;

const CACHED: usize = 0x8000_0000;
pub(crate) const UNCACHED: usize = 0xA000_0000;

/// A value that shares no cache line with any other, as one that a device writes must not.
#[repr(C, align(16))]
pub(crate) struct OwnLines<T>(pub(crate) T);

/// Where devices see an address.
pub(crate) fn physical(address: usize) -> Address {
    Address(address as u32 & 0x1FFF_FFFF)
}

pub(crate) fn read<const REGISTER: u32>() -> u32 {
    let value;
    // SAFETY: reading a system register changes nothing.
    unsafe { asm!(".set noat", "mfc0 {}, ${}", out(reg) value, const REGISTER, options(nostack)) };
    value
}

/// # Safety
/// The value must leave the program's memory, FPU and interrupt handling as the rest of this crate expects.
pub(crate) unsafe fn write<const REGISTER: u32>(value: u32) {
    // SAFETY: the caller's promise. The `nop`s let the write take effect.
    unsafe {
        asm!(".set noat", "mtc0 {}, ${}", "nop", "nop", in(reg) value, const REGISTER, options(nostack))
    };
}

/// Turns interrupts off for good, on the way to a dead end.
pub(crate) fn silence_interrupts() {
    // SAFETY: with no line unmasked, no handler runs again, even if libdragon sets the enable bit.
    unsafe { write::<STATUS>(QUIET_STATUS) };
}

/// Writes data back to RAM and drops it from the cache, which no device sees. Gives where devices find it.
///
/// libdragon's cache calls visit each line four times, and never take the short cut for a large range.
pub(crate) fn flush<T>(data: *const [T]) -> Address {
    const BY_ADDRESS: u32 = 0x15;

    let (start, bytes) = (data.cast::<T>() as usize, data.len() * size_of::<T>());
    if bytes >= DATA_CACHE_BYTES {
        flush_all();
    } else {
        write_back_and_drop::<BY_ADDRESS>(start & !(DATA_LINE_BYTES - 1), start + bytes);
    }
    physical(start)
}

pub(crate) fn flush_all() {
    const BY_INDEX: u32 = 0x01;

    write_back_and_drop::<BY_INDEX>(CACHED, CACHED + DATA_CACHE_BYTES);
}

fn write_back_and_drop<const OPERATION: u32>(mut line: usize, end: usize) {
    while line < end {
        // SAFETY: both operations write a line back before they drop it, so no store is lost.
        unsafe {
            asm!(".set noat", "cache {}, 0({})", const OPERATION, in(reg) line as *const u8, options(nostack))
        };
        line += DATA_LINE_BYTES;
    }
}
