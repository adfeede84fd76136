//! Vectors and affine transforms, in floats.

use super::number::{at_least, cosine, sine, square_root};
use core::ops::{Add, Mul, Neg, Sub};

/// A point or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// Rightwards.
    pub x: f32,
    /// Upwards.
    pub y: f32,
    /// Towards the viewer.
    pub z: f32,
}

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    /// One unit along X.
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    /// One unit along Y: up.
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    /// One unit along Z.
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    /// A vector from its parts.
    #[inline]
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product.
    #[inline]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Its length.
    pub fn length(self) -> f32 {
        square_root(self.dot(self))
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn normalized(self) -> Self {
        // A floor, not a branch: the compiler may divide before it tests.
        self * (1.0 / at_least(self.length(), 1e-15))
    }
}

impl From<[i16; 3]> for Vector {
    #[inline]
    fn from([x, y, z]: [i16; 3]) -> Self {
        Self::new(x.into(), y.into(), z.into())
    }
}

impl From<[f32; 3]> for Vector {
    #[inline]
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Vector> for [f32; 3] {
    #[inline]
    fn from(vector: Vector) -> Self {
        [vector.x, vector.y, vector.z]
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Neg for Vector {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// An affine transform: where it takes each axis and the origin. In `a * b`, `b` applies first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix {
    /// What becomes of the X axis.
    pub x: Vector,
    /// What becomes of the Y axis.
    pub y: Vector,
    /// What becomes of the Z axis.
    pub z: Vector,
    /// What becomes of the origin.
    pub origin: Vector,
}

impl Matrix {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::translation(Vector::ZERO);

    /// Moves by `offset`.
    #[inline]
    pub const fn translation(offset: Vector) -> Self {
        Self { x: Vector::X, y: Vector::Y, z: Vector::Z, origin: offset }
    }

    /// Stretches along each axis.
    #[inline]
    pub const fn scale(x: f32, y: f32, z: f32) -> Self {
        Self {
            x: Vector::new(x, 0.0, 0.0),
            y: Vector::new(0.0, y, 0.0),
            z: Vector::new(0.0, 0.0, z),
            origin: Vector::ZERO,
        }
    }

    /// Turns about Y, taking X towards Z: a model that faces +X comes to face `angle`.
    pub fn yaw(angle: u16) -> Self {
        let (sin, cos) = (sine(angle), cosine(angle));
        Self { x: Vector::new(cos, 0.0, sin), z: Vector::new(-sin, 0.0, cos), ..Self::IDENTITY }
    }

    /// Turns about Z, taking X towards Y: a model that faces +X looks up.
    pub fn pitch(angle: u16) -> Self {
        let (sin, cos) = (sine(angle), cosine(angle));
        Self { x: Vector::new(cos, sin, 0.0), y: Vector::new(-sin, cos, 0.0), ..Self::IDENTITY }
    }

    /// Turns about X, taking Y towards Z: a model that faces +X leans to its right.
    pub fn roll(angle: u16) -> Self {
        let (sin, cos) = (sine(angle), cosine(angle));
        Self { y: Vector::new(0.0, cos, sin), z: Vector::new(0.0, -sin, cos), ..Self::IDENTITY }
    }

    /// Reflects in the plane through `point` with the unit normal `normal`.
    pub fn reflection(point: Vector, normal: Vector) -> Self {
        let twice = normal * 2.0;
        Self {
            x: Vector::X - twice * normal.x,
            y: Vector::Y - twice * normal.y,
            z: Vector::Z - twice * normal.z,
            origin: twice * point.dot(normal),
        }
    }

    /// Takes the world to the space of a camera at `eye`, in which `target` lies along -Z.
    pub fn look_at(eye: Vector, target: Vector, up: Vector) -> Self {
        let back = (eye - target).normalized();
        let right = up.cross(back).normalized();
        let up = back.cross(right);
        Self {
            x: Vector::new(right.x, up.x, back.x),
            y: Vector::new(right.y, up.y, back.y),
            z: Vector::new(right.z, up.z, back.z),
            origin: -Vector::new(right.dot(eye), up.dot(eye), back.dot(eye)),
        }
    }

    /// The same turn and stretch, with the origin taken to `origin`.
    #[inline]
    pub const fn at(self, origin: Vector) -> Self {
        Self { origin, ..self }
    }

    /// Transforms a direction.
    #[inline]
    pub fn direction(&self, direction: Vector) -> Vector {
        self.x * direction.x + self.y * direction.y + self.z * direction.z
    }

    /// Transforms a point.
    #[inline]
    pub fn point(&self, point: Vector) -> Vector {
        self.direction(point) + self.origin
    }

    /// Whether it turns right hands into left ones.
    pub fn is_mirrored(&self) -> bool {
        self.x.cross(self.y).dot(self.z) < 0.0
    }
}

impl Mul for Matrix {
    type Output = Self;
    fn mul(self, first: Self) -> Self {
        Self {
            x: self.direction(first.x),
            y: self.direction(first.y),
            z: self.direction(first.z),
            origin: self.point(first.origin),
        }
    }
}
