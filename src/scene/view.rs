//! One player's view: its part of the screen, its camera, and how much detail it can afford.

use rdp::Rectangle;
use rdp::geometry::{Instance, Matrix, Vector, View, Viewport, cosine, round, sine};

use super::culling::Fade;
use crate::game::camera::FIELD_OF_VIEW_DEGREES;
use crate::game::{Angle, Point3, Rect, World, ZONE};

/// The nearest that the great fortress comes to the camera. Depth is finer the larger this is.
const NEAR: u16 = 240;
/// Past the farthest that a mirror puts a reflection.
const FAR: u16 = 16_000;
/// How far the top of the help view sees each way.
const HELP_REACH: i32 = 3 * ZONE;
/// A view half as high as it should be zooms in, rather than show twice the width.
const HALF_SCREEN_DEGREES: i32 = 36;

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

/// How much a view spends. What is past a count is drawn in a cheaper form, or is mere decoration.
pub struct Detail {
    /// Heroes, guns and troopers in their fine models.
    pub fine_heroes: usize,
    pub fine_guns: usize,
    pub fine_troopers: usize,
    /// Shadows of walls and small things, round posts, bent flakes.
    pub trimmings: bool,
    pub props: usize,
    /// Mirrors that reflect, and the troopers that each shows.
    pub mirrors: usize,
    pub reflected_troopers: usize,
    /// Sparks, flames and puffs of smoke.
    pub sprites: usize,
    /// The maze is a plan of plain walls, seen from the help view's height.
    pub plan: bool,
    /// How far the camera rises, of 256, before it is.
    plan_from: i32,
}

const WHOLE: Detail = Detail {
    fine_heroes: 2,
    fine_guns: 4,
    fine_troopers: 20,
    trimmings: true,
    props: 8,
    mirrors: 3,
    reflected_troopers: 4,
    sprites: 64,
    plan: false,
    plan_from: 90,
};
const HALF: Detail = Detail {
    fine_heroes: 1,
    fine_guns: 1,
    fine_troopers: 0,
    props: 4,
    mirrors: 2,
    sprites: 28,
    plan_from: 40,
    ..WHOLE
};
const QUARTER: Detail = Detail {
    fine_heroes: 0,
    fine_guns: 0,
    trimmings: false,
    props: 2,
    mirrors: 1,
    reflected_troopers: 2,
    sprites: 14,
    plan_from: 20,
    ..HALF
};
const PLAN: Detail = Detail { props: 0, mirrors: 0, sprites: 6, plan: true, ..QUARTER };

pub struct PlayerView {
    pub player: usize,
    pub lens: View,
    pub eye: Vector,
    /// The way that the camera looks along the ground.
    pub yaw: Angle,
    /// How far into the help view it is, from 0 to 256.
    pub risen: i32,
    pub fade: Fade,
    /// Holds all the ground in the picture.
    pub ground: Rect,
    pub detail: &'static Detail,
    /// The picture's half width and half height, one unit from the eye.
    slopes: [f32; 2],
}

impl PlayerView {
    pub fn new(world: &World, player: usize, views: usize) -> Self {
        let (camera, area) = (world.camera(player), layout(views)[player]);
        let (eye, risen) = (vector(camera.eye()), camera.risen());
        let usual = if views == 2 { HALF_SCREEN_DEGREES } else { FIELD_OF_VIEW_DEGREES };
        let [usual, help] = [usual, FIELD_OF_VIEW_DEGREES].map(Angle::from_degrees);
        let field_of_view = usual.turned(usual.turn_to(help) * risen / 256).0;
        let lens = View {
            camera: Matrix::look_at(eye, vector(camera.target()), Vector::Y),
            viewport: Viewport::new(area),
            field_of_view,
            near: NEAR,
            far: FAR,
        };
        let upwards = sine(field_of_view / 2) / cosine(field_of_view / 2);
        let slopes = [upwards * f32::from(area.width()) / f32::from(area.height()), upwards];
        let (x, z) = world.players()[player].position.units();
        let detail = [&WHOLE, &HALF, &QUARTER, &QUARTER][views - 1];
        Self {
            player,
            lens,
            eye,
            yaw: camera.yaw,
            risen,
            fade: Fade { x, z, reach: ZONE + (HELP_REACH - ZONE) * risen / 256 },
            ground: ground_in_view(&lens.camera, eye, slopes),
            detail: if risen > detail.plan_from { &PLAN } else { detail },
            slopes,
        }
    }

    pub const fn area(&self) -> Rectangle {
        self.lens.viewport.area
    }

    /// Whether any of a ball may be in the picture.
    #[inline(never)]
    pub fn sees(&self, x: i32, y: i32, z: i32, radius: i32) -> bool {
        /// The picture's edges slant, so a ball reaches further across them than its radius.
        const SLANT: f32 = 1.2;
        let seen = self.lens.camera.point(vector(Point3 { x, y, z }));
        let margin = radius as f32 * SLANT;
        seen.y.abs() < margin - seen.z * self.slopes[1]
            && seen.x.abs() < margin - seen.z * self.slopes[0]
    }

    /// How much shows of a ball: 0 if it is faded away or out of the picture, up to 255.
    #[inline]
    pub fn presence(&self, Point3 { x, y, z }: Point3, radius: i32) -> u8 {
        let left = self.fade.at(x, z);
        if left > 0 && self.sees(x, y, z, radius) { left } else { 0 }
    }

    pub fn project(&self, point: Vector) -> [i16; 2] {
        /// Far enough off the screen to keep its direction, and small enough to add to.
        const LIMIT: i32 = 8000;
        let pixel = self.lens.projector().project(point);
        [pixel.x, pixel.y].map(|place| round(place).clamp(-LIMIT, LIMIT) as i16)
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

/// The rectangle about the points where the picture's corners meet the floor.
fn ground_in_view(camera: &Matrix, eye: Vector, [across, upwards]: [f32; 2]) -> Rect {
    /// The camera looks steeply down; this only keeps the divisor from zero.
    const LEAST_DESCENT: f32 = 0.1;
    const ROUNDING_MARGIN: i32 = 16;
    let mut ground = Rect { west: i32::MAX, north: i32::MAX, east: i32::MIN, south: i32::MIN };
    for (right, up) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        let ray = Vector::new(right * across, up * upwards, -1.0);
        let length = eye.y / (-camera.y.dot(ray)).max(LEAST_DESCENT);
        let x = round(eye.x + camera.x.dot(ray) * length);
        let z = round(eye.z + camera.z.dot(ray) * length);
        (ground.west, ground.east) = (ground.west.min(x), ground.east.max(x));
        (ground.north, ground.south) = (ground.north.min(z), ground.south.max(z));
    }
    ground.grown(ROUNDING_MARGIN)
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
