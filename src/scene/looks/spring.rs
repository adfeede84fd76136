//! A spring is a round pad on a coil, with two arrows. It bobs as it waits, and flies up as it throws. A mark on
//! the floor shows where it throws to.

use maze::Side;
use rdp::geometry::{Instance, Matrix, Vector};

use super::look::{ToyLook, grids_in};
use crate::assets::Effort;
use crate::assets::solids::spring;
use crate::game::{Point, World, heading_of};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// The number of a piece that marks a landing. A spring's is the side that it throws to.
const TARGET: u16 = 4;
/// The coil's height as it is modelled.
const COIL: f32 = 68.0;
const TWANG_TICKS: u32 = 36;

fn find(world: &World, finder: &mut Finder) {
    const EFFORTS: [Effort; 2] = [spring::FAR.effort, spring::COIL.effort.and(spring::PAD.effort)];
    if !world.toys().springs.are_present {
        return;
    }
    let (maze, map) = (world.maze(), world.map());
    for grid in grids_in(finder.view, map, &world.toy_places().floors) {
        let Some((side, landing)) = maze.landing(grid) else { continue };
        finder.offer(side as usize, map.centre_of(grid), Footing::Low, &EFFORTS);
        if maze.cell(landing).floor == maze::Floor::Plain {
            finder.offer(
                TARGET.into(),
                map.centre_of(landing),
                Footing::Low,
                &[spring::TARGET.effort; 2],
            );
        }
    }
}

/// How far the spring at `middle` is stretched, where 1 is at rest.
fn stretch(world: &World, middle: Point) -> f32 {
    let mut sprung = world.toys().springs.sprung.iter().flatten();
    match sprung.find(|it| it.0 == middle).map(|it| world.ticks().wrapping_sub(it.1)) {
        Some(age @ ..TWANG_TICKS) => {
            1.0 + (1.0 + wave(age, 12))
                * (TWANG_TICKS - age) as i32 as f32
                * (1.3 / TWANG_TICKS as f32)
        }
        _ => 1.0 + 0.25 * wave(world.ticks(), 40),
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, geometry) = (painter.frame.world, painter.list.geometry());
    let (position @ [x, _, z], tint) = (piece.spot.position, faded(piece.spot.opacity));
    if piece.index == TARGET {
        return geometry
            .draw_instance(spring::TARGET.painted, Instance { tint, ..Instance::at(position) });
    }
    let stretch = stretch(world, Point::from_units(x.into(), z.into()));
    let turn = Matrix::yaw(heading_of(Side::ALL[usize::from(piece.index)]).0);
    let origin = Vector::new(x.into(), 0.0, z.into());
    let pad = Matrix { origin: origin + Vector::Y * (COIL * stretch), ..turn };
    if !view.detail.fine_toys {
        return geometry.draw(spring::FAR.painted, &pad, tint);
    }
    geometry.draw(spring::COIL.painted, &Matrix { y: Vector::Y * stretch, origin, ..turn }, tint);
    geometry.draw(spring::PAD.painted, &pad, tint);
}
