//! A hedge is three pale bushes in blossom, which sway where a wall stands still. Stumps stay where one
//! has been cut.

use maze::{Edge, Position, Side};
use rdp::geometry::{Matrix, Vector};

use super::look::{ToyLook, grids_in};
use crate::assets::Solid;
use crate::assets::solids::hedge;
use crate::game::toys::hedges::middle_of;
use crate::game::{World, heading_of};
use crate::scene::detail::Detail;
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// How far it leans each way, as a part of its height, and the ticks that a sway takes.
const SWAY: f32 = 0.09;
const SWAY_TICKS: u32 = 84;

fn bushes(detail: &Detail, is_fine: bool) -> &'static Solid {
    match is_fine {
        _ if detail.plan => &hedge::TOP,
        true if detail.fine_troopers > 0 => &hedge::NEAR,
        true => &hedge::FAR,
        false => &hedge::BARE,
    }
}

/// A piece's number is the side of its grid that it stands on.
fn find(world: &World, finder: &mut Finder) {
    if !world.toys().hedges.are_present {
        return;
    }
    let detail = finder.view.detail;
    let efforts = [false, true].map(|is_fine| bushes(detail, is_fine).effort);
    let stumps = [hedge::TOP.effort, hedge::STUMPS.effort];
    let is_hedge = |grid: Position, side| world.maze().edge(grid, side) == Edge::Hedge;
    for grid in grids_in(finder.view, world.map(), &world.toy_places().edges) {
        for side in [Side::East, Side::South].into_iter().filter(|&side| is_hedge(grid, side)) {
            let middle = middle_of(grid, side, world.map());
            if world.edges().at(grid, side) == Edge::Hedge {
                finder.offer(side as usize, middle, Footing::Edge, &efforts);
            } else if !detail.plan {
                finder.offer(side as usize, middle, Footing::Low, &stumps);
            }
        }
    }
}

/// It is wider than the fade, so it shrinks away there.
fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let ([x, _, z], opacity) = (piece.spot.position, piece.spot.opacity);
    let phase = painter.frame.world.ticks() + u32::from((x ^ z) as u16 / 32);
    let (solid, lean) = match piece.footing {
        Footing::Edge => {
            (bushes(view.detail, view.detail.fine_toys), SWAY * wave(phase, SWAY_TICKS))
        }
        _ if view.detail.fine_toys => (&hedge::STUMPS, 0.0),
        _ => return,
    };
    let turn = Matrix::yaw(heading_of(Side::ALL[usize::from(piece.index) + 1]).0);
    let size = f32::from(opacity) * (1.0 / 255.0);
    let (y, origin) = ((Vector::Y + turn.x * lean) * size, Vector::new(x.into(), 0.0, z.into()));
    let matrix = Matrix { x: turn.x * size, y, z: turn.z * size, origin };
    painter.list.geometry().draw(solid.painted, &matrix, faded(opacity));
}
