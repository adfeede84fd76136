//! A standing mirror is a gilt frame on a round plate, whose cross shows the lanes that it joins. It overshoots as
//! it is turned, shivers when a pellet meets it, and shows whoever looks into it.

use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::look::ToyLook;
use crate::assets::solids::standing_mirror as model;
use crate::game::mirrors::Mirror;
use crate::game::{Angle, World, spoon};
use crate::scene::frame::FrameViews;
use crate::scene::materials::{self, faded};
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::{PlayerView, scaled, short, vector};

pub const LOOK: ToyLook = ToyLook { flat, find, paint };

/// How far through its quarter turn it is at each tick, in hundredths.
const TURN: [u8; 18] =
    [14, 38, 64, 88, 106, 117, 121, 118, 110, 101, 95, 92, 93, 96, 100, 102, 102, 101];
const SHIVER_TICKS: u32 = 16;
/// A hero this near shows in the glass.
const SHOWS_WITHIN: f32 = 900.0;

fn lie_of(mirror: &Mirror, ticks: u32) -> Angle {
    let done = mirror.turned_at.and_then(|at| TURN.get(ticks.wrapping_sub(at) as usize));
    let left = done.map_or(0, |&done| i32::from(Angle::QUARTER.0) * (100 - i32::from(done)) / 100);
    mirror.lie.turned(if mirror.is_turned_clockwise { -left } else { left })
}

fn flat(frame: &FrameViews, list: &mut DrawList) {
    let (world, mirrors) = (frame.world, &frame.world.field().mirrors.all);
    let wanted =
        |culled: crate::scene::frame::Culled| !mirrors.is_empty() && culled.view.detail.fine_toys;
    frame.pass(&materials::OVERLAY, list, &wanted, &|culled, list| {
        for mirror in mirrors {
            if let opacity @ 1.. = culled.view.opacity_at(mirror.position, 240) {
                let (position, yaw) =
                    (short(mirror.position.at_height(0)), lie_of(mirror, world.ticks()).0);
                let scale = scaled(Instance::FULL_SIZE.into(), opacity) as u16;
                let instance = Instance { position, yaw, scale, tint: faded(opacity) };
                list.geometry().draw_instance(model::PLATE.painted, instance);
            }
        }
    });
}

fn find(world: &World, finder: &mut Finder) {
    const FINE: crate::assets::Effort =
        model::NEAR.effort.and(model::GLINT.effort).and(model::PLATE.effort);
    let mirrors = &world.field().mirrors.all;
    for (index, mirror) in mirrors.iter().enumerate() {
        finder.offer(index, mirror.position, Footing::Free, &[model::FAR.effort, FINE]);
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (frame, index, opacity) = (painter.frame, usize::from(piece.index), piece.spot.opacity);
    let field = frame.world.field();
    let (mirror, ticks) = (&field.mirrors.all[index], frame.world.ticks());
    let players = view.players(frame.world).iter();
    let nearest = players.min_by_key(|it| (mirror.position - it.position).length_squared());
    let Some(player) = nearest else { return };
    let struck_for =
        mirror.struck_at.map(|at| ticks.wrapping_sub(at)).filter(|&it| it < SHIVER_TICKS);
    let ringing = struck_for.map_or(0.0, |age| 1.0 - age as f32 / SHIVER_TICKS as f32);

    let (lie, size) = (lie_of(mirror, ticks), f32::from(opacity) * (1.0 / 255.0));
    let turn = Matrix::yaw(lie.0);
    let y = (Vector::Y + turn.z * (0.2 * ringing * wave(ticks, 6))) * size;
    let pane = Matrix {
        x: turn.x * size,
        y,
        z: turn.z * size,
        origin: vector(mirror.position.at_height(0)),
    };

    // The one that a swing would turn throbs.
    let is_near =
        (mirror.position - player.position).length_squared() < spoon::TURNING_REACH.pow(2);
    let is_at_hand =
        is_near && field.has_spoon && spoon::mirror_in_reach(player, field) == Some(index);
    let glow = 200.0 * ringing + if is_at_hand { 45.0 + 40.0 * wave(ticks, 24) } else { 0.0 };
    let wash = (glow > 1.0).then(|| Color::WHITE.with_alpha(glow.min(220.0) as u8));
    let tint = materials::wash(wash, opacity, frame.theme.fog, painter.list);
    let geometry = painter.list.geometry();
    geometry.draw(
        if view.detail.fine_toys { model::NEAR } else { model::FAR }.painted,
        &pane,
        tint,
    );

    if view.detail.fine_toys {
        let actor = &frame.actors[usize::from(player.index)];
        let (hero, eye) = (vector(actor.place) - pane.origin, vector(view.eye) - pane.origin);
        let (along, out) = (hero.dot(turn.x), hero.dot(turn.z));
        let is_before = out * eye.dot(turn.z) > 0.0 && along.abs() < out.abs() + 200.0;
        if is_before
            && hero.dot(hero) < SHOWS_WITHIN * SHOWS_WITHIN
            && view.detail.mirrors > 0
            && opacity == u8::MAX
        {
            // The image is the hero turned as the glass would turn it, and pressed flat on to the pane.
            let (figure, size) =
                (Matrix::yaw((lie + lie - player.facing).0), 0.85 - out.abs() * 0.0003);
            let press = |axis: Vector| (axis - turn.z * (0.9 * axis.dot(turn.z))) * size;
            let origin = pane.origin
                + turn.x * (along * 0.2).clamp(-90.0, 90.0)
                + y * 14.0
                + turn.z * (20.0 * out.signum());
            let image = Matrix { x: press(figure.x), y: y * size, z: press(figure.z), origin };
            geometry.draw(
                actor.hero.likeness().painted,
                &image,
                Color::hex(0xD0_E8_FF).with_alpha(tint.alpha),
            );
        }
        // The glint slides across as the viewer passes.
        let slide = (eye.dot(turn.x) * 0.09).clamp(-100.0, 100.0);
        geometry.draw(model::GLINT.painted, &pane.at(pane.origin + pane.x * slide), tint);
    }
    painter.list.set_fog_color(frame.theme.fog);
}
