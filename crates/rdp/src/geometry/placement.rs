//! Where a mesh is drawn, and the rows that say so.

use super::layout::*;
use super::matrix::Matrix;
use super::number::{SINE_FRACTION_BITS, fixed_cosine, fixed_sine, to_wrapping_fixed};
use super::state::in_lane;
use crate::Color;

/// A cheap way to place a mesh. Instances at full size and whole quarter turns are placed
/// exactly, so those that share an edge show no crack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    /// Where the mesh's origin goes.
    pub position: [i16; 3],
    /// The way that its X axis points.
    pub yaw: u16,
    /// Its size, below 8 × [`Instance::FULL_SIZE`].
    pub scale: u16,
    /// Multiplies its colours and alpha.
    pub tint: Color,
}

impl Instance {
    /// The scale that leaves a mesh as it is.
    pub const FULL_SIZE: u16 = 1 << AXIS_BITS;

    /// An instance at full size, unturned and untinted.
    pub const fn at(position: [i16; 3]) -> Self {
        Self { position, yaw: 0, scale: Self::FULL_SIZE, tint: Color::WHITE }
    }
}

/// An instance's yaw and scale, worked out once for many draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance([u64; 2]);

impl Stance {
    /// Unturned, at full size.
    pub const PLAIN: Self = Self::new(0, Instance::FULL_SIZE);

    /// See [`Instance`].
    pub const fn new(yaw: u16, scale: u16) -> Self {
        let scale = if scale > i16::MAX as u16 { i16::MAX as i32 } else { scale as i32 };
        let cos = (fixed_cosine(yaw) * scale) >> SINE_FRACTION_BITS;
        let sin = (fixed_sine(yaw) * scale) >> SINE_FRACTION_BITS;
        Self([
            in_lane(PLACEMENT_XX, cos),
            in_lane(PLACEMENT_XZ, sin)
                | in_lane(PLACEMENT_YY, scale)
                | in_lane(PLACEMENT_ZX, -sin)
                | in_lane(PLACEMENT_ZZ, cos),
        ])
    }

    /// With the mesh's X axis `length` / [`Instance::FULL_SIZE`] times as long, and less than 8 times in all.
    pub const fn stretched(self, length: u16) -> Self {
        const fn longer(word: u64, lane: usize, length: u16) -> u64 {
            let value = (word >> (48 - lane % 4 * 16)) as i16 as i32;
            word & !in_lane(lane, -1) | in_lane(lane, (value * length as i32) >> AXIS_BITS)
        }
        Self([longer(self.0[0], PLACEMENT_XX, length), longer(self.0[1], PLACEMENT_XZ, length)])
    }

    /// The placement row.
    #[inline(always)]
    pub(super) fn at(self, [x, y, z]: [i16; 3]) -> [u64; 2] {
        [in_lane(0, x.into()) | in_lane(1, y.into()) | in_lane(2, z.into()) | self.0[0], self.0[1]]
    }
}

/// The placement row and the tilt row.
#[inline(always)]
pub(super) fn matrix_rows(matrix: &Matrix) -> [u64; 4] {
    /// As many as leave room for 16 whole bits.
    const ORIGIN_BITS: u32 = 7;
    let Matrix { x, y, z, origin } = matrix;
    let fixed = to_wrapping_fixed::<ORIGIN_BITS>;
    let origin = [fixed(origin.x), fixed(origin.y), fixed(origin.z)];
    let whole = |axis: usize| in_lane(axis, origin[axis] >> ORIGIN_BITS);
    let fraction = |axis: usize| {
        in_lane(axis, (origin[axis] & ((1 << ORIGIN_BITS) - 1)) << (AXIS_BITS as u32 - ORIGIN_BITS))
    };
    let part = |lane, value| in_lane(lane, to_wrapping_fixed::<{ AXIS_BITS as u32 }>(value));
    [
        whole(0) | whole(1) | whole(2) | part(PLACEMENT_XX, x.x),
        part(PLACEMENT_XZ, x.z)
            | part(PLACEMENT_YY, y.y)
            | part(PLACEMENT_ZX, z.x)
            | part(PLACEMENT_ZZ, z.z),
        fraction(0) | fraction(1) | fraction(2) | part(TILT_XY, x.y),
        part(TILT_YX, y.x) | part(TILT_YZ, y.z) | part(TILT_ZY, z.y),
    ]
}
