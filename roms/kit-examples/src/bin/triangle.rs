//! A triangle that turns over a green floor.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

const SKY: Color = Color::hex(0x203060);
const GRASS: Color = Color::hex(0x408040);
const CORNERS: [Vec3; 3] = [vec3(-1.5, 0.2, 0.0), vec3(1.5, 0.2, 0.0), vec3(0.0, 2.8, 0.0)];
const FLOOR: [Vec3; 4] =
    [vec3(-3.0, 0.0, -3.0), vec3(3.0, 0.0, -3.0), vec3(3.0, 0.0, 3.0), vec3(-3.0, 0.0, 3.0)];

fn main(mut console: Console) -> ! {
    let mut angle = 0.0;
    loop {
        while console.tick() {
            angle += 1.5 * TICK;
        }

        let mut frame = console.screen.frame(SKY);
        frame.camera(Camera::new(vec3(0.0, 3.0, 7.0), vec3(0.0, 0.8, 0.0)));
        let place = Place::ORIGIN.turned(angle);
        let colors = [0xFF0000, 0x00FF00, 0x0000FF].map(Color::hex);
        frame.triangle(CORNERS.map(|corner| place.point(corner)), colors);
        frame.quad(FLOOR, GRASS);
    }
}
