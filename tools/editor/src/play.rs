//! A game on the game's own rules, played from the keyboard or by the bot.

use flakehouse::game::player::control::FULL_TILT;
use flakehouse::game::{Angle, MAX_PLAYERS, PadOptions, Setup, World};
use joybus::{Buttons, Pad};
use maker::Bot;
use maze::Maze;
use serde::Deserialize;

use crate::frame::{self, Frame};
use crate::marks::Placed;

/// What is held. The way to run is on the map, with north up, wherever the game's camera looks.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Keys {
    east: i8,
    south: i8,
    pellet: bool,
    shell: bool,
    spoon: bool,
    steady: bool,
}

impl Keys {
    fn pad(self, camera: Angle) -> Pad {
        let mut pad = Pad::default();
        pad.buttons.set(Buttons::A, self.pellet);
        pad.buttons.set(Buttons::B, self.shell);
        pad.buttons.set(Buttons::Z, self.spoon);
        pad.buttons.set(Buttons::L, self.steady);
        if (self.east, self.south) != (0, 0) {
            let stick = Angle::of(self.east.into(), self.south.into()) - camera;
            // Past full tilt, so that rounding costs no speed.
            let (up, right) = stick.offset(FULL_TILT * 4 / 3).units();
            (pad.stick_x, pad.stick_y) = (right as i8, up as i8);
        }
        pad
    }
}

pub struct Game {
    world: Box<World>,
    bot: Option<Bot>,
    /// As the page last had it.
    scenery: Vec<Placed>,
}

impl Game {
    pub fn new(maze: &Maze, by_bot: bool) -> Self {
        let mut world = Box::new(World::new(maze, Setup::SOLO));
        if !by_bot {
            world.set_controls(PadOptions { steady_camera: true, ..PadOptions::DEFAULT });
        }
        Self { world, bot: by_bot.then(|| Bot::new(maze)), scenery: Vec::new() }
    }

    /// Stops early at the end of the game.
    pub fn advance(&mut self, ticks: u32, keys: Keys) {
        for _ in 0..ticks {
            if self.world.outcome().is_some() {
                break;
            }
            let pads = match &mut self.bot {
                Some(bot) => bot.pads(&self.world),
                None => [keys.pad(self.world.camera(0).yaw); MAX_PLAYERS],
            };
            self.world.tick(&pads);
        }
    }

    pub fn frame(&mut self) -> Frame {
        let scenery = frame::scenery(&self.world);
        let changed = (scenery != self.scenery).then(|| scenery.clone());
        self.scenery = scenery;
        Frame::of(&self.world, changed)
    }
}
