//! The four heroes: their jointed models, and the matrices that put one in a pose.

use rdp::geometry::{Encoder, Matrix, Vector, cosine, round, sine};
use rdp::{Color, Rectangle};

use super::bill::{Bill, Price};
use super::frame::{Culled, FrameViews};
use super::materials::{self, DANGER, faded};
use super::painter::{Lighting, Painter};
use super::pose::{Face, Pose};
use super::queue::{Kind, Queue};
use super::spoon::{self, Held};
use super::view::{PlayerView, scaled, short, vector};
use crate::assets::{Effort, Solid, solids};
use crate::game::player::animation::{Animation, Motion};
use crate::game::player::control::SHELL_RELOAD;
use crate::game::player::flight::FLIGHT_TICKS;
use crate::game::shots::PELLET_RELOAD;
use crate::game::trace::LineOfFire;
use crate::game::{Angle, MAX_PLAYERS, Player, Point, Point3};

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

impl Build {
    pub const fn limit(&mut self, most: Self) {
        if *self as u8 > most as u8 {
            *self = most;
        }
    }
}

/// Body, legs and arms, left before right. Each is modelled in place on the standing hero.
type Parts = [Solid; 5];

/// Places in [`Parts`], and after them the two that only the fine model has.
const BODY: u8 = 0;
const FACE: u8 = 5;
const TOP: u8 = 6;

struct Model {
    fine: Parts,
    top: Solid,
    /// In the order of [`Face`].
    faces: [Solid; 4],
    /// For small views: the top and a face are part of the body.
    plain: Parts,
    /// How far the shoulders are from the middle.
    shoulder: f32,
}

macro_rules! model {
    ($fine:ident, $plain:ident, $shoulder:literal) => {{
        use solids::$fine as file;
        Model {
            fine: model!($fine),
            top: file::TOP,
            faces: [file::FACE, file::FACE_BLINK, file::FACE_HAPPY, file::FACE_HURT],
            plain: model!($plain),
            shoulder: $shoulder,
        }
    }};
    ($file:ident) => {{
        use solids::$file as file;
        [file::BODY, file::LEFT_LEG, file::RIGHT_LEG, file::LEFT_ARM, file::RIGHT_ARM]
    }};
}

static MODELS: [Model; 4] = [
    model!(toasty, toasty_far, 78.0),
    model!(milky, milky_far, 60.0),
    model!(sunny, sunny_far, 74.0),
    model!(brewster, brewster_far, 84.0),
];

/// By hero: the body alone, with legs, with arms too, and the fine model.
static EFFORTS: [[Effort; 4]; 4] = {
    const fn efforts(Model { fine, top, faces, plain, .. }: &Model) -> [Effort; 4] {
        const fn pair(one: &Solid) -> Effort {
            one.effort.and(one.effort)
        }
        let (legged, trimmings) =
            (plain[0].effort.and(pair(&plain[1])), top.effort.and(faces[0].effort));
        let whole = fine[0].effort.and(pair(&fine[1])).and(pair(&fine[3])).and(trimmings);
        [plain[0].effort, legged, legged.and(pair(&plain[3])), whole]
    }
    [efforts(&MODELS[0]), efforts(&MODELS[1]), efforts(&MODELS[2]), efforts(&MODELS[3])]
};

const HIP_HEIGHT: f32 = 62.0;
const SHOULDER_HEIGHT: f32 = 125.0;

impl Hero {
    pub const ALL: [Self; 4] = [Self::Toasty, Self::Milky, Self::Sunny, Self::Brewster];

    pub const fn name(self) -> &'static str {
        ["Toasty", "Milky", "Sunny", "Brewster"][self as usize]
    }

    pub(super) fn effort(self, build: Build) -> &'static Effort {
        &EFFORTS[self as usize][build as usize / 2]
    }

    /// Its plain body, which has its face and its top.
    pub(super) fn likeness(self) -> &'static Solid {
        &MODELS[self as usize].plain[0]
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
    spoon: Option<Held>,
    /// Where its pellet would go, while it aims.
    pub line_of_fire: Option<LineOfFire>,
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
        let joints = [Matrix::IDENTITY; 5];
        let mut actor = Self {
            hero,
            place,
            joints,
            pop: 0.0,
            face,
            flash: None,
            spoon: None,
            line_of_fire: None,
        };
        actor.pose(facing, pose);
        actor
    }

    /// Sets its joints where they are, since they are too large to be copied about each frame.
    #[inline(never)]
    fn pose(&mut self, facing: Angle, pose: &Pose) {
        let Self { hero, place, ref mut joints, .. } = *self;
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
        joints[0] = body;
        for joint in &mut joints[1..] {
            (joint.x, joint.y, joint.z) = (hips.x, hips.y, hips.z);
        }
        for (index, side) in [(0, -1.0), (1, 1.0)] {
            let leg = &mut joints[1 + index];
            turn(&mut leg.x, &mut leg.y, pose.leg_swing[index]);
            leg.origin = hip - leg.y * HIP_HEIGHT;

            let (arm, out) = (&mut joints[3 + index], side * MODELS[hero as usize].shoulder);
            turn(&mut arm.x, &mut arm.y, pose.arm_swing[index]);
            turn(&mut arm.y, &mut arm.z, -side * pose.arm_raise[index]);
            arm.origin = body.origin + (body.y - arm.y) * SHOULDER_HEIGHT + (body.z - arm.z) * out;
        }
        self.pop = pose.pop;
    }

    pub fn of_figure(hero: Hero, figure: &Figure) -> Self {
        let (place, animation) = (figure.position.at_height(0), &figure.animation);
        Self::new(hero, place, figure.facing, &Pose::of(animation), Face::of(animation))
    }

    /// It is finished in its place, since an actor is too large to copy cheaply.
    pub fn pose_player(
        all: &mut heapless::Vec<Self, MAX_PLAYERS>,
        hero: Hero,
        player: &Player,
        (place, size): (Point3, f32),
        has_spoon: bool,
    ) {
        /// Ticks for which an arm stays out after a shot.
        const FOLLOW_THROUGH: u8 = 10;
        let just_used = |left: u8, reload: u8| {
            f32::from(left.saturating_sub(reload.saturating_sub(FOLLOW_THROUGH)))
                * (1.0 / FOLLOW_THROUGH as f32)
        };
        let mut pose = Pose::of(&player.animation);
        pose.throw(just_used(player.pellet_reload, PELLET_RELOAD));
        pose.lob(just_used(player.shell_reload, SHELL_RELOAD));
        spoon::swing(&mut pose, player.spoon.spin());
        let (index, face) = (usize::from(player.index), Face::of(&player.animation));
        if all.len() <= index {
            Self::add_anew(all, hero);
        }
        let Some(actor) = all.get_mut(index) else { return };
        (actor.hero, actor.place, actor.face) = (hero, place, face);
        actor.pose(player.facing, &pose);
        if size != 1.0 {
            actor.resize(size);
        }
        actor.spoon = has_spoon.then(|| {
            let hand = actor.joints[4].point(Vector::new(
                4.0,
                76.0,
                MODELS[hero as usize].shoulder + 40.0,
            ));
            Held::new(hand, &actor.joints[0], player.spoon.spin())
        });
        actor.flash = match player.animation.motion {
            Motion::Hit if player.animation.age < 8 => Some(DANGER.with_alpha(170)),
            _ => player.blinks().then_some(faded(150)),
        };
        if let Some(flight) = player.flight.filter(|it| it.is_a_mote) {
            actor.dwindle(flight.ticks_left.min(FLIGHT_TICKS - flight.ticks_left));
        }
    }

    /// Carries it there in the pose that it has.
    pub fn move_to(&mut self, place: Point3) {
        let step = vector(place - core::mem::replace(&mut self.place, place));
        self.joints.iter_mut().for_each(|joint| joint.origin = joint.origin + step);
        self.spoon.iter_mut().for_each(|spoon| spoon.move_by(step));
    }

    #[cold]
    #[inline(never)]
    fn add_anew(all: &mut heapless::Vec<Self, MAX_PLAYERS>, hero: Hero) {
        let (place, pose) = (Point3 { x: 0, y: 0, z: 0 }, Pose::of(&Animation::STANDING));
        all.push(Self::new(hero, place, Angle::EAST, &pose, Face::Happy)).ok();
    }

    /// Makes a mote of it, that many ticks from a looking glass.
    #[cold]
    fn dwindle(&mut self, ticks: u8) {
        self.resize((1.0 - 0.2 * f32::from(ticks)).max(0.3));
        (self.spoon, self.flash) = (None, Some(faded(170)));
    }

    #[inline(never)]
    fn resize(&mut self, size: f32) {
        let feet = vector(self.place);
        for Matrix { x, y, z, origin } in &mut self.joints {
            (*x, *y, *z) = (*x * size, *y * size, *z * size);
            *origin = (*origin - feet) * size + feet;
        }
    }

    /// A fallen player who haunts the mirrors: small and pale, with arms raised to a camera of that yaw.
    #[cold]
    pub fn ghost(hero: Hero, place: Point3, size: f32, yaw: Angle) -> Self {
        let pose = Pose { arm_raise: [70.0; 2], ..Pose::of(&Animation::STANDING) };
        let mut actor = Self::new(hero, place, yaw + Angle::HALF, &pose, Face::Happy);
        actor.resize(0.8 * size);
        Self { flash: Some(faded(120)), ..actor }
    }

    /// Washes it as light does a hero who has stood in it for `heat` ticks.
    pub fn glow(&mut self, heat: u8) {
        const EMBER: Color = Color::hex(0xFF_D0_60);
        self.flash = self.flash.or(Some(EMBER.with_alpha(50 + 3 * heat)));
    }

    /// Draws it where there is depth. The small parts that cover others go first, which is quicker.
    pub fn draw(&self, build: Build, change: Option<&Change>, tint: Color, geometry: &mut Encoder) {
        self.draw_parts([FACE, TOP, BODY, 1, 2, 3, 4], false, build, change, tint, geometry);
    }

    /// Draws a crown on its head, where there is depth.
    pub fn draw_crown(&self, geometry: &mut Encoder) {
        const HEIGHTS: [f32; 4] = [236.0, 240.0, 218.0, 214.0];
        let (body, height) = (&self.joints[0], HEIGHTS[self.hero as usize] + self.pop);
        let place = body.at(body.origin + body.y * height);
        geometry.draw(crate::assets::models::cup::CROWN, &place, Color::WHITE);
    }

    /// Draws it without depth, for an eye at that place.
    pub(super) fn paint(
        &self,
        eye: Point3,
        build: Build,
        change: Option<&Change>,
        tint: Color,
        geometry: &mut Encoder,
    ) {
        let (body, towards) = (&self.joints[0], vector(eye - self.place));
        let (far, near) = if body.z.dot(towards) > 0.0 { (0, 1) } else { (1, 0) };
        let order = match body.y.dot(towards) > 0.0 {
            true => [1 + far, 1 + near, 3 + far, BODY, FACE, TOP, 3 + near],
            false => [TOP, 3 + far, BODY, FACE, 1 + far, 1 + near, 3 + near],
        };
        // The help view enlarges a hero, and has no use for a spoon.
        let spoon = self.spoon.as_ref().filter(|_| change.is_none());
        let is_in_front = spoon.is_some_and(|it| it.is_towards(towards, body.origin));
        spoon.iter().for_each(|it| it.draw_streak(tint, geometry));
        spoon
            .iter()
            .filter(|_| !is_in_front)
            .for_each(|it| it.draw(build == Build::Fine, tint, geometry));
        self.draw_parts(order, true, build, change, tint, geometry);
        spoon
            .iter()
            .filter(|_| is_in_front)
            .for_each(|it| it.draw(build == Build::Fine, tint, geometry));
    }

    #[inline(never)]
    fn draw_parts(
        &self,
        order: [u8; 7],
        is_painted: bool,
        build: Build,
        change: Option<&Change>,
        tint: Color,
        geometry: &mut Encoder,
    ) {
        let model = &MODELS[self.hero as usize];
        let parts = if build == Build::Fine { &model.fine } else { &model.plain };
        for &part in order.iter().filter(|&&part| build == Build::Fine || part < build as u8) {
            let (solid, joint) = match part {
                FACE => (&model.faces[self.face as usize], &self.joints[0]),
                TOP => (&model.top, &self.joints[0]),
                _ => (&parts[usize::from(part)], &self.joints[usize::from(part)]),
            };
            let popped = (part == TOP).then(|| joint.at(joint.origin + joint.y * self.pop));
            let joint = popped.as_ref().unwrap_or(joint);
            let changed = change.map(|change| self.changed(joint, change));
            let mesh = if is_painted { solid.painted } else { solid.plain };
            geometry.draw(mesh, changed.as_ref().unwrap_or(joint), tint);
        }
    }

    fn changed(&self, joint: &Matrix, Change { scale, place }: &Change) -> Matrix {
        let apply =
            |axis: Vector| Vector::new(axis.x * scale.x, axis.y * scale.y, axis.z * scale.z);
        let origin = apply(joint.origin - vector(self.place)) + vector(*place);
        Matrix { x: apply(joint.x), y: apply(joint.y), z: apply(joint.z), origin }
    }
}

/// The pixels that a hero may cover, with its feet at `place` and its head `upwards` of them: 1 or -1.
pub fn area(view: &PlayerView, place: Point3, upwards: i32) -> Rectangle {
    view.area_round(Point3 { y: place.y + upwards * 160, ..place }, 200)
}

fn build_of(view: &PlayerView, player: usize) -> Build {
    if player == view.player && !view.is_shared {
        view.detail.own_hero
    } else {
        view.detail.other_heroes
    }
}

fn size_in(view: &PlayerView) -> f32 {
    1.0 + view.risen as f32 * (1.0 / 200.0)
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    let view = culled.view;
    for (player, actor, _) in frame.heroes(culled) {
        let scale = view.scale_at(Point3 { y: 130, ..actor.place }) * size_in(view);
        bill.add(1, actor.hero.effort(build_of(view, player)), scale, &Price::PLAIN);
        bill.add_work(1400 * build_of(view, player) as usize);
        let spoon = &spoon::EFFORTS[usize::from(build_of(view, player) == Build::Fine)];
        bill.add(actor.spoon.is_some().into(), spoon, scale, &Price::PLAIN);
    }
    if let Some(ghost) = frame.ghost {
        bill.add(
            1,
            ghost.hero.effort(view.detail.other_heroes),
            view.scale,
            &Price::BLENDED_WITH_DEPTH,
        );
    }
}

pub fn submit(frame: &FrameViews, culled: Culled, queue: &mut Queue) {
    for (player, actor, _) in frame.heroes(culled) {
        queue.add_figure(frame, culled.view, short(actor.place), Kind::Hero, player);
    }
    if let Some(ghost) = frame.ghost {
        queue.add_figure(frame, culled.view, short(ghost.place), Kind::Ghost, 0);
    }
}

#[inline(never)]
pub fn paint(painter: &mut Painter, Culled { view, visible }: Culled, player: usize) {
    let (actor, fog, size) =
        (&painter.frame.actors[player], painter.frame.theme.fog, size_in(view));
    painter.dip(&materials::PAINTED, Lighting::Lit);
    let tint = materials::wash(actor.flash, visible.heroes[player], fog, painter.list);
    let enlarged = Change { scale: Vector::new(size, size, size), place: actor.place };
    let change = (view.risen > 0).then_some(&enlarged);
    actor.paint(view.eye, build_of(view, player), change, tint, painter.list.geometry());
    painter.list.set_fog_color(fog);
}

#[inline(never)]
pub fn paint_ghost(painter: &mut Painter, Culled { view, .. }: Culled) {
    const PALLOR: Color = Color::hex(0xC0_E8_FF);
    if let Some(ghost) = painter.frame.ghost
        && let opacity @ 1.. = view.opacity(ghost.place.x, ghost.place.z, 200)
    {
        let tint = PALLOR.with_alpha(scaled(110, opacity) as u8);
        painter.see_through(area(view, ghost.place, 1), &|geometry| {
            ghost.draw(view.detail.other_heroes, None, tint, geometry);
        });
    }
}
