//! What the scene remembers of each player from tick to tick, to move the picture smoothly.

use crate::game::{Point3, Rect, World};

/// The most that [`Track::pull_back`] reaches.
const FULL_PULL: u8 = 64;
/// How near the great fortress a player is when the camera draws back to show it.
const FIGHT_RANGE: i32 = 2100;
/// A longer step than this is a jump, such as a fallen player's return, and is not carried on.
const LONGEST_STEP: i32 = 400;

/// A point, and the step that brought it there.
#[derive(Clone, Copy)]
pub struct Trail {
    last: Point3,
    step: Point3,
}

#[derive(Clone, Copy)]
pub struct Track {
    pub eye: Trail,
    pub target: Trail,
    pub hero: Trail,
    pull: u8,
}

impl Trail {
    const STILL: Point3 = Point3 { x: 0, y: 0, z: 0 };
    const NEW: Self = Self { last: Self::STILL, step: Self::STILL };

    fn follow(&mut self, point: Point3) {
        let step = point - self.last;
        let jumped = step.x.abs() + step.y.abs() + step.z.abs() > LONGEST_STEP;
        *self = Self { last: point, step: if jumped { Self::STILL } else { step } };
    }

    /// Where `point` will be `fraction` 256ths of a tick on. At 50 Hz frames fall between ticks.
    pub fn ahead(&self, point: Point3, fraction: u8) -> Point3 {
        let on = |from: i32, step: i32| from + ((step * i32::from(fraction)) >> 8);
        Point3 {
            x: on(point.x, self.step.x),
            y: on(point.y, self.step.y),
            z: on(point.z, self.step.z),
        }
    }
}

impl Track {
    pub const NEW: Self = Self { eye: Trail::NEW, target: Trail::NEW, hero: Trail::NEW, pull: 0 };

    pub fn follow(&mut self, world: &World, player: usize, has_boss: bool) {
        let (camera, position) = (world.camera(player), world.players()[player].position);
        self.eye.follow(camera.eye());
        self.target.follow(camera.target());
        self.hero.follow(position.at_height(0));
        let in_fight = has_boss
            && world.guns_in(Rect::around(position, FIGHT_RANGE)).any(|gun| gun.kind.is_boss);
        self.pull =
            if in_fight { FULL_PULL.min(self.pull + 1) } else { self.pull.saturating_sub(1) };
    }

    /// How far the camera has drawn back, from 0 to 256, slow at both ends. The great fortress fires
    /// from beyond the usual picture.
    pub fn pull_back(&self) -> i32 {
        let (pull, full) = (i32::from(self.pull), i32::from(FULL_PULL));
        pull * pull * (3 * full - 2 * pull) * 256 / full.pow(3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_carried_on_and_a_jump_is_not() {
        let (mut trail, at) = (Trail::NEW, |x| Point3 { x, y: 0, z: 0 });
        trail.follow(at(30));
        assert_eq!([0, 128].map(|fraction| trail.ahead(at(30), fraction)), [at(30), at(45)]);
        trail.follow(at(3000));
        assert_eq!(trail.ahead(at(3000), 128), at(3000));
    }
}
