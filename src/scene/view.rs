//! One player's view: its part of the screen, its camera, and how much detail it can afford.

use heapless::Vec;
use rdp::geometry::{Instance, Matrix, Stance, Vector, View, Viewport, round};
use rdp::{DrawList, Rectangle, Window};

use super::bands::Bands;
use super::culling::Fade;
use super::detail::{Detail, Ladder};
use super::footprint::Footprint;
use super::tracking::Track;
use crate::game::camera::FIELD_OF_VIEW_DEGREES;
use crate::game::{Angle, MAX_PLAYERS, Player, Point, Point3, Rect, World, ZONE};

/// The nearest that the great fortress comes to the camera. Depth is finer the larger this is.
const NEAR: u16 = 240;
/// Past the farthest that a mirror puts a reflection.
const FAR: u16 = 16_000;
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

/// Whether that many views each have a quarter of the screen.
pub const fn are_quarters(views: usize) -> bool {
    views > 2
}

pub struct PlayerView {
    pub player: usize,
    /// Where its player is: x and z.
    pub hero: [i32; 2],
    /// It is every player's.
    pub is_shared: bool,
    pub fade: Fade,
    pub footprint: Footprint,
    /// The richest that it can have, until the frame's detail is chosen.
    pub detail: &'static Detail,
    ladder: &'static Ladder,
    /// What it adds to the scale of small things.
    enlargement: u16,
    pub bands: Bands,
    /// For cards, which face the camera.
    pub card_stance: Stance,
    /// The same for shots, which a small view enlarges.
    pub shot_stance: Stance,
    /// Pixels to the unit, in the middle of the picture.
    pub scale: f32,
    focal_length: f32,
    /// How long after the last tick it is, in 256ths of one.
    pub fraction: u8,
    /// The way that the camera looks along the ground.
    pub yaw: Angle,
    /// How far into the help view it is, from 0 to 256.
    pub risen: i32,
    window: Option<Window>,
    lens: View,
    pub eye: Point3,
    /// Holds all the ground in the picture.
    pub ground: Rect,
}

impl PlayerView {
    /// Made in place, since a view is too large to copy cheaply.
    #[inline(never)]
    pub fn add_to(
        all: &mut Vec<Self, MAX_PLAYERS>,
        world: &World,
        player: usize,
        views: usize,
        track: &Track,
        fraction: u8,
    ) {
        if !all.is_full() {
            all.push(Self::new(world, player, views, track, fraction)).ok();
        }
    }

    #[inline(always)]
    fn new(world: &World, player: usize, views: usize, track: &Track, fraction: u8) -> Self {
        let (camera, area) = (world.camera(player), layout(views)[player]);
        let (risen, yaw) = (camera.risen(), camera.yaw);
        let pull = track.pull_back() * (256 - risen.max(camera.framed_part())) / 256;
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
        let hero = world.players()[player].position;
        let ((x, z), reach) = (
            world.camera(player).middle(hero).units(),
            world.camera(player).reach() + FIGHT_REACH * pull / 256,
        );
        let (ladder, focal_length) = (
            Detail::ladder(views, world.players().len(), risen, world.field().has_toys),
            lens.focal_length(),
        );
        Self {
            player,
            hero: hero.units().into(),
            is_shared: world.has_one_camera() && world.players().len() > 1,
            fade: Fade { x, z, reach },
            ground: footprint.bounds(),
            footprint,
            detail: &ladder[0],
            ladder,
            enlargement: if world.is_shared_arena() { Instance::FULL_SIZE / 4 } else { 0 },
            bands: Bands::new(world.map(), eye, ladder[0].plan),
            card_stance: Stance::new((yaw + Angle::HALF).0, Instance::FULL_SIZE),
            shot_stance: Stance::new(
                (yaw + Angle::HALF).0,
                Instance::FULL_SIZE / 4
                    * if world.is_shared_arena() { 7 } else { 5 - u16::from(ladder[0].is_large) },
            ),
            scale: focal_length * camera.y.z / eye.y as f32,
            focal_length,
            fraction,
            yaw,
            risen,
            window: None,
            lens,
            eye,
        }
    }

    pub fn take_step(&mut self, step: usize) {
        self.detail = &self.ladder[step];
    }

    /// Puts the camera in the list, once a frame. The light comes over the viewer's shoulder, so that
    /// things read as well whichever way the camera turns.
    pub fn store(&mut self, list: &mut DrawList) {
        let (x, z) = (self.yaw + Angle::from_degrees(148)).offset(100).units();
        let stored = list.geometry().store_view(&self.lens, vector(Point3 { x, y: 115, z }));
        self.window = stored.map(|stored| Window::new(stored, self.area()));
    }

    /// Sends what is drawn next to this view.
    #[inline(always)]
    pub fn enter(&self, list: &mut DrawList) {
        if let Some(window) = &self.window {
            list.use_window(window);
        }
    }

    pub const fn area(&self) -> Rectangle {
        self.lens.viewport.area
    }

    /// How much shows of a thing: 0 if it is faded away or out of the picture, up to 255.
    #[inline(never)]
    pub fn opacity(&self, x: i32, z: i32, radius: i32) -> u8 {
        self.opacity_inline(x, z, radius)
    }

    /// The same, for the busiest loops.
    #[inline(always)]
    pub fn opacity_inline(&self, x: i32, z: i32, radius: i32) -> u8 {
        match self.fade.at(x, z) {
            left @ 1.. if self.footprint.holds(x, z, radius) => left,
            _ => 0,
        }
    }

    #[inline]
    pub fn opacity_at(&self, position: Point, radius: i32) -> u8 {
        self.opacity(position.x.units(), position.z.units(), radius)
    }

    #[inline(never)]
    pub fn project(&self, point: Vector) -> [i16; 2] {
        /// Far enough off the screen to keep its direction, and small enough to add to.
        const LIMIT: i32 = 8000;
        let Vector { x, y, .. } = self.lens.project(point, self.focal_length);
        [round(x).clamp(-LIMIT, LIMIT) as i16, round(y).clamp(-LIMIT, LIMIT) as i16]
    }

    /// Pixels to the unit at a point.
    #[inline(never)]
    pub fn scale_at(&self, point: Point3) -> f32 {
        let Matrix { x, y, z, origin } = &self.lens.camera;
        let depth = -Vector::new(x.z, y.z, z.z).dot(vector(point)) - origin.z;
        self.focal_length / if depth > f32::from(NEAR) { depth } else { f32::from(NEAR) }
    }

    /// The pixels of the view that a ball may cover, widened to what a fill needs.
    #[inline(never)]
    pub fn area_round(&self, centre: Point3, radius: i32) -> Rectangle {
        /// A ball is drawn out towards the picture's edges.
        const STRETCH: f32 = 1.25;
        let [x, y] = self.project(vector(centre));
        let reach = round(radius as f32 * self.scale_at(centre) * STRETCH) as i16;
        let (left, right) = ((x - reach) & !3, ((x + reach) | 3) + 1);
        Rectangle { left, top: y - reach, right, bottom: y + reach }.intersection(self.area())
    }

    /// Whether its toys are looked for so seldom that they must be found wherever the camera may turn.
    pub const fn is_surveyed_all_round(&self) -> bool {
        self.detail.takes_turns && !self.detail.plan
    }

    /// The players whose view it is.
    pub fn players<'a>(&self, world: &'a World) -> &'a [Player] {
        if self.is_shared { world.players() } else { &world.players()[self.player..=self.player] }
    }

    /// The yaw that turns a model to face the camera.
    pub fn facing(&self) -> u16 {
        (self.yaw + Angle::HALF).0
    }

    /// The scale of what must stay readable however far the camera rises.
    pub fn emphasis(&self) -> u16 {
        Instance::FULL_SIZE + (self.risen * 14) as u16 + self.enlargement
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
