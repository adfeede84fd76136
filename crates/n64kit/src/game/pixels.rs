//! Places on the screen, in whatever type a game has them.

/// A number of pixels. Any integer or float will do.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// # let mut frame = console.screen.frame(Color::BLACK);
/// let (x, row) = (20.5_f32, 3_usize);
/// frame.text(x, row * 12, "Hello");
/// ```
pub trait Pixels: Copy {
    /// The same as a float.
    fn pixels(self) -> f32;
}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        impl Pixels for $type {
            #[inline]
            fn pixels(self) -> f32 {
                self as f32
            }
        }
    )*};
}
numbers!(f32 f64 i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// The nearest whole pixel, kept so far within an `i32` that sizes can be added to it.
#[inline]
pub(super) fn whole(pixels: f32) -> i32 {
    rdp::geometry::round(pixels).clamp(-1 << 24, 1 << 24)
}
