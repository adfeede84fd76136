//! A checkpoint is a ring with a flag beside it. The flag hangs low and pale, and runs up when it counts.

use maze::Thing;
use rdp::Color;
use rdp::geometry::Instance;

use super::look::{ToyLook, grids_in};
use crate::assets::solids::checkpoint::{FLAG, POLE, RING};
use crate::game::{Angle, Point, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// From the grid's middle to the pole.
const ASIDE: Point = Point::from_units(-150, -150);
const RISING_TICKS: u32 = 20;

fn find(world: &World, finder: &mut Finder) {
    if world.toys().checkpoints.are_present {
        for grid in grids_in(finder.view, world.map(), &world.toy_places().things)
            .filter(|&it| world.maze().cell(it).has(Thing::Checkpoint))
        {
            let middle = world.map().centre_of(grid);
            let counts = usize::from(world.field().checkpoint == Some(middle));
            finder.offer(counts, middle, Footing::Low, &[RING.effort; 2]);
            finder.offer(counts, middle + ASIDE, Footing::Free, &[POLE.effort.and(FLAG.effort); 2]);
        }
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, geometry, counts) =
        (painter.frame.world, painter.list.geometry(), piece.index == 1);
    let tint =
        Color::hex(if counts { 0x58_FF_70 } else { 0xD0_C8_E0 }).with_alpha(piece.spot.opacity);
    let standing @ Instance { position: [x, _, z], .. } =
        Instance { tint, ..Instance::at(piece.spot.position) };
    if piece.footing == Footing::Low {
        return geometry.draw_instance(RING.painted, standing);
    }
    let risen = if counts {
        world.ticks().wrapping_sub(world.toys().checkpoints.reached_at).min(RISING_TICKS)
    } else {
        0
    };
    let flutter = (wave(world.ticks(), 32) * (250 * risen + 600) as f32) as i32;
    geometry.draw_instance(POLE.painted, Instance { tint: faded(tint.alpha), ..standing });
    let (position, yaw) =
        ([x, 110 + 8 * risen as i16, z], (view.yaw + Angle::QUARTER).turned(flutter).0);
    geometry.draw_instance(FLAG.painted, Instance { position, yaw, ..standing });
}
