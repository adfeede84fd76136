//! Finds the walls and posts that a view shows. It visits each grid's north-west corner, with the walls that run east
//! and south from it.

use core::ops::Range;

use maze::{Edge, Maze, Position};

use super::culling::Fade;
use super::footprint::Bearing;
use super::looks::Surface;
use super::view::PlayerView;
use super::visible::{MOST_ACROSS, Spot, Visible, Wall};
use super::walls::{self, LONGEST_RUN};
use crate::game::{GRID, Rect, World};

const WALL_RADIUS: i32 = GRID / 2 + 30;
const POST_RADIUS: i32 = 75;

/// Whether a post stands at the north-west corner of a grid.
#[inline]
pub fn has_post(maze: &Maze, corner: Position) -> bool {
    holds_a_post(maze.edges().arms(corner))
}

#[inline(always)]
fn holds_a_post(arms: [Edge; 4]) -> bool {
    !matches!(arms, [Edge::Open, Edge::Open, Edge::Open, Edge::Open])
}

/// The columns and rows of the corners that lie in `ground`.
#[inline(never)]
fn corners_in(world: &World, ground: Rect) -> [Range<i32>; 2] {
    let (bounds, grids) = (world.map().bounds(), |length: i32| length.max(0) / GRID);
    [
        grids(ground.west - bounds.west)..grids(ground.east - bounds.west) + 1,
        grids(ground.north - bounds.north)..grids(ground.south - bounds.north) + 1,
    ]
}

struct Corner {
    position: Position,
    x: i32,
    z: i32,
    bearing: Bearing,
}

/// Visits the corners in `kept`, row by row, that are near enough to the picture for a wall of theirs to show.
#[inline(always)]
fn visit(world: &World, view: &PlayerView, kept: Rect, mut visit: impl FnMut(Corner)) {
    let [columns, rows] = corners_in(world, kept);
    let (bounds, footprint) = (world.map().bounds(), &view.footprint);
    let (near, step) = (footprint.limits(WALL_RADIUS + GRID * 2 / 3), footprint.step(GRID, 0));
    for row in rows {
        let (mut x, z) = (bounds.west + columns.start * GRID, bounds.north + row * GRID);
        let mut bearing = footprint.bearing_of(x, z);
        for column in columns.clone() {
            if near.hold(bearing) {
                visit(Corner { position: Position::new(column as u8, row as u8), x, z, bearing });
            }
            (x, bearing) = (x + GRID, bearing + step);
        }
    }
}

#[inline(never)]
pub fn find(world: &World, view: &PlayerView, visible: &mut Visible) {
    let Visible { kept, walls, posts, surfaces, .. } = visible;
    let (fade, footprint) = (view.fade, &view.footprint);
    let (for_walls, for_posts) = (footprint.limits(WALL_RADIUS), footprint.limits(POST_RADIUS));
    let (to_east, to_south) = (footprint.step(GRID / 2, 0), footprint.step(0, GRID / 2));
    visit(world, view, *kept, |Corner { position, x, z, bearing }| {
        let arms @ [_, eastwards, southwards, _] = world.edges().arms(position);
        let is_even = (position.column ^ position.row) & 1 == 0;
        let (across, down) = (fade.at_distance(x - fade.x), fade.at_distance(z - fade.z));
        let mut add = |edge, step, (x, z): (i32, i32), along_z, opacity| {
            if let Some(surface) = Surface::of(edge, is_even)
                && opacity > 0
                && for_walls.hold(bearing + step)
                && let Some(cut) =
                    walls::cut(if along_z { z - fade.z } else { x - fade.x }, fade.reach)
            {
                *surfaces |= surface as u8;
                walls.push(Wall { x: x as i16, z: z as i16, along_z, surface, opacity, cut }).ok();
            }
        };
        add(eastwards, to_east, (x + GRID / 2, z), false, down);
        add(southwards, to_south, (x, z + GRID / 2), true, across);
        // The maze as drawn is asked last, since that costs a second table in the data cache.
        if let opacity @ 1.. = across.min(down)
            && for_posts.hold(bearing)
            && (holds_a_post(arms) || has_post(world.maze(), position))
        {
            posts.push(Spot { position: [x as i16, 0, z as i16], opacity }).ok();
        }
    });
}

/// The same for the help view, which has many more walls, but no posts and no wall cut short. Where they are only
/// tops, walls in a line are one run. It keeps all in the picture's bounds, since that is quicker than to choose.
#[inline(never)]
pub fn find_plan(world: &World, view: &PlayerView, visible: &mut Visible) {
    let [columns, rows] = corners_in(world, visible.kept);
    let bounds = world.map().bounds();
    let mut plan = Plan { visible, fade: view.fade, are_joined: !walls::has_sides(view) };
    // The last wall that ran east, and the last that ran south in each column.
    let (mut last_east, mut last_south) = (0, [0; MOST_ACROSS.next_power_of_two()]);
    for row in rows {
        let z = bounds.north + row * GRID;
        for column in columns.clone() {
            let x = bounds.west + column * GRID;
            let [_, east, south, _] = world.edges().arms(Position::new(column as u8, row as u8));
            if let Some(surface) = Surface::of(east, true) {
                last_east = plan.add::<false>(x, z, surface, last_east);
            }
            if let Some(surface) = Surface::of(south, true) {
                let last = &mut last_south[column as usize % MOST_ACROSS.next_power_of_two()];
                *last = plan.add::<true>(x, z, surface, *last);
            }
        }
    }
}

struct Plan<'a> {
    visible: &'a mut Visible,
    fade: Fade,
    are_joined: bool,
}

impl Plan<'_> {
    /// Adds the wall that starts there, to the run with the index `last` if it can. Gives its own run's index.
    #[inline(always)]
    fn add<const ALONG_Z: bool>(&mut self, x: i32, z: i32, surface: Surface, last: u16) -> u16 {
        let (east, south) = if ALONG_Z { (0, GRID / 2) } else { (GRID / 2, 0) };
        let opacity @ 1.. = self.fade.at(x + east, z + south) else { return last };
        let Visible { walls, joined, .. } = self.visible;
        if let Some(run) = walls.get_mut(usize::from(last))
            && let walls = i32::from(run.cut) + 1
            && (i32::from(run.x) + east * walls, i32::from(run.z) + south * walls) == (x, z)
            && (run.along_z, run.surface, run.opacity) == (ALONG_Z, surface, opacity)
            && self.are_joined
            && walls < LONGEST_RUN.into()
        {
            (run.x, run.z, run.cut) = (run.x + east as i16, run.z + south as i16, run.cut + 1);
            *joined += 1;
            return last;
        }
        let (x, z, index) = ((x + east) as i16, (z + south) as i16, walls.len() as u16);
        walls.push(Wall { x, z, along_z: ALONG_Z, surface, opacity, cut: 0 }).ok();
        index
    }
}
