//! The map's units: grids, zones of 2 x 2 grids, and areas, which are rows of zones.

use core::fmt;

use maze::{Position, Side};

use super::angle::Angle;
use super::units::{Point, Rect};

/// The side of a grid, in world units. Walls stand on its edges.
pub const GRID: i32 = 600;
/// The side of a zone, in world units.
pub const ZONE: i32 = 2 * GRID;
/// Grids along the side of the largest maze.
pub const MAX_GRIDS: usize = maze::MAX_SIZE as usize;
/// Zones along the side of the largest maze.
pub const MAX_ZONES: usize = MAX_GRIDS / 2;

/// Things of one kind that share a grid stand this far from its centre.
const SHARING_DISTANCE: i32 = 130;

/// The way out of a grid by one of its sides.
pub const fn heading_of(side: Side) -> Angle {
    Angle(Angle::NORTH.0.wrapping_add(side as u16 * Angle::QUARTER.0))
}

/// The side that a heading is nearest to leaving by.
pub const fn side_nearest(heading: Angle) -> Side {
    Side::ALL[(heading.0.wrapping_sub(Angle::NORTH.0).wrapping_add(Angle::EIGHTH.0) >> 14) as usize]
}

/// Where the `nth` of `count` things in one grid stands, from its centre.
pub(super) fn share_of_grid(nth: usize, count: usize, first: Angle) -> Point {
    let distance = if count > 1 { SHARING_DISTANCE } else { 0 };
    first.turned((0x10000 * nth / count) as i32).offset(distance)
}

/// A zone, counted from the north-west corner. It prints as its name, such as `C3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zone {
    pub column: u8,
    pub area: u8,
}

impl fmt::Display for Zone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'A' + self.area), self.column + 1)
    }
}

/// A maze's size, which places its grids and zones around the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    /// Grids from west to east.
    pub columns: u8,
    /// Grids from north to south.
    pub rows: u8,
}

impl Map {
    /// All the ground. Its centre is the origin.
    pub const fn bounds(self) -> Rect {
        let (east, south) = (self.columns as i32 * GRID / 2, self.rows as i32 * GRID / 2);
        Rect { west: -east, north: -south, east, south }
    }

    /// Zones in an area; an odd width leaves a half zone at the east edge.
    pub const fn zone_columns(self) -> u8 {
        self.columns.div_ceil(2)
    }

    /// Rows of zones; an odd depth leaves half zones at the south edge.
    pub const fn areas(self) -> u8 {
        self.rows.div_ceil(2)
    }

    /// The grid that holds `point`, or the nearest if it is off the map.
    pub fn grid_at(self, point: Point) -> Position {
        let ((x, z), bounds) = (point.units(), self.bounds());
        let count = |length: i32, grids: u8| (length / GRID).min(i32::from(grids) - 1).max(0) as u8;
        Position {
            column: count(x - bounds.west, self.columns),
            row: count(z - bounds.north, self.rows),
        }
    }

    /// The grid that holds `point`, if it is on the map.
    #[inline]
    pub fn grid_under(self, point: Point) -> Option<Position> {
        let ((x, z), bounds) = (point.units(), self.bounds());
        let [column, row] = [x - bounds.west, z - bounds.north].map(|it| it as u32 / GRID as u32);
        (column < self.columns.into() && row < self.rows.into())
            .then_some(Position::new(column as u8, row as u8))
    }

    /// The zone that holds `point`, or the nearest if it is off the map.
    pub fn zone_at(self, point: Point) -> Zone {
        let grid = self.grid_at(point);
        Zone { column: grid.column / 2, area: grid.row / 2 }
    }

    pub const fn centre_of(self, grid: Position) -> Point {
        let bounds = self.bounds();
        Point::from_units(
            bounds.west + grid.column as i32 * GRID + GRID / 2,
            bounds.north + grid.row as i32 * GRID + GRID / 2,
        )
    }

    /// The ground that a zone covers, cut off at the map's edge.
    pub fn zone_bounds(self, zone: Zone) -> Rect {
        let map = self.bounds();
        let west = map.west + i32::from(zone.column) * ZONE;
        let north = map.north + i32::from(zone.area) * ZONE;
        Rect {
            west,
            north,
            east: (west + ZONE).min(map.east),
            south: (north + ZONE).min(map.south),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn points_fall_in_their_zones() {
        let map = Map { columns: 10, rows: 10 };
        let name = |x, z| map.zone_at(Point::from_units(x, z)).to_string();
        assert_eq!(name(0, 0), "C3");
        assert_eq!(name(-3000, -3000), "A1");
        assert_eq!(name(2999, -1800), "B5");
        assert_eq!((map.zone_columns(), map.areas()), (5, 5));
    }

    #[test]
    fn an_odd_size_leaves_half_zones_at_the_far_edges() {
        let map = Map { columns: 5, rows: 3 };
        let corner = map.zone_at(Point::from_units(1499, 899));
        assert_eq!(corner.to_string(), "B3");
        assert_eq!(map.zone_bounds(corner), Rect { west: 900, north: 300, east: 1500, south: 900 });
    }
}
