//! How a hero holds itself in each motion, and the blend between two of them.

use rdp::geometry::{cosine, sine};

use crate::game::Angle;
use crate::game::player::animation::{Animation, HIT_TICKS, Motion};

/// What the face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Blink,
    Happy,
    Hurt,
}

/// Angles are in degrees. Pairs are left, then right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The height of the feet.
    pub lift: f32,
    /// The body's lean forwards, its tilt to the right, and its turn to the right.
    pub lean: f32,
    pub tilt: f32,
    pub twist: f32,
    /// How much taller and thinner it is: 0.1 is a tenth.
    pub stretch: f32,
    /// How far the toast, straw, shell or lid has jumped.
    pub pop: f32,
    /// Forwards, and out to the side.
    pub arm_swing: [f32; 2],
    pub arm_raise: [f32; 2],
    pub leg_swing: [f32; 2],
}

/// A sine wave that repeats after `period` ticks.
pub fn wave(ticks: u32, period: u32) -> f32 {
    sine(ticks.wrapping_mul(0x1_0000 / period) as u16)
}

/// From 0 to 1 over `length` ticks, and then 1.
fn ramp(ticks: u32, length: u32) -> f32 {
    ticks.min(length) as f32 / length as f32
}

/// From 0 up to 1 and back over `length` ticks, and then 0.
fn arch(ticks: u32, length: u32) -> f32 {
    let part = ramp(ticks, length);
    4.0 * part * (1.0 - part)
}

impl Face {
    pub fn of(animation: &Animation) -> Self {
        match animation.motion {
            Motion::Hit | Motion::Collapse => Self::Hurt,
            Motion::Cheer => Self::Happy,
            _ if animation.age % 170 > 162 => Self::Blink,
            _ => Self::Plain,
        }
    }
}

impl Pose {
    pub fn of(animation: &Animation) -> Self {
        let now = Self::in_motion(animation.motion, animation.age.into(), animation.stride);
        if animation.blend == u8::MAX {
            return now;
        }
        let before =
            Self::in_motion(animation.previous, animation.previous_age.into(), animation.stride);
        before.towards(&now, f32::from(animation.blend) / 255.0)
    }

    /// Throws the right arm forward and rocks back, by `amount` from 0 to 1.
    pub fn throw(&mut self, amount: f32) {
        self.arm_swing[1] += (95.0 - self.arm_swing[1]) * amount;
        self.twist -= 14.0 * amount;
        self.lean -= 7.0 * amount;
    }

    /// Heaves with both arms and pops its top, by `amount` from 0 to 1.
    pub fn lob(&mut self, amount: f32) {
        self.arm_raise = self.arm_raise.map(|raise| raise + (115.0 - raise) * amount);
        self.stretch += 0.16 * amount;
        self.pop += 60.0 * amount;
    }

    fn towards(&self, other: &Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        let pair = |from: [f32; 2], to: [f32; 2]| [mix(from[0], to[0]), mix(from[1], to[1])];
        Self {
            lift: mix(self.lift, other.lift),
            lean: mix(self.lean, other.lean),
            tilt: mix(self.tilt, other.tilt),
            twist: mix(self.twist, other.twist),
            stretch: mix(self.stretch, other.stretch),
            pop: mix(self.pop, other.pop),
            arm_swing: pair(self.arm_swing, other.arm_swing),
            arm_raise: pair(self.arm_raise, other.arm_raise),
            leg_swing: pair(self.leg_swing, other.leg_swing),
        }
    }

    fn in_motion(motion: Motion, age: u32, stride: Angle) -> Self {
        match motion {
            Motion::Stand => Self::standing(age),
            Motion::Walk => Self::striding(stride, 0.5),
            Motion::Run => Self::striding(stride, 1.0),
            Motion::Hit => Self::hit(age),
            Motion::Cheer => Self::cheering(age),
            Motion::Collapse => Self::collapsing(age),
        }
    }

    /// Breathes; left to wait, it looks about and taps a foot.
    #[inline(never)]
    fn standing(age: u32) -> Self {
        let (breath, fidget) = (wave(age, 96), age % 512);
        let glance = if (128..256).contains(&fidget) { wave(fidget, 128) } else { 0.0 };
        let tap = if (384..480).contains(&fidget) { wave(fidget, 32).abs() } else { 0.0 };
        Self {
            lean: -5.0,
            stretch: 0.035 * breath,
            twist: 32.0 * glance,
            tilt: -4.0 * tap,
            pop: 4.0 + 4.0 * breath,
            arm_raise: [6.0 * breath; 2],
            leg_swing: [0.0, 34.0 * tap],
            ..Self::default()
        }
    }

    /// `effort` is 1 for a run. The body is lowest, and squashed, as a foot lands.
    #[inline(never)]
    fn striding(stride: Angle, effort: f32) -> Self {
        let (swing, air) = (sine(stride.0) * effort, cosine(stride.0).abs());
        Self {
            lift: 30.0 * air * effort * effort,
            lean: 17.0 * effort * effort,
            tilt: 9.0 * cosine(stride.0),
            twist: 13.0 * swing,
            stretch: 0.14 * (air - 0.5) * effort,
            pop: 22.0 * swing * swing,
            arm_swing: [-70.0 * swing, 70.0 * swing],
            arm_raise: [22.0 * effort; 2],
            leg_swing: [78.0 * swing, -78.0 * swing],
        }
    }

    /// Knocked off its feet, flailing.
    #[inline(never)]
    fn hit(age: u32) -> Self {
        let (flight, flail) = (arch(age, HIT_TICKS.into()), wave(age, 8));
        Self {
            lift: 70.0 * flight,
            lean: -42.0 * flight,
            tilt: 10.0 * flail,
            stretch: 0.15 * flail,
            pop: 90.0 * flight,
            arm_swing: [40.0 * flail, -40.0 * flail],
            arm_raise: [95.0; 2],
            leg_swing: [60.0, 35.0],
            ..Self::default()
        }
    }

    /// Crouches and leaps, waving, again and again; every other leap is a spin.
    #[inline(never)]
    fn cheering(age: u32) -> Self {
        const CROUCH: u32 = 12;
        const LEAP: u32 = 30;
        let (leaps, beat) = (age / (CROUCH + LEAP), age % (CROUCH + LEAP));
        let (crouch, leap) = (arch(beat, CROUCH), arch(beat.saturating_sub(CROUCH), LEAP));
        let waving = 22.0 * wave(age, 14);
        Self {
            lift: 95.0 * leap,
            lean: -14.0 - 12.0 * leap,
            twist: if leaps % 2 == 1 {
                360.0 * ramp(beat.saturating_sub(CROUCH), LEAP)
            } else {
                0.0
            },
            stretch: 0.12 * leap - 0.22 * crouch,
            pop: 44.0 * leap * leap,
            arm_raise: [105.0 + waving - 60.0 * crouch, 105.0 - waving - 60.0 * crouch],
            leg_swing: [40.0 * leap, -40.0 * leap],
            ..Self::default()
        }
    }

    /// Reels, falls flat on its back with a bounce, and lies there twitching.
    #[inline(never)]
    fn collapsing(age: u32) -> Self {
        const REEL: u32 = 22;
        const FALL: u32 = 14;
        let fall = ramp(age.saturating_sub(REEL), FALL);
        let (down, bounce) = (fall * fall, arch(age.saturating_sub(REEL + FALL), 12));
        Self {
            lift: 22.0 * (down + bounce),
            lean: -84.0 * down,
            tilt: 18.0 * wave(age, REEL) * (1.0 - fall),
            stretch: -0.1 * bounce,
            pop: 55.0 * down,
            arm_raise: [30.0 + 45.0 * down; 2],
            leg_swing: [20.0 * down, (20.0 + 16.0 * wave(age, 40)) * down],
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blend_goes_from_the_last_motion_to_the_next() {
        let blended =
            |blend| Pose::of(&Animation { motion: Motion::Run, blend, ..Animation::STANDING }).lean;
        assert_eq!(blended(0), Pose::standing(0).lean);
        assert_eq!(blended(255), Pose::striding(Angle(0), 1.0).lean);
        assert!(blended(0) < blended(128) && blended(128) < blended(255));
    }
}
