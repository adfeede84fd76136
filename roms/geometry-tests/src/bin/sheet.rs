//! Times the sheet and the other models, and logs the figures.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use geometry_tests::{ASSETS, BACKGROUND, SHEET, TEXTURED, clear, models, sheet};
use n64::{Ares, Console, Instant, log};
use rdp::Color;

/// The CPU's counter moves in steps, so its share is averaged over this many draws.
const DRAWS: u32 = 400;

n64::entry!(main);

fn main(Console { mut graphics, .. }: Console) -> ! {
    let ares = Ares::assume();
    graphics.set_assets(ASSETS);
    for case in &sheet::CASES {
        // This frame is never submitted.
        let mut frame = graphics.begin();
        let encoder = frame.geometry();
        let matrix = case.prepare(encoder);
        let started = Instant::now();
        for _ in 0..DRAWS {
            encoder.draw(SHEET, core::hint::black_box(&matrix), Color::WHITE);
        }
        log!("bench: sheet_{}_cpu {}", case.name, started.elapsed_cycles() / DRAWS);

        let mut frame = graphics.begin();
        clear(&mut frame);
        frame.set_material(&TEXTURED);
        case.draw(frame.geometry());
        frame.submit();
        let background = BACKGROUND.to_rgba16() >> 1;
        let covered = graphics.pixels().filter(|pixel| pixel >> 1 != background).count();
        log!("bench: sheet_{}_pixels {covered}", case.name);
        ares.dump_frame(case.name, &mut graphics);

        // The timed frame has the sheet alone. The RDP keeps the texture and the modes of the last.
        let mut frame = graphics.begin();
        case.draw(frame.geometry());
        frame.submit();
        graphics.last_output();
        log!("bench: sheet_{}_rsp {}", case.name, graphics.gauges().rsp_cycles);
        assert_eq!(graphics.gauges().dropped_draws, 0);
    }
    for (name, draw) in models::CASES {
        let mut frame = graphics.begin();
        clear(&mut frame);
        frame.set_material(&TEXTURED);
        draw(&mut frame);
        frame.submit();
        ares.dump_frame(name, &mut graphics);

        let mut frame = graphics.begin();
        let started = Instant::now();
        draw(&mut frame);
        log!("bench: {name}_cpu {}", started.elapsed_cycles());
        frame.submit();
        graphics.last_output();
        log!("bench: {name}_rsp {}", graphics.gauges().rsp_cycles);
        assert_eq!(graphics.gauges().dropped_draws, 0);
    }
    ares.quit()
}
