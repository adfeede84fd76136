//! A bowl of cereal that spins in the light. The stick moves it, and A turns it over.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use joybus::Buttons;
use rdp::command::Combiner;
use rdp::geometry::{Light, Matrix, Mesh, Vector, View, Viewport};
use rdp::{Color, DepthFill, Material, Rectangle};

/// Meshes and textures are offsets into one block of bytes. Ours holds one mesh.
static ASSETS: &[u8] = rdp::include_aligned!(concat!(env!("OUT_DIR"), "/assets.bin"));
const BOWL: Mesh = Mesh::at(0);

const LIT: Material = Material::new(Combiner::SHADE);
const LIGHT: Light = Light {
    ambient: Color::hex(0x606070),
    color: Color::hex(0xB0A890),
    direction: Vector::new(-1.0, 2.0, 1.0),
};

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    let n64::Console { retrace, mut graphics, pads, .. } = console;
    graphics.set_assets(ASSETS);
    let view = View {
        camera: Matrix::look_at(Vector::new(0.0, 330.0, 500.0), Vector::ZERO, Vector::Y),
        viewport: Viewport::SCREEN,
        field_of_view: 0x2000, // A whole turn is 0x10000.
        near: 100,
        far: 2000,
    };
    let (mut position, mut spin, mut tilt) = (Vector::ZERO, 0u16, 0u16);
    n64::log!("ready");

    retrace.register(|due| {
        let pad = pads.read().into_iter().flatten().next().unwrap_or_default();
        // Sixty ticks a second, also on a 50 Hz console.
        for _ in 0..due.ticks {
            position.x = (position.x + f32::from(pad.stick_x) / 16.0).clamp(-180.0, 180.0);
            position.z = (position.z - f32::from(pad.stick_y) / 16.0).clamp(-400.0, 150.0);
            spin = spin.wrapping_add(0x100);
            if tilt != 0 || pad.buttons.contains(Buttons::A) {
                tilt = tilt.wrapping_add(0x400);
            }
        }

        let mut frame = graphics.begin();
        frame.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
        frame.fill(Rectangle::SCREEN, Color::hex(0x181830));
        frame.set_material(&LIT);
        let geometry = frame.geometry();
        geometry.set_view(&view);
        geometry.set_light(Some(&LIGHT));
        geometry.draw(BOWL, &(Matrix::roll(tilt) * Matrix::yaw(spin)).at(position), Color::WHITE);
        frame.submit();
    })
}
