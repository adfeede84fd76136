//! Directions on the ground, and the offset that an angle and a length give.

use core::ops::{Add, Sub};

use rdp::geometry::QUARTER_WAVE;
use serde::Serialize;

use super::units::{Fixed, Point};

/// A direction in 65,536ths of a turn. Angle `a` points along `(cos a, sin a)` in `(x, z)`, so
/// angles grow clockwise as seen from above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Angle(pub u16);

const SINE_BITS: u32 = 14;
const STEPS_IN_QUARTER: usize = 256;

impl Angle {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(0x4000);
    pub const WEST: Self = Self(0x8000);
    pub const NORTH: Self = Self(0xC000);
    pub const EIGHTH: Self = Self(0x2000);
    pub const QUARTER: Self = Self(0x4000);
    pub const HALF: Self = Self(0x8000);

    pub const fn from_degrees(degrees: i32) -> Self {
        Self((degrees * 0x10000 / 360) as u16)
    }

    /// The direction of `(x, z)`, to a tenth of a degree; east for `(0, 0)`. Both must be under
    /// 131,072 in size. Costs one divide.
    #[inline(never)]
    pub fn of(x: i32, z: i32) -> Self {
        let (long, short) = (x.abs().max(z.abs()), x.abs().min(z.abs()));
        if long == 0 {
            return Self::EAST;
        }
        // atan t = t·π/4 + t(1 - t)(0.2447 + 0.0663 t), here in 65,536ths of a turn.
        let slope = (short << 14) / long;
        let bow = (slope * (0x4000 - slope)) >> 14;
        let in_eighth = (slope >> 1) + ((bow * (2552 + ((692 * slope) >> 14))) >> 14);
        let in_quarter = if x.abs() < z.abs() { 0x4000 - in_eighth } else { in_eighth };
        let in_half = if x < 0 { 0x8000 - in_quarter } else { in_quarter };
        Self(if z < 0 { -in_half } else { in_half } as u16)
    }

    /// The direction of an offset.
    pub fn along(offset: Point) -> Self {
        // Eighths of a unit keep short steps accurate, and the largest maze under the limit.
        Self::of(offset.x.0 / 64, offset.z.0 / 64)
    }

    /// The sine, in 16,384ths.
    #[inline]
    fn sine(self) -> i32 {
        let step = usize::from(self.0.wrapping_add(32) >> 6);
        let within = step % STEPS_IN_QUARTER;
        let rising = step & STEPS_IN_QUARTER == 0;
        let entry = QUARTER_WAVE[if rising { within } else { STEPS_IN_QUARTER - within }];
        let size = (i32::from(entry) + 2) >> (16 - SINE_BITS);
        if step < 2 * STEPS_IN_QUARTER { size } else { -size }
    }

    /// `(cos a · length, sin a · length)`, for a length in whole units.
    #[inline(never)]
    pub fn offset(self, length: i32) -> Point {
        const SCALE: i32 = 1 << (SINE_BITS - Fixed::FRACTION_BITS);
        Point {
            x: Fixed((self + Self::QUARTER).sine() * length / SCALE),
            z: Fixed(self.sine() * length / SCALE),
        }
    }

    /// The shorter turn from here to `other`, in 65,536ths; clockwise is positive.
    pub const fn turn_to(self, other: Self) -> i32 {
        other.0.wrapping_sub(self.0) as i16 as i32
    }

    /// Whether `other` is no more than `tolerance` to either side.
    pub const fn is_within(self, tolerance: Self, other: Self) -> bool {
        self.turn_to(other).abs() <= tolerance.0 as i32
    }

    pub const fn turned(self, turn: i32) -> Self {
        Self(self.0.wrapping_add(turn as u16))
    }

    /// Turned toward `target` by at most `limit`.
    pub fn toward(self, target: Self, limit: Self) -> Self {
        let limit = i32::from(limit.0);
        self.turned(self.turn_to(target).clamp(-limit, limit))
    }

    /// The nearest of the eight compass directions.
    pub const fn nearest_eighth(self) -> Self {
        Self(self.0.wrapping_add(Self::EIGHTH.0 / 2) & !(Self::EIGHTH.0 - 1))
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_angle_and_a_length_give_cosine_and_sine() {
        assert_eq!(Angle::EAST.offset(700), Point::from_units(700, 0));
        assert_eq!(Angle::NORTH.offset(700), Point::from_units(0, -700));
        for turn in (0..=u16::MAX).step_by(37) {
            let radians = f64::from(turn) * core::f64::consts::TAU / 65536.0;
            let offset = Angle(turn).offset(1000);
            assert!((f64::from(offset.x.0) / 256.0 - radians.cos() * 1000.0).abs() < 3.2);
            assert!((f64::from(offset.z.0) / 256.0 - radians.sin() * 1000.0).abs() < 3.2);
        }
    }

    #[test]
    fn an_offset_gives_its_angle_back_at_any_length() {
        for length in [100, 27_000] {
            for turn in (0..=u16::MAX).step_by(64) {
                let found = Angle::along(Angle(turn).offset(length));
                assert!(found.is_within(Angle(48), Angle(turn)), "{turn} gave {found:?}");
            }
        }
    }

    #[test]
    fn turns_take_the_short_way_round() {
        assert_eq!(Angle(65_000).toward(Angle(1000), Angle(600)), Angle(64));
        assert_eq!(Angle::from_degrees(-20).nearest_eighth(), Angle::EAST);
        assert_eq!(Angle::from_degrees(23).nearest_eighth(), Angle::EIGHTH);
    }
}
