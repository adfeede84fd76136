//! Transform, light, fog and projection.

use super::inputs::{DrawState, MeshBytes, SurfacePoint};
use crate::Color;
use crate::geometry::layout::*;
use crate::geometry::matrix::{Matrix, Vector};
use crate::geometry::number::round;
use crate::geometry::state::LaneRow;
use core::array::from_fn;

/// What varies linearly along an edge before the division by W.
#[derive(Clone, Copy)]
pub struct Unprojected {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    /// From 0 to 255.
    pub shade: [f32; 4],
    /// In 32nds of a texel.
    pub texel: [f32; 2],
}

/// A vertex on the screen.
#[derive(Clone, Copy)]
pub struct Corner {
    pub unprojected: Unprojected,
    /// In quarter pixels, which is all that the RDP takes for Y.
    pub x: i32,
    pub y: i32,
    pub depth: i32,
    pub needs_clipping: bool,
}

impl Unprojected {
    /// A vertex behind the near plane is placed as if it lay on it. Wherever that puts it outside
    /// the viewport, it truly is outside the frustum on that side.
    pub fn project(self, state: &DrawState) -> Corner {
        let lens = |lane: usize| f32::from(state.view.row(VIEW_LENS)[lane]);
        let inverse = 1.0 / self.w.max(lens(LENS_NEAR));
        let (x, y) = (self.x * inverse, self.y * inverse);
        Corner {
            unprojected: self,
            x: round(lens(LENS_CENTRE_X) + x * 0.5 * lens(LENS_WIDTH)),
            y: round(lens(LENS_CENTRE_Y) + y * 0.5 * lens(LENS_HEIGHT)),
            // Rounded down, as the microcode does: it decides what lies beyond the far plane.
            depth: round(DEPTH_FARTHEST as f32 - 0.5 + lens(LENS_DEPTH) * 16384.0 * inverse),
            needs_clipping: self.w < lens(LENS_NEAR) || x.abs() > 1.0 || y.abs() > 1.0,
        }
    }
}

/// One lane of the frame, as a function of a point in the model.
#[derive(Clone, Copy)]
struct LinearFunction {
    slope: Vector,
    offset: f32,
}

/// The state as one placed model sees it.
pub struct Placement {
    functions: [LinearFunction; FRAME_LIGHT + 1],
    light_direction: Vector,
    ambient: [f32; 4],
    directional: [f32; 4],
}

impl Placement {
    pub fn new(state: &DrawState, placement: &LaneRow, tilt: &LaneRow, tint: Color) -> Self {
        const AXIS_UNIT: f32 = 1.0 / (1 << AXIS_BITS) as f32;
        let axis = |parts: [i16; 3]| Vector::from(parts) * AXIS_UNIT;
        let model = Matrix {
            x: axis([placement[PLACEMENT_XX], tilt[TILT_XY], placement[PLACEMENT_XZ]]),
            y: axis([tilt[TILT_YX], placement[PLACEMENT_YY], tilt[TILT_YZ]]),
            z: axis([placement[PLACEMENT_ZX], tilt[TILT_ZY], placement[PLACEMENT_ZZ]]),
            origin: Vector::from([placement[0], placement[1], placement[2]])
                + axis([tilt[0], tilt[1], tilt[2]]),
        };
        let functions = from_fn(|lane| {
            let entry = |row: usize| {
                let part = |row: usize| state.view.row(VIEW_FRAME + row * ROW)[lane];
                (i32::from(part(row)) << 16 | i32::from(part(row + 4) as u16)) as f32 / 65536.0
            };
            let world = Vector::new(entry(0), entry(1), entry(2)) * (1.0 / 65536.0 / AXIS_UNIT);
            LinearFunction {
                slope: Vector::new(world.dot(model.x), world.dot(model.y), world.dot(model.z)),
                offset: world.dot(model.origin) + entry(3),
            }
        });
        let tint = tint.to_bits().to_be_bytes();
        let tinted = |first: usize| {
            let light = &state.light[first..];
            from_fn(|channel| f32::from(light[channel]) * f32::from(tint[channel]) / WHITE)
        };
        let light_direction = functions[FRAME_LIGHT].slope.normalized();
        Self { functions, light_direction, ambient: tinted(0), directional: tinted(4) }
    }

    /// The vertex in `lane` of the block at `block`, once it has been moved to `point`.
    pub fn corner(
        &self,
        state: &DrawState,
        source: MeshBytes,
        block: usize,
        lane: usize,
        point: SurfacePoint,
    ) -> Corner {
        let field = |row: usize| source.lane(block + row, lane);
        let position = Vector::from(point.position);
        let measure =
            |lane: usize| self.functions[lane].slope.dot(position) + self.functions[lane].offset;

        let facing = point.normal.dot(self.light_direction).clamp(0.0, 1.0);
        let channels = [BLOCK_RED, BLOCK_GREEN, BLOCK_BLUE, BLOCK_ALPHA];
        let mut shade: [f32; 4] = from_fn(|channel| {
            let light = (self.ambient[channel] + self.directional[channel] * facing).min(1.0);
            f32::from(source.byte(block + channels[channel] + lane)) * light
        });
        if state.fog {
            let distance = measure(FRAME_FOG_A).abs().max(measure(FRAME_FOG_B).abs());
            let clear = f32::from(state.view.row(VIEW_LIMITS)[LIMIT_FOG]) - distance;
            shade[3] *= (clear / 256.0).clamp(0.0, 1.0);
        }

        let [x, y, w] = [FRAME_X, FRAME_Y, FRAME_W].map(measure);
        let texel = [BLOCK_S, BLOCK_T].map(|row| f32::from(field(row)));
        Unprojected { x, y, w, shade, texel }.project(state)
    }
}

/// White light on a white tint.
const WHITE: f32 = 255.0 * 255.0;
