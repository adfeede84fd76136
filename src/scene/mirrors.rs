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
use rdp::geometry::{Cull, Instance, Matrix, Vector};
use rdp::{Color, DepthFill, DrawList, Rectangle};

use super::crowd::Marcher;
use super::materials::{self, faded};
use super::view::{PlayerView, rounded, scaled, short, vector};
use super::visible::{Facing, Wall};
use super::{Sight, guns};
use crate::assets::models::{turret_far, wall};
use crate::game::collision::WALL_HEIGHT;
use crate::game::guns::GunKind;
use crate::game::{Angle, GRID};

const MOST_PANES: usize = 3;
/// From a wall's middle to its glass.
const GLASS: f32 = 35.0;
/// How far before a mirror, and to each side of its middle, one shows in it.
const RANGE: f32 = 820.0;
const HALF_WIDTH: f32 = 340.0;
/// Reflections dim into the glass over the last of the range.
const DIMMING: f32 = 200.0;
/// The pane is opened this many times as far from the eye as it is: behind every reflection.
const DEPTH: f32 = 3.5;
const GLASS_COLOR: Color = Color::hex(0xA8_D8_F0);

/// The side of a mirror wall that the camera sees.
#[derive(Clone, Copy)]
pub struct Pane {
    /// The middle of the wall's foot.
    foot: Vector,
    /// Out of the glass, and along it.
    normal: Vector,
    along: Vector,
    /// The way that `normal` points.
    outwards: Angle,
}

pub type Panes = Vec<Pane, MOST_PANES>;

impl Pane {
    /// None if the camera sees the wall nearly edge on.
    fn of(wall: &Wall, eye: Vector) -> Option<Self> {
        let foot = Vector::from([wall.x, 0, wall.z]);
        let (axis, along, angle) = match wall.along_z {
            true => (Vector::X, Vector::Z, Angle::EAST),
            false => (Vector::Z, Vector::X, Angle::SOUTH),
        };
        let before = (eye - foot).dot(axis);
        let (normal, outwards) =
            if before > 0.0 { (axis, angle) } else { (-axis, angle + Angle::HALF) };
        (before.abs() > 180.0).then_some(Self { foot, normal, along, outwards })
    }

    /// Places the model of a pane, which faces +Z.
    fn matrix(&self) -> Matrix {
        Matrix::yaw((self.outwards - Angle::QUARTER).0).at(self.foot)
    }

    /// Where the feet go of the reflection of one who stands at `place` with a face that high, and
    /// how clearly it shows.
    #[inline(never)]
    fn image_of(&self, place: Vector, face: f32, eye: Vector) -> Option<(Vector, u8)> {
        let (before, aside) =
            ((place - self.foot).dot(self.normal), (place - self.foot).dot(self.along));
        if !(0.0..RANGE).contains(&before) || aside.abs() > HALF_WIDTH {
            return None;
        }
        let on_glass =
            self.foot + self.along * aside + self.normal * GLASS + Vector::Y * (40.0 + face * 0.5);
        let behind = eye + (on_glass - eye) * (1.3 + before / RANGE);
        let clearness = ((RANGE - before) / DIMMING).min(1.0);
        Some((behind - Vector::Y * face, rdp::geometry::round(clearness * 255.0) as u8))
    }

    fn reflected(&self, heading: Angle) -> Angle {
        self.outwards + self.outwards + Angle::HALF - heading
    }

    /// The pixels that it may cover, widened to what a fill needs.
    fn bounds(&self, view: &PlayerView) -> Rectangle {
        let mut bounds =
            Rectangle { left: i16::MAX, top: i16::MAX, right: i16::MIN, bottom: i16::MIN };
        for (aside, height) in [(-1, 0), (1, 0), (-1, 1), (1, 1)] {
            let corner =
                self.along * (aside * GRID / 2) as f32 + Vector::Y * (height * WALL_HEIGHT) as f32;
            let [x, y] = view.project(self.foot + self.normal * GLASS + corner);
            (bounds.left, bounds.right) = (bounds.left.min(x & !3), bounds.right.max((x | 3) + 1));
            (bounds.top, bounds.bottom) = (bounds.top.min(y), bounds.bottom.max(y + 1));
        }
        bounds.intersection(view.area())
    }
}

/// The mirrors nearest the player that have somebody before them.
fn nearest_panes(sight: Sight) -> Panes {
    let Sight { view, visible, actors, .. } = sight;
    let player = actors[view.player].place;
    let mut nearest = Vec::<(f32, Pane), { MOST_PANES + 1 }>::new();
    let mirrors = visible.walls.iter().filter(|wall| wall.facing == Facing::Mirror && !wall.cut);
    for pane in
        mirrors.filter(|wall| wall.presence == u8::MAX).filter_map(|wall| Pane::of(wall, view.eye))
    {
        // The one that the player faces comes before those beside or behind.
        let offset = player - pane.foot;
        let behind = if offset.dot(pane.normal) < 0.0 { 4.0 * RANGE } else { 0.0 };
        let distance = offset.dot(pane.normal).abs() + 3.0 * offset.dot(pane.along).abs() + behind;
        let place = nearest.iter().take_while(|(other, _)| *other <= distance).count();
        nearest.insert(place, (distance, pane)).ok();
        nearest.truncate(view.detail.mirrors.min(MOST_PANES));
    }
    nearest.iter().rev().map(|&(_, pane)| pane).collect()
}

/// Draws what the nearest mirrors show, and returns those that show anything. It leaves the depth
/// buffer to be cleared.
pub fn draw_reflections(sight: Sight, list: &mut DrawList) -> Panes {
    let mut panes = nearest_panes(sight);
    panes.retain(|pane| draw_reflection(sight, pane, list));
    list.set_scissor(sight.view.area());
    list.set_fog_color(sight.theme.fog);
    panes
}

#[inline(never)]
fn draw_reflection(sight: Sight, pane: &Pane, list: &mut DrawList) -> bool {
    let Sight { world, theme, view, visible, .. } = sight;
    let image_of = |place, face| pane.image_of(place, face, view.eye);
    let mut heroes = sight
        .heroes()
        .filter_map(|(actor, _)| Some((actor, image_of(actor.place, 140.0)?)))
        .peekable();
    let turrets = visible.guns.iter().map(|(gun, _)| gun).filter(|gun| gun.is_solid());
    let mut turrets = turrets
        .filter_map(|gun| Some((gun, image_of(vector(gun.position.at_height(0)), 120.0)?)))
        .peekable();
    let troopers = visible
        .troopers
        .iter()
        .filter_map(|marcher| Some((marcher, image_of(marcher.position.into(), 70.0)?)));
    let mut troopers = troopers.take(view.detail.reflected_troopers).peekable();
    if heroes.peek().is_none() && turrets.peek().is_none() && troopers.peek().is_none() {
        return false;
    }
    let bounds = pane.bounds(view);
    if bounds.is_empty() {
        return false;
    }

    list.set_scissor(bounds);
    list.fill_depth(bounds, DepthFill::Nearest);
    list.set_material(&materials::MIRROR_BACK);
    list.geometry().set_light(Some(&theme.light));
    let away = Matrix::scale(DEPTH, DEPTH, DEPTH).at(view.eye * (1.0 - DEPTH));
    list.geometry().draw(wall::PANE, &(away * pane.matrix()), Color::WHITE);

    list.set_fog_color(GLASS_COLOR);
    list.set_material(&materials::PAINTED);
    let geometry = list.geometry();
    geometry.set_light(Some(&theme.light_from_behind(view.yaw)));
    geometry.set_cull(Cull::Front);
    for (actor, (feet, clearness)) in heroes {
        let flip = Matrix::reflection(Vector::ZERO, pane.normal);
        let fine = view.detail.fine_heroes > 1 && core::ptr::eq(actor, &sight.actors[view.player]);
        actor.transformed(&flip.at(feet - flip.direction(actor.place))).draw(
            fine,
            faded(clearness),
            geometry,
        );
    }
    geometry.set_cull(Cull::Back);
    for (gun, (feet, clearness)) in turrets {
        let yaw = pane.reflected(gun.heading).0;
        let body = Instance { yaw, tint: faded(clearness), ..Instance::at(short(rounded(feet))) };
        guns::draw_model(GunKind::Turret, false, body, world.ticks(), geometry);
    }
    for (marcher, (feet, presence)) in troopers {
        list.set_material(&materials::TROOPER_CARDS);
        list.geometry().set_light(None);
        let (position, heading) = (short(rounded(feet)), pane.reflected(marcher.heading));
        Marcher { position, heading, presence, ..*marcher }
            .draw_card(view.facing(), list.geometry());
    }
    true
}

/// Lays the sheen over reflections, and gives their panes a depth.
pub fn draw_glass(sight: Sight, panes: &[Pane], list: &mut DrawList) {
    for pane in panes {
        list.set_material(&materials::MIRROR_GLASS);
        list.geometry().set_light(Some(&sight.theme.light));
        list.geometry().draw(wall::PANE, &pane.matrix(), faded(56));
    }
}

/// Heroes and turrets, upside down in a polished floor. They are below all else, so their depth
/// hides nothing.
pub fn draw_in_floor(sight: Sight, list: &mut DrawList) {
    const UPSIDE_DOWN: Matrix = Matrix::scale(1.0, -1.0, 1.0);
    let Sight { theme, view, visible, .. } = sight;
    if theme.polish.is_none() || view.detail.plan {
        return;
    }
    let tint = |presence| faded(scaled(115, presence) as u8);
    list.set_material(&materials::SEE_THROUGH);
    let geometry = list.geometry();
    geometry.set_light(None);
    geometry.set_cull(Cull::Front);
    for (actor, presence) in sight.heroes() {
        let own = core::ptr::eq(actor, &sight.actors[view.player]);
        if own || view.detail.trimmings {
            actor.transformed(&UPSIDE_DOWN).draw(
                own && view.detail.fine_heroes > 1,
                tint(presence),
                geometry,
            );
        }
    }
    for (gun, presence) in
        visible.guns.iter().filter(|(gun, _)| gun.is_solid()).take(view.detail.fine_guns)
    {
        let matrix =
            (Matrix::yaw(gun.heading.0) * UPSIDE_DOWN).at(vector(gun.position.at_height(0)));
        geometry.draw(turret_far::WHOLE, &matrix, tint(*presence));
    }
    geometry.set_cull(Cull::Back);
}
