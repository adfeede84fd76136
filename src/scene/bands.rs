//! The order in which a view's things are painted, so that it needs no depth buffer.
//!
//! A line of sight only ever moves away from the eye's grid, a column or a row at a time. So the grids
//! that are the same number of such steps away cannot hide each other, and form a band. Bands are
//! painted from the farthest in. In each come the walls behind its grids, then what stands in them,
//! and last the posts between them.

use maze::{Edge, Edges, Position};

use crate::game::collision::WALL_HEIGHT;
use crate::game::{GRID, Map, Point3};

/// Painted after all those with a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Band(u8);

impl Band {
    pub const COUNT: usize = 20;
    /// For what is too low to hide anything.
    pub const FLOOR: Self = Self(Self::COUNT as u8 - 1);
    /// For what is above the walls.
    pub const SKY: Self = Self(0);
    /// From the help view's height walls hide nothing, and one band holds all that is not in the sky.
    const PLAN: Self = Self(1);

    #[inline(always)]
    fn steps_away(steps: u32) -> Self {
        Self((steps + 1).min(Self::COUNT as u32 - 2) as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The bands round one eye.
#[derive(Clone, Copy)]
pub struct Bands {
    /// The eye's grid, which may lie outside the maze, and its middle.
    grid: [i32; 2],
    middle: [i32; 2],
    map: Map,
    is_plan: bool,
}

impl Bands {
    pub fn new(map: Map, eye: Point3, is_plan: bool) -> Self {
        let bounds = map.bounds();
        let grid =
            [(eye.x - bounds.west).div_euclid(GRID), (eye.z - bounds.north).div_euclid(GRID)];
        let middle = |edge: i32, grids: i32| edge + grids * GRID + GRID / 2;
        let middle = [middle(bounds.west, grid[0]), middle(bounds.north, grid[1])];
        Self { grid, middle, map, is_plan }
    }

    /// That of a post, or of a wall with its middle there.
    #[inline(always)]
    pub fn of_edge(&self, x: i32, z: i32) -> Band {
        match self.is_plan {
            true => Band::PLAN,
            false => Band::steps_away(
                (x.abs_diff(self.middle[0]) + z.abs_diff(self.middle[1])) / GRID as u32,
            ),
        }
    }

    /// The same in a view that is no plan, for a place in halves of a grid from the maze's north-west corner.
    #[inline(always)]
    pub fn of_halves(&self, east: i32, south: i32) -> Band {
        let [column, row] = self.grid;
        Band::steps_away((east.abs_diff(2 * column + 1) + south.abs_diff(2 * row + 1)) / 2)
    }

    /// That of the grid which holds a low thing. This is quicker than [`Self::of_thing`], and as good for
    /// what is only a few pixels wide.
    #[inline(always)]
    pub fn of_speck(&self, [x, y, z]: [i16; 3]) -> Band {
        let steps = |place: i16, axis: usize| {
            (i32::from(place).abs_diff(self.middle[axis]) + GRID as u32 / 2) / GRID as u32
        };
        match self.is_plan {
            _ if i32::from(y) > WALL_HEIGHT => Band::SKY,
            true => Band::PLAN,
            false => Band::steps_away(steps(x, 0) + steps(z, 1)),
        }
    }

    /// That of a thing that can be anywhere. One that lies across the line between two grids is given
    /// to whichever puts it on the right side of the post there.
    #[inline(never)]
    pub fn of_thing(&self, edges: &Edges, [x, y, z]: [i16; 3]) -> Band {
        /// How near a line a thing is when it lies across it, and how near a post when the two can overlap.
        const ACROSS: i32 = 150;
        const ALONG: i32 = 260;
        if i32::from(y) > WALL_HEIGHT {
            return Band::SKY;
        } else if self.is_plan {
            return Band::PLAN;
        }
        // On each axis: the steps to the nearest line, how far beyond it the thing is, and which line it is.
        let axis = |place: i16, axis: usize| {
            let offset = i32::from(place) - self.middle[axis];
            let steps = (offset.unsigned_abs() / GRID as u32) as i32;
            let line = self.grid[axis] + if offset < 0 { -steps } else { steps + 1 };
            (steps, offset.abs() - steps * GRID - GRID / 2, line as u32, offset < 0)
        };
        let (columns, beyond_x, column, is_west) = axis(x, 0);
        let (rows, beyond_z, row, is_north) = axis(z, 1);
        let is_in_maze = column <= self.map.columns.into() && row <= self.map.rows.into();
        let [north, east, south, west] = match is_in_maze {
            true => edges.arms(Position::new(column as u8, row as u8)),
            false => [Edge::Open; 4],
        };
        let stands = |edge: Edge| !matches!(edge, Edge::Open);
        let (north, east, south, west) = (stands(north), stands(east), stands(south), stands(west));
        let (near_x, far_x) = if is_west { (east, west) } else { (west, east) };
        let (near_z, far_z) = if is_north { (south, north) } else { (north, south) };
        // For a thing beside the post: `out` beyond it on one axis, and `short` of it on the other.
        let beside = |out: i32, short: i32, near: bool, far: bool, other_far: bool| {
            if !near && out < ACROSS && short < ALONG {
                -1
            } else {
                i32::from(!far && other_far && short < ACROSS && out < ALONG)
            }
        };
        let further = match (beyond_x >= 0, beyond_z >= 0) {
            _ if !(north || east || south || west) => {
                i32::from(beyond_x + beyond_z > GRID / 2)
                    - i32::from(beyond_x + beyond_z < -GRID / 2)
            }
            (true, true) => 1,
            (false, false) => -1,
            (true, false) => beside(beyond_x, -beyond_z, near_z, far_x, far_z),
            (false, true) => beside(beyond_z, -beyond_x, near_x, far_z, far_x),
        };
        Band::steps_away((columns + rows + 1 + further) as u32)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::game::random::Random;
    use crate::game::{Angle, Point, Rect};
    use crate::stages::CAMPAIGN;

    /// A wall or a post.
    struct Block {
        ground: Rect,
        is_post: bool,
    }

    fn blocks(edges: &Edges, map: Map) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (column, row) in
            (0..=map.columns).flat_map(|it| (0..=map.rows).map(move |row| (it, row)))
        {
            let x = map.bounds().west + i32::from(column) * GRID;
            let z = map.bounds().north + i32::from(row) * GRID;
            let arms = edges.arms(Position::new(column, row)).map(|arm| arm != Edge::Open);
            for (stands, [west, north, east, south], is_post) in [
                (arms[1], [42, -30, GRID - 42, 30], false),
                (arms[2], [-30, 42, 30, GRID - 42], false),
                (arms.contains(&true), [-45, -45, 45, 45], true),
            ] {
                let ground =
                    Rect { west: x + west, north: z + north, east: x + east, south: z + south };
                blocks.extend(stands.then_some(Block { ground, is_post }));
            }
        }
        blocks
    }

    /// Follows lines of sight through heroes. Of the times that one meets a block too, gives the share
    /// in which the farther of the two is painted last.
    fn share_misordered(band_of: impl Fn(&Bands, &Edges, [i16; 3]) -> Band) -> f64 {
        let (mut random, mut met, mut wrong) = (Random::new(5), 0, 0);
        for maze in CAMPAIGN.iter().map(|stage| stage.maze()) {
            let world =
                std::boxed::Box::new(crate::game::World::new(&maze, crate::game::Setup::SOLO));
            let (edges, map) = (world.edges(), world.map());
            let blocks = blocks(edges, map);
            for _ in 0..400 {
                let mut within = |half: i32| random.below(2 * half as u32) as i32 - half;
                let feet = Point::from_units(within(map.bounds().east), within(map.bounds().south));
                let eye = (feet + Angle(within(0x8000) as u16).offset(1100 + within(700)))
                    .at_height(1470);
                let near: Vec<_> =
                    blocks.iter().filter(|it| it.ground.grown(450).contains(feet)).collect();
                if near.iter().any(|block| block.ground.grown(85).contains(feet)) {
                    continue;
                }
                let bands = Bands::new(map, eye, false);
                let own = band_of(&bands, edges, [feet.x.units() as i16, 0, feet.z.units() as i16]);
                for _ in 0..12 {
                    let on_hero = (feet + Angle(within(0x8000) as u16).offset(80))
                        .at_height(125 + within(125));
                    let at_height = |y: i32| {
                        let along = |from: i32, eye_at: i32| {
                            from + (eye_at - from) * (y - on_hero.y) / (eye.y - on_hero.y)
                        };
                        Point::from_units(along(on_hero.x, eye.x), along(on_hero.z, eye.z))
                    };
                    for Block { ground, is_post } in &near {
                        let Some(y) =
                            (0..WALL_HEIGHT).step_by(10).find(|&y| ground.contains(at_height(y)))
                        else {
                            continue;
                        };
                        let band = bands.of_edge(
                            (ground.west + ground.east) / 2,
                            (ground.north + ground.south) / 2,
                        );
                        let is_painted_later = band < own || (band == own && *is_post);
                        met += 1;
                        wrong += i32::from(is_painted_later != (y > on_hero.y));
                    }
                }
            }
        }
        assert!(met > 2000, "{met}");
        f64::from(wrong) / f64::from(met)
    }

    #[test]
    fn what_is_nearer_is_painted_later() {
        let share = share_misordered(|bands, edges, place| bands.of_thing(edges, place));
        assert!(share < 0.01, "{share}");
    }

    #[test]
    fn a_place_in_halves_of_a_grid_has_the_band_of_that_place() {
        let (mut random, map) = (Random::new(6), Map { columns: 31, rows: 18 });
        for _ in 0..10_000 {
            let mut within = |half: i32| random.below(2 * half as u32) as i32 - half;
            let bands =
                Bands::new(map, Point3 { x: within(11_000), y: 1470, z: within(7000) }, false);
            let (east, south) = (31 + within(31), 18 + within(18));
            let Rect { west, north, .. } = map.bounds();
            let expected = bands.of_edge(west + east * GRID / 2, north + south * GRID / 2);
            assert_eq!(bands.of_halves(east, south).index(), expected.index());
        }
    }

    #[test]
    fn taking_no_notice_of_the_walls_is_caught() {
        let share = share_misordered(|bands, _, [x, _, z]| bands.of_edge(x.into(), z.into()));
        assert!(share > 0.1, "{share}");
    }
}
