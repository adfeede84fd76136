//! Corn flakes and goal plates.

use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::frame::{Culled, FrameViews};

use super::hero::Actor;
use super::materials::{self, faded};
use super::view::scaled;
use crate::assets::models::{flake, goal};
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
            list.geometry().draw_instance(goal::MAT, mat);
        }
    });
}

pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    frame.pass(&materials::FLAKE, list, &|culled| !culled.visible.flakes.is_empty(), &draw_flakes);
    let material = if frame.world.goal().shut.is_some() {
        &materials::SHUT_PLATE
    } else {
        &materials::OPEN_PLATE
    };
    frame.pass(material, list, &has_goals, &|culled, list| draw_plates(frame, culled, list));
}

fn draw_flakes(Culled { view, visible }: Culled, list: &mut DrawList) {
    let (geometry, facing) = (list.geometry(), Angle(view.facing()));
    let mesh = if view.detail.trimmings { flake::NEAR } else { flake::FAR };
    for &(spot, rocking) in &visible.flakes {
        // It leans back, so a turn about the upright rocks it from side to side.
        let (rise, rock) = rocking.offset(64).units();
        let [x, y, z] = spot.position;
        let position = [x, y + FLAKE_HEIGHT + (rise.abs() / 4) as i16, z];
        let (yaw, scale) = (facing.turned(rock * 90).0, view.emphasis());
        geometry.draw_instance(mesh, Instance { position, yaw, scale, tint: faded(spot.opacity) });
    }
}

fn draw_plates(frame: &FrameViews, Culled { view, visible }: Culled, list: &mut DrawList) {
    let state = frame.world.goal();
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
    let mesh = match (open, view.detail.trimmings) {
        (true, true) => goal::OPEN,
        (false, true) => goal::SHUT,
        (_, false) => goal::FAR,
    };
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
