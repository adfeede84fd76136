//! An allocator, for programs that want one.

use crate::interrupts::Shared;
use crate::memory::StaticCell;
use core::alloc::{GlobalAlloc, Layout};
use core::mem::MaybeUninit;
use core::ptr::{self, NonNull};

/// The RAM that a [`Heap`] hands out. It takes no space in the ROM.
pub type HeapMemory<const BYTES: usize> = StaticCell<[MaybeUninit<u8>; BYTES]>;

/// A `#[global_allocator]` over so many bytes. It takes the first gap that fits.
pub struct Heap<const BYTES: usize> {
    memory: &'static HeapMemory<BYTES>,
    gaps: Shared<linked_list_allocator::Heap>,
}

impl<const BYTES: usize> Heap<BYTES> {
    /// A heap with nothing in it.
    pub const fn new(memory: &'static HeapMemory<BYTES>) -> Self {
        Self { memory, gaps: Shared::new(linked_list_allocator::Heap::empty()) }
    }
}

// SAFETY: the blocks come from memory that is handed over once, and `Shared` lets in one caller at a time.
unsafe impl<const BYTES: usize> GlobalAlloc for Heap<BYTES> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.gaps.with(|gaps| {
            if gaps.bottom().is_null() {
                // SAFETY: any bytes are a valid `MaybeUninit`.
                gaps.init_from_slice(unsafe { self.memory.zeroed() });
            }
            gaps.allocate_first_fit(layout).map_or(ptr::null_mut(), NonNull::as_ptr)
        })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise that `alloc` gave this block for this layout.
        self.gaps.with(|gaps| unsafe { gaps.deallocate(NonNull::new_unchecked(block), layout) });
    }
}
