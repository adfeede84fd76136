//! A sign is a board on a post, in a corner of its cell. It always faces the camera.

use maze::Thing;
use rdp::geometry::Instance;

use super::look::{ToyLook, grids_in};
use crate::assets::solids::sign::WHOLE;
use crate::game::{Point, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// From the grid's middle to the post. A checkpoint's flag has another corner.
const ASIDE: Point = Point::from_units(150, -150);

fn find(world: &World, finder: &mut Finder) {
    let rows = world.toys().landmarks.sign_rows;
    if rows == 0 {
        return;
    }
    for grid in grids_in(finder.view, world.map(), &world.toy_places().things)
        .filter(|grid| rows >> grid.row & 1 != 0)
    {
        if world.maze().cell(grid).things().any(|thing| matches!(thing, Thing::Sign(_))) {
            finder.offer(0, world.map().centre_of(grid) + ASIDE, Footing::Free, &[WHOLE.effort; 2]);
        }
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (yaw, tint) = (view.facing(), faded(piece.spot.opacity));
    let instance = Instance { yaw, tint, ..Instance::at(piece.spot.position) };
    painter.list.geometry().draw_instance(WHOLE.painted, instance);
}
