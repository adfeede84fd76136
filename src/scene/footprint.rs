//! View culling: the ground that a camera's picture covers.

use core::ops::Add;

use rdp::geometry::{View, cosine, round, sine};

use crate::game::{Angle, Point3, Rect};

/// The eye and the yaw are rounded apart, and the yaw moves in steps.
const MARGIN: i32 = 48;
const BOTTOM_MARGIN: i32 = 60;

/// A trapezium, measured ahead of the eye and to its sides.
#[derive(Clone, Copy)]
pub struct Footprint {
    eye: (i32, i32),
    /// The way that the camera looks, in 1,024ths.
    forwards: (i32, i32),
    nearest: i32,
    farthest: i32,
    /// Half its width below the eye, and what 1,024 units ahead add to that.
    half_width: i32,
    spread: i32,
}

/// A place or a step on the ground, in 1,024ths: how far ahead, and how far out to each side of lines that spread as
/// the picture does. A walk over the grids adds these, and multiplies nothing.
#[derive(Clone, Copy)]
pub struct Bearing([i32; 3]);

impl Bearing {
    pub const NONE: Self = Self([0; 3]);
}

impl Add for Bearing {
    type Output = Self;

    #[inline(always)]
    fn add(self, Self([ahead, left, right]): Self) -> Self {
        Self([self.0[0] + ahead, self.0[1] + left, self.0[2] + right])
    }
}

/// The bearings at which a thing of some size may be in the picture.
#[derive(Clone, Copy)]
pub struct Limits {
    nearest: i32,
    depth: u32,
    aside: i32,
}

impl Limits {
    #[inline(always)]
    pub const fn hold(&self, Bearing([ahead, left, right]): Bearing) -> bool {
        ((ahead - self.nearest) as u32) < self.depth && left < self.aside && right < self.aside
    }
}

impl Footprint {
    /// The camera looks steeply enough down that even the picture's top meets the floor.
    pub fn new(lens: &View, eye: Point3, yaw: Angle) -> Self {
        let (area, half) = (lens.viewport.area, lens.field_of_view / 2);
        let upwards = sine(half) / cosine(half);
        let across = upwards * f32::from(area.width()) / f32::from(area.height());
        let (level, down) = (lens.camera.y.y, lens.camera.y.z);
        // How far ahead an edge of the picture meets the floor, and half its width there.
        let edge = |up: f32| {
            let depth = eye.y as f32 / (down - up * level);
            (round(depth * (level + up * down)), round(depth * across))
        };
        let ((nearest, narrow), (farthest, wide)) = (edge(-upwards), edge(upwards));
        let spread = ((wide - narrow) << 10) / (farthest - nearest);
        let (half_width, forwards) =
            (narrow - ((nearest * spread) >> 10), yaw.offset(1024).units());
        Self { eye: (eye.x, eye.z), forwards, nearest, farthest, half_width, spread }
    }

    /// Whether a thing that stands within `radius` of a place may be in the picture. Height only moves
    /// a thing away from below the eye, so what is outside the ground in the picture stays outside;
    /// the margin allows for the little that comes in at the bottom.
    #[inline(always)]
    pub fn holds(&self, x: i32, z: i32, radius: i32) -> bool {
        let Footprint { eye, forwards, nearest, farthest, half_width, spread } = *self;
        let (east, south) = (x - eye.0, z - eye.1);
        let ahead = (east * forwards.0 + south * forwards.1) >> 10;
        ahead > nearest - radius - BOTTOM_MARGIN
            && ahead < farthest + radius
            && (south * forwards.0 - east * forwards.1).abs()
                < ((half_width + radius) << 10) + ahead * spread
    }

    /// For [`Limits::hold`], which is [`Self::holds`] with that radius.
    #[inline(always)]
    pub const fn limits(&self, radius: i32) -> Limits {
        let (nearest, farthest) = (self.nearest - radius - BOTTOM_MARGIN, self.farthest + radius);
        let (depth, aside) =
            (((farthest - nearest) << 10) as u32, (self.half_width + radius) << 10);
        Limits { nearest: nearest << 10, depth, aside }
    }

    #[inline(always)]
    pub const fn bearing_of(&self, x: i32, z: i32) -> Bearing {
        self.step(x - self.eye.0, z - self.eye.1)
    }

    #[inline(always)]
    pub const fn step(&self, east: i32, south: i32) -> Bearing {
        let ahead = east * self.forwards.0 + south * self.forwards.1;
        let aside = south * self.forwards.0 - east * self.forwards.1;
        let spread = ((ahead + 512) >> 10) * self.spread;
        Bearing([ahead, -aside - spread, aside - spread])
    }

    /// A point on the lowest row of the picture that shows any ground outside `area`.
    pub fn first_beyond(&self, area: Rect) -> Point3 {
        let (area, (east, south)) = (area.grown(-MARGIN), self.forwards);
        let mut first = self.farthest;
        for (eye, forwards, sideways, least, most) in [
            (self.eye.0, east, south, area.west, area.east),
            (self.eye.1, south, east, area.north, area.south),
        ] {
            for sideways in [sideways, -sideways] {
                // This side of the picture, along this axis: where it is below the eye, and its slope.
                let start = eye + ((sideways * self.half_width) >> 10);
                let slope = forwards + ((sideways * self.spread) >> 10);
                if !(least..most).contains(&(start + ((slope * self.nearest) >> 10))) {
                    first = self.nearest;
                } else if slope != 0 {
                    first =
                        first.min(((if slope > 0 { most } else { least } - start) << 10) / slope);
                }
            }
        }
        Point3 {
            x: self.eye.0 + ((east * first) >> 10),
            y: 0,
            z: self.eye.1 + ((south * first) >> 10),
        }
    }

    pub fn bounds(&self) -> Rect {
        let span = |eye: i32, forwards: i32, sideways: i32| {
            let ends = |ahead: i32| {
                let (middle, half) = (
                    ahead * forwards,
                    (self.half_width + ((ahead * self.spread) >> 10)) * sideways.abs(),
                );
                (eye + ((middle - half) >> 10), eye + ((middle + half) >> 10))
            };
            let (near, far) = (ends(self.nearest), ends(self.farthest));
            (near.0.min(far.0), near.1.max(far.1))
        };
        let (west, east) = span(self.eye.0, self.forwards.0, self.forwards.1);
        let (north, south) = span(self.eye.1, self.forwards.1, self.forwards.0);
        Rect { west, north, east, south }.grown(MARGIN)
    }
}

#[cfg(test)]
mod tests {
    use rdp::geometry::{Matrix, Vector, Viewport};

    use super::*;
    use crate::game::Point;
    use crate::game::random::Random;
    use crate::scene::view::{layout, vector};

    #[test]
    fn limits_hold_what_the_footprint_holds_to_within_rounding() {
        const ROUNDING: i32 = 3;
        let (mut random, mut held) = (Random::new(7), 0);
        for views in [1, 2, 4].into_iter().cycle().take(300) {
            let mut within = |half: i32| random.below(2 * half as u32) as i32 - half;
            let yaw = Angle(within(0x8000) as u16);
            let eye = (Point::ZERO - yaw.offset(1000)).at_height(1470 + within(300));
            let lens = View {
                camera: Matrix::look_at(vector(eye), Vector::new(0.0, 0.0, 0.0), Vector::Y),
                viewport: Viewport::new(layout(views)[0]),
                field_of_view: Angle::from_degrees(50).0,
                near: 240,
                far: 16_000,
            };
            let footprint = Footprint::new(&lens, eye, yaw);
            for _ in 0..200 {
                let (x, z, radius) = (within(3000), within(3000), 200 + within(190));
                let is_held = footprint.limits(radius).hold(footprint.bearing_of(x, z));
                let rounded = radius + if is_held { ROUNDING } else { -ROUNDING };
                assert_eq!(footprint.holds(x, z, rounded), is_held, "{x}, {z}, {radius}");
                held += u32::from(is_held);
            }
        }
        assert!((6000..54_000).contains(&held), "{held}");
    }
}
