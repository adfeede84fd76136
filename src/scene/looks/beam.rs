//! A beam is a bright ribbon with sparks that run away from its lamp. A lens is a gem over a ring of its doors' colour: dull
//! and low in the dark, and in the light high, white and spinning in a star. The lamp itself is drawn as a gun.

use maze::Side;
use rdp::Color;
use rdp::geometry::{Instance, Matrix, Vector};

use super::door;
use super::look::ToyLook;
use crate::assets::Effort;
use crate::assets::solids::beam;
use crate::game::trace::Leg;
use crate::game::zones::side_nearest;
use crate::game::{Angle, GRID, World, heading_of};
use crate::scene::materials::{self, faded};
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::{PlayerView, scaled};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// A lens's number is its place among the switches. A stretch of beam's has this bit, its length, and its side.
const STRETCH: usize = 1 << 15;
const SPARK_SPEED: u32 = 22;

fn find(world: &World, finder: &mut Finder) {
    let toys = world.toys();
    if toys.beams.all.is_empty() && toys.doors.switches.is_empty() {
        return;
    }
    const EFFORTS: [Effort; 2] = [beam::THIN.effort, beam::RIBBON.effort.and(beam::SPARK.effort)];
    for &Leg { from, to } in toys.beams.all.iter().flat_map(|it| &it.legs) {
        if finder.ground.is_clear_of(from, to) {
            continue;
        }
        let (x, z) = (to - from).units();
        let (side, length) = (side_nearest(Angle::of(x, z)), x.abs() + z.abs());
        let step = heading_of(side).offset(1);
        for start in (0..length).step_by(GRID as usize) {
            let stretch = (length - start).min(GRID);
            let index = STRETCH | (stretch as usize) << 2 | side as usize;
            finder.offer(index, from + step * (start + stretch / 2), Footing::Low, &EFFORTS);
        }
    }
    // The rings are offered last, and so lie under the beams.
    for (index, it) in toys.doors.switches.iter().enumerate().filter(|(_, it)| it.is_lens) {
        finder.offer(
            index,
            it.position,
            Footing::Low,
            &[beam::RING.effort.and(beam::STAR.effort); 2],
        );
        finder.offer(index, it.position, Footing::Free, &[beam::FAR_GEM.effort, beam::GEM.effort]);
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (index, [x, _, z], opacity) =
        (usize::from(piece.index), piece.spot.position, piece.spot.opacity);
    if index & STRETCH == 0 {
        return paint_lens(painter, view, piece);
    }
    let (ticks, geometry) = (painter.frame.world.ticks(), painter.list.geometry());
    let (turn, length) = (Matrix::yaw(heading_of(Side::ALL[index & 3]).0), (index - STRETCH) >> 2);
    let width = f32::from(opacity) * (1.0 / 255.0) * (1.0 + 0.1 * wave(ticks, 10));
    let origin = Vector::new(x.into(), 0.0, z.into());
    let along = turn.x * (length as i32 as f32 * (1.0 / GRID as f32));
    let ribbon = Matrix { x: along, y: Vector::Y, z: turn.z * width, origin };
    geometry.draw(
        if view.detail.fine_toys { beam::RIBBON } else { beam::THIN }.painted,
        &ribbon,
        faded(opacity),
    );
    let run = (ticks.wrapping_mul(SPARK_SPEED) % GRID as u32) as i32;
    if view.detail.fine_toys && (40..length as i32 - 40).contains(&run) {
        let origin = origin + turn.x * (run - length as i32 / 2) as f32;
        geometry.draw(beam::SPARK.painted, &Matrix { x: turn.x, origin, ..ribbon }, faded(opacity));
    }
}

fn paint_lens(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (frame, [x, _, z], opacity) = (painter.frame, piece.spot.position, piece.spot.opacity);
    let (lens, ticks) =
        (&frame.world.toys().doors.switches[usize::from(piece.index)], frame.world.ticks());
    let (scale, tint) =
        (scaled(Instance::FULL_SIZE.into(), opacity) as u16, door::tint(lens.link, opacity));
    let yaw = (ticks as u16).wrapping_mul(if lens.is_pressed { 1100 } else { 120 });
    let still = Instance { position: [x, 0, z], yaw: 0, scale, tint };
    if piece.footing == Footing::Low {
        if lens.is_pressed {
            painter.list.geometry().draw_instance(
                beam::STAR.painted,
                Instance { yaw: !yaw / 2, tint: faded(opacity), ..still },
            );
        }
        return painter.list.geometry().draw_instance(beam::RING.painted, still);
    }
    let lit_for = ticks.wrapping_sub(lens.pressed_at).min(12) as i16;
    let height = if lens.is_pressed { 5 * lit_for + (10.0 * wave(ticks, 40)) as i16 } else { 0 };
    let glow =
        lens.is_pressed.then(|| Color::WHITE.with_alpha((110.0 + 40.0 * wave(ticks, 16)) as u8));
    let tint = tint.with_alpha(materials::wash(glow, opacity, frame.theme.fog, painter.list).alpha);
    let gem = if view.detail.fine_toys { beam::GEM } else { beam::FAR_GEM };
    painter
        .list
        .geometry()
        .draw_instance(gem.painted, Instance { position: [x, height, z], yaw, scale, tint });
    painter.list.set_fog_color(frame.theme.fog);
}
