//! A camera, its lens, and the part of the screen that it draws on.

use super::matrix::{Matrix, Vector};
use super::number::{at_least, cosine, sine};
use crate::Rectangle;

/// The part of the screen that a view fills. Triangles reach past it, so set the scissor too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The pixels, at most 320 by 240.
    pub area: Rectangle,
    /// Triangles are clipped at this many times the area's size: 1 or 2. Clipping is slow and
    /// the scissor is quick, so 2 is nearly always better.
    pub guard_band: u8,
}

impl Viewport {
    /// The whole picture.
    pub const SCREEN: Self = Self::new(Rectangle::SCREEN);

    /// A viewport with a guard band of twice its size.
    pub const fn new(area: Rectangle) -> Self {
        Self { area, guard_band: 2 }
    }
}

/// A perspective view. What is drawn must lie within 32,000 units of the origin and of the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// From the world to the camera: see [`Matrix::look_at`]. Multiplied by a
    /// [`Matrix::reflection`] it shows a mirrored world, still rightly culled and lit.
    pub camera: Matrix,
    /// Where the picture goes.
    pub viewport: Viewport,
    /// The angle from the picture's top to its bottom: from 20 to 170 degrees.
    pub field_of_view: u16,
    /// Nearer than this is clipped away; at least 4. Keep it large: at a distance `d`, depths are
    /// told apart to `d² / (30,720 × near)` units.
    pub near: u16,
    /// Triangles wholly beyond this are left out. It has no effect on depth's precision.
    pub far: u16,
}

impl View {
    /// The focal length in pixels.
    pub fn focal_length(&self) -> f32 {
        let half = self.field_of_view / 2;
        f32::from(self.viewport.area.height()) * 0.5 * cosine(half) / at_least(sine(half), 0.01)
    }

    /// Prepares to find points on the screen.
    pub fn projector(&self) -> Projector {
        Projector { view: *self, focal_length: self.focal_length() }
    }

    /// As [`Projector::project`], for a caller that keeps the [focal length](Self::focal_length) itself.
    #[inline(always)]
    pub fn project(&self, point: Vector, focal_length: f32) -> Vector {
        let (seen, area) = (self.camera.point(point), self.viewport.area);
        let scale = focal_length / at_least(-seen.z, self.near.max(1).into());
        let middle = |ends: i16| f32::from(ends) * 0.5;
        Vector::new(
            middle(area.left + area.right) + seen.x * scale,
            middle(area.top + area.bottom) - seen.y * scale,
            -seen.z,
        )
    }
}

/// Finds where a [`View`] shows points of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projector {
    view: View,
    focal_length: f32,
}

impl Projector {
    /// The pixel column, pixel row and distance ahead of `point`. A point nearer than the near
    /// plane is placed as if it lay on it, which keeps it on the right side of the picture.
    pub fn project(&self, point: Vector) -> Vector {
        self.view.project(point, self.focal_length)
    }
}
