//! The other benchmarks, which show whether a gain on the sheet holds for what games draw.

use crate::{
    BOX, CARD, CHARACTER, FENCE, POST, SHADED, SKINNED_CHARACTER, SKINNED_TORUS, TEXTURED, TORUS,
    sheet,
};
use rdp::geometry::{Encoder, Instance, Joint, Matrix, Mesh, Vector, View, Viewport};
use rdp::{Color, Depth, DrawList, Material, Rectangle};

/// Draws a benchmark.
pub type Draw = fn(&mut DrawList);

pub const CASES: [(&str, Draw); 6] = [
    ("torus", torus),
    ("skinned_torus", skinned_torus),
    ("characters", |list| characters(list, jointed)),
    ("skinned_characters", |list| characters(list, skinned)),
    ("small_objects", |list| objects(list, Vector::new(0.0, 1500.0, 1300.0), 2)),
    ("clipped_objects", |list| objects(list, Vector::new(0.0, 420.0, 200.0), 1)),
];

const LIGHT_COLORS: (Color, Color) = (Color::hex(0x505050), Color::hex(0xB0B0B0));
const TO_THE_LIGHT: Vector = Vector::new(1.0, 2.0, 2.0);

/// 2,304 triangles, seen as the sheet is.
fn torus(list: &mut DrawList) {
    let encoder = list.geometry();
    let matrix = sheet::CASES[0].prepare(encoder);
    encoder.draw(TORUS, &matrix, Color::WHITE);
}

/// The same picture from a skin of 16 joints, with four to most vertices. What the joints do makes
/// no difference to the time that posing takes.
fn skinned_torus(list: &mut DrawList) {
    let encoder = list.geometry();
    let matrix = sheet::CASES[0].prepare(encoder);
    SKINNED_TORUS.draw(encoder, |_| Joint::new(&Matrix::IDENTITY), &matrix, Color::WHITE);
}

fn view_from(eye: Vector, guard_band: u8) -> View {
    View {
        camera: Matrix::look_at(eye, Vector::ZERO, Vector::Y),
        viewport: Viewport { area: Rectangle::SCREEN, guard_band },
        field_of_view: 10_922,
        near: 100,
        far: 5000,
    }
}

/// Eight characters that face eight ways: lit, with no texture and no depth.
fn characters(list: &mut DrawList, draw: fn(&mut Encoder, &Matrix)) {
    list.set_material(&SHADED.depth(Depth::Off));
    let encoder = list.geometry();
    encoder.store_view(&view_from(Vector::new(0.0, 900.0, 1000.0), 2), TO_THE_LIGHT);
    encoder.set_light_colors(Some(LIGHT_COLORS));
    for index in 0..8 {
        let place = [index % 4 * 340 - 510, 0, index / 4 * 500 - 300];
        draw(encoder, &Matrix::yaw(index as u16 * 0x2000).at(place.into()));
    }
}

fn jointed(encoder: &mut Encoder, matrix: &Matrix) {
    for &part in CHARACTER {
        encoder.draw(part, matrix, Color::WHITE);
    }
}

fn skinned(encoder: &mut Encoder, matrix: &Matrix) {
    SKINNED_CHARACTER.draw(encoder, |_| Joint::new(&Matrix::IDENTITY), matrix, Color::WHITE);
}

/// 500 things of 2 to 22 triangles, painted from far to near with no depth. The material and the
/// light change 150 times: four in five are textured and unlit, and the rest shaded and lit.
fn objects(list: &mut DrawList, eye: Vector, guard_band: u8) {
    const MATERIALS: [Material; 2] = [TEXTURED.depth(Depth::Off), SHADED.depth(Depth::Off)];
    const UNLIT: [Mesh; 8] = [FENCE, CARD, BOX, FENCE, CARD, CARD, FENCE, BOX];
    list.geometry().store_view(&view_from(eye, guard_band), TO_THE_LIGHT);
    let mut places = (0..500).map(|index| [index % 25 * 70 - 840, 0, index / 25 * 70 - 700]);
    for run in 0..150 {
        let lit = run % 3 == 2;
        list.set_material(&MATERIALS[usize::from(lit)]);
        list.set_primitive_color(Color::hex(run as u32));
        let encoder = list.geometry();
        encoder.set_light_colors(lit.then_some(LIGHT_COLORS));
        let meshes = if lit { &[POST, BOX] } else { &UNLIT[run % 3 * 4..][..4] };
        for (&mesh, place) in meshes.iter().zip(&mut places) {
            encoder.draw_instance(mesh, Instance::at(place));
        }
    }
}
