//! Turrets, fortresses and their wrecks. One that is about to fire swells and throbs; one that is
//! hit flashes white.

use rdp::geometry::{Encoder, Instance, Matrix};
use rdp::{Color, DrawList};

use super::frame::{Culled, FrameViews};
use super::looks;
use super::materials::{self, DANGER, faded};
use super::view::{scaled, short};
use super::visible::NearGun;
use crate::game::Angle;
use crate::game::guns::{Gun, GunKind, Posture};

const SHIELD: Color = Color::hex(0x80_E8_FF);
const OVERHEATED: Color = Color::hex(0xFF_A0_30);
/// A wreck on its way down is its old self, burnt.
const CHARRED: Color = Color::hex(0x70_58_58);
/// The height below which a falling fortress has become a wreck.
const LANDED: i16 = 60;

/// Draws a working gun. `body` places its origin: a turret's foot, or a fortress's centre.
pub fn draw_model(
    kind: &GunKind,
    fine: bool,
    body: Instance,
    (ticks, facing): (u32, Angle),
    geometry: &mut Encoder,
) {
    const ROTOR_RATE: u32 = 2600;
    let look = looks::of_gun(kind.thing);
    let parts = if fine { &look.near } else { &look.far };
    geometry.draw_instance(parts.turning, body);
    if let Some(other) = parts.other {
        let yaw = if kind.flies() { ticks.wrapping_mul(ROTOR_RATE) as u16 } else { facing.0 };
        geometry.draw_instance(other, Instance { yaw, ..body });
    }
}

/// Draws a gun on the ground as a reflection: `place` gives the matrix of a part that faces some way.
pub fn draw_reflected(
    gun: &Gun,
    place: &dyn Fn(Angle) -> Matrix,
    tint: Color,
    geometry: &mut Encoder,
) {
    let parts = &looks::of_gun(gun.kind.thing).far;
    geometry.draw(parts.turning, &place(gun.heading), tint);
    if let Some(foot) = parts.other {
        geometry.draw(foot, &place(gun.facing), tint);
    }
}

/// Draws a gun as it is now, or its wreck.
#[inline(never)]
fn draw(gun: &Gun, fine: bool, size: u8, tint: Color, ticks: u32, geometry: &mut Encoder) {
    let full = scaled(Instance::FULL_SIZE.into(), size);
    if gun.is_destroyed() && (!gun.kind.flies() || gun.height < LANDED) {
        let (mesh, times) = looks::of_gun(gun.kind.thing).wreck;
        let scale = (times * full) as u16;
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
    draw_model(gun.kind, fine, body, (ticks, gun.facing), geometry);
}

/// The colour that a gun is washed with, by that colour's alpha.
fn flash(gun: &Gun, ticks: u32) -> Option<Color> {
    let throb = |ticks_each_way: u32| (ticks / ticks_each_way).is_multiple_of(2);
    match gun.posture {
        _ if gun.is_destroyed() => None,
        // A boss is hit so often that a full flash would hide it.
        _ if gun.flash > 0 => Some(faded(if gun.kind.is_boss { 0 } else { 100 } + 20 * gun.flash)),
        Posture::Shielded => Some(SHIELD.with_alpha(if throb(6) { 150 } else { 110 })),
        Posture::Sunk => Some(OVERHEATED.with_alpha(if throb(10) { 120 } else { 70 })),
        _ if gun.lock.wind_up() > 0 && throb(4) => {
            Some(DANGER.with_alpha(40 + gun.lock.wind_up() / 2))
        }
        _ => None,
    }
}

/// The guns near a view, each with how the view shows it.
pub fn near<'a>(
    frame: &FrameViews<'a>,
    culled: Culled<'a>,
) -> impl Iterator<Item = (&'a Gun, &'a NearGun)> + use<'a> {
    let guns = frame.world.guns();
    culled.visible.guns.iter().map(move |near| (&guns[usize::from(near.index)], near))
}

/// For a pass that draws something of each gun.
pub fn any(culled: Culled) -> bool {
    !culled.visible.guns.is_empty()
}

pub fn draw_all(frame: &FrameViews, list: &mut DrawList) {
    let ticks = frame.world.ticks();
    frame.pass(&materials::PAINTED, list, &any, &|culled, list| {
        for (gun, near) in
            near(frame, culled).filter(|(_, near)| near.in_picture && !near.hides_player)
        {
            let tint = materials::wash(flash(gun, ticks), near.opacity, frame.theme.fog, list);
            draw(gun, near.fine, near.opacity, tint, ticks, list.geometry());
        }
    });
    list.set_fog_color(frame.theme.fog);
}

/// The fortresses that would hide the player.
pub fn draw_see_through(frame: &FrameViews, list: &mut DrawList) {
    let wanted = |culled: Culled| culled.visible.guns.iter().any(|near| near.hides_player);
    frame.pass(&materials::SEE_THROUGH, list, &wanted, &|culled, list| {
        for (gun, near) in near(frame, culled).filter(|(_, near)| near.hides_player) {
            draw(gun, near.fine, u8::MAX, faded(110), frame.world.ticks(), list.geometry());
        }
    });
}
