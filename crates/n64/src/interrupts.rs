//! State shared between the program and its interrupt handlers.

use core::cell::RefCell;

/// Runs `work` with interrupts off. Calls may nest, and may be made from a handler.
pub(crate) fn without<R>(work: impl FnOnce() -> R) -> R {
    // SAFETY: libdragon counts the depth, and the two calls are balanced.
    unsafe { libdragon_sys::disable_interrupts() };
    let result = work();
    // SAFETY: as above.
    unsafe { libdragon_sys::enable_interrupts() };
    result
}

/// A value that is only ever touched with interrupts off.
pub(crate) struct Shared<T>(RefCell<T>);

// SAFETY: there is one CPU, and `with` keeps every handler out while the value is borrowed.
unsafe impl<T: Send> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        without(|| work(&mut self.0.borrow_mut()))
    }
}

#[cfg(feature = "critical-section")]
struct CriticalSection;

#[cfg(feature = "critical-section")]
critical_section::set_impl!(CriticalSection);

// SAFETY: there is one CPU, and libdragon counts the depth, so only the outermost release lets a handler run.
#[cfg(feature = "critical-section")]
unsafe impl critical_section::Impl for CriticalSection {
    unsafe fn acquire() {
        // SAFETY: the caller balances this with `release`.
        unsafe { libdragon_sys::disable_interrupts() };
    }

    unsafe fn release((): ()) {
        // SAFETY: the caller has called `acquire`.
        unsafe { libdragon_sys::enable_interrupts() };
    }
}
