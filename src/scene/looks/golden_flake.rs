//! A golden flake is a large, thick star that turns as it floats.

use rdp::Color;
use rdp::geometry::{Encoder, Matrix, Vector};

use super::look::{ToyLook, grids_in};
use crate::assets::solids::golden_flake::{FAR, NEAR};
use crate::game::{Angle, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// It is a secret, so the help view does not give it away.
fn find(world: &World, finder: &mut Finder) {
    let flakes = &world.toys().golden_flakes;
    if flakes.found < flakes.total && !finder.view.detail.plan {
        for grid in grids_in(finder.view, world.map(), &world.toy_places().things)
            .filter(|&grid| flakes.is_at(grid))
        {
            finder.offer(0, world.map().centre_of(grid), Footing::Free, &[FAR.effort, NEAR.effort]);
        }
    }
}

/// Draws one about `middle`, leaning back from a camera that it faces at the yaw `facing`.
pub fn draw(
    middle: Vector,
    (facing, ticks): (u16, u32),
    size: f32,
    is_fine: bool,
    tint: Color,
    geometry: &mut Encoder,
) {
    let spin = Angle::EAST.turned((wave(ticks, 128) * 9000.0) as i32);
    let turn = Matrix::yaw(facing) * Matrix::pitch(Angle::from_degrees(35).0) * Matrix::yaw(spin.0);
    let origin = middle + Vector::Y * (16.0 * wave(ticks, 64));
    let matrix = Matrix { x: turn.x * size, y: turn.y * size, z: turn.z * size, origin };
    geometry.draw(if is_fine { NEAR.painted } else { FAR.painted }, &matrix, tint);
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (middle, moment) = (
        Vector::from(piece.spot.position) + Vector::Y * 160.0,
        (view.facing(), painter.frame.world.ticks()),
    );
    draw(
        middle,
        moment,
        1.0,
        view.detail.fine_toys,
        faded(piece.spot.opacity),
        painter.list.geometry(),
    );
}
