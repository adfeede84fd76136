//! Uses every part of the console layer for a few seconds, and logs what it finds.

use crate::planted;
use core::hint::black_box;
use joybus::{Eeprom, PORTS};
use mixer::BLOCK_SAMPLES;
use n64::{Ares, CYCLES_PER_SECOND, Cartridge, Console, Graphics, Instant, MemoryUse, log};
use rdp::{Color, Rectangle};

/// Long enough to recognise four paks.
pub const SETTLING_FRAMES: u32 = 40;

/// The frames in which every budget is met, then one that takes a tenth of a second, then the last.
const LATE_FRAME: u32 = SETTLING_FRAMES + 40;
const LAST_FRAME: u32 = LATE_FRAME + 40;

pub fn run(console: Console, ares: Option<Ares>) -> ! {
    let Console {
        retrace,
        mut graphics,
        mut rumble,
        audio,
        mut cartridge,
        eeprom,
        television,
        pads,
        ..
    } = console;
    log!("television: {television:?}");
    log!("video: {:x?}", graphics.video_registers());
    log_conversions();
    log!("patched code: {}", planted::run_flawed_code());
    log_cartridge(&mut cartridge);
    count_this_start(&mut eeprom.expect("no EEPROM"));

    let mut audio = audio.start(32_000);
    n64::Instant::wrap_soon();
    let (mut frame, mut start, mut ticks, mut samples, mut peak) = (0, Instant::now(), 0, 0, 0);
    let mut fractions = [0; 6];
    retrace.register(|due| {
        frame += 1;
        black_box(pads.read());
        rumble.set([frame % 8 < 4; PORTS]);
        let mut filled = 0;
        audio.fill(|_| filled += BLOCK_SAMPLES);
        draw(&mut graphics, frame);
        ticks += due.ticks;

        match frame {
            ..SETTLING_FRAMES => {}
            SETTLING_FRAMES => (start, ticks) = (Instant::now(), 0),
            _ if frame < LATE_FRAME => {
                (samples, peak) = (samples + filled, peak.max(due.last_frame_cycles));
                fractions[frame as usize % fractions.len()] = due.fraction;
            }
            LATE_FRAME => {
                let (gauges, cycles) = (graphics.gauges(), start.elapsed_cycles());
                log!(
                    "samples a second: {}",
                    (samples + filled) as u64 * u64::from(CYCLES_PER_SECOND) / u64::from(cycles)
                );
                log!("sample rate: {}", audio.sample_rate());
                log!("peak cycles: {peak}");
                log!("fractions: {fractions:?}");
                log!(
                    "on time: {} missed, {} gaps, lag {}",
                    gauges.missed_retraces,
                    audio.gaps(),
                    gauges.input_lag
                );
                while start.elapsed_cycles() < cycles + CYCLES_PER_SECOND / 10 {}
            }
            LAST_FRAME => {
                log!("cycles a tick: {}", start.elapsed_cycles() / ticks);
                log!("missed when late: {}", graphics.gauges().missed_retraces);
                log!("gaps when late: {}", audio.gaps());
                log!("first pixel: {:x?}", graphics.pixels().next());
                log!("stack bytes: {}", MemoryUse::measure().stack_bytes);
                log!("done");
                if let Some(ares) = ares {
                    ares.quit();
                }
            }
            _ => {}
        }
    })
}

/// Only the last frame is red, so a queue that lost or reordered frames would show.
fn draw(graphics: &mut Graphics, number: u32) {
    let mut frame = graphics.begin();
    frame.fill(
        Rectangle::new(0, 0, 8, 8),
        if number == LAST_FRAME { Color::hex(0xFF_0000) } else { Color::WHITE },
    );
    frame.submit();
}

/// Each of these traps in the FPU.
fn log_conversions() {
    let singles = [1e12, -1e12, f32::INFINITY, 3e9, -1e17].map(|value: f32| black_box(value));
    log!("as i32: {:?}", singles.map(|value| value as i32));
    log!("as u32: {:?}", singles.map(|value| value as u32));
    log!("as i64: {:?}", singles.map(|value| value as i64));
    log!("from f64: {:?}", [1e300, -1e18].map(|value: f64| black_box(value) as i64));
}

fn log_cartridge(cartridge: &mut Cartridge) {
    // An odd start, an odd length, and more than one transfer.
    let mut bytes = [0; 1201];
    assert!(cartridge.read(0x41, &mut bytes));
    log!("cartridge: {bytes:x?}");
    assert!(!cartridge.read(u32::MAX - 3, &mut bytes));
}

fn count_this_start(eeprom: &mut impl Eeprom) {
    const BLOCK: u8 = 63;

    let starts = eeprom.read(BLOCK)[0].wrapping_add(1);
    eeprom.start_write(BLOCK, [starts; 8]);
    while eeprom.is_busy() {}
    log!("eeprom: {:?}", eeprom.read(BLOCK));
}
