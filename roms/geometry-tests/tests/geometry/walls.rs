//! A wall of many pieces, held to exact geometry from many places: no cracks, no swimming textures
//! and no fighting depths.

use crate::triangles::{self, Point, Triangle};
use crate::{by_microcode, by_reference, list_of};
use geometry_tests::scenes;
use rdp::geometry::{Matrix, Vector, View};
use std::f64::consts::PI;

/// In texels, of which this wall shows about one to four pixels.
const TEXEL_SLACK: f64 = 0.2;
/// In 32,768ths.
const DEPTH_SLACK: f64 = 6.0;

fn for_each_wall(check: impl Fn(&[Triangle], &View, &Matrix) -> Result<(), String>) {
    for seed in 0..24 {
        let (list, (view, placed)) = list_of(|list| scenes::wall(seed, list));
        for (name, draw) in
            [("microcode", by_microcode as fn(&_) -> _), ("reference", by_reference)]
        {
            check(&triangles::all(&draw(&list)), &view, &placed)
                .unwrap_or_else(|fault| panic!("seed {seed}, {name}: {fault}"));
        }
    }
}

/// Along each quarter row, one span must begin where the last one ended.
pub fn has_no_crack(triangles: &[Triangle]) -> Result<(), String> {
    /// The RDP samples coverage at quarter pixels.
    fn samples(x: i64) -> i64 {
        (x + 0x3FFF) >> 14
    }
    for row in 1..4 * 240 - 1 {
        let crossing =
            triangles.iter().filter(|each| (each.heights[0]..each.heights[2]).contains(&row));
        let mut spans: Vec<_> = crossing.map(|each| each.span(row).map(samples)).collect();
        spans.sort_unstable();
        let covered =
            spans.iter().fold(1, |end, span| if span[0] <= end { end.max(span[1]) } else { end });
        if covered < 4 * 320 - 1 {
            return Err(format!("a crack at quarter pixel {covered}, {row}"));
        }
    }
    Ok(())
}

/// S, T and depth where the ray through a point of the picture meets the wall. `None` near a joint.
fn truth(view: &View, placed: &Matrix, [x, y]: Point) -> Option<[f64; 3]> {
    let Matrix { x: across, y: up, z: normal, origin } = view.camera * *placed;
    let focal_length = 120.0 / (f64::from(view.field_of_view) / 65536.0 * PI).tan();
    let ray = Vector::new((x - 160.0) as f32, (120.0 - y) as f32, -focal_length as f32);
    let hit = ray * (origin.dot(normal) / ray.dot(normal));
    let place = [across, up].map(|axis| f64::from((hit - origin).dot(axis)));
    let [column, row] = place.map(|part| (part / 600.0).round());
    let side = if (column + row) % 2.0 == 0.0 { 1.0 } else { -1.0 };
    let within = [(place[0] - column * 600.0) * side, place[1] - row * 600.0];
    let [s, t] = within.map(|part| (part + 300.0) / 600.0 * 64.0);
    // A view stores this in whole 32,768s, which shifts all its depths alike.
    let scale = f64::from((0x7800 * u32::from(view.near)) & !0x7FFF);
    let depth = f64::from(0x7FF0) + scale / f64::from(hit.z);
    within.iter().all(|part| part.abs() < 290.0).then_some([s, t, depth])
}

fn is_true_to_the_wall(triangles: &[Triangle], view: &View, placed: &Matrix) -> Result<(), String> {
    let points =
        (5..320).step_by(10).flat_map(|x| (5..240).step_by(10).map(move |y| [x, y].map(f64::from)));
    let mut probed = 0;
    for (point, expected) in points.filter_map(|point| Some((point, truth(view, placed, point)?))) {
        let triangle = triangles.iter().find(|each| each.reaches(point, 0.0));
        let [.., s, t, depth] = triangle.ok_or(format!("nothing at {point:?}"))?.sample(point);
        let slack = [TEXEL_SLACK, TEXEL_SLACK, DEPTH_SLACK];
        if (0..3).any(|lane| ([s, t, depth][lane] - expected[lane]).abs() > slack[lane]) {
            return Err(format!("{:.2?} at {point:?}, not {expected:.2?}", [s, t, depth]));
        }
        probed += 1;
    }
    (probed > 500).then_some(()).ok_or(format!("only {probed} points were compared"))
}

#[test]
fn pieces_leave_no_cracks() {
    for_each_wall(|triangles, _, _| has_no_crack(triangles));
}

#[test]
fn texels_and_depths_are_where_exact_geometry_puts_them() {
    for_each_wall(is_true_to_the_wall);
}

#[test]
fn a_missing_triangle_and_a_texture_out_of_place_are_found() {
    let (list, (view, placed)) = list_of(|list| scenes::wall(0, list));
    let mut triangles = triangles::all(&by_microcode(&list));
    let moved = placed.at(placed.point(Vector::Y * 4.0));
    assert!(is_true_to_the_wall(&triangles, &view, &moved).unwrap_err().contains(", not "));
    triangles.retain(|each| !each.reaches([160.0, 120.0], 0.0));
    assert!(has_no_crack(&triangles).is_err());
}
