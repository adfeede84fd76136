//! The Reflection is the first player's hero, larger and dusky, in a ring of shards. Light whitens it and makes it shake. In
//! its fall it rises, spins and is pressed as flat as a picture, and then the picture breaks.
//!
//! The shards are its look as a gun. The figure needs the heroes' models, and so is a piece.

use maze::Thing;
use rdp::Color;
use rdp::geometry::{Encoder, Instance, Vector};

use super::look::{PosedLook, Posing, ToyLook};
use crate::assets::solids::looking_glass::{MAT, SHARD};
use crate::game::duel::CRACKING_TICKS;
use crate::game::guns::boss::{self, FALL_TICKS};
use crate::game::guns::{Gun, Posture};
use crate::game::player::animation::{Animation, HIT_TICKS, Motion};
use crate::game::{Angle, Point3, World};
use crate::scene::hero::{Actor, Build, Change, Hero};
use crate::scene::materials::{self, faded};
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::{Face, Pose, wave};
use crate::scene::view::{PlayerView, short};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };
pub const SHARDS: PosedLook = {
    let three = SHARD.effort.and(SHARD.effort).and(SHARD.effort);
    PosedLook { thing: Thing::Reflection, efforts: [three.and(three); 2], draw: draw_shards }
};

const SIZE: f32 = 1.35;
/// As in the opening.
const DUSK: Color = Color::hex(0x80_68_FF);
/// The ticks of the fall before the picture breaks.
const BREAKING: u32 = FALL_TICKS - 44;

fn rise(age: u32) -> i32 {
    3 * age.min(BREAKING) as i32
}

fn draw_shards(gun: &Gun, Posing { ticks, size, tint, .. }: Posing, geometry: &mut Encoder) {
    let age = boss::falling_for(gun, ticks).unwrap_or(0);
    let flown = age.saturating_sub(BREAKING) as i32;
    // They close in as it winds up, and in the fall until they burst.
    let radius = 250 - i32::from(gun.lock.wind_up()) / 3 - age.min(BREAKING) as i32 + 30 * flown;
    let count = if flown > 0 { 18 } else { 6 };
    for nth in 0..count {
        let way =
            Angle((ticks - flown as u32).wrapping_mul(420) as u16).turned(nth * 0x1_0000 / count);
        let height = match gun.posture {
            Posture::Sunk if !gun.is_destroyed() => 0,
            _ => i32::from(gun.height) - 70 + rise(age) + flown * (10 + nth % 3 * 8 - flown) / 2,
        };
        let place = gun.position + way.offset(radius - flown * (nth % 3) * 8);
        let scale = (size * f32::from(Instance::FULL_SIZE)) as u16;
        let yaw = way.0.wrapping_add((flown * 3000) as u16);
        geometry.draw_instance(
            SHARD.painted,
            Instance { position: short(place.at_height(height.max(0))), yaw, scale, tint },
        );
    }
}

fn find(world: &World, finder: &mut Finder) {
    let Some(duel) = world.duel() else { return };
    let gun = &world.guns()[usize::from(duel.gun)];
    if gun.is_destroyed() && boss::falling_for(gun, world.ticks()).is_none_or(|age| age > BREAKING)
    {
        return;
    }
    let enlarged = |build| Hero::Brewster.effort(build).and(*Hero::Brewster.effort(Build::Body));
    finder.offer(
        0,
        gun.position,
        Footing::Free,
        &[enlarged(Build::Jointed), enlarged(Build::Fine)],
    );
    // Among friends, a mat shows whom it copies.
    if world.players().len() > 1 && !gun.is_destroyed() {
        finder.offer(
            0,
            world.players()[usize::from(duel.original)].position,
            Footing::Low,
            &[MAT.effort; 2],
        );
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (frame, opacity) = (painter.frame, piece.spot.opacity);
    let (Some(duel), ticks) = (frame.world.duel(), frame.world.ticks()) else { return };
    if piece.footing == Footing::Low {
        let (yaw, tint) =
            ((ticks as u16).wrapping_mul(420), DUSK.mix(Color::WHITE, 60).with_alpha(opacity));
        return painter.list.geometry().draw_instance(
            MAT.painted,
            Instance { yaw, tint, ..Instance::at(piece.spot.position) },
        );
    }
    let gun = &frame.world.guns()[usize::from(duel.gun)];
    let (fall, heat) =
        (boss::falling_for(gun, ticks), f32::from(duel.heat) / f32::from(CRACKING_TICKS));
    let (age, is_hurt) = (fall.unwrap_or(0), fall.is_some() || gun.posture == Posture::Sunk);
    let flinch =
        Animation { motion: Motion::Hit, age: u16::from(HIT_TICKS / 3), ..Animation::STANDING };
    let mut pose = Pose::of(if is_hurt { &flinch } else { &duel.animation });
    pose.tilt += if is_hurt { 12.0 * wave(ticks, 30) } else { 14.0 * heat * wave(ticks, 5) };
    pose.throw(f32::from(gun.recoil.min(10)) * 0.1);
    pose.lob(f32::from(gun.lock.wind_up()) * (1.0 / 255.0));
    let face = if is_hurt || heat > 0.3 { Face::Hurt } else { Face::of(&duel.animation) };

    let lift = i32::from(gun.height) - gun.kind.altitude + rise(age);
    let place = Point3 { y: lift, ..gun.position.at_height(0) };
    // It spins ever more slowly, and comes to rest facing the eye.
    let left = BREAKING.saturating_sub(age + 24);
    let facing =
        if fall.is_some() { Angle::SOUTH.turned((left * left * 26) as i32) } else { gun.facing };
    let (actor, done) = (
        Actor::new(frame.actors[0].hero, place, facing, &pose, face),
        age as f32 / BREAKING as f32,
    );
    let size = SIZE * (1.0 + 0.9 * done);
    let change = Change { scale: Vector::new(size, size, size * (1.0 - 0.9 * done)), place };

    let glare = 170.0 * heat + 25.0 * f32::from(gun.flash) + done * (90.0 + 60.0 * wave(ticks, 8));
    let wash = (glare > 1.0).then(|| faded(glare.min(220.0) as u8));
    let alpha = materials::wash(wash, opacity, frame.theme.fog, painter.list).alpha;
    // Cracked, it has lost some of its dusk.
    let tint = if is_hurt { DUSK.mix(Color::WHITE, 110) } else { DUSK }.with_alpha(alpha);
    let build = if view.detail.fine_toys { Build::Fine } else { Build::Jointed };
    actor.paint(view.eye, build, Some(&change), tint, painter.list.geometry());
    painter.list.set_fog_color(frame.theme.fog);
}
