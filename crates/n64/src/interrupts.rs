//! State shared between the program and its interrupt handlers.

use crate::cpu::{self, DEVICE_LINE, RESET_LINE, STATUS, TIMER_LINE};
use core::cell::RefCell;

/// Runs `work` with interrupts off. Calls may nest, and may be made from a handler.
///
/// It masks the lines, and leaves the bit that enables them all to libdragon, whose own calls set it as they end.
#[inline(always)]
pub(crate) fn without<R>(work: impl FnOnce() -> R) -> R {
    let status = cpu::read::<STATUS>();
    // SAFETY: masking a line only delays its interrupt.
    unsafe { cpu::write::<STATUS>(status & !(DEVICE_LINE | RESET_LINE | TIMER_LINE)) };
    let result = work();
    // SAFETY: this is the status as it was.
    unsafe { cpu::write::<STATUS>(status) };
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

    #[inline(always)]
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
