//! One player's view: its part of the screen, its camera, and how much detail it can afford.

use rdp::geometry::{
    Instance, Matrix, Projector, StoredView, Vector, View, Viewport, cosine, round, sine,
};
use rdp::{DrawList, Rectangle};

use super::culling::Fade;
use super::detail::Detail;
use super::tracking::Track;
use crate::game::camera::FIELD_OF_VIEW_DEGREES;
use crate::game::{Angle, Point, Point3, Rect, World, ZONE};

/// The nearest that the great fortress comes to the camera. Depth is finer the larger this is.
const NEAR: u16 = 240;
/// Past the farthest that a mirror puts a reflection.
const FAR: u16 = 16_000;
/// How far the top of the help view sees each way.
const HELP_REACH: i32 = 3 * ZONE;
/// How much further each way a view sees in the fight with the great fortress.
const FIGHT_REACH: i32 = ZONE / 2;
/// The field of view in play: wide enough to show a fortress as it locks on. A view half as high as
/// it should be has less, rather than show twice the width.
const PLAY_DEGREES: i32 = 50;
const HALF_SCREEN_DEGREES: i32 = 42;

/// The parts of the screen for that many views: whole, halves, or quarters.
pub fn layout(views: usize) -> &'static [Rectangle] {
    const HALVES: [Rectangle; 2] =
        [Rectangle::new(0, 0, 320, 120), Rectangle::new(0, 120, 320, 120)];
    const QUARTERS: [Rectangle; 4] = [
        Rectangle::new(0, 0, 160, 120),
        Rectangle::new(160, 0, 160, 120),
        Rectangle::new(0, 120, 160, 120),
        Rectangle::new(160, 120, 160, 120),
    ];
    match views {
        0 | 1 => &[Rectangle::SCREEN],
        2 => &HALVES,
        _ => &QUARTERS[..views.min(QUARTERS.len())],
    }
}

/// The ground in a picture: a trapezium, measured ahead of the eye and to its sides.
struct Footprint {
    eye: (i32, i32),
    /// The way that the camera looks, in 1,024ths.
    forwards: (i32, i32),
    nearest: i32,
    farthest: i32,
    /// Half its width below the eye, and what 1,024 units ahead add to that.
    half_width: i32,
    spread: i32,
}

pub struct PlayerView {
    pub player: usize,
    pub fade: Fade,
    footprint: Footprint,
    pub detail: &'static Detail,
    /// The way that the camera looks along the ground.
    pub yaw: Angle,
    /// How far into the help view it is, from 0 to 256.
    pub risen: i32,
    stored: Option<StoredView>,
    lens: View,
    pub eye: Point3,
    /// Holds all the ground in the picture.
    pub ground: Rect,
    projector: Projector,
}

impl PlayerView {
    #[inline(never)]
    pub fn new(world: &World, player: usize, views: usize, track: &Track, fraction: u8) -> Self {
        let (camera, area) = (world.camera(player), layout(views)[player]);
        let (risen, yaw) = (camera.risen(), camera.yaw);
        let pull = track.pull_back() * (256 - risen) / 256;
        let (target, eye) = (
            track.target.ahead(camera.target(), fraction),
            track.eye.ahead(camera.eye(), fraction),
        );
        let back = |eye: i32, target: i32| eye + (eye - target) * pull / 512;
        let eye = Point3 { x: back(eye.x, target.x), y: back(eye.y, 0), z: back(eye.z, target.z) };

        let usual =
            Angle::from_degrees(if views == 2 { HALF_SCREEN_DEGREES } else { PLAY_DEGREES });
        let field_of_view =
            usual.turned(usual.turn_to(Angle::from_degrees(FIELD_OF_VIEW_DEGREES)) * risen / 256).0;
        let camera = Matrix::look_at(vector(eye), vector(target), Vector::Y);
        let lens =
            View { camera, viewport: Viewport::new(area), field_of_view, near: NEAR, far: FAR };
        let footprint = Footprint::new(&lens, eye, yaw);
        let (x, z) = world.players()[player].position.units();
        let reach = ZONE + ((HELP_REACH - ZONE) * risen + FIGHT_REACH * pull) / 256;
        Self {
            player,
            fade: Fade { x, z, reach },
            ground: footprint.bounds(),
            footprint,
            detail: Detail::choose(views, world.players().len(), risen),
            yaw,
            risen,
            stored: None,
            projector: lens.projector(),
            lens,
            eye,
        }
    }

    /// Puts the camera in the list, once a frame. The light comes over the viewer's shoulder, so that
    /// things read as well whichever way the camera turns.
    pub fn store(&mut self, list: &mut DrawList) {
        let (x, z) = (self.yaw + Angle::from_degrees(148)).offset(100).units();
        self.stored = list.geometry().store_view(&self.lens, vector(Point3 { x, y: 115, z }));
    }

    /// Sends what is drawn next to this view.
    #[inline(never)]
    pub fn enter(&self, list: &mut DrawList) {
        list.set_scissor(self.area());
        if let Some(stored) = self.stored {
            list.geometry().use_view(stored);
        }
    }

    pub const fn area(&self) -> Rectangle {
        self.lens.viewport.area
    }

    /// Whether a thing that stands within `radius` of a place may be in the picture. Height only moves
    /// a thing away from below the eye, so what is outside the ground in the picture stays outside;
    /// the margin allows for the little that comes in at the bottom.
    #[inline]
    pub fn sees(&self, x: i32, z: i32, radius: i32) -> bool {
        const BOTTOM_MARGIN: i32 = 60;
        let Footprint { eye, forwards, nearest, farthest, half_width, spread } = self.footprint;
        let (east, south) = (x - eye.0, z - eye.1);
        let ahead = (east * forwards.0 + south * forwards.1) >> 10;
        ahead > nearest - radius - BOTTOM_MARGIN
            && ahead < farthest + radius
            && (south * forwards.0 - east * forwards.1).abs()
                < ((half_width + radius) << 10) + ahead * spread
    }

    /// How much shows of a thing: 0 if it is faded away or out of the picture, up to 255.
    #[inline(never)]
    pub fn presence(&self, x: i32, z: i32, radius: i32) -> u8 {
        match self.fade.at(x, z) {
            left @ 1.. if self.sees(x, z, radius) => left,
            _ => 0,
        }
    }

    #[inline]
    pub fn presence_at(&self, position: Point, radius: i32) -> u8 {
        self.presence(position.x.units(), position.z.units(), radius)
    }

    #[inline(never)]
    pub fn project(&self, point: Vector) -> [i16; 2] {
        /// Far enough off the screen to keep its direction, and small enough to add to.
        const LIMIT: i32 = 8000;
        let pixel = self.projector.project(point);
        [round(pixel.x).clamp(-LIMIT, LIMIT) as i16, round(pixel.y).clamp(-LIMIT, LIMIT) as i16]
    }

    /// The yaw that turns a model to face the camera.
    pub fn facing(&self) -> u16 {
        (self.yaw + Angle::HALF).0
    }

    /// The scale of what must stay readable however far the camera rises.
    pub fn emphasis(&self) -> u16 {
        Instance::FULL_SIZE + (self.risen * 14) as u16
    }
}

impl Footprint {
    /// The camera looks steeply enough down that even the picture's top meets the floor.
    fn new(lens: &View, eye: Point3, yaw: Angle) -> Self {
        let (area, half) = (lens.viewport.area, lens.field_of_view / 2);
        let upwards = sine(half) / cosine(half);
        let across = upwards * f32::from(area.width()) / f32::from(area.height());
        let (level, down) = (lens.camera.y.y, lens.camera.y.z);
        // How far ahead an edge of the picture meets the floor, and half its width there.
        let edge = |up: f32| {
            let depth = eye.y as f32 / (down - up * level);
            (round(depth * (level + up * down)), round(depth * across))
        };
        let ((nearest, narrow), (farthest, wide)) = (edge(-upwards), edge(upwards));
        let spread = ((wide - narrow) << 10) / (farthest - nearest);
        let (half_width, forwards) =
            (narrow - ((nearest * spread) >> 10), yaw.offset(1024).units());
        Self { eye: (eye.x, eye.z), forwards, nearest, farthest, half_width, spread }
    }

    fn bounds(&self) -> Rect {
        /// The eye and the yaw are rounded apart, and the yaw moves in steps.
        const MARGIN: i32 = 48;
        let span = |eye: i32, forwards: i32, sideways: i32| {
            let ends = |ahead: i32| {
                let (middle, half) = (
                    ahead * forwards,
                    (self.half_width + ((ahead * self.spread) >> 10)) * sideways.abs(),
                );
                (eye + ((middle - half) >> 10), eye + ((middle + half) >> 10))
            };
            let (near, far) = (ends(self.nearest), ends(self.farthest));
            (near.0.min(far.0), near.1.max(far.1))
        };
        let (west, east) = span(self.eye.0, self.forwards.0, self.forwards.1);
        let (north, south) = span(self.eye.1, self.forwards.1, self.forwards.0);
        Rect { west, north, east, south }.grown(MARGIN)
    }
}

#[inline]
pub fn vector(Point3 { x, y, z }: Point3) -> Vector {
    Vector::new(x as f32, y as f32, z as f32)
}

/// A point as instances and vertices hold it. The largest maze fits with room to spare.
#[inline]
pub const fn short(Point3 { x, y, z }: Point3) -> [i16; 3] {
    [x as i16, y as i16, z as i16]
}

#[inline]
pub fn rounded(point: Vector) -> Point3 {
    Point3 { x: round(point.x), y: round(point.y), z: round(point.z) }
}

/// `value` × `part` / 255, near enough.
#[inline]
pub const fn scaled(value: i32, part: u8) -> i32 {
    (value * (part as i32 + 1)) >> 8
}
