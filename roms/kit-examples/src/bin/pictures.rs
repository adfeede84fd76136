//! A rocket over a map that stays in the cartridge. The stick flies it, and A zooms in.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static ROCKET: Picture = include_picture!("assets/rocket.png");
static COIN: Picture = include_picture!("assets/coin.png", columns = 4);
static MAP: Picture = include_picture!("assets/map.png");
static LIFE: Picture = include_picture!("assets/rocket.png", height = 24, format = "ci4");
static SHADOW: Picture = include_picture!("assets/rocket.png", format = "ia8");

fn main(mut console: Console) -> ! {
    let (mut position, mut heading) = (vec2(480.0, 240.0), 0.0);
    loop {
        while console.tick() {
            let stick = console.pads[0].stick();
            position += vec2(stick.x, -stick.y) * 120.0 * TICK;
            if stick != Vec2::ZERO {
                heading = Vec2::Y.angle_to(stick);
            }
        }
        let zoom = if console.pads[0].held(Buttons::A) { 3.0 } else { 1.0 };
        let corner = vec2(160.0, 120.0) - position * zoom;
        let spin = console.ticks() / 8;

        let mut frame = console.screen.frame(Color::hex(0x18346E));
        frame.picture(&MAP, corner.x, corner.y).scaled(zoom);
        let shade = Color::BLACK.with_alpha(90);
        frame.picture(&SHADOW, 176, 140).centred().turned(heading).scaled(zoom).tint(shade);
        frame.picture(&ROCKET, 160, 120).centred().turned(heading).scaled(zoom);

        for life in 0..3 {
            frame.picture(&LIFE, 20 + life * 20, 16);
        }
        frame.picture(&COIN, 284, 20).frame(spin);
        frame.picture(&COIN, 264, 20).frame(spin).flipped(true);
        frame.picture(&COIN, 20, 160).frame(spin).scaled(4.0).sharp();
    }
}
