//! Turrets, fortresses and their wrecks. One that is about to fire swells and throbs; one that is
//! hit flashes white.

use rdp::geometry::{Encoder, Instance, Mesh};
use rdp::{Color, DrawList};

use super::Sight;
use super::materials::{self, DANGER, faded};
use super::view::{scaled, short, vector};
use crate::assets::models::{
    fortress, fortress_far, great_fortress, great_fortress_far, turret, turret_far,
};
use crate::game::guns::great_fortress::Stance;
use crate::game::guns::{Gun, GunKind};
use crate::game::{Angle, Point3};

const SHIELD: Color = Color::hex(0x80_E8_FF);
const OVERHEATED: Color = Color::hex(0xFF_A0_30);
/// A wreck on its way down is its old self, burnt.
const CHARRED: Color = Color::hex(0x70_58_58);
/// The height below which a falling fortress has become a wreck.
const LANDED: i16 = 60;

/// The part that turns with the heading, and the one that does not: a foot or a rotor.
fn meshes(kind: GunKind, fine: bool) -> (Mesh, Option<Mesh>) {
    match (kind, fine) {
        (GunKind::Turret, true) => (turret::HEAD, Some(turret::BASE)),
        (GunKind::Turret, false) => (turret_far::WHOLE, None),
        (GunKind::Fortress, true) => (fortress::HULL, Some(fortress::ROTOR)),
        (GunKind::Fortress, false) => (fortress_far::HULL, Some(fortress_far::ROTOR)),
        (GunKind::GreatFortress, true) => (great_fortress::HULL, Some(great_fortress::ROTOR)),
        (GunKind::GreatFortress, false) => (great_fortress_far::HULL, Some(great_fortress::ROTOR)),
    }
}

/// Draws a working gun. `body` places its origin: a turret's foot, or a fortress's centre.
pub fn draw_model(kind: GunKind, fine: bool, body: Instance, ticks: u32, geometry: &mut Encoder) {
    const ROTOR_RATE: u32 = 2600;
    let (turning, other) = meshes(kind, fine);
    geometry.draw_instance(turning, body);
    if let Some(other) = other {
        let yaw = if kind.flies() { ticks.wrapping_mul(ROTOR_RATE) as u16 } else { 0 };
        geometry.draw_instance(other, Instance { yaw, ..body });
    }
}

/// Draws a gun as it is now, or its wreck.
#[inline(never)]
fn draw(gun: &Gun, fine: bool, size: u8, tint: Color, ticks: u32, geometry: &mut Encoder) {
    let full = scaled(Instance::FULL_SIZE.into(), size);
    if gun.is_destroyed() && (!gun.kind.flies() || gun.height < LANDED) {
        let mesh = if gun.kind.flies() { fortress::WRECK } else { turret::WRECK };
        let scale = if gun.kind == GunKind::GreatFortress { 2 * full } else { full } as u16;
        let position = short(gun.position.at_height(0));
        return geometry
            .draw_instance(mesh, Instance { position, yaw: gun.heading.0, scale, tint });
    }
    let bob = Angle((ticks as u16).wrapping_mul(600)).offset(12).z.units();
    let height = if gun.kind.flies() { i32::from(gun.height) + bob } else { 0 };
    let kicked = gun.position - gun.heading.offset(3 * i32::from(gun.recoil));
    let scale = (full + scaled(full / 6, gun.lock.wind_up())) as u16;
    let mut body =
        Instance { position: short(kicked.at_height(height)), yaw: gun.heading.0, scale, tint };
    if gun.is_destroyed() {
        body.yaw = body.yaw.wrapping_add((gun.height as u16).wrapping_mul(300));
        body.tint = CHARRED.with_alpha(tint.alpha);
    }
    draw_model(gun.kind, fine, body, ticks, geometry);
}

/// The colour that a gun is washed with, by that colour's alpha.
fn flash(gun: &Gun, ticks: u32) -> Option<Color> {
    let throb = |ticks_each_way: u32| (ticks / ticks_each_way).is_multiple_of(2);
    match gun.great.map(|great| great.stance) {
        _ if gun.is_destroyed() => None,
        // The great fortress is hit so often that a full flash would hide it.
        Some(_) if gun.flash > 0 => Some(faded(20 * gun.flash)),
        _ if gun.flash > 0 => Some(faded(100 + 20 * gun.flash)),
        Some(Stance::Shielded) => Some(SHIELD.with_alpha(if throb(6) { 150 } else { 110 })),
        Some(Stance::Sunk) => Some(OVERHEATED.with_alpha(if throb(10) { 120 } else { 70 })),
        _ if gun.lock.wind_up() > 0 && throb(4) => {
            Some(DANGER.with_alpha(40 + gun.lock.wind_up() / 2))
        }
        _ => None,
    }
}

/// Whether a fortress is between the camera and its player.
fn hides_player(sight: Sight, gun: &Gun) -> bool {
    let player = sight.actors[sight.view.player].place;
    let Point3 { y: height, .. } = gun.centre();
    let crossing = player + (sight.view.eye - player) * ((height - 100) as f32 / sight.view.eye.y);
    let apart = vector(gun.centre()) - crossing;
    let reach = gun.kind.half_size() as f32;
    height > 200 && apart.x * apart.x + apart.z * apart.z < reach * reach
}

/// The guns in the picture, each with its presence and whether it gets the fine model.
fn in_view<'a>(sight: Sight<'a>) -> impl Iterator<Item = (&'a Gun, u8, bool)> {
    let Sight { view, visible, .. } = sight;
    let shown = visible.guns.iter().filter(move |(gun, presence)| {
        let Point3 { x, y, z } = gun.centre();
        *presence > 0 && view.sees(x, y, z, gun.kind.half_size() + 60)
    });
    shown.enumerate().map(move |(index, (gun, presence))| {
        let star = gun.kind == GunKind::GreatFortress && view.detail.trimmings;
        (gun, *presence, index < view.detail.fine_guns + usize::from(star))
    })
}

/// Follows the heroes, in their material.
pub fn draw_all(sight: Sight, list: &mut DrawList) {
    let ticks = sight.world.ticks();
    for (gun, presence, fine) in in_view(sight).filter(|(gun, ..)| !hides_player(sight, gun)) {
        let flash = flash(gun, ticks).filter(|_| presence == u8::MAX);
        list.set_fog_color(flash.unwrap_or(sight.theme.fog));
        let tint = faded(flash.map_or(presence, |flash| u8::MAX - flash.alpha));
        draw(gun, fine, presence, tint, ticks, list.geometry());
    }
    list.set_fog_color(sight.theme.fog);
}

/// The fortresses that would hide the player.
pub fn draw_see_through(sight: Sight, list: &mut DrawList) {
    for (gun, ..) in sight.visible.guns.iter().filter(|(gun, _)| hides_player(sight, gun)) {
        list.set_material(&materials::SEE_THROUGH);
        let fine = sight.view.detail.fine_guns > 1;
        draw(gun, fine, u8::MAX, faded(120), sight.world.ticks(), list.geometry());
    }
}
