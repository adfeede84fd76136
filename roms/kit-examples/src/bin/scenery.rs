//! A radish at dusk, with a sky, a shadow and two glows. It turns to where the stick points, and A brings fog.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static SPROUT: Model = include_model!("assets/sprout.glb");

const NIGHT: Color = Color::hex(0x282060);
const EMBER: Color = Color::hex(0xF09060);
const GOLD: Color = Color::hex(0xFFE070);
const DUSK: Light = Light { sun: EMBER, towards_sun: vec3(1.0, 0.6, 1.0), ..Light::DAY };
const LAWN: [Vec3; 4] =
    [vec3(-3.0, 0.0, -2.0), vec3(3.0, 0.0, -2.0), vec3(3.0, 0.0, 2.0), vec3(-3.0, 0.0, 2.0)];

fn main(mut console: Console) -> ! {
    let mut place = Place::ORIGIN;
    loop {
        while console.tick() {
            let stick = console.pads[0].stick();
            place = place.turned_towards(vec3(stick.x, 0.0, -stick.y), 10.0 * TICK);
        }
        let mut frame = console.screen.frame(NIGHT);
        draw(place, &mut frame);
        // Each layer costs the RDP a whole screen.
        for _ in 0..if console.pads[0].held(Buttons::A) { 6 } else { 0 } {
            frame.rectangle(Rectangle::SCREEN, Color::WHITE.with_alpha(30));
        }
    }
}

fn draw(place: Place, frame: &mut Frame) {
    frame.gradient(Rectangle::SCREEN, NIGHT, EMBER);
    frame.camera(Camera::new(vec3(0.0, 1.8, 4.0), vec3(0.0, 0.7, 0.0)));
    frame.light(DUSK);
    frame.quad(LAWN, Color::hex(0x408050));
    frame.model(&SPROUT, place).animate("idle", 0.0);
    frame.shadow(place.position, 0.7, Color::BLACK.with_alpha(140));
    frame.glow(vec3(0.4, 0.9, -1.0), 0.6, GOLD);
    frame.glow(vec3(-1.0, 0.8, 0.8), 0.2, GOLD);
}
