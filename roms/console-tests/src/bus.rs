//! Loops that use RAM a known number of times, as ares counts them.

use core::hint::black_box;
use n64::{Ares, Console, log};
use rdp::Color;

const ACCESSES: usize = 4096;
const LINE_BYTES: usize = 16;
const CACHE_BYTES: usize = 8192;

pub fn run(Console { mut graphics, .. }: Console) -> ! {
    static CONSTANT: [u8; ACCESSES * LINE_BYTES] = [1; _];
    let (ares, mut frame) = (Ares::assume(), graphics.begin());
    let mut variable = [0_u8; 2 * CACHE_BYTES];
    let measure = |name: &str, work: &mut dyn FnMut()| {
        // This fills the caches. Of the later tries, the quickest had no interrupt.
        work();
        let tries = (0..8).map(|_| ares.profile(&mut *work).1);
        let profile = tries.min_by_key(|profile| profile.cycles).expect("there are some");
        log!("{name}: {} {}", profile.cycles, profile.bus_accesses());
    };

    measure("hits", &mut || read(&CONSTANT, 0));
    measure("misses", &mut || read(&CONSTANT, LINE_BYTES));
    measure("write-backs", &mut || {
        for line in 0..ACCESSES {
            variable[line * LINE_BYTES % (2 * CACHE_BYTES)] += 1;
        }
        black_box(&variable);
    });
    measure("stores", &mut || {
        for word in 0..ACCESSES / 4 {
            frame.set_primitive_color(Color::from_bits(word as u32));
        }
    });
    ares.quit()
}

#[inline(never)]
fn read(bytes: &[u8], stride: usize) {
    let (bytes, stride) = black_box((bytes, stride));
    black_box((0..ACCESSES).fold(0, |all, index| all ^ bytes[index * stride]));
}
