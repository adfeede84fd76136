//! Puts the console layer through its paces. The test appends a script that names one case, with
//! `ares ` in front when that is the emulator.
#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]
#![deny(unsafe_code)]

mod borrows;
mod bus;
mod faults;
mod held;
#[expect(unsafe_code, reason = "safe Rust cannot reach the devices")]
mod mess;
#[expect(unsafe_code, reason = "safe Rust cannot make these faults")]
mod planted;
mod survey;

use archive::{Directory, EntryKind, ReadAt};
use joybus::PORTS;
use n64::{Ares, Cartridge, Console, Instant, log};

n64::entry!(main);

struct Rom<'a>(&'a mut Cartridge);

impl ReadAt for Rom<'_> {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        self.0.read(offset, buffer)
    }
}

fn main(mut console: Console) -> ! {
    log!("boot cycles: {}", Instant::BOOT.elapsed_cycles());
    planted::keep_other_entry_points();

    let (mut rom, mut buffer) = (Rom(&mut console.cartridge), [0; 64]);
    let entry = Directory::open(&mut rom)
        .and_then(|directory| directory.entry(&mut rom, EntryKind::Script, 0));
    let script =
        entry.and_then(|entry| entry.read(&mut rom, &mut buffer)).expect("no script names a case");
    let script = str::from_utf8(script).expect("the script is not text");
    let ares = script.starts_with("ares ").then(Ares::assume);

    match script.trim_start_matches("ares ") {
        "survey" => survey::run(console, ares),
        "dirty survey" => {
            log!("at start: {:x?}", mess::statuses_at_start());
            log!("watch: {}", mess::watch());
            survey::run(console, ares)
        }
        "assets" => borrows::assets(console),
        "sound" => borrows::sound(console),
        "bus" => bus::run(console),
        "held" => held::run(console),
        "pads" => report_pads(console),
        fault => faults::run(console, fault),
    }
}

/// Logs each change of any pad, with every motor wanted on.
fn report_pads(Console { retrace, pads, mut rumble, .. }: Console) -> ! {
    let (mut last, mut frames) = (None, 0);
    retrace.register(|_| {
        rumble.set([true; PORTS]);
        let now = pads.read().map(|pad| {
            pad.map(|pad| (pad.buttons.bits(), pad.stick_x.signum(), pad.stick_y.signum()))
        });
        if last.replace(now) != Some(now) {
            log!("pads: {now:x?}");
        }
        frames += 1;
        if frames == survey::SETTLING_FRAMES {
            log!("settled");
        }
    })
}
