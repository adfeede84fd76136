//! The four heroes: their jointed models, and the matrices that put one in a pose.

use rdp::geometry::{Encoder, Matrix, Mesh, Vector, round};
use rdp::{Color, DrawList};

use super::Sight;
use super::materials::{self, DANGER, faded};
use super::pose::{Face, Pose};
use super::view::{PlayerView, rounded, scaled, vector};
use crate::assets::models;
use crate::game::player::animation::{Animation, Motion};
use crate::game::player::control::{PELLET_RELOAD, SHELL_RELOAD};
use crate::game::{Angle, Player, Point, World};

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

/// Body, arms and legs, left before right. Each is modelled in place on the standing hero.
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
        [file::BODY, file::LEFT_ARM, file::RIGHT_ARM, file::LEFT_LEG, file::RIGHT_LEG]
    }};
}

static MODELS: [Model; 4] = [
    model!(toasty, toasty_far, 78.0),
    model!(milky, milky_far, 60.0),
    model!(sunny, sunny_far, 74.0),
    model!(brewster, brewster_far, 84.0),
];

const HIP: Vector = Vector::new(0.0, 62.0, 0.0);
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
#[derive(Clone)]
pub struct Actor {
    pub hero: Hero,
    /// Where it stands.
    pub place: Vector,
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

/// The same turn, about `pivot`.
fn about(pivot: Vector, turn: Matrix) -> Matrix {
    turn.at(pivot - turn.direction(pivot))
}

impl Actor {
    #[inline(never)]
    pub fn new(hero: Hero, place: Vector, facing: Angle, pose: &Pose, face: Face) -> Self {
        let feet = Matrix::yaw(facing.0.wrapping_add(degrees(pose.twist)))
            .at(place + Vector::Y * pose.lift);
        let hips = feet
            * about(HIP, Matrix::pitch(degrees(-pose.lean)) * Matrix::roll(degrees(pose.tilt)));
        let girth = 1.0 - pose.stretch * 0.5;
        let body = hips * about(HIP, Matrix::scale(girth, 1.0 + pose.stretch, girth));
        let mut joints = [body; 5];
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let shoulder = Vector::new(0.0, SHOULDER_HEIGHT, side * MODELS[hero as usize].shoulder);
            let raise = Matrix::roll(degrees(-side * pose.arm_raise[index]));
            joints[1 + index] =
                body * about(shoulder, Matrix::pitch(degrees(pose.arm_swing[index])) * raise);
            joints[3 + index] = hips * about(HIP, Matrix::pitch(degrees(pose.leg_swing[index])));
        }
        Self { hero, place, joints, pop: pose.pop, face, flash: None }
    }

    pub fn of_figure(hero: Hero, figure: &Figure) -> Self {
        let (place, animation) = (vector(figure.position.at_height(0)), &figure.animation);
        Self::new(hero, place, figure.facing, &Pose::of(animation), Face::of(animation))
    }

    pub fn of_player(world: &World, index: usize, hero: Hero) -> Self {
        /// Ticks for which an arm stays out after a shot.
        const FOLLOW_THROUGH: u8 = 10;
        let player = &world.players()[index];
        let just_used = |left: u8, reload: u8| {
            f32::from(left.saturating_sub(reload.saturating_sub(FOLLOW_THROUGH)))
                / f32::from(FOLLOW_THROUGH)
        };
        let pose = Pose::of(&player.animation)
            .throwing(just_used(player.pellet_reload, PELLET_RELOAD))
            .lobbing(just_used(player.shell_reload, SHELL_RELOAD));
        let flash = match player.animation.motion {
            Motion::Hit if player.animation.age < 8 => Some(DANGER.with_alpha(170)),
            _ => player.blinks().then_some(faded(150)),
        };
        let place = vector(player.position.at_height(0));
        Self { flash, ..Self::new(hero, place, player.facing, &pose, Face::of(&player.animation)) }
    }

    /// The same actor, moved as a whole by `change`.
    pub fn transformed(&self, change: &Matrix) -> Self {
        Self { joints: self.joints.map(|joint| *change * joint), ..*self }
    }

    /// The same actor, `size` times as large.
    pub fn enlarged(&self, size: f32) -> Self {
        self.transformed(&about(self.place, Matrix::scale(size, size, size)))
    }

    #[inline(never)]
    pub fn draw(&self, fine: bool, tint: Color, geometry: &mut Encoder) {
        let (model, body) = (&MODELS[self.hero as usize], &self.joints[0]);
        if fine {
            geometry.draw(model.faces[self.face as usize], body, tint);
            geometry.draw(model.top, &body.at(body.origin + body.y * self.pop), tint);
        }
        for (&mesh, joint) in if fine { &model.fine } else { &model.plain }.iter().zip(&self.joints)
        {
            geometry.draw(mesh, joint, tint);
        }
    }
}

pub fn draw_all(sight: Sight, list: &mut DrawList) {
    let view = sight.view;
    list.set_material(&materials::PAINTED);
    // The view's own hero has first call on the fine model; the others keep to it or not, whoever
    // else is in view.
    let others_fine = sight.actors.len() <= view.detail.fine_heroes;
    for (actor, presence) in sight.heroes() {
        let own = core::ptr::eq(actor, &sight.actors[view.player]);
        let fine = others_fine || (own && view.detail.fine_heroes > 0);
        let flash = actor.flash.filter(|_| presence == u8::MAX);
        // A flash is fog of another colour.
        list.set_fog_color(flash.unwrap_or(sight.theme.fog));
        let tint = faded(flash.map_or(presence, |flash| u8::MAX - flash.alpha));
        if view.risen > 0 {
            actor.enlarged(1.0 + view.risen as f32 / 256.0).draw(fine, tint, list.geometry());
        } else {
            actor.draw(fine, tint, list.geometry());
        }
    }
    list.set_fog_color(sight.theme.fog);
}

pub fn draw_ghost(ghost: &Actor, view: &PlayerView, list: &mut DrawList) {
    const PALLOR: Color = Color::hex(0xC0_E8_FF);
    let presence = view.presence(rounded(ghost.place), 300);
    if presence > 0 {
        list.set_material(&materials::SEE_THROUGH);
        let tint = PALLOR.with_alpha(scaled(110, presence) as u8);
        ghost.draw(view.detail.fine_heroes > 1, tint, list.geometry());
    }
}
