//! Corn flakes and goal plates.

use rdp::geometry::{Instance, Matrix, Vector, sine};
use rdp::{Color, DrawList};

use super::Sight;
use super::hero::degrees;
use super::materials::{self, faded};
use crate::assets::models::{flake, goal};
use crate::game::Angle;

/// The height of a flake's middle.
const FLAKE_HEIGHT: i16 = 95;
/// The height of a plate's middle: it shows over the walls, and rises above a hero who has arrived.
const PLATE_HEIGHT: f32 = 210.0;
const RAISED_PLATE_HEIGHT: f32 = 480.0;
/// Plates past this many, in a maze that is paved with goals, leave only their mats.
const MOST_PLATES: usize = 9;

pub fn draw_mats(Sight { world, visible, .. }: Sight, list: &mut DrawList) {
    const UNLIT: Color = Color::hex(0x88_80_98);
    let color = if world.goal().shut.is_some() { UNLIT } else { Color::WHITE };
    for spot in &visible.goals {
        list.set_material(&materials::GOAL_MAT);
        let scale = u16::from(spot.presence) * (Instance::FULL_SIZE / 256);
        let mat = Instance {
            scale,
            tint: color.with_alpha(spot.presence),
            ..Instance::at(spot.position)
        };
        list.geometry().draw_instance(goal::MAT, mat);
    }
}

pub fn draw(sight: Sight, list: &mut DrawList) {
    draw_flakes(sight, list);
    draw_plates(sight, list);
}

fn draw_flakes(Sight { view, visible, .. }: Sight, list: &mut DrawList) {
    if visible.flakes.is_empty() {
        return;
    }
    list.set_material(&materials::FLAKE);
    let (geometry, facing) = (list.geometry(), Angle(view.facing()));
    let mesh = if view.detail.trimmings { flake::NEAR } else { flake::FAR };
    for &(spot, rocking) in &visible.flakes {
        // It leans back, so a turn about the upright rocks it from side to side.
        let (rise, rock) = rocking.offset(64).units();
        let [x, y, z] = spot.position;
        let position = [x, y + FLAKE_HEIGHT + (rise.abs() / 4) as i16, z];
        let (yaw, scale) = (facing.turned(rock * 90).0, view.emphasis());
        geometry.draw_instance(mesh, Instance { position, yaw, scale, tint: faded(spot.presence) });
    }
}

fn draw_plates(Sight { world, view, visible, actors, .. }: Sight, list: &mut DrawList) {
    if visible.goals.is_empty() {
        return;
    }
    let state = world.goal();
    let open = state.shut.is_none();
    list.set_material(if open { &materials::OPEN_PLATE } else { &materials::SHUT_PLATE });
    // A shut plate only rocks, so that its padlock can always be read.
    let spin = if open { state.spin.0 } else { degrees(30.0 * sine(state.spin.0.wrapping_mul(6))) };
    // It turns about an axis that leans away from the camera, or it would be seen edge on.
    let turn = Matrix::yaw(view.facing()) * Matrix::pitch(degrees(38.0)) * Matrix::yaw(spin);
    let swell = if open { f32::from(20_u8.saturating_sub(state.open_for)) / 30.0 } else { 0.0 };
    for spot in visible.goals.iter().take(MOST_PLATES) {
        let foot = Vector::from(spot.position);
        let nearest = actors
            .iter()
            .map(|actor| (actor.place - foot).dot(actor.place - foot))
            .fold(1e6, f32::min);
        let raised = (1.2 - nearest / (420.0 * 420.0)).clamp(0.0, 1.0);
        let height = PLATE_HEIGHT + (RAISED_PLATE_HEIGHT - PLATE_HEIGHT) * raised;
        let size = (1.0 + swell + view.risen as f32 / 400.0) * f32::from(spot.presence) / 255.0;
        let matrix = (turn * Matrix::scale(size, size, size)).at(foot + Vector::Y * height);
        list.geometry().draw(
            if open { goal::OPEN } else { goal::SHUT },
            &matrix,
            faded(spot.presence),
        );
    }
}
