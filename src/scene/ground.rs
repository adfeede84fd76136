//! The floor, the ground outside the maze, and the mist beyond the fade. Between them they cover
//! every pixel of a large view once, so the picture is not cleared.

use core::cell::Cell;

use maze::Side;
use rdp::geometry::{Instance, Stance};
use rdp::{Color, DrawList, Rectangle};

use super::bill::{Bill, Price};
use super::culling::{FADE_DEPTH, overlap};
use super::frame::{Culled, FrameViews, always};
use super::materials;
use super::patch::{GroundPiece, Paint, SEAM, draw_patch, store_patch};
use super::theme::Paving;
use super::view::scaled;
use super::view::{PlayerView, vector};
use super::visible::Paved;
use crate::assets::{Effort, textures};
use crate::game::zones::heading_of;
use crate::game::{GRID, Point, Rect, holes};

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
    let paved = usize::from(visible.paved.belts) + usize::from(visible.paved.hollows);
    bill.add(paved, &GRID_OF_TOYS, view.scale, &Price::TEXTURED);
    // About half are cut, and each of those is a mesh to be made.
    bill.add_work(if cuts_tiles(view) { 2500 * paved } else { 0 });
}

#[inline(never)]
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
    let past_rim = |culled: Culled| !is_within(patch(culled, [0; 2]).area, maze);
    frame.pass(&theme.outside.material, list, &past_rim, &|culled, list| {
        let patch = patch(culled, drift(frame, theme.flow));
        draw_around(maze.grown(-SEAM), &patch, &theme.outside, paint(frame, culled), list);
    });
    frame.pass(&theme.floor.material, list, &always, &|culled, list| {
        let patch = patch(culled, [maze.west, maze.north]);
        let area = overlap(maze, patch.area);
        draw_patch(&GroundPiece { area, ..patch }, &theme.floor, paint(frame, culled), list);
    });
}

/// The colour of the ground at each place in a view.
fn paint<'a>(frame: &FrameViews, Culled { view, .. }: Culled<'a>) -> Paint<'a> {
    // The help view is for reading the walls, so the ground steps back.
    let color = frame.theme.daylight.mix(frame.theme.fog, (view.risen / 3) as u8);
    if frame.is_quartered() { Paint::Even(color) } else { Paint::Fading(color, &view.fade) }
}

/// Lays a toy's `paving` on the grids that are `wanted` in each row. The texture's X runs the way that the
/// floor faces, and moves that way as fast as the floor carries. A view is passed over unless
/// `may_have` says so of its counts.
#[inline(never)]
pub fn draw_grids(
    frame: &FrameViews,
    paving: &Paving,
    may_have: fn(Paved) -> bool,
    wanted: &dyn Fn(usize) -> u32,
    list: &mut DrawList,
) {
    let (maze, map) = (frame.world.maze(), frame.world.map());
    let ticks = (frame.world.ticks() % paving.period as u32) as i32;
    // The grids that the fade leaves whole share a mesh, for each distance moved and each colour.
    let shared = Cell::new(None);
    frame.pass(
        &paving.material,
        list,
        &|culled| may_have(culled.visible.paved),
        &|culled, list| {
            let (shown, color) =
                (GroundPiece::in_view(frame, culled, [0; 2]), paint(frame, culled));
            let first = map.grid_at(Point::from_units(shown.area.west, shown.area.north));
            let last = map.grid_at(Point::from_units(shown.area.east, shown.area.south));
            let fade = culled.view.fade;
            let whole = color.at(fade.x, fade.z).to_bits();
            for grid in holes::between(first, last, wanted) {
                let (floor, middle) = (maze.cell(grid).floor, map.centre_of(grid));
                let (x, z) = middle.units();
                if !culled.view.footprint.holds(x, z, GRID * 3 / 4) {
                    continue;
                }
                let (heading, moved) =
                    (floor.facing().unwrap_or(Side::East), ticks * i32::from(floor.row().speed));
                let area = Rect::around(middle, GRID / 2);
                // With no time for trimmings, one that the fade would cut shrinks away instead.
                if !cuts_tiles(culled.view) || is_within(area, shown.cuts) {
                    if shared.get().is_none_or(|(known, _)| known != (moved, whole)) {
                        let area = Rect::around(Point::from_units(0, 0), GRID / 2);
                        let tile = GroundPiece {
                            area,
                            cuts: area,
                            origin: [area.west + moved, area.north],
                            heading: Side::East,
                        };
                        let mesh =
                            store_patch(&tile, paving, Paint::Even(Color::from_bits(whole)), list);
                        shared.set(mesh.map(|mesh| ((moved, whole), mesh)));
                    }
                    if let Some((_, mesh)) = shared.get()
                        && let opacity @ 1.. = fade.at(x, z)
                    {
                        let place = [x as i16, 0, z as i16];
                        list.geometry().place(
                            mesh,
                            place,
                            stance_of(heading, opacity),
                            Color::WHITE,
                        );
                    }
                } else if let left = overlap(area, shown.area)
                    && is_more_than_a_seam(left)
                {
                    let (east, south) = heading.offset();
                    let origin = [
                        area.west + i32::from(east) * moved,
                        area.north + i32::from(south) * moved,
                    ];
                    draw_patch(
                        &GroundPiece { area: left, heading, origin, ..shown },
                        paving,
                        color,
                        list,
                    );
                }
            }
        },
    );
}

#[inline(always)]
fn stance_of(heading: Side, opacity: u8) -> Stance {
    static WHOLE: [Stance; 4] = {
        let (mut stances, mut side) = ([Stance::PLAIN; 4], 0);
        while side < stances.len() {
            stances[Side::ALL[side] as usize] =
                Stance::new(heading_of(Side::ALL[side]).0, Instance::FULL_SIZE);
            side += 1;
        }
        stances
    };
    match opacity {
        u8::MAX => WHOLE[heading as usize],
        _ => Stance::new(heading_of(heading).0, scaled(Instance::FULL_SIZE.into(), opacity) as u16),
    }
}

fn cuts_tiles(view: &PlayerView) -> bool {
    view.detail.fine_toys && view.detail.is_large
}

/// A sliver that lies wholly under the seam is not needed.
fn is_more_than_a_seam(area: Rect) -> bool {
    area.west + SEAM < area.east && area.north + SEAM < area.south
}

#[inline(never)]
fn draw_mist(frame: &FrameViews, list: &mut DrawList) {
    list.set_environment_color(frame.theme.mist[0]);
    list.set_primitive_color(frame.theme.mist[1]);
    let past_fade = |culled: Culled| !is_within(culled.view.ground, culled.view.fade.square(0));
    frame.pass(&MIST.material, list, &past_fade, &|Culled { view, .. }, list| {
        let (cuts, origin) = (view.fade.square(0), drift(frame, 96));
        let patch = GroundPiece { area: view.ground, cuts, origin, heading: Side::East };
        draw_around(view.fade.square(-SEAM), &patch, &MIST, Paint::Clouds(&view.fade), list);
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
    paint: Paint,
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
        if is_more_than_a_seam(area) {
            draw_patch(&GroundPiece { area, ..*patch }, paving, paint, list);
        }
    }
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
