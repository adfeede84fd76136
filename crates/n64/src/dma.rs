//! Memory that devices read and write. None of them sees the CPU's data cache.

use crate::cpu;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};
use core::sync::atomic::{Ordering::SeqCst, compiler_fence};
use rdp::Address;

mod sealed {
    pub trait Sealed {}
}

/// An integer, of which any bits that a device writes are a valid value.
pub trait Word: Copy + sealed::Sealed {
    /// Zero.
    const ZERO: Self;
}

macro_rules! words {
    ($($integer:ty)*) => {$(
        impl sealed::Sealed for $integer {}
        impl Word for $integer {
            const ZERO: Self = 0;
        }
    )*};
}
words!(u8 u16 u32 u64);

/// An array that shares no cache line with anything else, so that it can be lent to a device.
#[repr(C, align(16))]
pub struct DmaBuffer<W: Word, const N: usize>([W; N]);

impl<W: Word, const N: usize> DmaBuffer<W, N> {
    /// All zeros.
    pub const ZERO: Self = Self([W::ZERO; N]);

    /// Lends the buffer to a device, which sees all that the CPU wrote. Keep the loan until the device is
    /// done; the CPU then sees all that the device wrote.
    pub fn lend(&mut self) -> Lent<'_> {
        let start = self.0.as_mut_ptr() as usize;
        cpu::flush(start, size_of::<Self>());
        Lent { start, buffer: PhantomData }
    }
}

impl<W: Word, const N: usize> Deref for DmaBuffer<W, N> {
    type Target = [W; N];

    fn deref(&self) -> &[W; N] {
        &self.0
    }
}

impl<W: Word, const N: usize> DerefMut for DmaBuffer<W, N> {
    fn deref_mut(&mut self) -> &mut [W; N] {
        &mut self.0
    }
}

/// A [`DmaBuffer`] that a device may use and the CPU may not.
pub struct Lent<'a> {
    start: usize,
    buffer: PhantomData<&'a mut ()>,
}

impl Lent<'_> {
    /// Where the device finds the buffer.
    pub fn address(&self) -> Address {
        physical(self.start)
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        compiler_fence(SeqCst);
    }
}

/// Where a device finds data that will never change, such as textures and meshes.
///
/// # Panics
/// If the data is not aligned to 8 bytes, as every DMA engine needs.
pub fn address_of<W: Word>(data: &'static [W]) -> Address {
    let start = data.as_ptr() as usize;
    assert!(
        data.is_empty() || start.is_multiple_of(8),
        "data for a device must be aligned to 8 bytes"
    );
    cpu::flush(start, size_of_val(data));
    physical(start)
}

/// The same buffers past the cache, for good, so that devices see each store without more ado.
pub(crate) fn uncached<W: Word, const N: usize, const COUNT: usize>(
    buffers: &'static mut [DmaBuffer<W, N>; COUNT],
) -> &'static mut [DmaBuffer<W, N>; COUNT] {
    let (bytes, start) = (size_of_val(buffers), buffers.as_mut_ptr() as usize);
    cpu::flush(start, bytes);
    // SAFETY: this is the same memory, its cached reference is given up, and it shares no cache line.
    unsafe { &mut *((cpu::UNCACHED | cpu::physical(start)) as *mut _) }
}

pub(crate) fn physical(address: usize) -> Address {
    Address(cpu::physical(address) as u32)
}
