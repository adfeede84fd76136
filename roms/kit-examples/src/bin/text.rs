//! Text in the built-in fonts and in a TrueType one.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static TITLE: Font = include_font!("assets/rounded.ttf", size = 32, outline = 2);
static PLAIN: Font = include_font!("assets/rounded.ttf", size = 14);
static HUGE: Font = include_font!("assets/rounded.ttf", size = 150);

const GOLD: Color = Color::hex(0xFFD040);
const STORY: &str = "Long ago, a well-fed rocket set out from a café to find the last corn flake.";

fn main(mut console: Console) -> ! {
    loop {
        while console.tick() {}
        let (score, seconds) = (console.ticks() * 10, console.ticks() as f32 * TICK);

        let mut frame = console.screen.frame(Color::hex(0x305090));
        frame.text(210, 70, "?").font(&HUGE).color(Color::WHITE.with_alpha(50));
        frame.text(20, 16, format_args!("score {score}"));
        frame.text(300, 16, format_args!("{seconds:.1} s")).right();
        frame.text(160, 36, "Tall Tales").font(&TITLE).color(GOLD).centred();
        frame.text(160, 78, "Press A\nto begin").font(Font::LARGE).centred();

        let [width, height] = PLAIN.measure_wrapped(STORY, 170);
        let panel = Rectangle::new(24, 144, width, height).inset(-4, -4);
        frame.rectangle(panel, Color::BLACK.with_alpha(128));
        frame.text(24, 144, STORY).font(&PLAIN).wrap(170);

        frame.text(20, 210, "No snowman: ☃");
    }
}
