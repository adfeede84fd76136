//! Where a camera goes to show a whole room, or a whole maze.

use maze::{Edge, Edges, Position, Side, Traits};
use serde::Serialize;

use super::angle::Angle;
use super::units::{Point, Rect};
use super::zones::{GRID, Map};

/// The most grids that a room has along its longer side and its shorter.
const LARGEST_ROOM: [u8; 2] = [5, 4];
/// The most columns and rows that one view shows well enough for all to share it.
const LARGEST_SHARED: [u8; 2] = [7, 6];

/// The ground that a camera shows clear of the HUD, each way from its target, at a zoom of 256.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub across: i32,
    pub ahead: i32,
    /// The zooms that it may take.
    pub nearest: i32,
    pub farthest: i32,
}

/// A camera's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Framed {
    pub target: Point,
    pub zoom: i32,
}

impl Lens {
    /// Shows as much of `area` as it can, and `hero` in any case.
    pub fn frame(self, area: Rect, yaw: Angle, hero: Point) -> Framed {
        let (half_x, half_z) = ((area.east - area.west) / 2, (area.south - area.north) / 2);
        let (east, south) = yaw.offset(256).units();
        let (east, south) = (east.abs(), south.abs());
        let (across, ahead) = (half_x * south + half_z * east, half_x * east + half_z * south);
        let zoom =
            (across / self.across).max(ahead / self.ahead).clamp(self.nearest, self.farthest);
        // On a diagonal, the picture holds a smaller square of the grid's.
        let shown = |ahead: i32, across: i32| {
            (self.ahead * ahead + self.across * across) * zoom / (ahead + across).pow(2)
        };
        let place = |hero: i32, least: i32, half: i32, shown: i32| {
            let slack = (half - shown).max(0);
            hero.clamp(least + half - slack, least + half + slack)
        };
        let (x, z) = hero.units();
        let target = Point::from_units(
            place(x, area.west, half_x, shown(east, south)),
            place(z, area.north, half_z, shown(south, east)),
        );
        Framed { target, zoom }
    }
}

/// Whether one view can show the whole of a maze to all its players.
pub const fn fits_one_view(map: Map) -> bool {
    map.columns <= LARGEST_SHARED[0] && map.rows <= LARGEST_SHARED[1]
}

/// The ground of the room that holds `grid`, if that is two grids wide or more and not too large. A room
/// ends at walls, and at doorways: gaps of one grid with a post on each side. All that lies behind a rail belongs to it.
pub(super) fn room_about(grid: Position, edges: &Edges, map: Map) -> Option<Rect> {
    const MOST_GRIDS: usize = LARGEST_ROOM[0] as usize * LARGEST_ROOM[1] as usize;
    let has_post = |grid: Position, [east, south]: [u8; 2]| {
        edges
            .arms(Position::new(grid.column + east, grid.row + south))
            .iter()
            .any(|arm| arm.is(Traits::HIDES))
    };
    let leads_on = |grid: Position, side: Side| {
        const CORNERS: [[u8; 2]; 5] = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]];
        !edges.at(grid, side).is(Traits::HIDES)
            && !CORNERS[side as usize..][..2].iter().all(|&it| has_post(grid, it))
    };
    let (mut room, mut visited) = (heapless::Vec::<_, MOST_GRIDS>::from([(grid, false)]), 0);
    let (mut first, mut last) = (grid, grid);
    while let Some(&(from, is_railed_off)) = room.get(visited) {
        visited += 1;
        first = Position::new(first.column.min(from.column), first.row.min(from.row));
        last = Position::new(last.column.max(from.column), last.row.max(from.row));
        for side in Side::ALL {
            let edge = edges.at(from, side);
            let is_behind = is_railed_off != (edge == Edge::Rail);
            if (leads_on(from, side) || is_behind && !edge.is(Traits::HIDES))
                && let Some(next) = edges.neighbour(from, side)
                && room.iter().all(|it| it.0 != next)
            {
                room.push((next, is_behind)).ok()?;
            }
        }
    }
    let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
    let fits =
        columns.max(rows) <= LARGEST_ROOM[0] && (2..=LARGEST_ROOM[1]).contains(&columns.min(rows));
    let ((west, north), (east, south)) =
        (map.centre_of(first).units(), map.centre_of(last).units());
    fits.then(|| Rect { west, north, east, south }.grown(GRID / 2))
}
