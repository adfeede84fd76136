//! `malloc` for libdragon, which allocates a few things at start-up and keeps them.

use crate::cpu::DATA_LINE_BYTES;
use crate::interrupts::Shared;
use crate::video::{BUFFER_BYTES, ColorBuffer};
use core::ffi::c_void;

/// The audio interface plays noise after a buffer that ends on a multiple of this.
pub(crate) const AUDIO_CARRY_BYTES: usize = 0x2000;

/// What libdragon asks for to hold a picture, which it aligns to 64 bytes and clears.
const PICTURE_REQUEST: usize = BUFFER_BYTES + 63;

static USED: Shared<usize> = Shared::new(0);
static PICTURES_GIVEN: Shared<usize> = Shared::new(0);

unsafe extern "C" {
    static __heap_start: u8;
    static __heap_end: u8;
}

pub(crate) fn used() -> usize {
    USED.with(|used| *used)
}

/// Blocks share no cache line, because libdragon hands some of them to devices.
#[unsafe(no_mangle)]
extern "C" fn malloc(bytes: usize) -> *mut c_void {
    if bytes == PICTURE_REQUEST {
        // `n64.ld` has put each in a bank of its own, aligned already.
        let number = PICTURES_GIVEN.with(|given| core::mem::replace(given, *given + 1));
        return ColorBuffer::number(number).uncached() as *mut c_void;
    }
    let (start, end) = (&raw const __heap_start as usize, &raw const __heap_end as usize);
    USED.with(|used| {
        let mut block = start + *used;
        if (block + bytes).is_multiple_of(AUDIO_CARRY_BYTES) {
            block += DATA_LINE_BYTES;
        }
        assert!(block + bytes <= end, "libdragon's heap is full");
        *used = (block + bytes - start).next_multiple_of(DATA_LINE_BYTES);
        block as *mut c_void
    })
}
