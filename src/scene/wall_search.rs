//! Finds the walls and posts that a view shows. It visits each grid's north-west corner, with the walls that run east
//! and south from it.

use core::ops::Range;

use super::chain::POSTS;
use super::culling::Fade;
use super::footprint::{Bearing, Limits};
use super::looks::Surface;
use super::view::PlayerView;
use super::visible::{MOST_ACROSS, Post, Visible, Wall};
use super::walls::{self, LONGEST_RUN};
use crate::game::{GRID, Rect, World};

const WALL_RADIUS: i32 = GRID / 2 + 30;
const POST_RADIUS: i32 = 75;

/// The columns and rows of the corners that lie in `ground`.
#[inline(never)]
fn corners_in(world: &World, ground: Rect) -> [Range<i32>; 2] {
    let (bounds, grids) = (world.map().bounds(), |length: i32| length.max(0) / GRID);
    [
        grids(ground.west - bounds.west)..grids(ground.east - bounds.west) + 1,
        grids(ground.north - bounds.north)..grids(ground.south - bounds.north) + 1,
    ]
}

/// The corners that culling has left.
struct Corners<'a> {
    world: &'a World,
    view: &'a PlayerView,
    columns: Range<i32>,
    rows: Range<i32>,
    /// Where the first is.
    x: i32,
    z: i32,
    bearing: Bearing,
    /// Half of the way from one to the next.
    to_east: Bearing,
    to_south: Bearing,
}

impl Corners<'_> {
    /// Gives each row's number and z, and the bearing of a place that is `offset` from its first corner.
    #[inline(always)]
    fn rows(&self, offset: Bearing) -> impl Iterator<Item = (i32, i32, Bearing)> {
        let (mut z, mut bearing, step) =
            (self.z, self.bearing + offset, self.to_south + self.to_south);
        self.rows.clone().map(move |row| {
            let here = (row, z, bearing);
            (z, bearing) = (z + GRID, bearing + step);
            here
        })
    }

    /// Gives the column and the x of each corner of a row whose bearing is within the limits.
    #[inline(always)]
    fn each(&self, mut bearing: Bearing, limits: Limits, mut visit: impl FnMut(i32, i32)) {
        let (mut x, step) = (self.x, self.to_east + self.to_east);
        for column in self.columns.clone() {
            if limits.hold(bearing) {
                visit(column, x);
            }
            (bearing, x) = (bearing + step, x + GRID);
        }
    }

    #[inline(never)]
    fn find_walls<const ALONG_Z: bool>(&self, visible: &mut Visible) {
        let &Self { world, view, .. } = self;
        let (fade, limits) = (&view.fade, view.footprint.limits(WALL_RADIUS));
        let odd = i32::from(view.detail.two_walls);
        for (row, z, bearing) in self.rows(if ALONG_Z { self.to_south } else { self.to_east }) {
            let (edges, z) = (world.edges().row(row as u8), if ALONG_Z { z + GRID / 2 } else { z });
            // Of a wall's cut and its opacity, the row decides one.
            let of_row = match ALONG_Z {
                true => walls::cut(z - fade.z, fade.reach),
                false => Some(fade.at_distance(z - fade.z)).filter(|&opacity| opacity > 0),
            };
            let Some(of_row) = of_row else { continue };
            self.each(bearing, limits, |column, x| {
                let Some(edge) = edges.get(column as usize) else { return };
                let is_even = (column ^ row) & odd == 0;
                let Some(surface) = Surface::of(edge[usize::from(ALONG_Z)], is_even) else {
                    return;
                };
                let x = if ALONG_Z { x } else { x + GRID / 2 };
                let (cut, opacity) = match ALONG_Z {
                    true => (Some(of_row), fade.at_distance(x - fade.x)),
                    false => (walls::cut(x - fade.x, fade.reach), of_row),
                };
                let index = visible.walls.len();
                if let (Some(cut), 1..) = (cut, opacity)
                    && let Some(link) = visible.wall_links.get_mut(index)
                {
                    let (east, south) = (i32::from(!ALONG_Z), i32::from(ALONG_Z));
                    let band = view.bands.of_halves(2 * column + east, 2 * row + south);
                    *link = visible.chains[surface as usize / 2].link(band, index);
                    visible.surfaces |= surface as u8;
                    let (x, z) = (x as i16, z as i16);
                    visible.walls.push(Wall { x, z, along_z: ALONG_Z, surface, opacity, cut }).ok();
                }
            });
        }
    }

    #[inline(never)]
    fn find_posts(&self, visible: &mut Visible) {
        let &Self { world, view, .. } = self;
        let (fade, limits) = (&view.fade, view.footprint.limits(POST_RADIUS));
        for (row, z, bearing) in self.rows(Bearing::NONE) {
            let down @ 1.. = fade.at_distance(z - fade.z) else { continue };
            let posts = world.toy_places().posts_in(row as u8, view.detail.two_walls);
            self.each(bearing, limits, |column, x| {
                if posts >> column & 1 != 0
                    && let opacity @ 1.. = down.min(fade.at_distance(x - fade.x))
                    && !visible.posts.is_full()
                {
                    let band = view.bands.of_halves(2 * column, 2 * row);
                    let next = visible.chains[POSTS].link(band, visible.posts.len());
                    visible.posts.push(Post { x: x as i16, z: z as i16, next, opacity }).ok();
                }
            });
        }
    }
}

#[inline(never)]
pub fn find(world: &World, view: &PlayerView, visible: &mut Visible) {
    let [columns, rows] = corners_in(world, visible.kept);
    let (bounds, footprint) = (world.map().bounds(), &view.footprint);
    let (x, z) = (bounds.west + columns.start * GRID, bounds.north + rows.start * GRID);
    let (to_east, to_south) = (footprint.step(GRID / 2, 0), footprint.step(0, GRID / 2));
    let bearing = footprint.bearing_of(x, z);
    let corners = Corners { world, view, columns, rows, x, z, bearing, to_east, to_south };
    corners.find_walls::<false>(visible);
    corners.find_walls::<true>(visible);
    corners.find_posts(visible);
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
        let edges = world.edges().row(row as u8).iter().skip(columns.start as usize);
        for (column, &[east, south]) in columns.clone().zip(edges) {
            let x = bounds.west + column * GRID;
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
