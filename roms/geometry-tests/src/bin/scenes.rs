//! Draws the seeded scenes, and logs what the microcode makes of each. It uses nothing that only
//! one emulator has.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use geometry_tests::{ASSETS, BACKGROUND, fingerprint, scenes};
use n64::{Console, log};

n64::entry!(main);

fn main(Console { mut graphics, .. }: Console) -> ! {
    graphics.set_assets(ASSETS);
    for seed in 0..scenes::ON_CONSOLE {
        let mut frame = graphics.begin();
        scenes::random(seed, &mut frame);
        frame.submit();
        log!("random: {:x}", fingerprint(graphics.last_output()));
    }
    for seed in 0..scenes::WALLS_ON_CONSOLE {
        let mut frame = graphics.begin();
        scenes::wall(seed, &mut frame);
        frame.submit();
        let background = BACKGROUND.to_rgba16() >> 1;
        log!("bare: {}", graphics.pixels().filter(|pixel| pixel >> 1 == background).count());
    }

    let mut frame = graphics.begin();
    scenes::too_much(&mut frame);
    frame.submit();
    let output = fingerprint(graphics.last_output());
    log!("full: {output:x} {}", graphics.gauges().dropped_draws);
    loop {
        core::hint::spin_loop();
    }
}
