//! The benchmark: a lit, textured sheet of 2,048 triangles, seen in four ways.

use crate::SHEET;
use rdp::geometry::{Attributes, Encoder, Light, Matrix, Vector, View, Viewport};
use rdp::{Color, Rectangle};

/// 30 degrees.
const TILT: u16 = 5461;

pub struct Case {
    pub name: &'static str,
    camera_z: f32,
    guard_band: u8,
}

pub const CASES: [Case; 4] = [
    Case { name: "drawn", camera_z: 700.0, guard_band: 2 },
    Case { name: "back", camera_z: -700.0, guard_band: 2 },
    Case { name: "near", camera_z: 120.0, guard_band: 2 },
    Case { name: "clipped", camera_z: 120.0, guard_band: 1 },
];

impl Case {
    /// Sets the camera and the light, and gives the sheet's matrix.
    pub fn prepare(&self, encoder: &mut Encoder) -> Matrix {
        encoder.set_view(&View {
            camera: Matrix::look_at(Vector::Z * self.camera_z, Vector::ZERO, Vector::Y),
            viewport: Viewport { area: Rectangle::SCREEN, guard_band: self.guard_band },
            field_of_view: 2 * TILT,
            near: 20,
            far: 2000,
        });
        let (ambient, color) = (Color::hex(0x505050), Color::hex(0xB0B0B0));
        encoder.set_light(Some(&Light { ambient, color, direction: Vector::Z }));
        encoder.set_attributes(Attributes { texture: true, depth: true });
        Matrix::roll(TILT)
    }

    pub fn draw(&self, encoder: &mut Encoder) {
        let matrix = self.prepare(encoder);
        encoder.draw(SHEET, &matrix, Color::WHITE);
    }
}
