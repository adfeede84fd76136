//! The floor, the ground outside the maze, and the mist beyond the fade. Between them they cover
//! every pixel of a view once, so the picture is never cleared.

use heapless::Vec;
use rdp::geometry::{Instance, Vertex};
use rdp::{Color, DrawList};

use super::Sight;
use super::culling::{FADE_DEPTH, Fade, overlap};
use super::materials;
use super::theme::Paving;
use crate::assets::textures;
use crate::game::{Rect, ZONE};

/// Patches overlap by this much, so that no crack opens between them.
const SEAM: i32 = 12;

static MIST: Paving =
    Paving { material: materials::MIST, texels: textures::MIST.width as i32, period: 1500 };

pub fn draw(Sight { world, theme, view, .. }: Sight, list: &mut DrawList) {
    list.geometry().set_light(None);
    let (fade, maze) = (view.fade, world.map().bounds());
    let shown = overlap(fade.square(0), view.ground);
    // A whole number of repeats of any paving, so that the flow never jumps.
    let drift = |speed: i32| (world.ticks() % (64 * 4500)) as i32 * speed / 64;

    list.set_environment_color(theme.mist[0]);
    list.set_primitive_color(theme.mist[1]);
    // Clouds thicken from plain fog at the fade's edge, so that faded walls vanish against them.
    let clouds = |x: i32, z: i32| {
        let beyond = (x - fade.x).abs().max((z - fade.z).abs()) - fade.reach;
        materials::faded((beyond * 255 / ZONE).clamp(0, 255) as u8)
    };
    for part in around(fade.square(-SEAM), view.ground) {
        let cuts = fade.square(0);
        draw_patch(&Patch { area: part, cuts, origin: [drift(96), 0] }, &MIST, &clouds, list);
    }

    let cuts = Fade { reach: fade.reach - FADE_DEPTH, ..fade }.square(0);
    let daylight = |x, z| theme.daylight.with_alpha(fade.at(x, z));
    for part in around(maze.grown(-SEAM), shown) {
        let patch = Patch { area: part, cuts, origin: [drift(theme.flow), 0] };
        draw_patch(&patch, &theme.outside, &daylight, list);
    }
    let floor = Patch { area: overlap(maze, shown), cuts, origin: [maze.west, maze.north] };
    draw_patch(&floor, &theme.floor, &daylight, list);
}

/// The parts of `area` that lie north, south, west and east of `hole`.
fn around(hole: Rect, area: Rect) -> impl Iterator<Item = Rect> {
    let beside = Rect { north: hole.north - SEAM, south: hole.south + SEAM, ..area };
    [
        Rect { south: hole.north, ..area },
        Rect { north: hole.south, ..area },
        Rect { east: hole.west, ..beside },
        Rect { west: hole.east, ..beside },
    ]
    .into_iter()
    .map(move |part| overlap(part, area))
    .filter(|part| part.west < part.east && part.north < part.south)
}

/// A rectangle of ground.
pub struct Patch {
    pub area: Rect,
    /// It has vertices where it crosses the lines of these edges, as colour bends there.
    pub cuts: Rect,
    /// A place, x and z, at which the texture starts.
    pub origin: [i32; 2],
}

#[inline(never)]
pub fn draw_patch(
    patch: &Patch,
    paving: &Paving,
    color: &dyn Fn(i32, i32) -> Color,
    list: &mut DrawList,
) {
    let (area, cuts) = (patch.area, patch.cuts);
    let columns = lines([area.west, cuts.west, cuts.east, area.east], patch.origin[0], paving);
    let rows = lines([area.north, cuts.north, cuts.south, area.south], patch.origin[1], paving);
    let mut vertices = Vec::<Vertex, 16>::new();
    for &(z, t) in &rows {
        vertices.extend(columns.iter().map(|&(x, s)| Vertex {
            position: [x, 0, z],
            normal: [0; 3],
            color: color(x.into(), z.into()),
            texel: [s, t],
        }));
    }
    let mut triangles = Vec::<[u8; 3], 18>::new();
    let width = columns.len() as u8;
    for row in 0..rows.len() as u8 - 1 {
        for north_west in row * width..(row + 1) * width - 1 {
            let (north_east, south_west) = (north_west + 1, north_west + width);
            let south_east = south_west + 1;
            // A corner of the square fade is mitred, so the diagonal runs where alpha differs.
            let alpha = |corner: u8| vertices[usize::from(corner)].color.alpha;
            triangles.extend(if alpha(north_east) == alpha(south_west) {
                [[north_west, south_west, south_east], [north_west, south_east, north_east]]
            } else {
                [[north_west, south_west, north_east], [north_east, south_west, south_east]]
            });
        }
    }
    list.set_material(&paving.material);
    let geometry = list.geometry();
    if let Some(mesh) = geometry.store_mesh(&vertices, &triangles) {
        geometry.draw_instance(mesh, Instance::at([0; 3]));
    }
}

/// The two ends and the cuts between them, each with its place in the texture. Those are counted
/// from the repeat nearest the middle, since the RDP's reach only 1,024 texels each way.
fn lines(
    [start, first_cut, second_cut, end]: [i32; 4],
    origin: i32,
    paving: &Paving,
) -> Vec<(i16, i16), 4> {
    let middle = (start + end) / 2;
    let repeat = middle - (middle - origin) % paving.period;
    let cuts = [first_cut, second_cut].into_iter().filter(|&cut| start < cut && cut < end);
    let texel = |place: i32| (place - repeat) * paving.texels * 32 / paving.period - 16;
    [start]
        .into_iter()
        .chain(cuts)
        .chain([end])
        .map(|place| (place as i16, texel(place) as i16))
        .collect()
}
