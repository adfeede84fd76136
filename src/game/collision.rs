//! Grid-zone collision: movers and shots against the walls listed for their own zone.
//!
//! A zone files its walls under its nine posts, each with the walls that meet there. That takes in
//! the neighbours' walls that end on its border. Nothing is wider than a grid, so only the walls of
//! the post nearest a mover can touch it, and a test costs the same in any maze.

use maze::{Edges, Position, Sides, Traits};

use super::angle::Angle;
use super::units::{Fixed, Point, Rect};
use super::zones::{GRID, MAX_ZONES, Map};

pub const WALL_HEIGHT: i32 = 220;
/// A wall is centred on a grid's edge. Its ends are round, and a post stands only at a wall's end.
pub const WALL_THICKNESS: i32 = 60;
/// How near a wall's centre line a pellet, or a line of sight, may come.
pub const PELLET_CLEARANCE: i32 = WALL_THICKNESS / 2 + 10;
/// The most that anything moves along an axis between two tests. Even on a diagonal that is less
/// than the smallest mover's clearance, and less than a wall's thickness to a pellet.
pub const LONGEST_STEP: i32 = 56;

/// What the rules ask of a wall. Each is a column of the table of edges.
#[derive(Clone, Copy)]
pub enum Barrier {
    ToSight,
    Bouncing,
    ToWalkers,
    ToPellets,
}

const TRAITS: [Traits; 4] =
    [Traits::HIDES, Traits::BOUNCES, Traits::STOPS_WALKERS, Traits::STOPS_PELLETS];

/// The walls that meet at a post and are that kind of barrier.
fn arms_of(edges: &Edges, corner: Position, barrier: Barrier) -> Sides {
    let (arms, wanted) = (edges.arms(corner), TRAITS[barrier as usize]);
    let bits = (0..4).map(|side| u8::from(arms[side].is(wanted)) << side);
    Sides::from_bits_truncate(bits.sum())
}

/// Every wall of two kinds of [`Barrier`] that a mover inside one zone can touch: a byte for each post, with
/// four bits of [`Sides`] for each kind. That fits one line of the console's data cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct ZoneWalls([[u8; 3]; 3]);

/// A maze's walls, listed by zone.
#[derive(Clone)]
#[repr(C)]
pub struct Walls {
    zones: [[[ZoneWalls; MAX_ZONES]; MAX_ZONES]; 2],
    bounds: Rect,
}

impl Walls {
    pub const EMPTY: Self = Self {
        bounds: Map { columns: 0, rows: 0 }.bounds(),
        zones: [[[ZoneWalls([[0; 3]; 3]); MAX_ZONES]; MAX_ZONES]; 2],
    };

    pub fn reset(&mut self, edges: &Edges) {
        self.bounds = Map { columns: edges.width(), rows: edges.height() }.bounds();
        for row in 0..=edges.height() {
            (0..=edges.width()).for_each(|column| self.renew(Position::new(column, row), edges));
        }
    }

    /// Takes in a change to any side of `grid`.
    pub(super) fn renew_about(&mut self, grid: Position, edges: &Edges) {
        for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            self.renew(Position::new(grid.column + across, grid.row + down), edges);
        }
    }

    /// Files the post at a grid's north-west corner in each zone that has it.
    fn renew(&mut self, corner: Position, edges: &Edges) {
        let pairs =
            [[Barrier::ToSight, Barrier::Bouncing], [Barrier::ToWalkers, Barrier::ToPellets]];
        let arms = |barrier| arms_of(edges, corner, barrier).bits();
        let posts = pairs.map(|[low, high]| arms(low) | arms(high) << 4);
        let zones = |post: u8| {
            let post = usize::from(post);
            (post.saturating_sub(1) / 2..(post / 2 + 1).min(MAX_ZONES))
                .map(move |zone| (zone, post - 2 * zone))
        };
        for (area, down) in zones(corner.row) {
            for (column, across) in zones(corner.column) {
                for (zones, post) in self.zones.iter_mut().zip(posts) {
                    zones[area][column].0[down][across] = post;
                }
            }
        }
    }

    /// The arms of the nearest post in the list of the zone that holds `point`, and the offset from it.
    /// A point off the map belongs to the nearest zone.
    #[inline]
    fn nearest_post(&self, barrier: Barrier, point: Point) -> (Sides, Point) {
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
        let pair = self.zones[barrier as usize / 2][area][column].0[down][across];
        (Sides::from_bits_truncate(pair >> (barrier as u8 % 2 * 4)), point - post)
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
        let (walls, offset) = self.nearest_post(Barrier::ToWalkers, point);
        if walls.is_empty() || (offset.x.abs() >= gap && offset.z.abs() >= gap) {
            return point;
        }
        let (along_x, along_z) = arms_beside(offset);
        let out = |side: Fixed| if side < Fixed::ZERO { side.min(-gap) } else { side.max(gap) };
        let mut clear = offset;
        if walls.contains(along_x) {
            clear.z = out(offset.z);
        }
        if walls.contains(along_z) {
            clear.x = out(offset.x);
        }
        if !walls.intersects(along_x | along_z) {
            clear = round_pillar(offset, step, clearance);
        }
        point - offset + clear
    }

    /// Whether `point` is inside a wall that is that kind of barrier.
    #[inline]
    pub fn bars(&self, barrier: Barrier, point: Point) -> bool {
        let (walls, offset) = self.nearest_post(barrier, point);
        let gap = Fixed::from_units(PELLET_CLEARANCE);
        let (along_x, along_z) = arms_beside(offset);
        walls.intersects(match (offset.x.abs() < gap, offset.z.abs() < gap) {
            (false, false) => return false,
            (false, true) => along_x,
            (true, false) => along_z,
            (true, true) => Sides::all(),
        })
    }

    /// Whether no wall hides one point from another.
    pub fn in_sight(&self, from: Point, to: Point) -> bool {
        self.is_clear(Barrier::ToSight, from, to)
    }

    /// Whether no wall would stop a pellet between two points.
    pub fn in_line_of_fire(&self, from: Point, to: Point) -> bool {
        self.is_clear(Barrier::ToPellets, from, to)
    }

    #[inline(never)]
    fn is_clear(&self, barrier: Barrier, from: Point, to: Point) -> bool {
        // Halving the step until it is short enough saves a divide.
        let (mut step, mut steps) = (to - from, 1);
        while step.x.abs().max(step.z.abs()) > Fixed::from_units(LONGEST_STEP) {
            (step, steps) = (step / 2, steps * 2);
        }
        let mut at = from;
        (1..steps).all(|_| {
            at += step;
            !self.bars(barrier, at)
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
