//! Lengths, places and times. A tick uses only these integers, so every machine agrees on it.
//!
//! Y is up, X east and Z south. A bare `i32` length is in whole world units.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::Serialize;

/// Ticks in a second, on every console.
pub const TICKS_PER_SECOND: u32 = 60;

/// A length in 256ths of a world unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fixed(pub i32);

impl Fixed {
    pub const FRACTION_BITS: u32 = 8;
    pub const ZERO: Self = Self(0);

    pub const fn from_units(units: i32) -> Self {
        Self(units << Self::FRACTION_BITS)
    }

    /// Whole world units, rounded down.
    pub const fn units(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

/// A place on the ground, or the offset between two, or a step of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Point {
    pub x: Fixed,
    pub z: Fixed,
}

impl Point {
    pub const ZERO: Self = Self::from_units(0, 0);

    pub const fn from_units(x: i32, z: i32) -> Self {
        Self { x: Fixed::from_units(x), z: Fixed::from_units(z) }
    }

    /// `(x, z)` in whole world units.
    pub const fn units(self) -> (i32, i32) {
        (self.x.units(), self.z.units())
    }

    /// The square of the length in whole units. The largest maze's diagonal fits.
    pub const fn length_squared(self) -> i32 {
        let (x, z) = self.units();
        x * x + z * z
    }

    /// The length in whole units.
    pub const fn length(self) -> i32 {
        (self.length_squared() as u32).isqrt() as i32
    }

    /// The point `height` units above this one.
    pub const fn at_height(self, height: i32) -> Point3 {
        Point3 { x: self.x.units(), y: height, z: self.z.units() }
    }
}

/// A place or an offset in space, in whole world units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point3 {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Point3 {
    /// The place on the ground below.
    pub const fn ground(self) -> Point {
        Point::from_units(self.x, self.z)
    }

    pub const fn length(self) -> i32 {
        ((self.x * self.x + self.y * self.y + self.z * self.z) as u32).isqrt() as i32
    }
}

impl Sub for Point3 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

/// A rectangle of ground in whole units, with its west and north edges and without the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub west: i32,
    pub north: i32,
    pub east: i32,
    pub south: i32,
}

impl Rect {
    /// The square that reaches `reach` units each way from `centre`.
    pub const fn around(centre: Point, reach: i32) -> Self {
        let (x, z) = centre.units();
        Self { west: x, north: z, east: x + 1, south: z + 1 }.grown(reach)
    }

    pub const fn grown(self, margin: i32) -> Self {
        Self {
            west: self.west - margin,
            north: self.north - margin,
            east: self.east + margin,
            south: self.south + margin,
        }
    }

    /// Whether the line between two points lies wholly beyond one of its sides.
    pub fn is_clear_of(self, from: Point, to: Point) -> bool {
        let ((x, z), (other_x, other_z)) = (from.units(), to.units());
        x.max(other_x) < self.west
            || x.min(other_x) >= self.east
            || z.max(other_z) < self.north
            || z.min(other_z) >= self.south
    }

    pub const fn contains(self, point: Point) -> bool {
        let (x, z) = point.units();
        self.west <= x && x < self.east && self.north <= z && z < self.south
    }
}

/// Gives a type the arithmetic of a vector, field by field.
macro_rules! linear {
    ($name:ident: $($field:tt),+) => {
        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(mut self, other: Self) -> Self {
                self += other;
                self
            }
        }
        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(mut self, other: Self) -> Self {
                self -= other;
                self
            }
        }
        impl AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)+
            }
        }
        impl SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                $(self.$field -= other.$field;)+
            }
        }
        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::default() - self
            }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }
        impl Div<i32> for $name {
            type Output = Self;
            #[inline]
            fn div(self, divisor: i32) -> Self {
                Self { $($field: self.$field / divisor),+ }
            }
        }
    };
}

linear!(Fixed: 0);
linear!(Point: x, z);
