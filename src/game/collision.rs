//! Grid-zone collision: movers and shots against the walls listed for their own zone.
//!
//! A zone files its walls under its nine posts, each with the walls that meet there. That takes in
//! the neighbours' walls that end on its border. Nothing is wider than a grid, so only the walls of
//! the post nearest a mover can touch it, and a test costs the same in any maze.

use maze::{Edge, Maze, Position, Side, Sides};

use super::angle::Angle;
use super::units::{Fixed, Point, Rect};
use super::zones::{GRID, MAX_ZONES, Map};

pub const WALL_HEIGHT: i32 = 220;
/// A wall is centred on a grid's edge. Its ends are round, and a post stands only at a wall's end.
pub const WALL_THICKNESS: i32 = 60;
/// How near a wall's centre line a pellet, or a line of sight, may come.
const PELLET_CLEARANCE: i32 = WALL_THICKNESS / 2 + 10;
/// The most that anything moves along an axis between two tests. Even on a diagonal that is less
/// than the smallest mover's clearance, and less than a wall's thickness to a pellet.
pub const LONGEST_STEP: i32 = 56;

/// The walls that meet at a post: [`Sides`] in the low bits, and the mirrors among them above.
#[derive(Clone, Copy)]
struct Post(u8);

impl Post {
    const fn walls(self) -> Sides {
        Sides::from_bits_truncate(self.0)
    }

    const fn mirrors(self) -> Sides {
        Sides::from_bits_truncate(self.0 >> 4)
    }

    /// The post at the north-west corner of a grid, which may be one past the map's far edges.
    fn at_corner(maze: &Maze, column: u8, row: u8) -> Self {
        let (left, above) = (column.wrapping_sub(1), row.wrapping_sub(1));
        let cell = |column, row| maze.cell(Position::new(column, row));
        let (north_west, north_east) = (cell(left, above), cell(column, above));
        let (south_west, south_east) = (cell(left, row), cell(column, row));
        let arms = [
            (Sides::NORTH, [north_west.edge(Side::East), north_east.edge(Side::West)]),
            (Sides::SOUTH, [south_west.edge(Side::East), south_east.edge(Side::West)]),
            (Sides::WEST, [north_west.edge(Side::South), south_west.edge(Side::North)]),
            (Sides::EAST, [north_east.edge(Side::South), south_east.edge(Side::North)]),
        ];
        let bits = |arm: Sides, face: Edge| match face {
            Edge::Open => 0,
            Edge::Wall => arm.bits(),
            Edge::Mirror => arm.bits() | arm.bits() << 4,
        };
        Self(
            arms.iter()
                .fold(0, |all, &(arm, [one, other])| all | bits(arm, one) | bits(arm, other)),
        )
    }
}

/// Every wall that a mover inside one zone can touch, in one line of the console's data cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct ZoneWalls([[Post; 3]; 3]);

/// A maze's walls, listed by zone.
#[derive(Clone)]
pub struct Walls {
    bounds: Rect,
    zones: [[ZoneWalls; MAX_ZONES]; MAX_ZONES],
}

impl Walls {
    pub const EMPTY: Self = Self {
        bounds: Map { columns: 0, rows: 0 }.bounds(),
        zones: [[ZoneWalls([[Post(0); 3]; 3]); MAX_ZONES]; MAX_ZONES],
    };

    pub fn reset(&mut self, maze: &Maze) {
        let map = Map { columns: maze.width(), rows: maze.height() };
        self.bounds = map.bounds();
        for (area, zones) in (0..map.areas()).zip(&mut self.zones) {
            for (column, zone) in (0..map.zone_columns()).zip(zones) {
                for (down, posts) in (0..).zip(&mut zone.0) {
                    for (across, post) in (0..).zip(posts) {
                        *post = Post::at_corner(maze, 2 * column + across, 2 * area + down);
                    }
                }
            }
        }
    }

    /// The nearest post in the list of the zone that holds `point`, and the offset from it. A point
    /// off the map belongs to the nearest zone.
    #[inline]
    fn nearest_post(&self, point: Point) -> (Post, Point) {
        // Dividing by half a grid as a 32-bit multiply is exact across the largest maze.
        const HALF_GRID_RECIPROCAL: u32 = (1 << 24) / (GRID as u32 / 2) + 1;
        let (x, z) = point.units();
        let Rect { west, north, east, south } = self.bounds;
        let within = |length: i32, size: i32| {
            if (length as u32) < size as u32 {
                return length as u32;
            }
            core::hint::cold_path();
            length.min(size - 1).max(0) as u32
        };
        let (x, z) = (within(x - west, east - west), within(z - north, south - north));
        let split = |length: u32| {
            let half_grids = ((length * HALF_GRID_RECIPROCAL) >> 24) as usize;
            let post = (half_grids + 1) >> 1;
            (half_grids / 4 % MAX_ZONES, ((half_grids % 4) + 1) >> 1, post as i32 * GRID)
        };
        let ((column, across, post_x), (area, down, post_z)) = (split(x), split(z));
        let post = Point::from_units(west + post_x, north + post_z);
        (self.zones[area][column].0[down][across], point - post)
    }

    /// Where a circle ends up when it tries to move by `step`. It slides along walls and round
    /// posts, and at no speed passes through. `radius` is from 50 to 200.
    #[inline]
    pub fn slide(&self, from: Point, step: Point, radius: i32) -> Point {
        let longest = step.x.abs().max(step.z.abs());
        if longest <= Fixed::from_units(LONGEST_STEP) {
            return self.push_clear(from + step, step, radius);
        }
        self.slide_in_parts(from, step, longest, radius)
    }

    #[cold]
    fn slide_in_parts(&self, from: Point, step: Point, longest: Fixed, radius: i32) -> Point {
        let parts = longest.units() / LONGEST_STEP + 1;
        let part = step / parts;
        (0..parts).fold(from, |at, _| self.push_clear(at + part, part, radius))
    }

    #[inline(never)]
    fn push_clear(&self, point: Point, step: Point, radius: i32) -> Point {
        self.slide_a_step(point - step, step, radius)
    }

    /// [`Self::slide`] for a crowd's loop: inlined, and only for a step within [`LONGEST_STEP`].
    #[inline(always)]
    pub(super) fn slide_a_step(&self, from: Point, step: Point, radius: i32) -> Point {
        let point = from + step;
        let clearance = radius + WALL_THICKNESS / 2;
        let gap = Fixed::from_units(clearance);
        let (post, offset) = self.nearest_post(point);
        if post.walls().is_empty() || (offset.x.abs() >= gap && offset.z.abs() >= gap) {
            return point;
        }
        let (along_x, along_z) = arms_beside(offset);
        let out = |side: Fixed| if side < Fixed::ZERO { side.min(-gap) } else { side.max(gap) };
        let mut clear = offset;
        if post.walls().contains(along_x) {
            clear.z = out(offset.z);
        }
        if post.walls().contains(along_z) {
            clear.x = out(offset.x);
        }
        if !post.walls().intersects(along_x | along_z) {
            clear = round_pillar(offset, step, clearance);
        }
        point - offset + clear
    }

    /// What a pellet at `point` is inside.
    #[inline]
    pub fn solid_at(&self, point: Point) -> Edge {
        let (post, offset) = self.nearest_post(point);
        let gap = Fixed::from_units(PELLET_CLEARANCE);
        let (along_x, along_z) = arms_beside(offset);
        let arms = match (offset.x.abs() < gap, offset.z.abs() < gap) {
            (false, false) => return Edge::Open,
            (false, true) => along_x,
            (true, false) => along_z,
            (true, true) => Sides::all(),
        };
        if post.mirrors().intersects(arms) {
            Edge::Mirror
        } else if post.walls().intersects(arms) {
            Edge::Wall
        } else {
            Edge::Open
        }
    }

    /// Whether no wall stands between two points.
    #[inline(never)]
    pub fn in_sight(&self, from: Point, to: Point) -> bool {
        // Halving the step until it is short enough saves a divide.
        let (mut step, mut steps) = (to - from, 1);
        while step.x.abs().max(step.z.abs()) > Fixed::from_units(LONGEST_STEP) {
            (step, steps) = (step / 2, steps * 2);
        }
        let mut at = from;
        (1..steps).all(|_| {
            at += step;
            self.solid_at(at) == Edge::Open
        })
    }
}

/// The two arms of a post that border the quadrant of `offset`: the one along X, the one along Z.
#[inline]
fn arms_beside(offset: Point) -> (Sides, Sides) {
    (
        if offset.x < Fixed::ZERO { Sides::WEST } else { Sides::EAST },
        if offset.z < Fixed::ZERO { Sides::NORTH } else { Sides::SOUTH },
    )
}

/// Pushes `offset`, a mover's place seen from something round, out to `clearance`.
#[inline(never)]
pub fn round_pillar(offset: Point, step: Point, clearance: i32) -> Point {
    /// Met dead on, a pillar would hold a mover for ever; this much turn starts the slide.
    const NUDGE: Angle = Angle::from_degrees(4);
    let (x, z) = (offset.x.0 / 16, offset.z.0 / 16);
    if x * x + z * z >= (clearance * 16).pow(2) {
        return offset;
    }
    let outward = Angle::of(x, z);
    let off_centre = Angle::along(-step).turn_to(outward);
    let dead_on = step != Point::ZERO && off_centre.abs() < i32::from(NUDGE.0);
    match (dead_on, off_centre < 0) {
        (false, _) => outward,
        (true, false) => outward + NUDGE,
        (true, true) => outward - NUDGE,
    }
    .offset(clearance)
}
