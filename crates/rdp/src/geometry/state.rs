//! What is set between draws, and the rows that carry it to the RSP.

use super::layout::*;
use super::matrix::Vector;
use super::number::{at_least, round, to_fixed};
use super::view::View;
use crate::Color;
use crate::command::opcode;

/// Which side of triangles is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cull {
    /// The back.
    #[default]
    Back,
    /// The front: also right for a model whose own matrix is mirrored.
    Front,
    /// Neither.
    None,
}

/// What triangles carry beside shade. Less makes shorter commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// Perspective-correct coordinates in tile 0.
    pub texture: bool,
    /// Depth.
    pub depth: bool,
}

/// Ambient light and one directional light. A vertex's shade is its colour times
/// `tint × (ambient + color × max(0, normal · direction))`, the latter stopping at white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// What every face gets.
    pub ambient: Color,
    /// What a face turned to the light gets as well.
    pub color: Color,
    /// Towards the light, in the world; of any length.
    pub direction: Vector,
}

/// The points where `normal · point + offset` is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plane {
    /// At most 1 long.
    pub normal: Vector,
    /// The origin's distance in front of the plane.
    pub offset: f32,
}

impl Plane {
    /// The plane through `point`.
    pub fn through(point: Vector, normal: Vector) -> Self {
        Self { normal, offset: -normal.dot(point) }
    }
}

/// Fog scales shade alpha down to 0 as the larger of a vertex's distances from two planes goes
/// from `start` to `end`. The fade is at least 256 units long.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// The planes, in the world.
    pub planes: [Plane; 2],
    /// Where it begins.
    pub start: f32,
    /// Where it is complete.
    pub end: f32,
}

impl Fog {
    /// Fog by distance ahead of the camera.
    pub fn by_depth(view: &View, start: f32, end: f32) -> Self {
        let camera = &view.camera;
        let normal = Vector::new(camera.x.z, camera.y.z, camera.z.z);
        Self { planes: [Plane { normal, offset: camera.origin.z }, Plane::default()], start, end }
    }

    /// Fog that leaves a square of ground clear round `centre`.
    pub fn around(centre: Vector, start: f32, end: f32) -> Self {
        Self { planes: [Vector::X, Vector::Z].map(|axis| Plane::through(centre, axis)), start, end }
    }
}

pub(super) type LaneRow = [i16; LANES];

/// A view with its light's direction and its fog, as the RSP holds them.
#[derive(Clone, Default)]
pub(super) struct ViewRows {
    pub rows: [LaneRow; VIEW_BYTES / ROW],
}

impl ViewRows {
    /// The rows in the first of `words`.
    pub fn unpack(words: &[u64]) -> Self {
        Self { rows: core::array::from_fn(|row| unpack(&words[2 * row..])) }
    }

    pub fn row(&self, offset: usize) -> &LaneRow {
        &self.rows[offset / ROW]
    }

    fn row_mut(&mut self, offset: usize) -> &mut LaneRow {
        &mut self.rows[offset / ROW]
    }

    pub fn set_view(&mut self, view: &View) {
        let (camera, area) = (&view.camera, view.viewport.area);
        let guard_band = i16::from(view.viewport.guard_band.clamp(1, 2));
        let (width, height) = (area.width().max(1) * guard_band, area.height().max(1) * guard_band);
        let focal_length = view.focal_length();
        let [x, y, z, origin] = [camera.x, camera.y, camera.z, camera.origin];
        for (lane, normal, offset, scale) in [
            (FRAME_X, [x.x, y.x, z.x], origin.x, focal_length / f32::from(width)),
            (FRAME_Y, [x.y, y.y, z.y], origin.y, focal_length / f32::from(height)),
            (FRAME_W, [x.z, y.z, z.z], origin.z, -0.5),
        ] {
            self.set_frame_lane(lane, &Plane { normal: normal.into(), offset }, scale);
        }

        let near = i32::from(view.near / 2).clamp(2, 0x3FFF);
        let far = i32::from(view.far / 2).max(near);
        let depth = (near * DEPTH_RANGE as i32) >> 14;
        let lens = self.row_mut(VIEW_LENS);
        lens[LENS_WIDTH] = width * 4;
        lens[LENS_HEIGHT] = -height * 4;
        lens[LENS_CENTRE_X] = (area.left + area.right) * 2;
        lens[LENS_CENTRE_Y] = (area.top + area.bottom) * 2;
        lens[LENS_NEAR] = near as i16;
        lens[LENS_DEPTH] = -depth as i16;
        lens[LENS_INVERSE_NEAR] = (0xFFFF / near) as i16;
        lens[LENS_FAR] = far as i16;
        let limits = self.row_mut(VIEW_LIMITS);
        limits[LIMIT_LEFT] = area.left * 4;
        limits[LIMIT_RIGHT] = area.right * 4;
        limits[LIMIT_TOP] = area.top * 4;
        limits[LIMIT_BOTTOM] = area.bottom * 4;
        limits[LIMIT_DEPTH] = (DEPTH_FARTHEST as i32 - (depth << 14) / far) as i16;
        limits[LIMIT_GUARD_BAND] = guard_band;
    }

    pub fn set_light_direction(&mut self, direction: Vector) {
        /// As long as it can be without overflow at the largest scale.
        const LENGTH: f32 = 1024.0;
        let plane = Plane { normal: direction.normalized(), offset: 0.0 };
        self.set_frame_lane(FRAME_LIGHT, &plane, LENGTH);
    }

    pub fn set_fog(&mut self, fog: &Fog) {
        let scale = 256.0 / at_least(fog.end - fog.start, 256.0);
        self.set_frame_lane(FRAME_FOG_A, &fog.planes[0], scale);
        self.set_frame_lane(FRAME_FOG_B, &fog.planes[1], scale);
        let end = round(fog.end * scale).clamp(0, i16::MAX.into()) as i16;
        let limits = self.row_mut(VIEW_LIMITS);
        (limits[LIMIT_CLEAR], limits[LIMIT_FOG]) = (end - 256, end);
    }

    /// The axes are rounded before they are scaled up. The bits that this leaves zero make the
    /// RSP's products exact, so that instances which share a corner put it on the same spot.
    #[inline(never)]
    fn set_frame_lane(&mut self, lane: usize, plane: &Plane, scale: f32) {
        let Plane { normal, offset } = *plane;
        for (row, value) in [normal.x, normal.y, normal.z, offset].into_iter().enumerate() {
            let shift = if row < 3 { 16 - AXIS_BITS } else { 0 };
            let fixed = to_fixed(value * scale, 16) << shift;
            self.rows[VIEW_FRAME / ROW + row][lane] = (fixed >> 16) as i16;
            self.rows[VIEW_FRAME / ROW + row + 4][lane] = fixed as i16;
        }
    }
}

/// The mode command for triangles with these attributes, before culling is added.
pub(super) const fn mode_command(Attributes { texture, depth }: Attributes) -> u64 {
    const SHADE: usize = 4;
    let (texture, depth) = (texture as usize, depth as usize);
    let bytes = EDGE_BYTES + SHADE_BYTES + texture * TEXTURE_BYTES + depth * DEPTH_BYTES;
    let kind = texture << 1 | depth;
    in_lane(MODE_TRIANGLE_BYTES, (COMMAND_MODE << 8 | bytes) as i32)
        | in_lane(MODE_WRITER, (WRITERS + kind * WRITER_BYTES) as i32)
        | in_lane(MODE_OPCODE, ((opcode::TRIANGLE as usize | SHADE | kind) << 8) as i32)
}

/// The low 16 bits of `value` where `lane` has them in its word.
#[inline(always)]
pub(super) const fn in_lane(lane: usize, value: i32) -> u64 {
    (value as u16 as u64) << (48 - lane % 4 * 16)
}

/// A row as two words of a list.
#[inline(always)]
pub(super) const fn pack(row: &LaneRow) -> [u64; 2] {
    #[inline(always)]
    const fn word(a: i16, b: i16, c: i16, d: i16) -> u64 {
        in_lane(0, a as i32) | in_lane(1, b as i32) | in_lane(2, c as i32) | in_lane(3, d as i32)
    }
    [word(row[0], row[1], row[2], row[3]), word(row[4], row[5], row[6], row[7])]
}

/// The row in the first two of `words`.
pub(super) fn unpack(words: &[u64]) -> LaneRow {
    core::array::from_fn(|lane| (words[lane / 4] >> (48 - lane % 4 * 16)) as i16)
}
