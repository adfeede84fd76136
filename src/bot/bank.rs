//! Shots by way of a mirror: a standing one, a looking glass or a mirror wall.

use maze::{LANE_CELLS, Position, Ray, Side, Traits};

use super::reckon::{along_and_across, distance};
use crate::game::aim::{LANE_CONE, PELLET_RANGE};
use crate::game::collision::{Barrier, PELLET_CLEARANCE};
use crate::game::field::Field;
use crate::game::zones::side_nearest;
use crate::game::{Angle, GRID, Point, heading_of};

/// A shot that would pass this near is worth trying.
const NEAR_MISS: i32 = 230;
/// The grids that it follows a lane for.
const LANE_STEPS: usize = 9;
/// A mirror further off than this is out of a pellet's range.
const FARTHEST: i32 = PELLET_RANGE - 60;

/// Whether a pellet that leaves the middle of a grid that way will pass through `target`.
#[inline(never)]
pub fn lane_meets(ray: Ray, target: Position, field: &Field) -> bool {
    let mut lane = ray.flight(LANE_CELLS, &field.edges, &field.mirrors.slants).take(LANE_STEPS);
    lane.any(|it| it.cell == target)
}

/// The way that a pellet from `from` leaves the standing mirror or the glass in `grid`.
pub fn lane_from(from: Point, grid: Position, field: &Field) -> Ray {
    let (heading, slants) =
        (side_nearest(Angle::along(field.map.centre_of(grid) - from)), &field.mirrors.slants);
    Ray {
        cell: slants.glasses.beyond(grid).unwrap_or(grid),
        heading: slants.at(grid).map_or(heading, |it| it.reflect(heading)),
    }
}

/// The place to fire at, from `from`, so that the standing mirror or the glass in `grid` sends the pellet to `target`.
pub fn by_a_pane(from: Point, grid: Position, target: Point, field: &Field) -> Option<Point> {
    let middle = field.map.centre_of(grid);
    (distance(from, middle) < FARTHEST
        && lane_meets(lane_from(from, grid, field), field.map.grid_at(target), field)
        && field.walls.in_line_of_fire(from, middle))
    .then_some(middle)
}

/// The same for the mirror wall that lies to that side, if one does.
#[inline(never)]
pub fn by_a_wall(from: Point, side: Side, target: Point, field: &Field) -> Option<Point> {
    let (edges, mut grid) = (&field.edges, field.map.grid_at(from));
    if !edges.at(grid, side).is(Traits::STOPS_PELLETS) {
        grid = edges.neighbour(grid, side)?;
    }
    if !edges.at(grid, side).is(Traits::BOUNCES) {
        return None;
    }
    let outward = heading_of(side).offset(1);
    let face = field.map.centre_of(grid) + outward * (GRID / 2 - PELLET_CLEARANCE);
    let depth = |place: Point| along_and_across(face - place, outward).0;
    let (near, far) = (depth(from), depth(target));
    if near <= 0 || far <= 0 {
        return None;
    }
    // The target's image in the wall. Aim assistance bends a line that is nearly one of the eight.
    let image = target + outward * (2 * far);
    let exact = Angle::along(image - from);
    let lane = exact.nearest_eighth();
    let way = if field.has_spoon && lane.is_within(LANE_CONE, exact) { lane } else { exact };
    let step = way.offset(256);
    let (closing, miss) =
        (along_and_across(step, outward).0, along_and_across(image - from, step).1);
    if closing * FARTHEST < near * 256 || miss.abs() > NEAR_MISS * 256 {
        return None;
    }
    let bounce = from + way.offset(near * 256 / closing);
    (field.walls.bars(Barrier::Bouncing, bounce + outward * PELLET_CLEARANCE)
        && distance(bounce, target) < 3 * GRID
        && field.walls.in_line_of_fire(bounce - outward * 8, target)
        && field.walls.in_line_of_fire(from, bounce - outward * 8))
    .then_some(bounce)
}

/// Whether a pellet from `from` would come round to `target`, were the standing mirror in `grid` turned.
pub fn would_meet_if_turned(from: Point, grid: Position, target: Point, field: &Field) -> bool {
    // A mirror's two lies send a shot opposite ways.
    let ray = lane_from(from, grid, field);
    lane_meets(Ray { heading: ray.heading.opposite(), ..ray }, field.map.grid_at(target), field)
}
