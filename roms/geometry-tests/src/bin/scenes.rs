//! Draws the seeded scenes, and logs what the microcode makes of each. It uses nothing that only
//! one emulator has.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use geometry_tests::{ASSETS, BACKGROUND, fingerprint, scenes};
use n64::{Console, GraphicsGauges, log};

n64::entry!(main);

fn main(Console { mut graphics, .. }: Console) -> ! {
    graphics.set_assets(ASSETS);
    for seed in 0..scenes::ON_CONSOLE {
        let mut frame = graphics.begin();
        scenes::random(seed, &mut frame);
        frame.submit();
        log!("random: {:x}", fingerprint(graphics.last_output()));
    }
    for seed in 0..scenes::SKINS_ON_CONSOLE {
        let mut frame = graphics.begin();
        scenes::skins(seed, &mut frame);
        frame.submit();
        log!("skins: {:x}", fingerprint(graphics.last_output()));
    }
    for seed in 0..scenes::WALLS_ON_CONSOLE {
        let mut frame = graphics.begin();
        scenes::wall(seed, &mut frame);
        frame.submit();
        let background = BACKGROUND.to_rgba16() >> 1;
        log!("bare: {}", graphics.pixels().filter(|pixel| pixel >> 1 == background).count());
    }

    // The same picture twice: from a frame that fits in the output, and from one that does not.
    for draw in [|list: &mut rdp::DrawList| scenes::strips(1, list), scenes::too_much] {
        let mut frame = graphics.begin();
        draw(&mut frame);
        frame.submit();
        let background = BACKGROUND.to_rgba16() >> 1;
        log!("covered: {}", graphics.pixels().filter(|pixel| pixel >> 1 != background).count());
    }
    let output = graphics.last_output();
    let last = fingerprint(&output[output.len() - scenes::LAST_WORDS..]);
    let GraphicsGauges { wrapped_frames, dropped_draws, .. } = graphics.gauges();
    log!("full: {last:x}, {wrapped_frames} wrapped, {dropped_draws} dropped");
    loop {
        core::hint::spin_loop();
    }
}
