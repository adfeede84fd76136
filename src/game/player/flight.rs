//! A hero in the air. It has no body there, so nothing hits it and it presses nothing.

use super::{Flight, Player};
use crate::game::angle::Angle;
use crate::game::bodies::Who;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::toys::glasses::GLASS;
use crate::game::toys::springs::SPRING;
use crate::game::units::Point;

pub const FLIGHT_TICKS: u8 = 36;
/// The height of the feet, half way.
const APEX: i32 = 480;

/// The height of something thrown, `ticks` into a flight of `length`.
pub const fn arc(ticks: u8, length: u8) -> i32 {
    4 * APEX * ticks as i32 * (length - ticks) as i32 / (length as i32).pow(2)
}

impl Player {
    /// Whether it is in play and on the ground.
    pub const fn is_on_foot(&self) -> bool {
        self.is_playing() && self.flight.is_none()
    }

    /// The height of its feet.
    pub fn lift(&self) -> i32 {
        self.flight.map_or(0, |flight| arc(flight.ticks_left, FLIGHT_TICKS))
    }

    /// Where it stands, or is about to.
    pub fn footing(&self) -> Point {
        self.flight.map_or(self.position, |flight| flight.landing)
    }

    pub(super) fn take_off(&mut self, landing: Point, field: &mut Field) {
        self.flight = Some(Flight { landing, ticks_left: FLIGHT_TICKS, is_a_mote: false });
        (self.facing, self.help_ticks) = (Angle::along(landing - self.position), 0);
        field.bodies.remove(Who::Player(self.index));
    }

    /// It keeps its facing, and so comes out as it went in.
    pub(super) fn vanish(&mut self, landing: Point, field: &mut Field) {
        self.flight = Some(Flight { landing, ticks_left: FLIGHT_TICKS, is_a_mote: true });
        self.help_ticks = 0;
        field.bodies.remove(Who::Player(self.index));
    }

    #[cold]
    pub(super) fn fly(
        &mut self,
        Flight { landing, ticks_left, is_a_mote }: Flight,
        field: &mut Field,
    ) {
        self.moved = (landing - self.position) / i32::from(ticks_left);
        (self.position, self.push) = (self.position + self.moved, Point::ZERO);
        self.flight =
            (ticks_left > 1).then_some(Flight { landing, ticks_left: ticks_left - 1, is_a_mote });
        if self.flight.is_none() {
            self.slide(Point::ZERO, field);
            field.events.report(
                EventKind::Toy(if is_a_mote { GLASS } else { SPRING }, Cue::Stop),
                landing.at_height(0),
                Some(self.index),
            );
        }
    }
}
