//! A skinned character among crates. The stick runs, and A jumps.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static SPROUT: Model = include_model!("assets/sprout.glb");
static LANTERN: Model = include_model!("assets/lantern.glb");
static CRATE: Model = include_model!("assets/crate.obj", size = 0.8);

struct Hero {
    place: Place,
    /// From 0, standing, to 1, running.
    pace: f32,
    /// Seconds since the last jump began.
    jumping: f32,
}

impl Hero {
    fn tick(&mut self, pad: &Pad) {
        let way = vec3(pad.stick().x, 0.0, -pad.stick().y);
        self.pace += (way.length() - self.pace) * 0.15;
        if way != Vec3::ZERO {
            self.place = self.place.facing(way);
            self.place.position += way * 2.5 * TICK;
        }
        self.jumping += TICK;
        if pad.just_pressed(Buttons::A) && self.jumping >= SPROUT.duration("jump") {
            self.jumping = 0.0;
        }
    }

    fn draw(&self, frame: &mut Frame, seconds: f32) {
        // The jump takes over in a tenth of a second, and lets go as quickly.
        let left = SPROUT.duration("jump") - self.jumping;
        let leap = self.jumping.min(left) / 0.1;
        let hand = frame
            .model(&SPROUT, self.place)
            .animate("idle", seconds)
            .blend("run", seconds, self.pace)
            .blend_once("jump", self.jumping, leap)
            .joint("hand.R");
        frame.model(&LANTERN, hand.position);
    }
}

fn main(mut console: Console) -> ! {
    let mut hero = Hero { place: Place::ORIGIN, pace: 0.0, jumping: 10.0 };
    let mut seconds = 0.0;
    loop {
        while console.tick() {
            hero.tick(&console.pads[0]);
            seconds += TICK;
        }

        let mut frame = console.screen.frame(Color::hex(0x78B0E0));
        let target = hero.place.position + Vec3::Y * 0.8;
        frame.camera(Camera::new(target + vec3(0.0, 0.8, 2.6), target));
        let corners = [(-6.0, -4.0), (6.0, -4.0), (6.0, 6.0), (-6.0, 6.0)];
        frame.quad(corners.map(|(x, z)| vec3(x, 0.0, z)), Color::hex(0x70A048));

        frame.model(&CRATE, vec3(-1.6, 0.0, -1.0));
        frame.model(&CRATE, Place::at(vec3(1.9, 0.0, -2.0)).turned(0.5).scaled(1.5));
        hero.draw(&mut frame, seconds);
        let ghost = Place::at(vec3(-1.6, CRATE.size().y, -1.0)).scaled(0.5);
        frame.model(&SPROUT, ghost).animate("run", seconds).tint(Color::new(160, 220, 255, 150));
    }
}
