//! The Stag King. He rears as he marks his lane, runs with his head down, and reels after a crash. In his fall he
//! spins ever faster and leaps, to come down on his back.

use maze::Thing;
use rdp::geometry::{Encoder, Matrix, Vector};

use super::look::{PosedLook, Posing};
use crate::assets::solids::{stag_king, stag_king_far};
use crate::game::chargers::DEPTH;
use crate::game::guns::boss::{self, FALL_TICKS};
use crate::game::guns::{Gun, Posture};
use crate::scene::pose::wave;
use crate::scene::view::vector;

pub const LOOK: PosedLook = PosedLook {
    thing: Thing::StagKing,
    efforts: [stag_king_far::WHOLE.effort, stag_king::WHOLE.effort],
    draw,
};

/// The fall's last ticks are the leap, which is this high.
const LEAP_TICKS: u32 = 56;
const LEAP: f32 = 900.0;
/// He is longer than a cell, so he stands this far back from its middle to keep his jaws out of the wall.
const SET_BACK: i32 = 170;

fn draw(gun: &Gun, Posing { ticks, is_fine, size, tint, .. }: Posing, geometry: &mut Encoder) {
    let lift = i32::from(gun.height) - gun.kind.altitude;
    let size = size * (DEPTH + lift.min(0)) as f32 * (1.0 / DEPTH as f32);
    if size <= 0.0 {
        return;
    }
    let (fall, arch) = (boss::falling_for(gun, ticks), |part: f32| 4.0 * part * (1.0 - part));
    let age = fall.unwrap_or(0);
    let leap =
        age.saturating_sub(FALL_TICKS - LEAP_TICKS) as i32 as f32 * (1.0 / LEAP_TICKS as f32);
    let hop = LEAP * arch(leap) + 110.0 * arch(f32::from(gun.rage % 22) * (1.0 / 22.0));
    let (pitch, roll) = match gun.posture {
        _ if fall.is_some() => (0.2 * wave(ticks, 14), 0.2 * wave(ticks + 4, 14)),
        Posture::Rearing => (0.3 + 0.06 * wave(ticks, 10), 0.0),
        Posture::Sunk => (0.1 * wave(ticks, 30), 0.14 * wave(ticks + 8, 30)),
        _ if lift > 0 => (-0.1, 0.08 * wave(ticks, 6)),
        _ => (0.03 * wave(ticks, 50), 0.0),
    };
    let turn = Matrix::yaw(gun.heading.0.wrapping_add((age * age * 14) as u16));
    let foot = gun.position - gun.heading.offset(SET_BACK + 8 * i32::from(gun.recoil));
    let matrix = Matrix {
        x: (turn.x + Vector::Y * pitch) * size,
        y: (Vector::Y - turn.x * pitch - turn.z * roll) * size,
        z: (turn.z + Vector::Y * roll) * size,
        origin: vector(foot.at_height(lift.max(0))) + Vector::Y * (hop + 200.0 * pitch.max(0.0)),
    };
    let solid = if is_fine { &stag_king::WHOLE } else { &stag_king_far::WHOLE };
    geometry.draw(solid.painted, &matrix, tint);
}
