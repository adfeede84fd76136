//! A player's controller.

use glam::Vec2;
use joybus::Buttons;

/// A stick at rest may stray this far from the middle.
const DEAD_ZONE: f32 = 8.0;
/// Even a worn stick reaches this far.
const FULL_TILT: f32 = 64.0;

/// A player's controller at this tick. One that is not plugged in has nothing pressed.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// # let (mut position, mut speed) = (Vec2::ZERO, 0.0);
/// while console.tick() {
///     let pad = &mut console.pads[0];
///     position += pad.stick() * 5.0 * TICK;
///     if pad.just_pressed(Buttons::A | Buttons::B) {
///         speed = 8.0;
///         pad.rumble(0.1);
///     }
///     if pad.just_released(Buttons::A) || pad.held(Buttons::Z) || !pad.is_connected() {
///         speed = 0.0;
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    now: Option<joybus::Pad>,
    before: Buttons,
    rumble_ticks: u16,
}

impl Pad {
    /// Whether it is plugged in.
    pub fn is_connected(&self) -> bool {
        self.now.is_some()
    }

    /// Whether any of these buttons is down.
    pub fn held(&self, buttons: Buttons) -> bool {
        self.buttons().intersects(buttons)
    }

    /// Whether any of these buttons went down at this tick.
    pub fn just_pressed(&self, buttons: Buttons) -> bool {
        (self.buttons() - self.before).intersects(buttons)
    }

    /// Whether any of these buttons came up at this tick.
    pub fn just_released(&self, buttons: Buttons) -> bool {
        (self.before - self.buttons()).intersects(buttons)
    }

    /// The stick: right and up are positive, and the length is at most 1. It is exactly zero at rest.
    pub fn stick(&self) -> Vec2 {
        let pad = self.now.unwrap_or_default();
        let raw = Vec2::new(pad.stick_x.into(), pad.stick_y.into());
        // Never zero, since the compiler may divide before it tests.
        let length = raw.length().max(1.0);
        raw * (((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0) / length)
    }

    /// Runs its Rumble Pak, if it has one, for so many seconds from now.
    pub fn rumble(&mut self, seconds: f32) {
        self.rumble_ticks = (seconds / super::TICK + 0.5) as u16;
    }

    pub(super) fn is_rumbling(&self) -> bool {
        self.rumble_ticks > 0
    }

    pub(super) fn advance(&mut self, now: Option<joybus::Pad>) {
        *self =
            Self { now, before: self.buttons(), rumble_ticks: self.rumble_ticks.saturating_sub(1) };
    }

    fn buttons(&self) -> Buttons {
        self.now.unwrap_or_default().buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_a_release_each_last_one_tick_and_unplugging_releases() {
        let mut pad = Pad::default();
        let down = Some(joybus::Pad { buttons: Buttons::A, ..Default::default() });
        let seen = [down, down, None, None].map(|now| {
            pad.advance(now);
            [Pad::just_pressed, Pad::held, Pad::just_released]
                .map(|ask| u8::from(ask(&pad, Buttons::A)))
        });
        assert_eq!(seen, [[1, 1, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]);
    }

    #[test]
    fn the_stick_rests_at_zero_and_a_worn_one_reaches_one() {
        let stick = |stick_x, stick_y| {
            let now = Some(joybus::Pad { stick_x, stick_y, ..Default::default() });
            Pad { now, ..Pad::default() }.stick()
        };
        assert_eq!([stick(0, 0), stick(5, -5)], [Vec2::ZERO; 2]);
        assert_eq!([stick(64, 0), stick(0, 36)], [Vec2::X, Vec2::Y / 2.0]);
        assert!((stick(-128, 127).length() - 1.0).abs() < 1e-6);
    }
}
