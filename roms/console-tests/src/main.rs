//! Puts the console layer through its paces.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]
use joybus::Eeprom;
n64::entry!(main);

fn main(console: n64::Console) -> ! {
    let n64::Console {
        retrace, mut graphics, pads, mut eeprom, mut rumble, audio, television, ..
    } = console;
    n64::log!(
        "boot {} {television:?} {} {:?}",
        n64::Instant::BOOT.elapsed_cycles(),
        eeprom.is_some(),
        n64::MemoryUse::measure()
    );
    let mut audio = audio.start(32000);
    let mut n = 0;
    let mut log = [(0, 0, 0, 0); 25];
    n64::log!(
        "{} {} {}",
        core::hint::black_box(1e12f32) as i32,
        core::hint::black_box(-1e17f32) as i64,
        audio.sample_rate()
    );
    retrace.register(|due| {
        n += 1;
        let t = n64::Instant::now();
        rumble.set([n > 12; 4]);
        let a = t.elapsed_cycles();
        if n == 20 {
            eeprom.as_mut().unwrap().start_write(1, [7; 8]);
        }
        let b = t.elapsed_cycles();
        let mut c = 0;
        audio.fill(|x| {
            c += x.len();
            x.fill([0; 16])
        });
        let mut frame = graphics.begin();
        frame.fill(rdp::Rectangle::SCREEN, rdp::Color::WHITE);
        frame.submit();
        if n < 25 {
            log[n] = (due.last_frame_cycles, a, b, c);
        }
        if n == 26 {
            n64::log!("{log:?}");
        }
        if n == 27 {
            n64::log!("{due:?} {a} {b} {c} {:?}", pads.read()[0].map(|p| p.buttons.bits()));
        }
        if n == 30 {
            n64::log!("{:?} {:x?} {}", graphics.gauges(), graphics.video_registers(), audio.gaps());
            let ares = n64::Ares::assume();
            ares.dump_frame("red", &mut graphics);
            ares.dump("x", &[1u8, 2, 3]);
            n64::log!("{:?}", ares.profile(|| pads.read()).1);
            panic!("on purpose, with a rather long message that wraps");
        }
    })
}
