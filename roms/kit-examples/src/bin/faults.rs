//! Goes wrong on purpose. A divides zero by zero, B reads past an array, and Z leaves the world.
//! L does what the processor traps on, but the kit makes right.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

fn steer(way: Vec3) -> Vec3 {
    way.normalize() * 2.0
}

fn prize(stage: usize) -> u32 {
    [100, 200, 500][stage]
}

fn main(mut console: Console) -> ! {
    let mut eye = vec3(0.0, 2.0, 6.0);
    loop {
        while console.tick() {
            let pad = console.pads[0];
            eye += pad.stick().extend(0.0).normalize_or_zero() * TICK;
            if pad.just_pressed(Buttons::A) {
                eye += steer(pad.stick().extend(0.0));
            }
            if pad.just_pressed(Buttons::B) {
                log!("prize: {}", prize(console.ticks() as usize));
            }
            if pad.just_pressed(Buttons::Z) {
                eye.z = 600.0;
            }
            if pad.just_pressed(Buttons::L) {
                let ties = [0x0100_0001 << 36, 0x0100_0003 << 36, (1 << 60) + (3 << 7)];
                for large in [i64::MIN, i64::MAX, console.random.i64(..)].iter().chain(&ties) {
                    let large = core::hint::black_box(*large);
                    log!(
                        "floats: {large} {} {}",
                        (large as f32).to_bits(),
                        (large as f64).to_bits()
                    );
                }
            }
        }

        let mut frame = console.screen.frame(Color::hex(0x203060));
        frame.camera(Camera::new(eye, Vec3::ZERO));
        frame.triangle([Vec3::NEG_X, Vec3::X, Vec3::Y], [Color::WHITE; 3]);
    }
}
