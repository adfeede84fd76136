//! Counts the presses of A, and remembers them. Z erases the save.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;
use n64kit::serde::{Deserialize, Serialize};

n64kit::main!(main);

#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "n64kit::serde")]
struct Progress {
    presses: u32,
    is_loud: bool,
}

fn main(mut console: Console) -> ! {
    let mut progress: Progress = console.save.load().unwrap_or_default();
    log!("presses: {}", progress.presses);
    loop {
        while console.tick() {
            if console.pads[0].just_pressed(Buttons::A) {
                progress.presses += 1;
                if let Err(error) = console.save.store(&progress) {
                    log!("not saved: {error}");
                }
            }
            if console.pads[0].just_pressed(Buttons::Z) {
                console.save.erase();
                progress = Progress::default();
            }
        }

        let lamp = match console.save.status() {
            SaveStatus::Saved => Color::hex(0x40C040),
            SaveStatus::Saving => Color::hex(0xF0C020),
            _ => Color::hex(0xE03030),
        };
        let mut frame = console.screen.frame(Color::hex(0x203060));
        frame.rectangle(Rectangle::new(24, 24, 16, 16), lamp);
        let width = 8 * progress.presses.min(34) as i16;
        frame.rectangle(Rectangle::new(24, 112, width, 16), Color::WHITE);
    }
}
