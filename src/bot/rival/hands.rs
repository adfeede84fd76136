//! From what a rival means to do, to its pad in each tick until it next thinks.

use joybus::{Buttons, Pad};

use crate::bot::stick_toward;
use crate::game::player::control::FULL_TILT;
use crate::game::{Angle, World};

/// What a hero turns by in a tick, and a turn that is too small to stop for.
const TURN_RATE: i32 = Angle::from_degrees(30).0 as i32;
const NEAR_ENOUGH: i32 = Angle::from_degrees(4).0 as i32;
/// A push of the stick that turns the hero with hardly a step.
const NUDGE: i32 = 14;

#[derive(Clone, Copy, Default)]
pub struct Orders {
    pub run: Option<Angle>,
    /// The hero turns this way first, and then keeps that facing while running.
    pub face: Option<Angle>,
    /// Held once it faces that way.
    pub held: Buttons,
    /// The ticks until it swings the spoon.
    pub swing_in: Option<u8>,
}

#[derive(Clone)]
pub struct Hands {
    turning: Pad,
    turning_ticks: u8,
    then: Pad,
    swing_in: Option<u8>,
    /// Ticks since the orders.
    age: u8,
}

impl Hands {
    pub const IDLE: Self = {
        let pad = Pad { buttons: Buttons::empty(), stick_x: 0, stick_y: 0 };
        Self { turning: pad, turning_ticks: 0, then: pad, swing_in: None, age: 0 }
    };

    pub fn obeying(orders: Orders, seat: usize, world: &World) -> Self {
        let stick = |way, tilt| stick_toward(world, seat, way, tilt);
        let mut hands = Self { swing_in: orders.swing_in, ..Self::IDLE };
        if let Some(way) = orders.run {
            hands.then = stick(way, FULL_TILT + 10);
        }
        hands.then.buttons = orders.held;
        if let Some(way) = orders.face {
            let turn = world.players()[seat].facing.turn_to(way).abs();
            let is_on_its_way = orders.run.is_some_and(|run| run.is_within(Angle::QUARTER, way));
            let nudge = i32::from(world.setup().controls[seat].dead_zone) + NUDGE;
            hands.turning = stick(way, if is_on_its_way { FULL_TILT } else { nudge });
            hands.turning_ticks = ((turn + TURN_RATE - NEAR_ENOUGH) / TURN_RATE) as u8;
            hands.then.buttons.set(Buttons::L, orders.run.is_some());
        }
        hands
    }

    pub fn pad(&mut self) -> Pad {
        let mut pad = if self.age < self.turning_ticks { self.turning } else { self.then };
        pad.buttons.set(Buttons::Z, self.swing_in == Some(self.age));
        self.age = self.age.saturating_add(1);
        pad
    }
}
