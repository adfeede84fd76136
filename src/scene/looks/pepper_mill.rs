//! Major Pepper. He grinds as he winds up, reels when he is hit and hops with rage. In his fall he spins ever faster,
//! until his head goes off like a rocket.

use maze::Thing;
use rdp::geometry::{Encoder, Matrix, Vector};

use super::look::{PosedLook, Posing};
use crate::assets::Solid;
use crate::assets::solids::pepper;
use crate::game::guns::boss::{self, FALL_TICKS, RAGE_TICKS};
use crate::game::guns::pepper_mill::{LEAP_TICKS, has_lid};
use crate::game::guns::{Gun, Posture};
use crate::scene::pose::wave;
use crate::scene::view::vector;

pub const LOOK: PosedLook = {
    let (always, trunk) = (
        pepper::GLARE.effort.and(pepper::LID.effort),
        pepper::BODY.effort.and(pepper::HEAD.effort),
    );
    let efforts = [always.and(pepper::FAR.effort), always.and(trunk).and(pepper::CRANK.effort)];
    PosedLook { thing: Thing::PepperMill, efforts, draw }
};

/// The ticks of the fall before the head leaves.
const LIFT_OFF: u32 = 112;

fn draw(gun: &Gun, Posing { ticks, eye, is_fine, size, tint }: Posing, geometry: &mut Encoder) {
    let fall = boss::falling_for(gun, ticks);
    let is_reeling = gun.posture == Posture::Sunk || fall.is_some();
    let arch = |part: f32| 4.0 * part * (1.0 - part);
    let hop = match () {
        _ if fall.is_some() => 0.0,
        _ if gun.rage > 0 => 110.0 * arch(f32::from(gun.rage % 22) / 22.0),
        _ if is_reeling && has_lid(gun) && gun.timer < LEAP_TICKS => {
            260.0 * arch(f32::from(gun.timer) / f32::from(LEAP_TICKS))
        }
        _ => 0.0,
    };
    let winding = f32::from(gun.lock.wind_up()) * (1.0 / 255.0);
    let stretch =
        0.02 * wave(ticks, 70) - 0.16 * winding + 0.02 * f32::from(gun.recoil) + hop * 0.0005;
    let sway = if is_reeling { 0.14 } else { 0.015 };
    let up = Vector::new(sway * wave(ticks, 20), 1.0 + stretch, sway * wave(ticks + 5, 20)) * size;
    let foot = vector(gun.position.at_height(0)) + Vector::Y * hop;
    let mut part = |solid: &Solid, yaw: u16, shift: Vector| {
        let (turn, girth) = (Matrix::yaw(yaw), size * (1.0 - 0.5 * stretch));
        let matrix = Matrix { x: turn.x * girth, y: up, z: turn.z * girth, origin: foot + shift };
        geometry.draw(solid.painted, &matrix, tint);
    };

    let (age, still) = (fall.unwrap_or(0), Vector::new(0.0, 0.0, 0.0));
    let head = gun.heading.0.wrapping_add((age * age * 22) as u16);
    let flight = age.saturating_sub(LIFT_OFF) as f32;
    let lift = Vector::Y * (0.45 * flight * flight + if is_reeling { 24.0 } else { 0.0 });
    let is_facing = |yaw: u16| Matrix::yaw(yaw).x.dot(vector(eye) - foot) > 0.0;
    // The lid drops into his grasp as he first rages, and rolls away as he falls.
    let arriving =
        if gun.phase == 1 { f32::from(gun.rage.saturating_sub(RAGE_TICKS - 30)) } else { 0.0 };
    let lid = Vector::Y * (arriving * arriving) + Matrix::yaw(gun.facing.0).x * (6.0 * age as f32);
    let shows_lid = has_lid(gun) && age < FALL_TICKS / 4;
    if shows_lid && !is_facing(gun.facing.0) {
        part(&pepper::LID, gun.facing.0, lid);
    }
    if is_fine {
        part(&pepper::BODY, 0, still);
        part(&pepper::HEAD, head, lift);
    } else {
        part(&pepper::FAR, head, still);
    }
    if is_facing(head) {
        part(
            if is_reeling { &pepper::DAZED } else { &pepper::GLARE },
            head,
            if is_fine { lift } else { still },
        );
    }
    if is_fine {
        let grinding =
            if gun.rage > 0 { ticks * 5000 } else { u32::from(gun.lock.wind_up()) * 514 };
        part(&pepper::CRANK, head.wrapping_add(0x8000).wrapping_add(grinding as u16), lift);
    }
    if shows_lid && is_facing(gun.facing.0) {
        part(&pepper::LID, gun.facing.0, lid);
    }
}
