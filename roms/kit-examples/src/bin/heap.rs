//! A drawing of any length, kept in a `Vec` and saved in SRAM. The stick draws, and Start saves.
#![no_std]
#![cfg_attr(not(test), no_main)]

extern crate alloc;

use alloc::vec::Vec;
use core::cell::Cell;
use critical_section::Mutex;
use n64kit::assets::Stored;
use n64kit::prelude::*;

n64kit::main!(main, heap_kib = 64);

const MOST_DOTS: usize = 1000;

static LEVEL: Stored = include_file!("assets/level.txt");
static SAVES: Mutex<Cell<u32>> = Mutex::new(Cell::new(0));

fn main(mut console: Console) -> ! {
    let mut level = alloc::vec![0; LEVEL.size()];
    LEVEL.read(0, &mut level);
    let mut dots: Vec<(i16, i16)> = console.save.load().unwrap_or_default();
    log!("dots: {}", dots.len());
    let mut pen = vec2(60.0, 120.0);
    loop {
        while console.tick() {
            let pad = console.pads[0];
            if pad.stick() != Vec2::ZERO && dots.len() < MOST_DOTS {
                pen = (pen + pad.stick() * vec2(1.0, -1.0)).clamp(Vec2::ZERO, vec2(316.0, 236.0));
                dots.push((pen.x as i16, pen.y as i16));
            }
            if pad.just_pressed(Buttons::START) && console.save.store(&dots).is_ok() {
                critical_section::with(|inside| {
                    SAVES.borrow(inside).update(|count| count + 1);
                    log!("saves: {}", SAVES.borrow(inside).get());
                });
            }
        }

        let mut frame = console.screen.frame(Color::hex(0x203060));
        for (row, top) in level.split(|&mark| mark == b'\n').zip((0..).step_by(40)) {
            for (_, left) in row.iter().zip((0..).step_by(40)).filter(|(mark, _)| **mark == b'#') {
                frame.rectangle(Rectangle::new(left, top, 40, 40), Color::hex(0x405090));
            }
        }
        for &(x, y) in &dots {
            frame.rectangle(Rectangle::new(x, y, 4, 4), Color::hex(0xF0C020));
        }
    }
}
