//! The floor, the ground outside the maze, and the mist beyond the fade. Between them they cover
//! every pixel of a large view once, so the picture is not cleared.

use heapless::Vec;
use maze::{Floor, Position, Side};
use rdp::geometry::{Instance, Vertex};
use rdp::{Color, DrawList, Rectangle};

use super::bill::{Bill, Price};
use super::culling::{FADE_DEPTH, overlap};
use super::frame::{Culled, FrameViews, always};
use super::materials;
use super::theme::Paving;
use super::view::vector;
use crate::assets::{Effort, textures};
use crate::game::{GRID, Point, Rect};

/// Patches overlap by this much, so that no crack opens between them.
const SEAM: i32 = 12;

static MIST: Paving =
    Paving { material: materials::MIST, texels: textures::MIST.width as i32, period: 1500 };

pub fn charge(frame: &FrameViews, Culled { view, visible }: Culled, bill: &mut Bill) {
    const GRID_OF_TOYS: Effort = Effort::card(0.35 * GRID as f32);
    let (width, height) = (f32::from(view.area().width()), f32::from(view.area().height()));
    // The fade cuts it into strips.
    let (triangles, crossings) = if frame.is_quartered() { (16.0, 4.0) } else { (50.0, 9.0) };
    bill.add(
        1,
        &Effort { triangles, rows: crossings * height, area: width * height },
        1.0,
        &Price::TEXTURED,
    );
    bill.add(visible.paved, &GRID_OF_TOYS, view.scale, &Price::TEXTURED);
}

pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    let (theme, maze) = (frame.theme, frame.world.map().bounds());
    // A quarter would show the fade as two or three pixels, so its ground just ends, on plain fog.
    let is_soft = !frame.is_quartered();
    if is_soft {
        draw_mist(frame, list);
    } else {
        list.set_scissor(Rectangle::SCREEN);
        for view in frame.views {
            let beyond = view.footprint.first_beyond(view.fade.square(-FADE_DEPTH / 4));
            let [_, row] = view.project(vector(beyond));
            list.fill(
                view.area().intersection(Rectangle { bottom: row + 2, ..Rectangle::SCREEN }),
                theme.fog,
            );
        }
    }

    let patch = |culled: Culled, origin| GroundPiece::in_view(frame, culled, origin);
    let paint = |culled: Culled| paint(frame, culled);
    let past_rim = |culled: Culled| !is_within(patch(culled, [0; 2]).area, maze);
    frame.pass(&theme.outside.material, list, &past_rim, &|culled, list| {
        let patch = patch(culled, drift(frame, theme.flow));
        draw_around(maze.grown(-SEAM), &patch, &theme.outside, &paint(culled), list);
    });
    frame.pass(&theme.floor.material, list, &always, &|culled, list| {
        let patch = patch(culled, [maze.west, maze.north]);
        let area = overlap(maze, patch.area);
        draw_patch(&GroundPiece { area, ..patch }, &theme.floor, &paint(culled), list);
    });
}

/// The colour of the ground at each place in a view.
fn paint(frame: &FrameViews, Culled { view, .. }: Culled) -> impl Fn(i32, i32) -> Color + use<> {
    // The help view is for reading the walls, so the ground steps back.
    let color = frame.theme.daylight.mix(frame.theme.fog, (view.risen / 3) as u8);
    let (fade, is_soft) = (view.fade, !frame.is_quartered());
    move |x, z| color.with_alpha(if is_soft { fade.at(x, z) } else { u8::MAX })
}

/// Lays a toy's `paving` on each grid whose floor is `wanted`. The texture's X runs the way that the
/// floor faces, and moves that way as fast as the floor carries.
pub fn draw_floors(
    frame: &FrameViews,
    paving: &Paving,
    wanted: fn(Floor) -> bool,
    list: &mut DrawList,
) {
    let (maze, map) = (frame.world.maze(), frame.world.map());
    let ticks = (frame.world.ticks() % paving.period as u32) as i32;
    frame.pass(&paving.material, list, &|culled| culled.visible.paved > 0, &|culled, list| {
        let (kept, bounds) = (culled.visible.kept, map.bounds());
        let first = map.grid_at(Point::from_units(kept.west, kept.north));
        let last = map.grid_at(Point::from_units(kept.east, kept.south));
        for row in first.row..=last.row {
            let floor = |column| maze.cell(Position::new(column, row)).floor;
            let mut column = first.column;
            while column <= last.column {
                // A run of the same floor is one patch.
                let (own, west) = (floor(column), bounds.west + i32::from(column) * GRID);
                let run = (column..=last.column).take_while(|&it| floor(it) == own).count();
                column += run as u8;
                if wanted(own) {
                    let (heading, north) =
                        (own.facing().unwrap_or(Side::East), bounds.north + i32::from(row) * GRID);
                    let (east, south) = heading.offset();
                    let moved = ticks * i32::from(own.row().speed);
                    let origin = [west + i32::from(east) * moved, north + i32::from(south) * moved];
                    let whole = GroundPiece::in_view(frame, culled, origin);
                    let area = overlap(
                        whole.area,
                        Rect { west, north, east: west + run as i32 * GRID, south: north + GRID },
                    );
                    if area.west + SEAM < area.east && area.north + SEAM < area.south {
                        draw_patch(
                            &GroundPiece { area, heading, ..whole },
                            paving,
                            &paint(frame, culled),
                            list,
                        );
                    }
                }
            }
        }
    });
}

#[inline(never)]
fn draw_mist(frame: &FrameViews, list: &mut DrawList) {
    list.set_environment_color(frame.theme.mist[0]);
    list.set_primitive_color(frame.theme.mist[1]);
    let past_fade = |culled: Culled| !is_within(culled.view.ground, culled.view.fade.square(0));
    frame.pass(&MIST.material, list, &past_fade, &|Culled { view, .. }, list| {
        // Clouds thicken from plain fog at the fade's edge, so that faded walls vanish against them.
        let clouds = |x: i32, z: i32| {
            let beyond = (x - view.fade.x).abs().max((z - view.fade.z).abs()) - view.fade.reach;
            materials::faded((beyond * 255 / (3 * GRID / 2)).clamp(0, 255) as u8)
        };
        let (cuts, origin) = (view.fade.square(0), drift(frame, 96));
        let patch = GroundPiece { area: view.ground, cuts, origin, heading: Side::East };
        draw_around(view.fade.square(-SEAM), &patch, &MIST, &clouds, list);
    });
}

/// The origin of a texture that flows at `speed` units in 64 ticks. It starts again after a whole
/// number of repeats of any paving, so that it never jumps.
fn drift(frame: &FrameViews, speed: i32) -> [i32; 2] {
    [(frame.world.ticks() % (64 * 4500)) as i32 * speed / 64, 0]
}

fn is_within(area: Rect, other: Rect) -> bool {
    overlap(area, other) == area
}

/// Draws the parts of a patch that lie north, south, west and east of `hole`.
#[inline(never)]
fn draw_around(
    hole: Rect,
    patch: &GroundPiece,
    paving: &Paving,
    color: &dyn Fn(i32, i32) -> Color,
    list: &mut DrawList,
) {
    let beside = Rect { north: hole.north - SEAM, south: hole.south + SEAM, ..patch.area };
    for part in &[
        Rect { south: hole.north, ..patch.area },
        Rect { north: hole.south, ..patch.area },
        Rect { east: hole.west, ..beside },
        Rect { west: hole.east, ..beside },
    ] {
        let area = overlap(*part, patch.area);
        // A sliver that lies wholly under the seam is not needed.
        if area.west + SEAM < area.east && area.north + SEAM < area.south {
            draw_patch(&GroundPiece { area, ..*patch }, paving, color, list);
        }
    }
}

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

impl GroundPiece {
    /// All the ground that a view shows before the fade ends.
    fn in_view(frame: &FrameViews, Culled { view, .. }: Culled, origin: [i32; 2]) -> Self {
        let is_soft = !frame.is_quartered();
        let whole = view.fade.square(if is_soft { -FADE_DEPTH } else { -FADE_DEPTH / 4 });
        let area = overlap(if is_soft { view.fade.square(0) } else { whole }, view.ground);
        Self { area, cuts: whole, origin, heading: Side::East }
    }
}

/// Draws in the material that is set, which is the paving's.
#[inline(never)]
pub fn draw_patch(
    patch: &GroundPiece,
    paving: &Paving,
    color: &dyn Fn(i32, i32) -> Color,
    list: &mut DrawList,
) {
    let (area, cuts) = (patch.area, patch.cuts);
    let columns = lines([area.west, cuts.west, cuts.east, area.east], patch.origin[0], paving);
    let rows = lines([area.north, cuts.north, cuts.south, area.south], patch.origin[1], paving);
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
    let geometry = list.geometry();
    if let Some(mesh) = geometry.store_mesh(&vertices, &triangles) {
        geometry.draw_instance(mesh, Instance::at([0; 3]));
    }
}

/// The two ends and the cuts between them, each with its place in the texture. Those are counted
/// from the repeat nearest the middle, since the RDP's reach only 1,024 texels each way.
#[inline(never)]
fn lines(
    [start, first_cut, second_cut, end]: [i32; 4],
    origin: i32,
    paving: &Paving,
) -> Vec<(i16, i16), 4> {
    let middle = (start + end) / 2;
    let repeat = middle - (middle - origin) % paving.period;
    let mut lines = Vec::new();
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
    lines
}
