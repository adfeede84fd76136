//! Each player's camera: behind and above, easing after the player, and rising for the help view.
//!
//! The stick moves the player relative to the camera, so a camera that turned after the player
//! would bend a held direction into a circle. This one leans toward where the player faces, and
//! turns only when asked: by the C buttons, or by standing still with the facing held. It rests on
//! the eight compass directions, so "up" on a D-pad or keyboard runs true along a corridor.

use joybus::Buttons;

use super::angle::Angle;
use super::player::Player;
use super::units::{Point, Point3};

/// The vertical field of view of a 4:3 picture, in degrees, that the distances here assume.
pub const FIELD_OF_VIEW_DEGREES: i32 = 45;
/// The value of [`Camera::rise`] at the top of the help view.
pub const FULL_RISE: u8 = 32;

/// Where the eye is from the focus at a zoom of one. So steep a view shows the player's head and
/// chest over the nearest wall.
const BEHIND: i32 = 900;
const ABOVE: i32 = 1250;
/// The same in the help view, where ten grids fit across the picture.
const HELP_BEHIND: i32 = 1400;
const HELP_ABOVE: i32 = 5300;

/// The focus lies this far up the picture from the player, and this far the way the player faces.
const AHEAD: i32 = 60;
const LEAN: i32 = 170;

const ZOOM_ONE: i32 = 256;
const NEAREST_ZOOM: i32 = 200;
const FARTHEST_ZOOM: i32 = 340;
const ZOOM_STEP: i32 = 4;
/// The camera glides in from here during the ready count.
const OPENING_ZOOM: i32 = 400;

/// Ticks between the eighth turns of a held C button.
const TURN_REPEAT: u8 = 14;
/// Ticks of standing still with the facing held before the camera swings behind.
const AIM_DELAY: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// The way it looks along the ground.
    pub yaw: Angle,
    /// From 0, in play, to [`FULL_RISE`].
    pub rise: u8,
    pub(super) wanted_yaw: Angle,
    /// Distance in 256ths of the usual.
    pub(super) zoom: i16,
    pub(super) wanted_zoom: i16,
    pub(super) turn_wait: u8,
    pub(super) aiming_ticks: u8,
    /// Follows the player closely.
    pub(super) anchor: Point,
    /// Follows the facing slowly, so that a turn does not jerk the picture.
    pub(super) lean: Point,
}

impl Camera {
    pub(super) const fn new(anchor: Point, yaw: Angle) -> Self {
        Self {
            yaw,
            rise: 0,
            wanted_yaw: yaw,
            zoom: OPENING_ZOOM as i16,
            wanted_zoom: ZOOM_ONE as i16,
            turn_wait: 0,
            aiming_ticks: 0,
            anchor,
            lean: Point::ZERO,
        }
    }

    /// The point on the floor at the middle of the picture.
    pub fn target(&self) -> Point3 {
        let lead = self.lean + self.yaw.offset(AHEAD);
        (self.anchor + lead * (256 - self.risen()) / 256).at_height(0)
    }

    pub fn eye(&self) -> Point3 {
        let blend = |usual: i32, help: i32| {
            let zoomed = usual * i32::from(self.zoom) / ZOOM_ONE;
            zoomed + (help - zoomed) * self.risen() / 256
        };
        let behind = self.yaw.offset(blend(BEHIND, HELP_BEHIND));
        (self.target().ground() - behind).at_height(blend(ABOVE, HELP_ABOVE))
    }

    /// How far into the help view it is, from 0 to 256, slow at both ends.
    pub fn risen(&self) -> i32 {
        let (rise, full) = (i32::from(self.rise), i32::from(FULL_RISE));
        rise * rise * (3 * full - 2 * rise) * 256 / full.pow(3)
    }

    pub(super) fn follow(&mut self, player: &Player, held: Buttons, reversed: bool) {
        self.turn(player, held, reversed);
        let zoom =
            i32::from(held.contains(Buttons::C_DOWN)) - i32::from(held.contains(Buttons::C_UP));
        let wanted = i32::from(self.wanted_zoom) + zoom * ZOOM_STEP;
        self.wanted_zoom = wanted.clamp(NEAREST_ZOOM, FARTHEST_ZOOM) as i16;
        self.zoom += ease(i32::from(self.wanted_zoom - self.zoom), 16) as i16;
        self.anchor += (player.position - self.anchor) / 3;
        self.lean += (player.facing.offset(LEAN) - self.lean) / 20;
        self.rise = match player.help_ticks {
            0 => self.rise.saturating_sub(2),
            _ => (self.rise + 1).min(FULL_RISE),
        };
    }

    fn turn(&mut self, player: &Player, held: Buttons, reversed: bool) {
        let (left, right) = (held.contains(Buttons::C_LEFT), held.contains(Buttons::C_RIGHT));
        if left == right {
            self.turn_wait = 0;
        } else if self.turn_wait > 0 {
            self.turn_wait -= 1;
        } else {
            let eighth = i32::from(Angle::EIGHTH.0);
            self.wanted_yaw =
                self.wanted_yaw.turned(if right == reversed { -eighth } else { eighth });
            self.turn_wait = TURN_REPEAT - 1;
        }

        let aiming = held.intersects(Buttons::Z | Buttons::L) && player.velocity == Point::ZERO;
        self.aiming_ticks = if aiming { self.aiming_ticks.saturating_add(1) } else { 0 };
        if self.aiming_ticks == AIM_DELAY {
            self.wanted_yaw = player.facing.nearest_eighth();
        }
        self.yaw = self.yaw.turned(ease(self.yaw.turn_to(self.wanted_yaw), 6));
    }
}

/// One `parts`th of a gap, rounded away from zero so that the gap does close.
const fn ease(gap: i32, parts: i32) -> i32 {
    (gap + gap.signum() * (parts - 1)) / parts
}
