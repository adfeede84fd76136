//! Shots, and what hangs over the scene to explain it: warnings, health bars and the help arrow.

use rdp::geometry::{Instance, Matrix};
use rdp::{Color, DrawList};

use super::bands::Band;
use super::bill::{Bill, Price};
use super::decals::with_radius;
use super::frame::{Culled, FrameViews};
use super::guns;
use super::materials::{self, DANGER, INK};
use super::painter::{Lighting, Painter};
use super::queue::{Layer, Queue, Run};
use super::view::{PlayerView, scaled, short, vector};
use crate::assets::Effort;
use crate::assets::models::{arrow, bar, shot};
use crate::game::guns::Gun;
use crate::game::shots::ShotKind;
use crate::game::{Angle, Point3, Rule};

pub fn charge(_: &FrameViews, Culled { view, visible }: Culled, bill: &mut Bill) {
    const SHOT: Effort = Effort::card(68.0);
    /// A health bar, or a warning.
    const SIGN: Effort = Effort::card(60.0);
    bill.add(visible.shots.len(), &SHOT, view.scale, &Price::TEXTURED);
    bill.add(visible.guns.len(), &SIGN, view.scale, &Price::TEXTURED);
}

pub fn submit(_: &FrameViews, Culled { view, visible }: Culled, queue: &mut Queue) {
    for (index, shot) in visible.shots.iter().enumerate() {
        // A shell must not hide behind the fortress that lobs it.
        let layer = if shot.is_coming || shot.kind == ShotKind::Shell {
            Layer::ShotsComing
        } else {
            Layer::ShotsGoing
        };
        // With no time for a change of texture in each band, they all fly over everything.
        let (band, layer) = match view.detail.takes_turns {
            true => (Band::SKY, Layer::ShotsComing),
            false => (view.bands.of_speck(shot.position), layer),
        };
        queue.add(view, band, layer, index);
    }
}

#[inline(never)]
pub fn paint_shots(painter: &mut Painter, run: Run) {
    let (actors, is_ricochet) =
        (painter.frame.actors, painter.frame.world.rule() == Rule::Ricochet);
    painter.dip(&materials::SHOTS, Lighting::Unlit);
    painter.each(run, |Culled { view, visible }, index, geometry| {
        let shot = &visible.shots[index];
        let (mesh, color) = match (shot.kind, shot.owner) {
            (ShotKind::Shell, _) => (shot::SHELL, Color::WHITE),
            (ShotKind::Pellet, None) => (shot::BULLET, Color::WHITE),
            (ShotKind::Pellet, Some(owner)) => {
                (shot::PELLET, actors[usize::from(owner)].hero.color())
            }
        };
        // In Ricochet a harmless shot is small, and one that can harm has the look of a gun's.
        let (mesh, color, stance) = match (is_ricochet, shot.is_live) {
            (true, true) => (shot::BULLET, Color::WHITE, view.shot_stance),
            (true, false) => (mesh, color, view.card_stance),
            _ => (mesh, color, view.shot_stance),
        };
        geometry.place(mesh, shot.position, stance, color.with_alpha(shot.opacity));
    });
}

#[inline(never)]
pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    let has = |culled: Culled, test: fn(&Gun) -> bool| {
        !culled.view.detail.plan
            && guns::near(frame, culled).any(|(gun, near)| near.in_picture && test(gun))
    };
    frame.pass(
        &materials::OVERLAY,
        list,
        &|culled| culled.view.detail.hints && has(culled, is_hurt),
        &|culled, list| {
            draw_health_bars(frame, culled, list);
        },
    );
    frame.pass(&materials::OVERLAY, list, &|culled| culled.view.risen > 0, &|culled, list| {
        draw_arrow(frame, culled.view, list);
    });
    frame.pass(&materials::SHOTS, list, &|culled| has(culled, is_winding_up), &|culled, list| {
        draw_warnings(frame, culled, list);
    });
}

fn is_hurt(gun: &Gun) -> bool {
    (1..gun.kind.full_health()).contains(&gun.health)
}

fn is_winding_up(gun: &Gun) -> bool {
    gun.lock.wind_up() > 0
}

/// A place that shows just above a gun in the picture.
fn above(gun: &Gun, yaw: Angle, clearance: i32) -> Point3 {
    let reach = gun.kind.half_size + clearance;
    (gun.position + yaw.offset(reach * 4 / 5)).at_height(i32::from(gun.height) + reach * 3 / 5)
}

fn draw_warnings(frame: &FrameViews, culled: Culled, list: &mut DrawList) {
    let view = culled.view;
    for (gun, near) in
        guns::near(frame, culled).filter(|(gun, near)| near.in_picture && is_winding_up(gun))
    {
        let wind_up = gun.lock.wind_up();
        let tint = Color::hex(0xFF_E0_30).mix(DANGER, wind_up).with_alpha(near.opacity);
        let (position, scale) =
            (short(above(gun, view.yaw, 100)), with_radius(64 + scaled(26, wind_up)));
        list.geometry()
            .draw_instance(shot::WARNING, Instance { position, yaw: view.facing(), scale, tint });
    }
}

fn draw_health_bars(frame: &FrameViews, culled: Culled, list: &mut DrawList) {
    const MODELLED_LENGTH: f32 = 256.0;
    const MODELLED_THICKNESS: f32 = 16.0;
    let turn = Matrix::yaw(culled.view.facing());
    let rim = if culled.view.detail.is_large { 7.0 } else { 12.0 };
    for (gun, near) in
        guns::near(frame, culled).filter(|(gun, near)| near.in_picture && is_hurt(gun))
    {
        let (middle, half) =
            (vector(above(gun, culled.view.yaw, 20)), gun.kind.half_size as f32 * 0.9);
        let left = (u32::from(gun.health) * 255 / u32::from(gun.kind.full_health())) as u8;
        let color = Color::hex(0xFF_50_20).mix(Color::hex(0x90_FF_50), left);
        for (rim, length, color) in
            [(rim, 2.0 * (half + rim), INK), (0.0, half * f32::from(left) / 128.0, color)]
        {
            let (thickness, length) = ((11.0 + rim) / MODELLED_THICKNESS, length / MODELLED_LENGTH);
            let origin = middle + turn.z * (half + rim);
            let matrix =
                Matrix { x: turn.x * thickness, y: turn.y * thickness, z: turn.z * length, origin };
            list.geometry().draw(bar::WHOLE, &matrix, color.with_alpha(near.opacity));
        }
    }
}

/// Points from the player to the goal, as the crow flies.
fn draw_arrow(frame: &FrameViews, view: &PlayerView, list: &mut DrawList) {
    const GOLD: Color = Color::hex(0xFF_F0_50);
    let player = &frame.world.players()[view.player];
    let heading = Angle::along(player.nearest_goal - player.position);
    let nudge = Angle((frame.world.ticks() as u16).wrapping_mul(1600)).offset(70).x.units();
    let position =
        short((player.position + heading.offset((860 + nudge) * view.risen / 256)).at_height(240));
    let instance =
        Instance { position, yaw: heading.0, scale: (36 * view.risen) as u16, tint: GOLD };
    list.geometry().draw_instance(arrow::WHOLE, instance);
}
