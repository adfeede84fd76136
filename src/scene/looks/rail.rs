//! A rail is a low striped bar, plainly too low to stop a shot.

use maze::{Edge, Side};
use rdp::geometry::Instance;

use super::look::{ToyLook, grids_in};
use crate::assets::solids::rail;
use crate::game::{Angle, GRID, World, heading_of};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::{PlayerView, scaled};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// A piece's index is its side. Those on the rim's far sides come with the cells inside them.
fn find(world: &World, finder: &mut Finder) {
    if !world.field().has_rails {
        return;
    }
    for grid in grids_in(finder.view, world.map()) {
        let is_own = |side| match side {
            Side::North => grid.row == 0,
            Side::West => grid.column == 0,
            _ => true,
        };
        for side in Side::ALL {
            if is_own(side) && world.edges().at(grid, side) == Edge::Rail {
                let middle = world.map().centre_of(grid) + heading_of(side).offset(GRID / 2);
                finder.offer(
                    side as usize,
                    middle,
                    Footing::Edge,
                    &[rail::FAR.effort, rail::NEAR.effort],
                );
            }
        }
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
