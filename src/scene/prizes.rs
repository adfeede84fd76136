//! Corn flakes and goal plates.

use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::bill::{Bill, Price};
use super::frame::{Culled, FrameViews};
use super::hero::Actor;
use super::materials::{self, faded};
use super::painter::{Lighting, Painter};
use super::queue::{Layer, Queue, Run};
use super::view::scaled;
use crate::assets::solids::{flake, goal};
use crate::assets::{Effort, Solid};
use crate::game::Angle;

/// The height of a flake's middle.
const FLAKE_HEIGHT: i16 = 95;
/// The height of a plate's middle: it shows over the walls, and rises above a hero who has arrived.
const PLATE_HEIGHT: i32 = 210;
const PLATE_RISE: i32 = 230;
/// Plates past this many, in a maze that is paved with goals, leave only their mats.
const MOST_PLATES: usize = 9;

fn has_goals(culled: Culled) -> bool {
    !culled.visible.goals.is_empty()
}

pub fn draw_mats(frame: &FrameViews, list: &mut DrawList) {
    const UNLIT: Color = Color::hex(0x88_80_98);
    let color = if frame.world.goal().shut.is_some() { UNLIT } else { Color::WHITE };
    frame.pass(&materials::GOAL_MAT, list, &has_goals, &|culled, list| {
        for spot in &culled.visible.goals {
            let scale = scaled(Instance::FULL_SIZE.into(), spot.opacity) as u16;
            let mat = Instance {
                scale,
                tint: color.with_alpha(spot.opacity),
                ..Instance::at(spot.position)
            };
            list.geometry().draw_instance(goal::MAT.painted, mat);
        }
    });
}

fn plate(frame: &FrameViews, culled: Culled) -> &'static Solid {
    match (frame.world.goal().shut.is_none(), culled.view.detail.fine_prizes) {
        (true, true) => &goal::OPEN,
        (false, true) => &goal::SHUT,
        (_, false) => &goal::FAR,
    }
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    const FLAT: Effort = Effort::card(92.0);
    const BENT: Effort = Effort { triangles: 8.0, rows: 2.0 * FLAT.rows, ..FLAT };
    let Culled { view, visible } = culled;
    let scale = view.scale * f32::from(view.emphasis()) * (1.0 / Instance::FULL_SIZE as f32);
    bill.add(
        visible.flakes.len(),
        if view.detail.fine_prizes { &BENT } else { &FLAT },
        scale,
        &Price::TEXTURED,
    );
    bill.add(visible.goals.len(), &goal::MAT.effort, view.scale, &Price::TEXTURED);
    // It is seen face on, and from near.
    bill.add(
        visible.goals.len().min(MOST_PLATES),
        &plate(frame, culled).effort,
        scale * 1.5,
        &Price::TEXTURED,
    );
}

pub fn submit(_: &FrameViews, Culled { view, visible }: Culled, queue: &mut Queue) {
    for (index, (spot, _)) in visible.flakes.iter().enumerate() {
        queue.add(view, view.bands.of_speck(spot.position), Layer::Flakes, index);
    }
}

#[inline(never)]
pub fn paint_flakes(painter: &mut Painter, run: Run) {
    painter.dip(&materials::FLAKE, Lighting::Unlit);
    painter.each(run, |Culled { view, visible }, index, geometry| {
        let ((spot, rocking), facing) = (visible.flakes[index], Angle(view.facing()));
        let mesh = if view.detail.fine_prizes { flake::NEAR.painted } else { flake::FAR.painted };
        // It leans back, so a turn about the upright rocks it from side to side.
        let (rise, rock) = rocking.offset(64).units();
        let [x, y, z] = spot.position;
        let position = [x, y + FLAKE_HEIGHT + (rise.abs() / 4) as i16, z];
        let (yaw, scale) = (facing.turned(rock * 90).0, view.emphasis());
        geometry.draw_instance(mesh, Instance { position, yaw, scale, tint: faded(spot.opacity) });
    });
}

/// No wall is high enough to hide a plate, and one that a hero comes near rises.
pub fn draw_plates(frame: &FrameViews, list: &mut DrawList) {
    let is_shut = frame.world.goal().shut.is_some();
    // Padlocks would hide the heroes in the middle of a shared arena, for most of the round.
    if is_shut && frame.world.is_shared_arena() {
        return;
    }
    let material = if is_shut { &materials::SHUT_PLATE } else { &materials::OPEN_PLATE };
    list.geometry().set_light_colors(None);
    frame.pass(material, list, &has_goals, &|culled, list| draw_plates_in(frame, culled, list));
}

fn draw_plates_in(frame: &FrameViews, culled: Culled, list: &mut DrawList) {
    let (Culled { view, visible }, state) = (culled, frame.world.goal());
    let open = state.shut.is_none();
    // A shut plate only rocks, so that its padlock can always be read. An open one lingers face on.
    let sway = |angle: Angle, reach: i32| angle.offset(reach).z.units();
    let spin = match open {
        true => state.spin.turned(-sway(state.spin + state.spin, 4000)),
        false => Angle::EAST.turned(sway(Angle(state.spin.0.wrapping_mul(6)), 5000)),
    };
    // It turns about an axis that leans away from the camera, or it would be seen edge on.
    let turn =
        Matrix::yaw(view.facing()) * Matrix::pitch(Angle::from_degrees(40).0) * Matrix::yaw(spin.0);
    let swell = if open { 8 * i32::from(20_u8.saturating_sub(state.open_for)) } else { 0 };
    let mesh = plate(frame, culled).painted;
    for spot in visible.goals.iter().take(MOST_PLATES) {
        let [x, _, z] = spot.position;
        let apart = |actor: &Actor| {
            (actor.place.x - i32::from(x)).abs() + (actor.place.z - i32::from(z)).abs()
        };
        let nearest = frame.actors.iter().map(apart).min().unwrap_or_default();
        let height = PLATE_HEIGHT + (PLATE_RISE + 260 - nearest).clamp(0, PLATE_RISE);
        let size = scaled(256 + swell + view.risen, spot.opacity) as f32 * (1.0 / 256.0);
        let origin = Vector::from([x, height as i16, z]);
        let matrix = Matrix { x: turn.x * size, y: turn.y * size, z: turn.z * size, origin };
        list.geometry().draw(mesh, &matrix, faded(spot.opacity));
    }
}
