//! The point of view, and the light.

use super::place::{UNITS_PER_METRE, in_units, vector};
use core::f32::consts::TAU;
use glam::{Vec2, Vec3};
use rdp::geometry::{self, Matrix, Vector, View, Viewport};
use rdp::{Color, Rectangle};

/// Where the world is seen from.
///
/// ```
/// # use n64kit::prelude::*;
/// let camera = Camera::new(vec3(0.0, 0.0, 10.0), Vec3::ZERO);
/// assert_eq!(camera.on_screen(Vec3::ZERO), Some(vec2(160.0, 120.0)));
/// assert_eq!(camera.on_screen(vec3(0.0, 0.0, 11.0)), None);
///
/// // The top half of a split screen, through a wide lens.
/// let first = Camera { area: Rectangle::new(0, 0, 320, 120), field_of_view: 1.2, ..camera };
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// What is in the middle of the picture.
    pub target: Vec3,
    /// The angle from the picture's top to its bottom, from 0.35 to 2.96 radians.
    pub field_of_view: f32,
    /// What is nearer than so many metres is cut away: at least 0.0625. Larger is better for telling
    /// distant surfaces apart.
    pub near: f32,
    /// Triangles wholly beyond so many metres are left out: at most 500.
    pub far: f32,
    /// Its part of the screen, whose left edge is a multiple of 4.
    pub area: Rectangle,
}

impl Camera {
    /// The camera of a frame that sets none: 2 metres up and 6 back, looking at the origin.
    pub const DEFAULT: Self = Self::new(Vec3::new(0.0, 2.0, 6.0), Vec3::ZERO);

    /// Over the whole screen, with a field of 50 degrees, seeing from half a metre to 200.
    pub const fn new(eye: Vec3, target: Vec3) -> Self {
        let field_of_view = 50f32.to_radians();
        Self { eye, target, field_of_view, near: 0.5, far: 200.0, area: Rectangle::SCREEN }
    }

    /// The pixel at which it shows a point, which may be off the screen. `None` if that is behind it.
    #[track_caller]
    pub fn on_screen(&self, point: Vec3) -> Option<Vec2> {
        let seen = self.view().projector().project(vector(point * UNITS_PER_METRE));
        (seen.z > 0.0).then_some(Vec2::new(seen.x, seen.y))
    }

    #[track_caller]
    pub(super) fn view(&self) -> View {
        let Self { field_of_view, near, far, area, .. } = *self;
        assert!(
            (0.349..=2.968).contains(&field_of_view),
            "the camera's field of view is {field_of_view}, and must be from 0.35 to 2.96 radians"
        );
        assert!(
            0.0625 <= near && near < far && far <= 500.0,
            "the camera sees from {near} to {far} metres, and its limits are 0.0625 and 500"
        );
        assert!(
            !area.is_empty() && area.intersection(Rectangle::SCREEN) == area && area.left % 4 == 0,
            "the camera's area must be on the screen, with its left edge at a multiple of 4"
        );
        assert!(self.eye != self.target, "the camera's eye and target are the same point");
        // Looking straight up or down, "up" says nothing, so the far side of the world goes at the top.
        let is_upright = (self.eye.x, self.eye.z) == (self.target.x, self.target.z);
        let up = if is_upright { -Vector::Z } else { Vector::Y };
        View {
            camera: Matrix::look_at(in_units(self.eye), vector(self.target * UNITS_PER_METRE), up),
            viewport: Viewport::new(area),
            field_of_view: (field_of_view / TAU * 65_536.0) as u16,
            near: (near * UNITS_PER_METRE) as u16,
            far: (far * UNITS_PER_METRE) as u16,
        }
    }
}

/// The light on models: a sun, and a glow from all sides.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// const DUSK: Light = Light { sun: Color::hex(0xC06020), towards_sun: vec3(1.0, 0.2, 0.0), ..Light::DAY };
///
/// console.screen.frame(Color::BLACK).light(DUSK);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// What every face gets.
    pub ambient: Color,
    /// What a face that is turned to the sun gets as well.
    pub sun: Color,
    /// The way to the sun, of any length.
    pub towards_sun: Vec3,
}

impl Light {
    /// The light of a frame that sets none: from above the viewer's left shoulder.
    pub const DAY: Self = Self {
        ambient: Color::hex(0x70_70_78),
        sun: Color::hex(0xA8_A4_98),
        towards_sun: Vec3::new(-1.0, 2.0, 1.5),
    };

    pub(super) fn for_rsp(&self) -> geometry::Light {
        geometry::Light {
            ambient: self.ambient,
            color: self.sun,
            direction: vector(self.towards_sun),
        }
    }
}
