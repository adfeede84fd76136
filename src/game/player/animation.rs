//! Player animation: which motion the hero is in, and how far it has blended from the last.

use serde::Serialize;

use crate::game::angle::Angle;

/// The slowest speed, in units a tick, that is a run.
const RUNNING_SPEED: i32 = 17;
/// What [`Animation::blend`] gains each tick.
const BLEND_RATE: u8 = 40;
/// How long the hit motion lasts: the first ticks of the safety that a hit gives.
pub const HIT_TICKS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Motion {
    Stand,
    Walk,
    Run,
    Hit,
    Cheer,
    Collapse,
}

impl Motion {
    /// The gait for a speed in units a tick.
    pub const fn at_speed(speed: i32) -> Self {
        match speed {
            RUNNING_SPEED.. => Self::Run,
            1.. => Self::Walk,
            _ => Self::Stand,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Animation {
    pub motion: Motion,
    /// Ticks since `motion` began.
    pub age: u16,
    /// The motion that is fading out, and the age that it has gone on to reach.
    pub previous: Motion,
    pub previous_age: u16,
    /// From 0, all `previous`, to 255, all `motion`.
    pub blend: u8,
    /// One turn is a step with each foot. A foot lands at a quarter and at three quarters.
    pub stride: Angle,
}

impl Animation {
    pub const STANDING: Self = Self {
        motion: Motion::Stand,
        age: 0,
        previous: Motion::Stand,
        previous_age: 0,
        blend: u8::MAX,
        stride: Angle(0),
    };

    /// Returns whether a foot landed.
    pub(in crate::game) fn advance(&mut self, motion: Motion, speed: i32) -> bool {
        if motion != self.motion {
            // Going back in mid-blend carries on from the same mixture.
            self.blend = if motion == self.previous { u8::MAX - self.blend } else { 0 };
            (self.previous, self.previous_age) = (self.motion, self.age);
            (self.motion, self.age) = (motion, 0);
        }
        self.age = self.age.saturating_add(1);
        self.previous_age = self.previous_age.saturating_add(1);
        self.blend = self.blend.saturating_add(BLEND_RATE);

        // Steps lengthen with speed: 1.2 strides a second at a creep, 3 at top speed.
        let foot = |stride: Angle| (stride + Angle::QUARTER).0 >= Angle::HALF.0;
        let before = foot(self.stride);
        if speed > 0 {
            self.stride = self.stride.turned(1250 + 68 * speed);
        }
        foot(self.stride) != before
    }
}
