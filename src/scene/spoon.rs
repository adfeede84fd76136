//! A hero's spoon: shouldered, or at arm's length in the spin of a swing, with a streak behind it.

use rdp::Color;
use rdp::geometry::{Encoder, Matrix, Vector};

use super::pose::Pose;
use crate::assets::Effort;
use crate::assets::solids::spoon;
use crate::game::spoon::{SWATTING_TICKS, SWING_TICKS};

/// The most that a spoon costs: plain, and fine.
pub const EFFORTS: [Effort; 2] =
    [spoon::FAR.effort.and(spoon::SWOOSH.effort), spoon::NEAR.effort.and(spoon::SWOOSH.effort)];

/// How far out the spoon is, from 0 to 1. It is out at once, and drawn back once it swats no more.
fn reach(swing: Option<u8>) -> f32 {
    let left = swing.map_or(0, |age| SWING_TICKS - age);
    (f32::from(left) / f32::from(SWING_TICKS - SWATTING_TICKS)).min(1.0)
}

/// Spins a hero once round, fastest at first, so that the spoon crosses its front while a swat is well timed.
pub fn swing(pose: &mut Pose, swing: Option<u8>) {
    let Some(age) = swing else { return };
    let left = f32::from(SWATTING_TICKS.saturating_sub(age + 1)) / f32::from(SWATTING_TICKS);
    let out = reach(swing);
    pose.twist = pose.twist * (1.0 - out) + 360.0 * left * left;
    pose.lean *= 1.0 - out;
    pose.arm_swing[1] *= 1.0 - out;
    pose.arm_raise =
        [pose.arm_raise[0] + 40.0 * out, pose.arm_raise[1] + (50.0 - pose.arm_raise[1]) * out];
    pose.lift += 110.0 * left * (1.0 - left);
    pose.stretch -= 0.18 * left * left;
    pose.pop += 40.0 * left;
}

/// A spoon in a hand.
pub struct Held {
    matrix: Matrix,
    streak: Option<Matrix>,
}

impl Held {
    /// `hips` has the hero's own axes, and its origin at the feet.
    #[inline(never)]
    pub fn new(hand: Vector, hips: &Matrix, swing: Option<u8>) -> Self {
        let (out, shouldered) = (reach(swing), hips.y * 0.8 + hips.z * 0.5 - hips.x * 0.15);
        let x = (shouldered * (1.0 - out) + hips.z * out).normalized();
        let z = x.cross(hips.y * out - hips.x * (1.0 - out)).normalized();
        let size = 1.05 + 0.1 * out;
        let matrix = Matrix { x: x * size, y: z.cross(x) * size, z: z * size, origin: hand };
        let origin = Vector::new(hips.origin.x, hand.y, hips.origin.z);
        let streak = Matrix { x: hips.z, y: hips.y, z: -hips.x, origin };
        Self { matrix, streak: swing.filter(|&age| age < SWATTING_TICKS - 4).map(|_| streak) }
    }

    /// Its streak, if it had one, is over.
    pub fn move_by(&mut self, step: Vector) {
        (self.matrix.origin, self.streak) = (self.matrix.origin + step, None);
    }

    /// Whether it is on the side of the hero that lies that way.
    pub fn is_towards(&self, towards: Vector, feet: Vector) -> bool {
        let offset = self.matrix.origin + self.matrix.x * 100.0 - feet;
        offset.x * towards.x + offset.z * towards.z > 0.0
    }

    pub fn draw_streak(&self, tint: Color, geometry: &mut Encoder) {
        self.streak.iter().for_each(|streak| geometry.draw(spoon::SWOOSH.plain, streak, tint));
    }

    pub fn draw(&self, is_fine: bool, tint: Color, geometry: &mut Encoder) {
        geometry.draw(if is_fine { spoon::NEAR } else { spoon::FAR }.painted, &self.matrix, tint);
    }
}
