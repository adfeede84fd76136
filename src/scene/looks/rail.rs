//! A rail is a low striped bar, plainly too low to stop a shot.

use maze::{Edge, Position, Side};
use rdp::geometry::Instance;

use super::look::{ToyLook, grids_in};
use crate::assets::Effort;
use crate::assets::solids::rail;
use crate::game::{Angle, GRID, Point, World, heading_of};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::{PlayerView, scaled};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// A piece's index is its side. Those on the rim's far sides come with the cells inside them.
fn find(world: &World, finder: &mut Finder) {
    const EFFORTS: [Effort; 2] = [rail::FAR.effort, rail::NEAR.effort];
    for grid in grids_in(finder.view, world.map(), &world.toy_places().edges) {
        let [east, _, _, south] = world.edges().arms(Position::new(grid.column + 1, grid.row + 1));
        let centre = world.map().centre_of(grid);
        let mut offer = |is_rail: bool, side: Side, x: i32, z: i32| {
            if is_rail {
                finder.offer(
                    side as usize,
                    centre + Point::from_units(x, z),
                    Footing::Edge,
                    &EFFORTS,
                );
            }
        };
        offer(
            grid.row == 0 && world.edges().at(grid, Side::North) == Edge::Rail,
            Side::North,
            0,
            -GRID / 2,
        );
        offer(east == Edge::Rail, Side::East, GRID / 2, 0);
        offer(south == Edge::Rail, Side::South, 0, GRID / 2);
        offer(
            grid.column == 0 && world.edges().at(grid, Side::West) == Edge::Rail,
            Side::West,
            -GRID / 2,
            0,
        );
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let yaw = (heading_of(Side::ALL[usize::from(piece.index)]) + Angle::QUARTER).0;
    let scale = scaled(Instance::FULL_SIZE.into(), piece.spot.opacity) as u16;
    let instance =
        Instance { position: piece.spot.position, yaw, scale, tint: faded(piece.spot.opacity) };
    let solid = if view.detail.fine_toys { rail::NEAR } else { rail::FAR };
    painter.list.geometry().draw_instance(solid.painted, instance);
}
