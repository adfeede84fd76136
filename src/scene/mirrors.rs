//! Reflections of those who stand before a mirror wall, or on a polished floor.
//!
//! The depth buffer masks a mirror. Around the pane it is filled with "nearest", the pane is opened
//! by drawing it far away, and so the reflection can land nowhere else. The buffer is cleared
//! afterwards as it has to be anyway, and the glass then keeps the wall from covering the picture.
//!
//! The camera is so high that a true mirror would show it only feet. So each reflection is moved
//! along the line of sight to where its face is in the glass, the further back the further off its
//! owner stands: about what that owner would see.

use heapless::Vec;
use rdp::geometry::{Cull, Instance, Matrix, Stance, Vector};
use rdp::{Color, DepthFill, DrawList, Rectangle};

use super::crowd::Marcher;
use super::frame::{Culled, FrameViews};
use super::guns;
use super::hero::{Build, Change};
use super::looks::Surface;
use super::materials::{self, faded};
use super::view::{PlayerView, short, vector};
use super::visible::Wall;
use crate::assets::models::wall;
use crate::game::collision::WALL_HEIGHT;
use crate::game::{Angle, GRID, Point3};

/// The most that reflect in one view, and in all together.
const MOST_IN_VIEW: usize = 3;
const MOST_PANES: usize = 4;
/// From a wall's middle to its glass.
const GLASS: i32 = 35;
/// How far before a mirror, and to each side of its middle, one shows in it.
const RANGE: i32 = 820;
const HALF_WIDTH: i32 = 340;
/// The pane is opened this many times as far from the eye as it is: behind every reflection.
const DEPTH: f32 = 3.0;
/// Reflections dim into this over the last of the range.
const GLASS_COLOR: Color = Color::hex(0xA8_D8_F0);

/// The side of a mirror wall that a camera sees.
#[derive(Clone, Copy)]
struct Pane {
    /// The middle of the wall's foot.
    x: i32,
    z: i32,
    along_z: bool,
    /// 1 if the glass faces east or south, and -1 if not.
    side: i32,
}

/// A pane with somebody before it, in one view.
pub struct Showing<'a> {
    culled: Culled<'a>,
    pane: Pane,
    /// The pixels that it may cover, widened to what a fill needs.
    bounds: Rectangle,
}

pub type Showings<'a> = Vec<Showing<'a>, MOST_PANES>;

impl Pane {
    /// None if the camera sees the wall nearly edge on.
    fn of(wall: &Wall, eye: Point3) -> Option<Self> {
        let pane = Self { x: wall.x.into(), z: wall.z.into(), along_z: wall.along_z, side: 1 };
        let (before, _) = pane.offset(eye.x, eye.z);
        (before.abs() > 200).then_some(Self { side: before.signum(), ..pane })
    }

    /// How far a place is before the wall, and along it.
    #[inline]
    fn offset(&self, x: i32, z: i32) -> (i32, i32) {
        let (out, along) =
            if self.along_z { (x - self.x, z - self.z) } else { (z - self.z, x - self.x) };
        (if self.side > 0 { out } else { -out }, along)
    }

    #[inline]
    fn shows(&self, x: i32, z: i32) -> bool {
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
    fn image_of(&self, x: i32, z: i32, face: i32, eye: &Point3) -> (Point3, u8) {
        let (before, along) = self.offset(x, z);
        let (glass, further) = (self.on_glass(along, 40 + face / 2), 80 + before / 4);
        let behind = |glass: i32, eye: i32| glass + (((glass - eye) * further) >> 8);
        let feet = Point3 {
            x: behind(glass.x, eye.x),
            y: behind(glass.y, eye.y) - face,
            z: behind(glass.z, eye.z),
        };
        (feet, (RANGE - before).min(255) as u8)
    }

    fn reflected(&self, heading: Angle) -> Angle {
        (if self.along_z { Angle::HALF } else { Angle::EAST }) - heading
    }

    /// Places the model of a pane, which faces +Z.
    fn instance(&self) -> Instance {
        let yaw = if self.along_z { Angle::NORTH } else { Angle::EAST };
        let yaw = if self.side > 0 { yaw } else { yaw + Angle::HALF };
        Instance { yaw: yaw.0, ..Instance::at([self.x as i16, 0, self.z as i16]) }
    }

    fn bounds(&self, view: &PlayerView) -> Rectangle {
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

impl<'a> Showing<'a> {
    fn troopers(&self) -> impl Iterator<Item = &'a Marcher> {
        let troopers = self.culled.visible.troopers.iter();
        troopers.filter(|marcher| {
            self.pane.shows(marcher.position[0].into(), marcher.position[2].into())
        })
    }

    #[inline(never)]
    fn enter(&self, list: &mut DrawList) {
        self.culled.view.enter(list);
        list.set_scissor(self.bounds);
    }
}

/// Adds the mirrors nearest a view's player that have somebody before them.
#[inline(never)]
fn find<'a>(frame: &FrameViews<'a>, culled: Culled<'a>, showings: &mut Showings<'a>) {
    let Culled { view, visible } = culled;
    let mut nearest = [(i32::MAX, None); MOST_IN_VIEW];
    let nearest = &mut nearest[..view.detail.mirrors];
    let whole =
        |wall: &&Wall| wall.surface == Surface::Mirror && wall.cut == 0 && wall.opacity == u8::MAX;
    for pane in visible.walls.iter().filter(whole).filter_map(|wall| Pane::of(wall, view.eye)) {
        // Those that show the player come first, and of those the ones that face the camera.
        let (before, along) = pane.offset(view.fade.x, view.fade.z);
        let unseen = if pane.shows(view.fade.x, view.fade.z) { 0 } else { 8 * RANGE };
        let mut entry = (
            unseen + before.abs() + along.abs() - pane.offset(view.eye.x, view.eye.z).0,
            Some(pane),
        );
        for kept in nearest.iter_mut() {
            if entry.0 < kept.0 {
                core::mem::swap(kept, &mut entry);
            }
        }
    }
    for pane in nearest.iter().rev().filter_map(|entry| entry.1) {
        let mut showing = Showing { culled, pane, bounds: Rectangle::SCREEN };
        let has_turret = || {
            let turrets = guns::near(frame, culled).filter(|(gun, _)| gun.is_solid());
            turrets.map(|(gun, _)| gun.position.units()).any(|(x, z)| pane.shows(x, z))
        };
        let has_hero = frame.actors.iter().any(|actor| pane.shows(actor.place.x, actor.place.z));
        if has_hero || has_turret() || showing.troopers().next().is_some() {
            showing.bounds = pane.bounds(view);
            if !showing.bounds.is_empty() {
                showings.push(showing).ok();
            }
        }
    }
}

/// Draws what the nearest mirrors show. It leaves the depth buffer to be cleared.
pub fn draw_reflections<'a>(frame: &FrameViews<'a>, list: &mut DrawList) -> Showings<'a> {
    let mut showings = Showings::new();
    for culled in
        frame.culled_views().filter(|culled| culled.visible.surfaces & Surface::Mirror as u8 != 0)
    {
        find(frame, culled, &mut showings);
    }
    if showings.is_empty() {
        return showings;
    }
    list.set_scissor(Rectangle::SCREEN);
    for showing in &showings {
        list.fill_depth(showing.bounds, DepthFill::Nearest);
    }
    frame.theme.light_up(list);
    list.set_material(&materials::MIRROR_BACK);
    showings.iter().for_each(|showing| open(showing, list));

    list.set_fog_color(GLASS_COLOR);
    list.set_material(&materials::PAINTED);
    list.geometry().set_cull(Cull::Front);
    showings.iter().for_each(|showing| reflect_models(frame, showing, list));
    list.geometry().set_cull(Cull::Back);
    if showings.iter().any(|showing| !showing.culled.visible.troopers.is_empty()) {
        list.set_material(&materials::TROOPER_CARDS);
        showings.iter().for_each(|showing| reflect_troopers(showing, list));
    }
    list.set_fog_color(frame.theme.fog);
    showings
}

fn open(showing: &Showing, list: &mut DrawList) {
    showing.enter(list);
    let (eye, instance) = (vector(showing.culled.view.eye), showing.pane.instance());
    let (turn, origin) =
        (Matrix::yaw(instance.yaw), eye + (Vector::from(instance.position) - eye) * DEPTH);
    let matrix = Matrix { x: turn.x * DEPTH, y: turn.y * DEPTH, z: turn.z * DEPTH, origin };
    list.geometry().draw(wall::PANE, &matrix, Color::WHITE);
}

fn reflect_models(frame: &FrameViews, showing: &Showing, list: &mut DrawList) {
    showing.enter(list);
    let (pane, view, geometry) = (&showing.pane, showing.culled.view, list.geometry());
    let scale =
        if pane.along_z { Vector::new(-1.0, 1.0, 1.0) } else { Vector::new(1.0, 1.0, -1.0) };
    // A pane that is seen from the side is too narrow to show a face.
    let is_broad = pane.offset(view.eye.x, view.eye.z).0 > GRID;
    let build =
        if is_broad || !view.detail.trimmings { view.detail.reflections } else { Build::Armless };
    for actor in frame.actors.iter().filter(|actor| pane.shows(actor.place.x, actor.place.z)) {
        let (place, clearness) = pane.image_of(actor.place.x, actor.place.z, 140, &view.eye);
        actor.draw(build, Some(&Change { scale, place }), faded(clearness), geometry);
    }
    for (gun, _) in guns::near(frame, showing.culled).filter(|(gun, _)| gun.is_solid()) {
        let (x, z) = gun.position.units();
        if pane.shows(x, z) {
            let (feet, clearness) = pane.image_of(x, z, 120, &view.eye);
            let place = |heading| {
                let turn = Matrix::yaw(pane.reflected(heading).0);
                Matrix { z: -turn.z, origin: vector(feet), ..turn }
            };
            guns::draw_reflected(gun, &place, faded(clearness), geometry);
        }
    }
}

fn reflect_troopers(showing: &Showing, list: &mut DrawList) {
    showing.enter(list);
    let (pane, view) = (&showing.pane, showing.culled.view);
    let stance = Stance::new(view.facing(), Instance::FULL_SIZE);
    for marcher in showing.troopers().take(view.detail.reflected_troopers) {
        let [x, y, z] = marcher.position;
        let (feet, opacity) = pane.image_of(x.into(), z.into(), 70, &view.eye);
        let (position, heading) =
            (short(Point3 { y: feet.y + i32::from(y), ..feet }), pane.reflected(marcher.heading));
        Marcher { position, heading, opacity, ..*marcher }.draw_card(
            view.facing(),
            stance,
            list.geometry(),
        );
    }
}

/// Lays the sheen over reflections, and gives their panes a depth.
pub fn draw_glass(showings: &[Showing], list: &mut DrawList) {
    if !showings.is_empty() {
        list.set_material(&materials::MIRROR_GLASS);
    }
    for showing in showings {
        showing.culled.view.enter(list);
        list.geometry()
            .draw_instance(wall::PANE, Instance { tint: faded(50), ..showing.pane.instance() });
    }
}
