//! Two players on a split screen. The stick walks, and A jumps.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

const COLORS: [Color; 2] = [Color::hex(0xF0A020), Color::hex(0x40C0F0)];

struct Player {
    position: Vec3,
    rising: f32,
}

impl Player {
    fn tick(&mut self, pad: &mut Pad) {
        // Up on the stick is into the screen, which is -Z.
        let stick = pad.stick();
        self.position += vec3(stick.x, 0.0, -stick.y) * 4.0 * TICK;
        if pad.just_pressed(Buttons::A) && self.position.y == 0.0 {
            self.rising = 6.0;
            pad.rumble(0.1);
            log!("jump from: {:.1}", self.position.x);
        }
        self.rising -= 15.0 * TICK;
        self.position.y += self.rising * TICK;
        self.position = self.position.clamp(vec3(-4.0, 0.0, -4.0), Vec3::splat(4.0));
    }

    fn draw(&self, frame: &mut Frame, color: Color) {
        let corners = [vec3(-0.5, 0.0, 0.0), vec3(0.5, 0.0, 0.0), vec3(0.0, 1.2, 0.0)];
        frame.triangle(corners.map(|corner| self.position + corner), [color, color, Color::WHITE]);
        frame.quad(square(self.position.with_y(0.05), 0.4), Color::BLACK.with_alpha(100));
    }
}

fn square(centre: Vec3, half: f32) -> [Vec3; 4] {
    [(-half, -half), (half, -half), (half, half), (-half, half)]
        .map(|(x, z)| centre + vec3(x, 0.0, z))
}

fn main(mut console: Console) -> ! {
    let mut players = [-1.0, 1.0].map(|x| Player { position: Vec3::X * x, rising: 0.0 });
    loop {
        while console.tick() {
            for (player, pad) in players.iter_mut().zip(&mut console.pads) {
                player.tick(pad);
            }
        }

        let mut frame = console.screen.frame(Color::hex(0x203060));
        for (viewer, top) in players.iter().zip([0, 120]) {
            let behind = Camera::new(viewer.position + vec3(0.0, 2.5, 5.0), viewer.position);
            frame.camera(Camera { area: Rectangle::new(0, top, 320, 120), ..behind });
            frame.quad(square(Vec3::ZERO, 4.5), Color::hex(0x408040));
            for (player, color) in players.iter().zip(COLORS) {
                player.draw(&mut frame, color);
            }
        }
        frame.rectangle(Rectangle::new(0, 119, 320, 2), Color::BLACK);
    }
}
