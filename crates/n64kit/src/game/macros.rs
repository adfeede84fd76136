//! The macros with which a game starts and speaks.

/// Names the game's first function, a `fn(Console) -> !`.
///
/// With the feature `heap`, the game can use `Vec`, `String`, `Box` and the rest of the crate `alloc`. They
/// share 256 KiB, or as many as `main!(main, heap_kib = 1024)` asks for. Running out is a fault.
///
/// ```no_run
/// #![no_std]
/// #![cfg_attr(not(test), no_main)]
///
/// use n64kit::prelude::*;
///
/// n64kit::main!(main);
///
/// fn main(mut console: Console) -> ! {
///     loop {
///         while console.tick() {}
///         console.screen.frame(Color::hex(0x3060A0));
///     }
/// }
/// ```
#[macro_export]
macro_rules! main {
    ($main:path) => {
        const _: fn($crate::Console) -> ! = $main;
        $crate::start_with!($main);
        $crate::allocate_from!();
    };
    ($main:path, heap_kib = $kib:expr) => {
        const _: fn($crate::Console) -> ! = $main;
        $crate::start_with!($main);
        $crate::allocate_from!(1024 * $kib);
    };
}

/// Writes a line for `cargo n64kit run` to print and a test to read, with `format!`'s syntax.
/// On a console it costs next to nothing.
///
/// ```
/// let lives = 3;
/// n64kit::log!("lives: {lives}");
/// ```
#[macro_export]
macro_rules! log {
    ($($arguments:tt)*) => {
        $crate::for_macros::write_line(format_args!($($arguments)*))
    };
}
