//! A rectangle of textured ground, as a mesh.

use heapless::Vec;
use maze::Side;
use rdp::geometry::{Mesh, Stance, Vertex};
use rdp::{Color, DrawList};

use super::culling::Fade;
use super::materials::faded;
use super::theme::Paving;
use crate::game::{GRID, Rect};

/// Patches overlap by this much, so that no crack opens between them.
pub const SEAM: i32 = 12;

/// A rectangle of ground.
pub struct GroundPiece {
    pub area: Rect,
    /// It has vertices where it crosses the lines of these edges, as colour bends there.
    pub cuts: Rect,
    /// A place, x and z, at which the texture starts.
    pub origin: [i32; 2],
    /// The way that the texture's X runs.
    pub heading: Side,
}

/// The colour of the ground at each place.
#[derive(Clone, Copy)]
pub enum Paint<'a> {
    Even(Color),
    /// As far as the fade leaves it.
    Fading(Color, &'a Fade),
    /// Clouds thicken from plain fog at the fade's edge, so that faded walls vanish against them.
    Clouds(&'a Fade),
}

impl Paint<'_> {
    pub fn at(self, x: i32, z: i32) -> Color {
        match self {
            Self::Even(color) => color,
            Self::Fading(color, fade) => color.with_alpha(fade.at(x, z)),
            Self::Clouds(fade) => {
                let beyond = (x - fade.x).abs().max((z - fade.z).abs()) - fade.reach;
                faded((beyond * 255 / (3 * GRID / 2)).clamp(0, 255) as u8)
            }
        }
    }
}

/// Draws in the material that is set, which is the paving's.
pub fn draw_patch(patch: &GroundPiece, paving: &Paving, paint: Paint, list: &mut DrawList) {
    if let Some(mesh) = store_patch(patch, paving, paint, list) {
        list.geometry().place(mesh, [0; 3], Stance::PLAIN, Color::WHITE);
    }
}

#[inline(never)]
pub fn store_patch(
    patch: &GroundPiece,
    paving: &Paving,
    paint: Paint,
    list: &mut DrawList,
) -> Option<Mesh> {
    let (area, cuts) = (patch.area, patch.cuts);
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    lines([area.west, cuts.west, cuts.east, area.east], patch.origin[0], paving, &mut columns);
    lines([area.north, cuts.north, cuts.south, area.south], patch.origin[1], paving, &mut rows);
    if let (&[(west, left), (east, right)], &[(north, top), (south, bottom)]) =
        (&columns[..], &rows[..])
        && let Paint::Even(color) = paint
    {
        let texel = |s, t| texel_of(patch.heading, s, t);
        let texels =
            [texel(left, top), texel(right, top), texel(left, bottom), texel(right, bottom)];
        return list.geometry().store_ground([west, east], [north, south], &texels, color);
    }
    store_lattice(&columns, &rows, patch.heading, paint, list)
}

/// A texel's middle is half a texel in, whichever way it is counted.
#[inline(always)]
fn texel_of(heading: Side, s: i16, t: i16) -> [i16; 2] {
    match heading {
        Side::East => [s, t],
        Side::South => [t, s],
        Side::West => [-32 - s, t],
        Side::North => [-32 - t, s],
    }
}

#[inline(never)]
fn store_lattice(
    columns: &[(i16, i16)],
    rows: &[(i16, i16)],
    heading: Side,
    paint: Paint,
    list: &mut DrawList,
) -> Option<Mesh> {
    let mut vertices = Vec::<Vertex, 16>::new();
    for &(z, t) in rows {
        for &(x, s) in columns {
            let (color, texel) = (paint.at(x.into(), z.into()), texel_of(heading, s, t));
            vertices.push(Vertex { position: [x, 0, z], normal: [0; 3], color, texel }).ok();
        }
    }
    let mut triangles = Vec::<[u8; 3], 18>::new();
    let width = columns.len() as u8;
    for row in 0..rows.len() as u8 - 1 {
        for north_west in row * width..(row + 1) * width - 1 {
            let (north_east, south_west) = (north_west + 1, north_west + width);
            let south_east = south_west + 1;
            // A corner of the square fade is mitred, so the diagonal runs where alpha differs.
            let alpha = |corner: u8| vertices[usize::from(corner)].color.alpha;
            let [first, second] = if alpha(north_east) == alpha(south_west) {
                [south_east, north_west]
            } else {
                [north_east, south_west]
            };
            triangles.push([north_west, south_west, first]).ok();
            triangles.push([second, south_east, north_east]).ok();
        }
    }
    list.geometry().store_mesh(&vertices, &triangles)
}

/// Adds the two ends and the cuts between them, each with its place in the texture. Those are counted
/// from the repeat nearest the middle, since the RDP's reach only 1,024 texels each way.
#[inline(never)]
fn lines(
    [start, first_cut, second_cut, end]: [i32; 4],
    origin: i32,
    paving: &Paving,
    lines: &mut Vec<(i16, i16), 4>,
) {
    let middle = (start + end) / 2;
    let repeat = middle - (middle - origin) % paving.period;
    let mut add = |place: i32| {
        let texel = (place - repeat) * paving.texels * 32 / paving.period - 16;
        lines.push((place as i16, texel as i16)).ok();
    };
    add(start);
    for cut in [first_cut, second_cut] {
        // A cut within the seam would only add a row of slivers.
        if start + SEAM < cut && cut < end - SEAM {
            add(cut);
        }
    }
    add(end);
}
