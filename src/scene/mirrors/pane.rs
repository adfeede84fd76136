//! Where a mirror's glass is, and where it shows those who stand before it.
//!
//! The camera is so high that a true mirror would show it only feet. So each reflection is moved
//! along the line of sight to where its face is in the glass, the further back the further off its
//! owner stands: about what that owner would see.

use rdp::Rectangle;
use rdp::geometry::Instance;

use crate::game::collision::{WALL_HEIGHT, WALL_THICKNESS};
use crate::game::{Angle, GRID, Point3};
use crate::scene::view::{PlayerView, vector};
use crate::scene::visible::Wall;

/// From a wall's middle to its glass.
const GLASS: i32 = WALL_THICKNESS / 2;
/// How far before a mirror, and to each side of its middle, one shows in it.
pub const RANGE: i32 = 820;
const HALF_WIDTH: i32 = 340;

/// The side of a mirror wall that a camera sees.
#[derive(Clone, Copy)]
pub struct Pane {
    /// The middle of the wall's foot.
    pub x: i32,
    pub z: i32,
    pub along_z: bool,
    /// 1 if the glass faces east or south, and -1 if not.
    side: i32,
}

impl Pane {
    /// None if the camera sees the wall nearly edge on.
    pub fn of(wall: &Wall, eye: Point3) -> Option<Self> {
        let pane = Self { x: wall.x.into(), z: wall.z.into(), along_z: wall.along_z, side: 1 };
        let (before, _) = pane.offset(eye.x, eye.z);
        (before.abs() > 200).then_some(Self { side: before.signum(), ..pane })
    }

    /// How far a place is before the wall, and along it.
    #[inline]
    pub fn offset(&self, x: i32, z: i32) -> (i32, i32) {
        let (out, along) =
            if self.along_z { (x - self.x, z - self.z) } else { (z - self.z, x - self.x) };
        (if self.side > 0 { out } else { -out }, along)
    }

    #[inline]
    pub fn shows(&self, x: i32, z: i32) -> bool {
        let (before, along) = self.offset(x, z);
        (0..RANGE).contains(&before) && along.abs() < HALF_WIDTH
    }

    fn on_glass(&self, along: i32, y: i32) -> Point3 {
        let out = self.side * GLASS;
        let (x, z) = if self.along_z { (out, along) } else { (along, out) };
        Point3 { x: self.x + x, y, z: self.z + z }
    }

    /// Where the feet go of the reflection of one with a face that high, and how clearly it shows.
    #[inline(never)]
    pub fn image_of(&self, x: i32, z: i32, face: i32, eye: &Point3) -> (Point3, u8) {
        let (before, along) = self.offset(x, z);
        let (glass, further) = (self.on_glass(along, 40 + face / 2), 80 + before / 4);
        let behind = |glass: i32, eye: i32| glass + (((glass - eye) * further) >> 8);
        let feet = Point3 {
            x: behind(glass.x, eye.x),
            y: behind(glass.y, eye.y) - face,
            z: behind(glass.z, eye.z),
        };
        (feet, (RANGE - before).clamp(0, 255) as u8)
    }

    pub fn reflected(&self, heading: Angle) -> Angle {
        (if self.along_z { Angle::HALF } else { Angle::EAST }) - heading
    }

    /// Places the model of a pane, which faces +Z.
    pub fn instance(&self) -> Instance {
        let yaw = if self.along_z { Angle::NORTH } else { Angle::EAST };
        let yaw = if self.side > 0 { yaw } else { yaw + Angle::HALF };
        Instance { yaw: yaw.0, ..Instance::at([self.x as i16, 0, self.z as i16]) }
    }

    /// The pixels that it may cover, widened to what a fill needs.
    pub fn bounds(&self, view: &PlayerView) -> Rectangle {
        let mut bounds =
            Rectangle { left: i16::MAX, top: i16::MAX, right: i16::MIN, bottom: i16::MIN };
        for corner in 0..4 {
            let [x, y] = view.project(vector(
                self.on_glass(corner % 2 * GRID - GRID / 2, corner / 2 * WALL_HEIGHT),
            ));
            (bounds.left, bounds.right) = (bounds.left.min(x & !3), bounds.right.max((x | 3) + 1));
            (bounds.top, bounds.bottom) = (bounds.top.min(y), bounds.bottom.max(y + 1));
        }
        bounds.intersection(view.area())
    }
}
