//! Owning large values without an allocator, and measuring how much RAM is in use.

use crate::interrupts::Shared;
use crate::{heap, stack};
use core::cell::UnsafeCell;
use core::mem::{self, MaybeUninit};

/// Static room for a value that is too large to keep on the stack. It takes no space in the ROM.
///
/// ```text
/// static GAME: StaticCell<Game> = StaticCell::new();
/// let game: &'static mut Game = GAME.init(Game::new);
/// ```
pub struct StaticCell<T> {
    taken: Shared<bool>,
    value: UnsafeCell<MaybeUninit<T>>,
}

// SAFETY: `init` hands the value out once, and nothing else reaches it.
unsafe impl<T> Sync for StaticCell<T> {}

impl<T> StaticCell<T> {
    /// An empty cell.
    #[expect(clippy::new_without_default, reason = "only of use in a static")]
    pub const fn new() -> Self {
        Self { taken: Shared::new(false), value: UnsafeCell::new(MaybeUninit::zeroed()) }
    }

    /// Fills the cell and gives its value away. The value may pass through the stack once.
    ///
    /// # Panics
    /// If called a second time.
    #[inline(never)]
    pub fn init(&'static self, make: impl FnOnce() -> T) -> &'static mut T {
        self.take().write(make())
    }

    /// Gives the value away as it starts, which is all zeros.
    ///
    /// # Safety
    /// That must be a valid `T`.
    #[expect(clippy::mut_from_ref, reason = "`take` makes the borrow unique")]
    pub(crate) unsafe fn zeroed(&'static self) -> &'static mut T {
        // SAFETY: the caller's promise.
        unsafe { self.take().assume_init_mut() }
    }

    #[expect(clippy::mut_from_ref, reason = "the flag makes the borrow unique")]
    fn take(&'static self) -> &'static mut MaybeUninit<T> {
        assert!(
            !self.taken.with(|taken| mem::replace(taken, true)),
            "a StaticCell is filled only once"
        );
        // SAFETY: the flag was clear, so there is no other borrow and there never will be.
        unsafe { &mut *self.value.get() }
    }
}

/// The most RAM that has been in use.
#[derive(Clone, Copy, Debug)]
pub struct MemoryUse {
    /// Code, statics, the colour, Z and audio buffers, and the whole of the stack's reserve.
    pub ram_bytes: u32,
    /// The deepest that the stack has been. [`entry!`](crate::entry) sets its size.
    pub stack_bytes: u32,
}

impl MemoryUse {
    /// Measures it. This searches the stack and takes most of a frame.
    pub fn measure() -> Self {
        unsafe extern "C" {
            /// Its address is the size of all that the linker places.
            static __linked_bytes: u8;
        }
        let ram_bytes = (&raw const __linked_bytes as usize + heap::used()) as u32;
        Self { ram_bytes, stack_bytes: stack::high_water() as u32 }
    }
}
