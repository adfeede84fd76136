//! Baron Waffle. His lid is his upper jaw: it chatters as he winds up, and gapes on the waffle within when a machine
//! has caught him. He loses his plates, and then his treads. In his fall the lid flies off, and the waffle is done.

use maze::Thing;
use rdp::geometry::{Encoder, Matrix, Vector, cosine, sine};

use super::look::{PosedLook, Posing};
use crate::assets::Solid;
use crate::assets::solids::waffle;
use crate::game::guns::boss;
use crate::game::guns::waffle_iron::{GAPE_TICKS, LEAP_TICKS, hovers};
use crate::game::guns::{Gun, Posture};
use crate::scene::hero::degrees;
use crate::scene::pose::wave;
use crate::scene::view::vector;

pub const LOOK: PosedLook = {
    let always = waffle::TREADS.effort.and(waffle::GLARE.effort).and(waffle::WAFFLE.effort);
    let far = waffle::FAR_JAW.effort.and(waffle::FAR_LID.effort);
    let near = waffle::JAW.effort.and(waffle::LID.effort).and(waffle::PLATES.effort);
    PosedLook { thing: Thing::WaffleIron, efforts: [always.and(far), always.and(near)], draw }
};

/// Where the lid is hinged. It is modelled about that point.
const HINGE: [f32; 2] = [-230.0, 150.0];
/// His arena is seen from far off.
const ENLARGED: f32 = 1.12;
/// The ticks of the fall before the lid leaves.
const LIFT_OFF: u32 = 112;

/// How far the lid is open, in degrees.
fn gape(gun: &Gun, fall: Option<u32>, ticks: u32) -> f32 {
    match (fall, gun.posture) {
        (Some(age @ LIFT_OFF..), _) => 9.0 * (age - LIFT_OFF) as f32,
        (Some(_), _) => 30.0 + 30.0 * wave(ticks, 14),
        (None, Posture::Sunk) => {
            f32::from((GAPE_TICKS - gun.timer).min(8)) * 8.0 + 5.0 * wave(ticks, 24)
        }
        _ if gun.rage > 0 => 16.0 + 16.0 * wave(ticks, 16),
        _ => {
            2.0 + 2.0 * wave(ticks, 40)
                + f32::from(gun.lock.wind_up()) * 0.07
                + 2.0 * f32::from(gun.recoil)
        }
    }
}

fn draw(gun: &Gun, Posing { ticks, eye, is_fine, size, tint }: Posing, geometry: &mut Encoder) {
    let (fall, size) = (boss::falling_for(gun, ticks), size * ENLARGED);
    let is_down = gun.posture == Posture::Sunk || fall.is_some();
    let leap = if gun.posture == Posture::Shielded {
        f32::from(gun.timer) / f32::from(LEAP_TICKS)
    } else {
        0.0
    };
    let lift = match () {
        _ if is_down => -60.0,
        _ if hovers(gun) => 70.0 + 16.0 * wave(ticks, 50),
        _ => 0.0,
    };
    let foot =
        vector(gun.position.at_height(0)) + Vector::Y * (lift + 2200.0 * leap * (1.0 - leap));
    let turn = Matrix::yaw(gun.heading.0);
    let body = Matrix { x: turn.x * size, y: Vector::Y * size, z: turn.z * size, origin: foot };
    let open = gape(gun, fall, ticks);
    let (sin, cos) = (sine(degrees(open)), cosine(degrees(open)));
    let flight = fall.unwrap_or(0).saturating_sub(LIFT_OFF) as f32;
    let lid = Matrix {
        x: body.x * cos + body.y * sin,
        y: body.y * cos - body.x * sin,
        z: body.z,
        origin: foot + body.x * HINGE[0] + body.y * (HINGE[1] + 30.0 * flight),
    };
    let mut part = |solid: &Solid, matrix: &Matrix| geometry.draw(solid.painted, matrix, tint);

    if hovers(gun) && !is_down {
        let spin = Matrix::yaw(ticks.wrapping_mul(3000) as u16);
        part(&waffle::FAN, &Matrix { x: spin.x * size, z: spin.z * size, ..body });
    } else if !is_down {
        part(&waffle::TREADS, &body);
    }
    part(if is_fine { &waffle::JAW } else { &waffle::FAR_JAW }, &body);
    if open > 8.0 {
        part(&waffle::WAFFLE, &body);
    }
    // His eyes are on top of the lid, so from below they are behind it.
    let (eyes, is_top_seen) = (
        if is_down { &waffle::DAZED } else { &waffle::GLARE },
        lid.y.dot(vector(eye) - lid.origin) > 0.0,
    );
    if !is_top_seen {
        part(eyes, &lid);
    }
    part(if is_fine { &waffle::LID } else { &waffle::FAR_LID }, &lid);
    if is_top_seen {
        if gun.phase == 0 && is_fine {
            part(&waffle::PLATES, &lid);
        }
        part(eyes, &lid);
    }
}
