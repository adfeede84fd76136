//! A bell stands on a mat of its doors' colour. Rung, it leaps, swings, and settles small and out of the way.

use rdp::geometry::{Instance, Matrix, Vector};

use super::door;
use super::look::ToyLook;
use crate::assets::solids::bell;
use crate::game::World;
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::{PlayerView, scaled, vector};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

const RINGING_TICKS: u32 = 70;

fn find(world: &World, finder: &mut Finder) {
    let switches = world.toys().doors.switches.iter().enumerate();
    for (index, it) in switches.filter(|(_, it)| it.is_bell) {
        finder.offer(index, it.position, Footing::Low, &[bell::MAT.effort; 2]);
        finder.offer(index, it.position, Footing::Free, &[bell::FAR.effort, bell::NEAR.effort]);
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, geometry, opacity) =
        (painter.frame.world, painter.list.geometry(), piece.spot.opacity);
    let it = &world.toys().doors.switches[usize::from(piece.index)];
    if piece.footing == Footing::Low {
        let (scale, tint) =
            (scaled(Instance::FULL_SIZE.into(), opacity) as u16, door::tint(it.link, opacity));
        return geometry.draw_instance(
            bell::MAT.painted,
            Instance { position: piece.spot.position, yaw: 0, scale, tint },
        );
    }
    let age = world.ticks().wrapping_sub(it.pressed_at).min(RINGING_TICKS);
    let done = if it.is_pressed { age as f32 / RINGING_TICKS as f32 } else { 0.0 };
    let swing = if it.is_pressed {
        0.7 * (1.0 - done) * wave(age, 14)
    } else {
        0.05 * wave(world.ticks(), 80)
    };
    let (turn, size) =
        (Matrix::yaw(view.yaw.0), f32::from(opacity) * (1.0 / 255.0) * (1.0 - 0.55 * done * done));
    let (y, z) = ((Vector::Y + turn.z * swing) * size, (turn.z - Vector::Y * swing) * size);
    // It hangs from its top.
    let top =
        vector(it.position.at_height(0)) + Vector::Y * (230.0 * size + 500.0 * done * (1.0 - done));
    let solid = if view.detail.fine_toys && done < 1.0 { bell::NEAR } else { bell::FAR };
    geometry.draw(
        solid.painted,
        &Matrix { x: turn.x * size, y, z, origin: top - y * 230.0 },
        faded(opacity),
    );
}
