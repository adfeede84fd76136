//! Whether two lists of RDP commands draw the same picture.
//!
//! Rounding can move a corner by a quarter of a pixel, and so make or unmake a sliver, or cut a
//! clipped triangle into other pieces. So triangles are not paired off. Instead each list's are
//! probed near their corners and in their middle, and the other list must draw the same there.

use crate::triangles::{Point, Sample, Triangle, sections};
use rdp::Rectangle;

/// How far an edge, or the pattern within it, may move: in pixels, along each axis.
const SHIFT: f64 = 0.5;
/// What may differ beyond that: shade in 255ths, texels, and depth in 32,768ths.
const SLACK: Sample = [3.0, 3.0, 3.0, 3.0, 0.25, 0.25, 3.0];
/// How far inside its edges a triangle is probed.
const INSET: f64 = 1.0;

/// Returns how many points were compared.
pub fn same_picture(one: &[u64], other: &[u64], area: Rectangle) -> Result<usize, String> {
    let (one, other) = (sections(one), sections(other));
    if !one.iter().map(|section| section.command).eq(other.iter().map(|section| section.command)) {
        return Err("they pass different commands through".into());
    }
    let mut probed = 0;
    for (one, other) in one.iter().zip(&other) {
        probed += drawn_by(&one.triangles, &other.triangles, area)?;
        probed += drawn_by(&other.triangles, &one.triangles, area)?;
    }
    Ok(probed)
}

/// Each of `wanted` must be drawn among `drawn`, and in the same order.
fn drawn_by(wanted: &[Triangle], drawn: &[Triangle], area: Rectangle) -> Result<usize, String> {
    /// The most pieces that clipping makes of a triangle, which may come in any order.
    const PIECES: usize = 6;
    let (mut probed, mut reached) = (0, 0usize);
    for triangle in wanted {
        for point in probes(triangle).filter(|&point| is_inside(point, area)) {
            let there = (reached.saturating_sub(PIECES)..drawn.len()).filter(|&index| {
                drawn[index].opcode == triangle.opcode && drawn[index].reaches(point, SHIFT)
            });
            let Some(index) = there.clone().find(|&index| agree(triangle, &drawn[index], point))
            else {
                let found: Vec<_> = there.take(3).map(|index| drawn[index].sample(point)).collect();
                let (corners, sample) = (triangle.corners(), triangle.sample(point));
                return Err(format!(
                    "{corners:.2?} has {sample:.2?} at {point:.2?}, not {found:.2?}"
                ));
            };
            (probed, reached) = (probed + 1, reached.max(index));
        }
    }
    Ok(probed)
}

fn is_inside([x, y]: Point, area: Rectangle) -> bool {
    let inner = area.inset(1, 1);
    (inner.left.into()..inner.right.into()).contains(&x)
        && (inner.top.into()..inner.bottom.into()).contains(&y)
}

/// The centre of the triangle's inscribed circle, and points from there towards each corner.
fn probes(triangle: &Triangle) -> impl Iterator<Item = Point> {
    let corners @ [a, b, c] = triangle.corners();
    let sides = [(b, c), (c, a), (a, b)].map(|(from, to)| (to[0] - from[0]).hypot(to[1] - from[1]));
    let perimeter: f64 = sides.iter().sum();
    let radius = ((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])).abs() / perimeter;
    let centre =
        [0, 1].map(|axis| (0..3).map(|i| corners[i][axis] * sides[i]).sum::<f64>() / perimeter);
    let towards = move |corner: Point, part: f64| {
        [0, 1].map(|axis| {
            centre[axis] + (corner[axis] - centre[axis]) * part * (1.0 - INSET / radius)
        })
    };
    let outer =
        [0.5, 1.0].into_iter().flat_map(move |part| corners.map(|corner| towards(corner, part)));
    outer.chain([centre]).filter(move |_| radius > INSET)
}

fn agree(wanted: &Triangle, drawn: &Triangle, [x, y]: Point) -> bool {
    // This is the larger only where the point is 15 times as far away as the nearest corner.
    let mut slack = SLACK;
    for texel in &mut slack[4..6] {
        *texel = texel.max(wanted.texel_rounding([x, y]));
    }
    let around = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]]
        .map(|[across, down]| wanted.sample([x + across * SHIFT, y + down * SHIFT]));
    [drawn.sample([x, y]), drawn.sample_from_above([x, y])].iter().all(|sample| {
        (0..sample.len()).all(|lane| {
            around.iter().any(|near| sample[lane] >= near[lane] - slack[lane])
                && around.iter().any(|near| sample[lane] <= near[lane] + slack[lane])
        })
    })
}
