//! Shots, and what hangs over the scene to explain it: warnings, health bars and the help arrow.

use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::Sight;
use super::marks::with_radius;
use super::materials::{self, DANGER, INK, faded};
use super::pose::wave;
use super::view::{scaled, short, vector};
use crate::assets::models::{arrow, bar, shot};
use crate::game::guns::Gun;
use crate::game::shots::ShotKind;
use crate::game::{Angle, Point3};

pub fn draw_shots(Sight { view, visible, actors, .. }: Sight, list: &mut DrawList) {
    if visible.shots.is_empty() {
        return;
    }
    list.set_material(&materials::SHOTS);
    let geometry = list.geometry();
    // A quarter of the screen has half the pixels to show them with.
    let extra = if view.detail.trimmings { 0 } else { 12 };
    for (shot, presence) in visible.shots.iter().filter(|(_, presence)| *presence > 0) {
        let (mesh, radius, color) = match (shot.kind, shot.owner) {
            (ShotKind::Shell, _) => (shot::SHELL, 70, Color::WHITE),
            (ShotKind::Pellet, None) => {
                (shot::BULLET, 50 + 3 * i32::from(shot.age & 2), Color::WHITE)
            }
            (ShotKind::Pellet, Some(owner)) => {
                (shot::PELLET, 38, actors[usize::from(owner)].hero.color().mix(Color::WHITE, 60))
            }
        };
        let (position, scale) = (short(shot.centre()), with_radius(radius + extra));
        let tint = color.with_alpha(*presence);
        geometry.draw_instance(mesh, Instance { position, yaw: view.facing(), scale, tint });
    }
}

pub fn draw(sight: Sight, list: &mut DrawList) {
    if !sight.view.detail.plan {
        draw_health_bars(sight, list);
        draw_warnings(sight, list);
    }
    if sight.view.risen > 0 {
        draw_arrow(sight, list);
    }
}

/// A place that shows just above a gun in the picture.
fn above(gun: &Gun, yaw: Angle, clearance: i32) -> Point3 {
    let reach = gun.kind.half_size() + clearance;
    (gun.position + yaw.offset(reach * 4 / 5)).at_height(i32::from(gun.height) + reach * 3 / 5)
}

fn draw_warnings(Sight { view, visible, .. }: Sight, list: &mut DrawList) {
    for (gun, presence) in visible.guns.iter().filter(|(gun, _)| gun.lock.wind_up() > 0) {
        list.set_material(&materials::WARNINGS);
        let wind_up = gun.lock.wind_up();
        let tint = Color::hex(0xFF_E0_30).mix(DANGER, wind_up).with_alpha(*presence);
        let (position, scale) =
            (short(above(gun, view.yaw, 110)), with_radius(60 + scaled(26, wind_up)));
        list.geometry()
            .draw_instance(shot::WARNING, Instance { position, yaw: view.facing(), scale, tint });
    }
}

/// Over each gun that has been hurt and still works.
fn draw_health_bars(Sight { view, visible, .. }: Sight, list: &mut DrawList) {
    const MODELLED_LENGTH: f32 = 256.0;
    let hurt = |gun: &Gun| (1..gun.kind.full_health()).contains(&gun.health);
    for (gun, presence) in visible.guns.iter().filter(|(gun, presence)| hurt(gun) && *presence > 0)
    {
        list.set_material(&materials::OVERLAY);
        let (turn, middle) = (Matrix::yaw(view.facing()), vector(above(gun, view.yaw, 25)));
        let half = gun.kind.half_size() as f32 * 0.9;
        let left = u32::from(gun.health) * 255 / u32::from(gun.kind.full_health());
        let color = Color::hex(0xFF_50_20).mix(Color::hex(0x90_FF_50), left as u8);
        let rim = if view.detail.trimmings { 7.0 } else { 11.0 };
        for (start, length, thickness, color) in [
            (half + rim, 2.0 * (half + rim), (10.0 + rim) / 16.0, INK),
            (half, 2.0 * half * left as f32 / 255.0, 10.0 / 16.0, color),
        ] {
            let shape = turn * Matrix::scale(thickness, thickness, length / MODELLED_LENGTH);
            list.geometry().draw(
                bar::WHOLE,
                &shape.at(middle + turn.z * start),
                color.with_alpha(*presence),
            );
        }
    }
}

/// Points from the player to the goal, as the crow flies.
fn draw_arrow(Sight { world, view, actors, .. }: Sight, list: &mut DrawList) {
    let player = &world.players()[view.player];
    let turn = Matrix::yaw(Angle::along(player.nearest_goal - player.position).0);
    let risen = view.risen as f32 / 256.0;
    let ahead = risen * (800.0 + 70.0 * wave(world.ticks(), 40));
    let origin = actors[view.player].place + turn.x * ahead + Vector::Y * 240.0;
    list.set_material(&materials::OVERLAY);
    let matrix = turn * Matrix::scale(2.2 * risen, 1.0, 2.0 * risen);
    list.geometry().draw(arrow::WHOLE, &matrix.at(origin), faded(u8::MAX));
}
