//! A landmark is one of the theme's two statues. It keeps out of the way: in a cell that nobody can walk
//! into, or on top of a post.

use maze::{Position, Side, Thing, Traits};
use rdp::geometry::Instance;

use super::look::{ToyLook, grids_in};
use crate::game::{GRID, Point, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, POST_HEIGHT, Piece};
use crate::scene::theme;
use crate::scene::view::{PlayerView, scaled};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// Added to a piece's index, which is otherwise its model, if it stands at a corner.
const AT_A_CORNER: usize = 2;
/// Its size there, in 255ths. Any larger, it would hide a hero behind it.
const CORNER_SIZE: u8 = 160;

/// Where the landmark of `grid` stands, and its part of a piece's index.
fn stand(world: &World, grid: Position) -> (Point, Footing, usize) {
    let (maze, middle) = (world.maze(), world.map().centre_of(grid));
    if Side::ALL.into_iter().all(|side| {
        let edge = maze.edge(grid, side);
        edge.is(Traits::STOPS_WALKERS) && !edge.is(Traits::BREAKS) && edge.link().is_none()
    }) {
        return (middle, Footing::Free, 0);
    }
    let post = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().find(|(east, south)| {
        world.toy_places().has_post(Position::new(grid.column + east, grid.row + south))
    });
    let (east, south) = post.unwrap_or((0, 0));
    let aside = |far: u8| i32::from(far) * GRID - GRID / 2;
    let footing = if post.is_some() { Footing::Perched } else { Footing::Free };
    (middle + Point::from_units(aside(east), aside(south)), footing, AT_A_CORNER)
}

fn find(world: &World, finder: &mut Finder) {
    let rows = world.toys().landmarks.rows;
    if rows == 0 {
        return;
    }
    let models = &theme::look(world.maze().settings.theme).landmarks;
    for grid in grids_in(finder.view, world.map(), &world.toy_places().things)
        .filter(|grid| rows >> grid.row & 1 != 0)
    {
        for thing in world.maze().cell(grid).things() {
            if let Thing::Landmark(digit) = thing {
                let model = usize::from(digit - 1) % AT_A_CORNER;
                let (place, footing, corner) = stand(world, grid);
                finder.offer(model + corner, place, footing, &[models[model].effort; 2]);
            }
        }
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (index, [x, _, z]) = (usize::from(piece.index), piece.spot.position);
    let size = if index >= AT_A_CORNER { CORNER_SIZE } else { u8::MAX };
    // Like a prop, it is wider than the fade, so it shrinks away too.
    let scale = scaled(scaled(Instance::FULL_SIZE.into(), size), piece.spot.opacity) as u16;
    let position = [x, if piece.footing == Footing::Perched { POST_HEIGHT } else { 0 }, z];
    let instance =
        Instance { position, yaw: view.facing(), scale, tint: faded(piece.spot.opacity) };
    let model = painter.frame.theme.landmarks[index % AT_A_CORNER].painted;
    painter.list.geometry().draw_instance(model, instance);
}
