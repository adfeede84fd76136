//! A rectangle of textured ground, as a mesh.

use heapless::Vec;
use maze::Side;
use rdp::geometry::{Instance, Mesh, Vertex};
use rdp::{Color, DrawList};

use super::theme::Paving;
use crate::game::Rect;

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

/// Draws in the material that is set, which is the paving's.
pub fn draw_patch(
    patch: &GroundPiece,
    paving: &Paving,
    color: &dyn Fn(i32, i32) -> Color,
    list: &mut DrawList,
) {
    if let Some(mesh) = store_patch(patch, paving, color, list) {
        list.geometry().draw_instance(mesh, Instance::at([0; 3]));
    }
}

#[inline(never)]
pub fn store_patch(
    patch: &GroundPiece,
    paving: &Paving,
    color: &dyn Fn(i32, i32) -> Color,
    list: &mut DrawList,
) -> Option<Mesh> {
    let (area, cuts) = (patch.area, patch.cuts);
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    lines([area.west, cuts.west, cuts.east, area.east], patch.origin[0], paving, &mut columns);
    lines([area.north, cuts.north, cuts.south, area.south], patch.origin[1], paving, &mut rows);
    let mut vertices = Vec::<Vertex, 16>::new();
    for &(z, t) in &rows {
        for &(x, s) in &columns {
            let color = color(x.into(), z.into());
            // A texel's middle is half a texel in, whichever way it is counted.
            let [s, t] = match patch.heading {
                Side::East => [s, t],
                Side::South => [t, s],
                Side::West => [-32 - s, t],
                Side::North => [-32 - t, s],
            };
            vertices
                .push(Vertex { position: [x, 0, z], normal: [0; 3], color, texel: [s, t] })
                .ok();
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
