//! A computer's player in versus.

use joybus::Pad;

use super::{Bot, Level, Style};
use crate::game::World;

#[derive(Clone)]
pub struct Rival {
    pub level: Level,
    bot: Bot,
}

impl Rival {
    pub const fn new(level: Level, seed: u32) -> Self {
        Self { level, bot: Bot::new(Style::Rival, seed) }
    }

    /// The pad for `player`'s next tick. Call it once before every tick, from the first.
    pub fn pad(&mut self, world: &World, player: usize) -> Pad {
        self.bot.pad(world, player)
    }
}
