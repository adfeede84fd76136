//! Moves a skin's vertex by its mix of joints. Posed positions are whole numbers, so this rounds
//! just where the microcode does.

use super::inputs::{MeshBytes, SurfacePoint};
use crate::geometry::layout::*;
use crate::geometry::matrix::Vector;

/// The vertex in `lane` of the block in `record`.
pub fn moved(source: MeshBytes, record: usize, lane: usize, joints: &[u64]) -> SurfacePoint {
    let rounded = |product: i64| (product + (1 << 14)) >> 15;
    let shares = record + RECORD_SHARES;
    let count = usize::from(source.byte(record + RECORD_SHARE_BYTES)) / LANES;
    let mut mixed = [[0; 4]; 3];
    for index in 0..count {
        let share = i64::from(source.byte(shares + index * LANES + lane)) << 7;
        let joint = &joints[usize::from(source.byte(shares + count * LANES + index))..];
        for (row, word) in mixed.iter_mut().zip(joint) {
            for (part, sum) in row.iter_mut().enumerate() {
                *sum += rounded(share * i64::from((word >> (48 - 16 * part)) as i16));
            }
        }
    }

    let SurfacePoint { position, normal } = SurfacePoint::read(source, record + RECORD_BLOCK, lane);
    let [x, y, z] = position.map(i64::from);
    let position = mixed.map(|[from_x, from_y, from_z, origin]| {
        let along = rounded(x * from_x + y * from_y + z * from_z) + origin;
        along.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    });
    let turned = mixed.map(|[x, y, z, _]| Vector::from([x as i16, y as i16, z as i16]).dot(normal));
    SurfacePoint { position, normal: Vector::from(turned) * (1.0 / (1 << AXIS_BITS) as f32) }
}
