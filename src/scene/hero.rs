//! The four heroes: their jointed models, and the matrices that put one in a pose.

use rdp::geometry::{Encoder, Matrix, Mesh, Vector, cosine, round, sine};
use rdp::{Color, DrawList};

use super::frame::{FrameViews, always};
use super::materials::{self, DANGER, faded};
use super::pose::{Face, Pose};
use super::view::{scaled, vector};
use crate::assets::models;
use crate::game::player::animation::{Animation, Motion};
use crate::game::player::control::SHELL_RELOAD;
use crate::game::shots::PELLET_RELOAD;
use crate::game::{Angle, Player, Point, Point3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hero {
    /// A red toaster.
    Toasty,
    /// A blue milk carton.
    Milky,
    /// A yellow egg.
    Sunny,
    /// A green teapot.
    Brewster,
}

/// All that is needed to draw someone: a player, or the ghost of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub position: Point,
    pub facing: Angle,
    pub animation: Animation,
}

impl Figure {
    pub const fn of(player: &Player) -> Self {
        Self { position: player.position, facing: player.facing, animation: player.animation }
    }
}

/// How much of a hero is drawn. Each but the last is that many of the plain model's [`Parts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Body = 1,
    Armless = 3,
    Jointed = 5,
    Fine,
}

/// Body, legs and arms, left before right. Each is modelled in place on the standing hero.
type Parts = [Mesh; 5];

struct Model {
    fine: Parts,
    top: Mesh,
    /// In the order of [`Face`].
    faces: [Mesh; 4],
    /// For small views: the top and a face are part of the body.
    plain: Parts,
    /// How far the shoulders are from the middle.
    shoulder: f32,
}

macro_rules! model {
    ($fine:ident, $plain:ident, $shoulder:literal) => {{
        use models::$fine::*;
        Model {
            fine: model!($fine),
            top: TOP,
            faces: [FACE, FACE_BLINK, FACE_HAPPY, FACE_HURT],
            plain: model!($plain),
            shoulder: $shoulder,
        }
    }};
    ($file:ident) => {{
        use models::$file as file;
        [file::BODY, file::LEFT_LEG, file::RIGHT_LEG, file::LEFT_ARM, file::RIGHT_ARM]
    }};
}

static MODELS: [Model; 4] = [
    model!(toasty, toasty_far, 78.0),
    model!(milky, milky_far, 60.0),
    model!(sunny, sunny_far, 74.0),
    model!(brewster, brewster_far, 84.0),
];

const HIP_HEIGHT: f32 = 62.0;
const SHOULDER_HEIGHT: f32 = 125.0;

impl Hero {
    pub const ALL: [Self; 4] = [Self::Toasty, Self::Milky, Self::Sunny, Self::Brewster];

    pub const fn name(self) -> &'static str {
        ["Toasty", "Milky", "Sunny", "Brewster"][self as usize]
    }

    pub const fn color(self) -> Color {
        Color::hex([0xFF_48_38, 0x48_98_FF, 0xFF_D8_28, 0x38_D8_58][self as usize])
    }
}

/// A hero in a pose, worked out once for all the views and mirrors that show it.
pub struct Actor {
    pub hero: Hero,
    /// Where it stands.
    pub place: Point3,
    /// For each of [`Parts`].
    joints: [Matrix; 5],
    pop: f32,
    face: Face,
    /// A colour that it is washed with, by that colour's alpha.
    flash: Option<Color>,
}

/// An angle in degrees, as matrices take it.
pub fn degrees(angle: f32) -> u16 {
    round(angle * (65_536.0 / 360.0)) as u16
}

/// Turns two axes by an angle in degrees, the first towards the second. This is a third of the work
/// of multiplying by a matrix.
#[inline(never)]
fn turn(first: &mut Vector, second: &mut Vector, angle: f32) {
    let angle = degrees(angle);
    let (sin, cos) = (sine(angle), cosine(angle));
    (*first, *second) = (*first * cos + *second * sin, *second * cos - *first * sin);
}

/// A change to a whole actor that keeps its axes: a reflection, an enlargement or a move.
pub struct Change {
    /// Along the world's axes, about the actor's feet.
    pub scale: Vector,
    /// Where the feet go.
    pub place: Point3,
}

impl Actor {
    #[inline(never)]
    pub fn new(hero: Hero, place: Point3, facing: Angle, pose: &Pose, face: Face) -> Self {
        let mut hips = Matrix::yaw(facing.0.wrapping_add(degrees(pose.twist)));
        turn(&mut hips.x, &mut hips.y, -pose.lean);
        turn(&mut hips.y, &mut hips.z, pose.tilt);
        // Each part is modelled in place, so its origin is its pivot less the pivot's own offset.
        let hip = vector(place) + Vector::new(0.0, HIP_HEIGHT + pose.lift, 0.0);
        let girth = 1.0 - pose.stretch * 0.5;
        let upwards = hips.y * (1.0 + pose.stretch);
        let body = Matrix {
            x: hips.x * girth,
            y: upwards,
            z: hips.z * girth,
            origin: hip - upwards * HIP_HEIGHT,
        };
        let mut joints = [body, hips, hips, hips, hips];
        for (index, side) in [(0, -1.0), (1, 1.0)] {
            let leg = &mut joints[1 + index];
            turn(&mut leg.x, &mut leg.y, pose.leg_swing[index]);
            leg.origin = hip - leg.y * HIP_HEIGHT;

            let (arm, out) = (&mut joints[3 + index], side * MODELS[hero as usize].shoulder);
            turn(&mut arm.x, &mut arm.y, pose.arm_swing[index]);
            turn(&mut arm.y, &mut arm.z, -side * pose.arm_raise[index]);
            arm.origin = body.origin + (body.y - arm.y) * SHOULDER_HEIGHT + (body.z - arm.z) * out;
        }
        Self { hero, place, joints, pop: pose.pop, face, flash: None }
    }

    pub fn of_figure(hero: Hero, figure: &Figure) -> Self {
        let (place, animation) = (figure.position.at_height(0), &figure.animation);
        Self::new(hero, place, figure.facing, &Pose::of(animation), Face::of(animation))
    }

    pub fn of_player(hero: Hero, player: &Player, place: Point3) -> Self {
        /// Ticks for which an arm stays out after a shot.
        const FOLLOW_THROUGH: u8 = 10;
        let just_used = |left: u8, reload: u8| {
            f32::from(left.saturating_sub(reload.saturating_sub(FOLLOW_THROUGH)))
                * (1.0 / FOLLOW_THROUGH as f32)
        };
        let mut pose = Pose::of(&player.animation);
        pose.throw(just_used(player.pellet_reload, PELLET_RELOAD));
        pose.lob(just_used(player.shell_reload, SHELL_RELOAD));
        let mut actor = Self::new(hero, place, player.facing, &pose, Face::of(&player.animation));
        actor.flash = match player.animation.motion {
            Motion::Hit if player.animation.age < 8 => Some(DANGER.with_alpha(170)),
            _ => player.blinks().then_some(faded(150)),
        };
        actor
    }

    #[inline(never)]
    pub fn draw(&self, build: Build, change: Option<&Change>, tint: Color, geometry: &mut Encoder) {
        let model = &MODELS[self.hero as usize];
        let meshes =
            if build == Build::Fine { &model.fine[..] } else { &model.plain[..build as usize] };
        for (index, (&mesh, joint)) in meshes.iter().zip(&self.joints).enumerate() {
            let changed = change.map(|change| self.changed(joint, change));
            let joint = changed.as_ref().unwrap_or(joint);
            if index == 0 && build == Build::Fine {
                geometry.draw(model.faces[self.face as usize], joint, tint);
                geometry.draw(model.top, &joint.at(joint.origin + joint.y * self.pop), tint);
            }
            geometry.draw(mesh, joint, tint);
        }
    }

    fn changed(&self, joint: &Matrix, Change { scale, place }: &Change) -> Matrix {
        let apply =
            |axis: Vector| Vector::new(axis.x * scale.x, axis.y * scale.y, axis.z * scale.z);
        let origin = apply(joint.origin - vector(self.place)) + vector(*place);
        Matrix { x: apply(joint.x), y: apply(joint.y), z: apply(joint.z), origin }
    }
}

pub fn draw_all(frame: &FrameViews, list: &mut DrawList) {
    frame.pass(&materials::PAINTED, list, &always, &|culled, list| {
        let (view, size) = (culled.view, 1.0 + culled.view.risen as f32 / 200.0);
        for (player, actor, opacity) in frame.heroes(culled) {
            let build =
                if player == view.player { view.detail.own_hero } else { view.detail.other_heroes };
            let tint = materials::wash(actor.flash, opacity, frame.theme.fog, list);
            let enlarged = Change { scale: Vector::new(size, size, size), place: actor.place };
            actor.draw(build, (view.risen > 0).then_some(&enlarged), tint, list.geometry());
        }
    });
    list.set_fog_color(frame.theme.fog);
}

#[inline(never)]
pub fn draw_ghost(frame: &FrameViews, ghost: &Actor, list: &mut DrawList) {
    const PALLOR: Color = Color::hex(0xC0_E8_FF);
    frame.pass(&materials::SEE_THROUGH, list, &always, &|culled, list| {
        let opacity = culled.view.opacity(ghost.place.x, ghost.place.z, 200);
        if opacity > 0 {
            let tint = PALLOR.with_alpha(scaled(110, opacity) as u8);
            ghost.draw(culled.view.detail.other_heroes, None, tint, list.geometry());
        }
    });
}
