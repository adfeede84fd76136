//! Lengths as the eye judges them, which costs no square root.

use crate::game::Point;

/// The length of `(x, z)`, to a sixteenth.
pub fn rough_length(x: i32, z: i32) -> i32 {
    let (long, short) = (x.abs().max(z.abs()), x.abs().min(z.abs()));
    long + short * 11 / 32
}

#[inline(never)]
pub fn distance(from: Point, to: Point) -> i32 {
    let (x, z) = (to - from).units();
    rough_length(x, z)
}

/// How far `offset` lies along `way` and to its right, both times the length of `way`.
pub fn along_and_across(offset: Point, way: Point) -> (i32, i32) {
    let ((x, z), (way_x, way_z)) = (offset.units(), way.units());
    (x * way_x + z * way_z, z * way_x - x * way_z)
}
