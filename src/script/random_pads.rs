//! Four pads in the hands of nobody in particular, for the soak.

use crate::game::random::Random;
use joybus::{Buttons, Pad, Pads};

/// A pad keeps its input for about this many ticks, which is long enough to get somewhere.
const MEAN_HOLD_TICKS: u32 = 24;

pub struct RandomPads {
    random: Random,
    pads: Pads,
}

impl RandomPads {
    pub const fn new() -> Self {
        Self { random: Random::new(1), pads: [None; 4] }
    }

    pub fn next(&mut self) -> Pads {
        let random = &mut self.random;
        for pad in &mut self.pads {
            if random.below(MEAN_HOLD_TICKS) != 0 {
                continue;
            }
            let mut buttons = Buttons::from_bits_truncate((random.bits() & random.bits()) as u16);
            // Pausing, backing out and pulling the plug are rare, or no round would ever end.
            buttons.set(Buttons::START, random.below(400) == 0);
            buttons.set(Buttons::B, random.below(12) == 0);
            let (stick_x, stick_y) = (random.bits() as i8, random.bits() as i8);
            *pad = (random.below(2000) != 0).then_some(Pad { buttons, stick_x, stick_y });
        }
        self.pads
    }
}
