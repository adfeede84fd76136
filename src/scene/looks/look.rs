//! The columns of the table of looks.

use maze::{Position, Thing};
use rdp::geometry::Encoder;
use rdp::{Color, DrawList};

use crate::assets::{Effort, Solid};
use crate::game::guns::Gun;
use crate::game::holes::Grids;
use crate::game::{GRID, Map, Point, Point3, Rect, World};
use crate::scene::culling::overlap;
use crate::scene::frame::FrameViews;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Piece};
use crate::scene::view::PlayerView;

/// A gun's shadow follows from its size, and mirrors and polished floors show its far model.
pub struct GunLook {
    /// Any of the maze's things of this kind.
    pub thing: Thing,
    pub near: GunParts,
    /// For small views, and for all but the nearest few.
    pub far: GunParts,
    /// What is left of it, and how many times its modelled size.
    pub wreck: (Solid, i32),
}

pub struct GunParts {
    /// It turns with the heading.
    pub turning: Solid,
    /// A flyer's rotor, which spins; or a foot, which keeps the way that the maze set it down.
    pub other: Option<Solid>,
}

/// What a gun that poses itself is told. It does so through its fall too, if it is a boss.
#[derive(Clone, Copy)]
pub struct Posing {
    pub ticks: u32,
    pub eye: Point3,
    pub is_fine: bool,
    /// 1, until the edge of sight shrinks it.
    pub size: f32,
    pub tint: Color,
}

/// A gun with more joints than [`GunParts`]. Its [`GunLook`] still gives its reflection and its wreck.
pub struct PosedLook {
    pub thing: Thing,
    /// The most that it costs: far, and near.
    pub efforts: [Effort; 2],
    pub draw: fn(&Gun, Posing, &mut Encoder),
}

/// A toy draws itself.
pub struct ToyLook {
    /// Draws what lies flat, over the floor and under every shadow. There is no light yet.
    pub flat: fn(&FrameViews, &mut DrawList),
    /// Offers each piece that stands up.
    pub find: fn(&World, &mut Finder),
    /// Draws one of those. The painter holds the lit material for a solid's painted mesh.
    pub paint: fn(&mut Painter, &PlayerView, &Piece),
}

impl ToyLook {
    /// A toy of which nothing stands up.
    pub const fn only(flat: fn(&FrameViews, &mut DrawList)) -> Self {
        Self { flat, find: |_, _| {}, paint: |_, _, _| {} }
    }
}

/// Those of `grids` on whose floor or edges a view may show something, for a toy that a maze may have any number of.
#[inline(always)]
pub fn grids_in<'a>(
    view: &PlayerView,
    map: Map,
    grids: &'a Grids,
) -> impl Iterator<Item = Position> + use<'a> {
    let [first, last] = corners(view, map);
    grids.between(first, last)
}

#[inline(never)]
fn corners(view: &PlayerView, map: Map) -> [Position; 2] {
    let square = view.fade.square(GRID / 2);
    let Rect { west, north, east, south } = if view.is_surveyed_all_round() {
        square
    } else {
        overlap(square, view.ground.grown(GRID))
    };
    [map.grid_at(Point::from_units(west, north)), map.grid_at(Point::from_units(east, south))]
}
