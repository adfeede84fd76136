//! Cuts a triangle down to the near plane and the guard band, one plane after another.

use super::inputs::DrawState;
use super::vertex::{Corner, Unprojected};
use crate::geometry::layout::{LENS_NEAR, VIEW_LENS};
use core::array::from_fn;
use heapless::Vec;

/// Each of the five planes can add a corner to the first three.
const MOST_CORNERS: usize = 8;

/// What is left of the triangle: a convex polygon, or nothing.
pub fn clip(state: &DrawState, triangle: [&Corner; 3]) -> Vec<Corner, MOST_CORNERS> {
    let near = f32::from(state.view.row(VIEW_LENS)[LENS_NEAR]);
    let mut polygon = triangle.iter().map(|corner| corner.unprojected).collect();
    polygon = cut(&polygon, |point| point.w - near);
    for [x, y] in [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]] {
        polygon = cut(&polygon, |point| point.w + x * point.x + y * point.y);
    }
    polygon.iter().map(|point| point.project(state)).collect()
}

/// Keeps the part of `polygon` where `distance` is not negative.
fn cut(
    polygon: &Vec<Unprojected, MOST_CORNERS>,
    distance: impl Fn(&Unprojected) -> f32,
) -> Vec<Unprojected, MOST_CORNERS> {
    // Always from the inner end, so that two triangles cut a shared edge at the very same point.
    let crossing = |inner: &Unprojected, outer: &Unprojected| {
        between(inner, outer, distance(inner) / (distance(inner) - distance(outer)).max(1e-6))
    };
    let previous = polygon.last().into_iter().chain(polygon);
    let kept = previous.zip(polygon).flat_map(|(from, to)| {
        match (distance(from) >= 0.0, distance(to) >= 0.0) {
            (true, true) => [None, Some(*to)],
            (true, false) => [Some(crossing(from, to)), None],
            (false, true) => [Some(crossing(to, from)), Some(*to)],
            (false, false) => [None, None],
        }
    });
    kept.flatten().take(MOST_CORNERS).collect()
}

fn between(from: &Unprojected, to: &Unprojected, part: f32) -> Unprojected {
    let mix = |from: f32, to: f32| from + (to - from) * part;
    Unprojected {
        x: mix(from.x, to.x),
        y: mix(from.y, to.y),
        w: mix(from.w, to.w),
        shade: from_fn(|channel| mix(from.shade[channel], to.shade[channel])),
        texel: from_fn(|axis| mix(from.texel[axis], to.texel[axis])),
    }
}
