//! Turrets, fortresses and their wrecks. One that is about to fire swells and throbs; one that is
//! hit flashes white.

use rdp::Color;
use rdp::geometry::{Encoder, Instance, Matrix};

use super::bill::{Bill, Price};
use super::frame::{Culled, FrameViews};
use super::looks::{self, GunParts, PosedLook, Posing};
use super::materials::{self, DANGER, faded};
use super::painter::{Lighting, Painter};
use super::queue::{Kind, Queue};
use super::view::{scaled, short};
use super::visible::NearGun;
use crate::assets::Solid;
use crate::game::Angle;
use crate::game::chargers::DEPTH;
use crate::game::guns::{DROP_TICKS, Gun, GunKind, Posture, boss};

const SHIELD: Color = Color::hex(0x80_E8_FF);
const OVERHEATED: Color = Color::hex(0xFF_A0_30);
/// A wreck on its way down is its old self, burnt.
const CHARRED: Color = Color::hex(0x70_58_58);
/// The height below which a falling fortress has become a wreck.
const LANDED: i16 = 60;

/// Which of a gun's meshes are drawn.
#[derive(Clone, Copy)]
pub struct Finish {
    pub is_fine: bool,
    pub has_depth: bool,
}

impl Finish {
    fn draw(self, solid: &Solid, instance: Instance, geometry: &mut Encoder) {
        geometry.draw_instance(if self.has_depth { solid.plain } else { solid.painted }, instance);
    }
}

fn parts(kind: &GunKind, is_fine: bool) -> &'static GunParts {
    let look = looks::of_gun(kind.thing);
    if is_fine { &look.near } else { &look.far }
}

pub fn is_wreck(gun: &Gun) -> bool {
    gun.is_destroyed()
        && gun.posture != Posture::Dropped
        && (!gun.kind.flies() || gun.height < LANDED)
}

/// The look of a gun that poses itself, until it is a wreck.
fn posed(gun: &Gun, ticks: u32) -> Option<&'static PosedLook> {
    looks::posed(gun.kind.thing)
        .filter(|_| !gun.is_destroyed() || boss::falling_for(gun, ticks).is_some())
}

/// Draws a working gun. `body` places its origin: a turret's foot, or a fortress's centre.
pub fn draw_model(
    kind: &GunKind,
    finish: Finish,
    body: Instance,
    (ticks, facing): (u32, Angle),
    geometry: &mut Encoder,
) {
    const ROTOR_RATE: u32 = 2600;
    let GunParts { turning, other } = parts(kind, finish.is_fine);
    // A foot is under the rest, and a rotor over it.
    if let Some(foot) = other.as_ref().filter(|_| !kind.flies()) {
        finish.draw(foot, Instance { yaw: facing.0, ..body }, geometry);
    }
    finish.draw(turning, body, geometry);
    if let Some(rotor) = other.as_ref().filter(|_| kind.flies()) {
        finish.draw(
            rotor,
            Instance { yaw: ticks.wrapping_mul(ROTOR_RATE) as u16, ..body },
            geometry,
        );
    }
}

/// Draws a gun on the ground as a reflection: `place` gives the matrix of a part that faces some way.
pub fn draw_reflected(
    gun: &Gun,
    place: &dyn Fn(Angle) -> Matrix,
    tint: Color,
    geometry: &mut Encoder,
) {
    let parts = parts(gun.kind, false);
    geometry.draw(parts.turning.plain, &place(gun.heading), tint);
    if let Some(foot) = &parts.other {
        geometry.draw(foot.plain, &place(gun.facing), tint);
    }
}

/// Draws a gun as it is now, or its wreck.
#[inline(never)]
fn draw(gun: &Gun, finish: Finish, size: u8, tint: Color, ticks: u32, geometry: &mut Encoder) {
    let full = scaled(Instance::FULL_SIZE.into(), size);
    if is_wreck(gun) {
        let (wreck, times) = &looks::of_gun(gun.kind.thing).wreck;
        let scale = (times * full) as u16;
        let position = short(gun.position.at_height(0));
        return finish.draw(
            wreck,
            Instance { position, yaw: gun.heading.0, scale, tint },
            geometry,
        );
    }
    // With no depth the floor hides nothing, so a gun that digs in shrinks away.
    let lift = i32::from(gun.height) - gun.kind.altitude;
    let full = if lift < 0 && !gun.kind.flies() { full * (DEPTH + lift) / DEPTH } else { full };
    if full <= 0 {
        return;
    }
    let bob = Angle((ticks as u16).wrapping_mul(600)).offset(12).z.units();
    let height = if gun.kind.flies() { i32::from(gun.height) + bob } else { lift.max(0) };
    let kicked = gun.position - gun.heading.offset(3 * i32::from(gun.recoil));
    let scale = (full + scaled(full / 6, gun.lock.wind_up())) as u16;
    let mut body =
        Instance { position: short(kicked.at_height(height)), yaw: gun.heading.0, scale, tint };
    if gun.posture == Posture::Dropped {
        // It spins away into the depths.
        body.scale = (full * i32::from(gun.timer) / i32::from(DROP_TICKS)) as u16;
        body.yaw = body.yaw.wrapping_add(u16::from(DROP_TICKS - gun.timer).wrapping_mul(2500));
    } else if gun.is_destroyed() {
        body.yaw = body.yaw.wrapping_add((gun.height as u16).wrapping_mul(300));
        body.tint = CHARRED.with_alpha(tint.alpha);
    }
    draw_model(gun.kind, finish, body, (ticks, gun.facing), geometry);
}

/// The colour that a gun is washed with, by that colour's alpha.
fn flash(gun: &Gun, ticks: u32) -> Option<Color> {
    let throb = |ticks_each_way: u32| (ticks / ticks_each_way).is_multiple_of(2);
    match gun.posture {
        _ if gun.is_destroyed() => None,
        // A boss is hit so often that a full flash would hide it.
        _ if gun.flash > 0 => Some(faded(if gun.kind.is_boss { 0 } else { 100 } + 20 * gun.flash)),
        Posture::Shielded => Some(SHIELD.with_alpha(if throb(6) { 150 } else { 110 })),
        Posture::Rearing if throb(4) => Some(DANGER.with_alpha(130)),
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

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    for (gun, near) in near(frame, culled).filter(|(_, near)| near.in_picture) {
        let is_fine = near.is_fine(culled.view.detail);
        let price = match near.hides_player {
            true if is_fine => &Price::BLENDED_WITH_DEPTH,
            true => &Price::BLENDED,
            false => &Price::PLAIN,
        };
        let scale = culled.view.scale_at(gun.centre());
        if let Some(look) = posed(gun, frame.world.ticks()) {
            bill.add(1, &look.efforts[usize::from(is_fine)], scale * 1.08, &Price::PLAIN);
        } else if is_wreck(gun) {
            let (wreck, times) = &looks::of_gun(gun.kind.thing).wreck;
            bill.add(1, &wreck.effort, scale * *times as f32, price);
        } else {
            // It may be swollen, and about to fire.
            let GunParts { turning, other } = parts(gun.kind, is_fine);
            bill.add(1, &turning.effort, scale * 1.08, price);
            other.iter().for_each(|other| bill.add(1, &other.effort, scale, price));
        }
    }
}

pub fn submit(frame: &FrameViews, culled: Culled, queue: &mut Queue) {
    for (index, (gun, _)) in
        near(frame, culled).enumerate().filter(|(_, (_, near))| near.in_picture)
    {
        let height = if gun.kind.flies() { gun.height.into() } else { 0 };
        queue.add_figure(
            frame,
            culled.view,
            short(gun.position.at_height(height)),
            Kind::Gun,
            index,
        );
    }
}

/// A fortress that would hide the player is see-through. A far model has no hollows, and needs no depth
/// for that.
#[inline(never)]
pub fn paint(painter: &mut Painter, Culled { view, visible }: Culled, index: usize) {
    let (FrameViews { world, theme, .. }, near) = (painter.frame, &visible.guns[index]);
    let (gun, ticks) = (&world.guns()[usize::from(near.index)], world.ticks());
    let is_fine = near.is_fine(view.detail);
    let finish = Finish { is_fine, has_depth: near.hides_player && is_fine };
    if let Some(look) = posed(gun, ticks) {
        painter.dip(&materials::PAINTED, Lighting::Lit);
        let tint = materials::wash(flash(gun, ticks), near.opacity, theme.fog, painter.list);
        let size = f32::from(near.opacity) * (1.0 / 255.0);
        (look.draw)(
            gun,
            Posing { ticks, eye: view.eye, is_fine, size, tint },
            painter.list.geometry(),
        );
        return painter.list.set_fog_color(theme.fog);
    } else if near.hides_player && !is_fine {
        painter.dip(&materials::SHADE, Lighting::Lit);
        return draw(gun, finish, u8::MAX, faded(110), ticks, painter.list.geometry());
    } else if near.hides_player {
        let area = view.area_round(gun.centre(), gun.kind.half_size * 3 / 2);
        return painter.see_through(area, &|geometry| {
            draw(gun, finish, u8::MAX, faded(110), ticks, geometry)
        });
    }
    painter.dip(&materials::PAINTED, Lighting::Lit);
    let tint = materials::wash(flash(gun, ticks), near.opacity, theme.fog, painter.list);
    draw(gun, finish, near.opacity, tint, ticks, painter.list.geometry());
    painter.list.set_fog_color(theme.fog);
}
