//! Joins the game to the console.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    n64::log!("screen: title");
    console.retrace.register(|_| {})
}
