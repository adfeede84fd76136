//! Steer the bowl with the stick, and catch as many flakes as you can in twenty seconds.
#![no_std]
#![cfg_attr(not(test), no_main)]

use n64kit::prelude::*;

n64kit::main!(main);

static BOWL: Model = include_model!("assets/bowl.obj");
static FLAKE: Model = include_model!("assets/flake.obj");
static DING: Sound = include_sound!("assets/ding.wav");

const SKY: Color = Color::hex(0x3060A0);
const CLOTH: [Color; 2] = [Color::hex(0xF0E0D0), Color::hex(0xD05048)];
const GOLD: Color = Color::hex(0xFFD040);

const ROUND_TICKS: u32 = 20 * 60;
/// Metres from the middle of the table to as far as the bowl goes.
const REACH: f32 = 4.0;
const DROP_HEIGHT: f32 = 7.0;

struct Game {
    bowl: f32,
    flakes: [Vec3; 4],
    score: u32,
    best: u32,
    /// Zero between rounds.
    ticks_left: u32,
}

fn main(mut console: Console) -> ! {
    let best = console.save.load().unwrap_or(0);
    log!("best: {best}");
    let mut game = Game::new(best);
    loop {
        while console.tick() {
            game.tick(&mut console);
        }
        let seconds = console.seconds();
        game.draw(&mut console.screen.frame(SKY), seconds);
    }
}

impl Game {
    fn new(best: u32) -> Self {
        let flakes = [(0.0, 3.0), (-2.5, 4.75), (3.0, 6.5), (1.0, 8.25)];
        let flakes = flakes.map(|(x, y)| vec3(x, y, 0.0));
        Self { bowl: 0.0, flakes, score: 0, best, ticks_left: 0 }
    }

    fn tick(&mut self, console: &mut Console) {
        let pad = console.pads[0];
        self.bowl = (self.bowl + pad.stick().x * 8.0 * TICK).clamp(-REACH, REACH);
        if self.ticks_left > 0 {
            self.drop_flakes(console);
            self.ticks_left -= 1;
            if self.ticks_left == 0 {
                self.finish(console);
            }
        } else if pad.just_pressed(Buttons::START) {
            *self = Self { bowl: self.bowl, ticks_left: ROUND_TICKS, ..Self::new(self.best) };
        }
    }

    fn drop_flakes(&mut self, console: &mut Console) {
        let speed = 2.5 + 0.08 * self.score as f32;
        for flake in &mut self.flakes {
            flake.y -= speed * TICK;
            let is_caught = is_in_bowl(*flake, self.bowl);
            if is_caught {
                self.score += 1;
                log!("score: {}", self.score);
                console.mixer.play(&DING);
                console.pads[0].rumble(0.05);
            }
            if is_caught || flake.y < 0.0 {
                let x = REACH * (2.0 * console.random.f32() - 1.0);
                *flake = vec3(x, flake.y + DROP_HEIGHT, 0.0);
            }
        }
    }

    fn finish(&mut self, console: &mut Console) {
        if self.score > self.best {
            self.best = self.score;
            if let Err(error) = console.save.store(&self.best) {
                log!("not saved: {error}");
            }
        }
    }

    fn draw(&self, frame: &mut Frame, seconds: f32) {
        frame.camera(Camera::new(vec3(0.0, 4.5, 9.0), vec3(0.0, 2.2, 0.0)));
        for square in 0..28 {
            let corner = vec3((square % 7) as f32, 0.0, (square / 7) as f32) - vec3(3.5, 0.0, 1.5);
            let corners = [Vec3::ZERO, Vec3::X, Vec3::X + Vec3::Z, Vec3::Z];
            frame.quad(corners.map(|offset| (corner + offset) * 2.0), CLOTH[square % 2]);
        }
        frame.model(&BOWL, Place::at(vec3(self.bowl, 0.0, 0.0)));
        for flake in self.flakes {
            let tumble = Quat::from_rotation_x(3.0 * seconds + flake.x);
            frame.model(&FLAKE, Place::at(flake).rotated(tumble).turned(seconds));
        }

        frame.text(20, 16, format_args!("Score {}", self.score));
        frame.text(300, 16, format_args!("Best {}", self.best)).right();
        if self.ticks_left > 0 {
            frame.text(160, 16, self.ticks_left.div_ceil(60)).centred().color(GOLD);
        } else {
            frame.text(160, 124, "Press Start, and catch the flakes!").centred().color(GOLD);
        }
    }
}

fn is_in_bowl(flake: Vec3, bowl: f32) -> bool {
    (0.4..0.9).contains(&flake.y) && (flake.x - bowl).abs() < 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flake_is_caught_only_at_the_rim() {
        assert!(is_in_bowl(vec3(2.5, 0.7, 0.0), 2.0));
        assert!(!is_in_bowl(vec3(3.5, 0.7, 0.0), 2.0));
        assert!(!is_in_bowl(vec3(2.5, 3.0, 0.0), 2.0));
    }
}
