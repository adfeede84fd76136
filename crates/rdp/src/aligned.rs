//! Bytes from a file, placed where DMA can reach them.

/// As `include_bytes!`, but gives a `&[u8]` that starts at a multiple of 16 bytes, as assets must.
#[macro_export]
macro_rules! include_aligned {
    ($path:expr) => {{
        #[repr(C, align(16))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static ALIGNED: &Aligned<[u8]> = &Aligned(*include_bytes!($path));
        &ALIGNED.0
    }};
}
