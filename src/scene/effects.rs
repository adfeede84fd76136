//! Fire, smoke and glow: cards that face the camera. Apart from the particles, all of it follows
//! from the state of the world, and nothing is remembered.

use heapless::Vec;
use rdp::geometry::Instance;
use rdp::{Color, DrawList};

use super::bill::{Price, SCATTERED};
use super::decals::with_radius;
use super::frame::{Culled, FrameViews};
use super::materials::{self, DANGER};
use super::particles::MAX_PARTICLES;
use super::view::{PlayerView, scaled, short};
use super::{guns, party};
use crate::assets::Effort;
use crate::assets::models::spark;
use crate::game::blasts::{BLAST_RADIUS, BLAST_TICKS};
use crate::game::guns::boss::{self, BURST_TICKS, FALL_TICKS};
use crate::game::guns::{Gun, Posture, RECOIL_TICKS};
use crate::game::shots::SWEET_SWAT;
use crate::game::{Angle, PlayerStatus, Point, Point3};

const WHITE_HOT: Color = Color::hex(0xFF_FC_C8);
const YELLOW_HOT: Color = Color::hex(0xFF_D0_28);
const RED_HOT: Color = Color::hex(0xFF_58_14);
const SMOKE: Color = Color::hex(0x58_4C_58);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Glow,
    Puff,
    Star,
    Burst,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub shape: Shape,
    pub position: [i16; 3],
    pub radius: i16,
    pub color: Color,
}

pub type Sprites = Vec<Sprite, MAX_PARTICLES>;

impl Sprite {
    /// `facing` is the yaw that faces the camera.
    pub fn draw(&self, facing: u16, list: &mut DrawList) {
        let mesh = match self.shape {
            Shape::Glow => spark::GLOW,
            Shape::Puff => spark::PUFF,
            Shape::Star => spark::STAR,
            Shape::Burst => spark::BURST,
        };
        let scale = with_radius(self.radius.into());
        list.geometry().draw_instance(
            mesh,
            Instance { position: self.position, yaw: facing, scale, tint: self.color },
        );
    }
}

/// Draws sprites, the most telling first, until the view can afford no more.
struct Brush<'a, 'memory> {
    view: &'a PlayerView,
    list: &'a mut DrawList<'memory>,
    count_left: u8,
    milliseconds_left: f32,
}

impl Brush<'_, '_> {
    #[inline(never)]
    fn paint(&mut self, shape: Shape, at: Point3, radius: i32, color: Color) {
        if self.count_left == 0 {
            return;
        }
        let opacity @ 1.. = self.view.opacity(at.x, at.z, radius) else { return };
        let cost =
            Price::BLENDED.of(&Effort::card(radius as f32), self.view.scale_at(at) * SCATTERED);
        // One that is too dear uses up its turn all the same, which bounds the CPU's work.
        self.count_left -= 1;
        if cost > self.milliseconds_left {
            return;
        }
        self.milliseconds_left -= cost;
        let color = color.with_alpha(scaled(color.alpha.into(), opacity) as u8);
        Sprite { shape, position: short(at), radius: radius as i16, color }
            .draw(self.view.facing(), self.list);
    }

    /// A flash, and balls of fire that fly apart, cool and rise as smoke. `time` runs up to 256.
    #[inline(never)]
    fn explosion(&mut self, centre: Point3, size: i32, time: i32) {
        if self.count_left == 0 || self.view.opacity(centre.x, centre.z, size) == 0 {
            return;
        }
        let balls = if self.view.detail.is_large { 6 } else { 3 };
        let spread = 256 - (256 - time).pow(3) / 0x1_0000;
        for ball in 0..balls {
            let heading = Angle::EAST.turned(centre.x * 97 + ball * (0x1_0000 / balls));
            let place = centre.ground() + heading.offset(size * spread / 440);
            let radius = size * (60 + spread / 4 + (6 - balls) * 6 - time / 6) / 256;
            let color = flame(time + ball % 3 * 22);
            self.paint(
                Shape::Puff,
                place.at_height(centre.y + 50 + time * (2 + ball % 2) / 4),
                radius,
                color,
            );
        }
        if time < 100 {
            let color = WHITE_HOT
                .mix(YELLOW_HOT, (time * 2) as u8)
                .with_alpha((600 - time * 6).min(255) as u8);
            self.paint(
                Shape::Burst,
                Point3 { y: centre.y + 70, ..centre },
                size * (130 + time) / 256,
                color,
            );
        }
    }

    /// A column of puffs that leave `foot` at `heat`, as [`flame`] takes it, and cool as they rise.
    #[inline(never)]
    fn plume(&mut self, foot: Point3, size: i32, heat: i32, ticks: u32) {
        let puffs = if self.view.detail.is_large { 4 } else { 2 };
        let start = (ticks % 64) as i32 * 4 + foot.x.abs();
        for puff in (0..puffs).rev() {
            let time = start % (256 / puffs) + puff * (256 / puffs);
            let sway = Angle::EAST.turned(time * 300).offset(size * time / 700);
            let place = (foot.ground() + sway).at_height(foot.y + size * time / 90);
            let radius = size * (time * 4).min(110 + time / 4) / 256;
            self.paint(Shape::Puff, place, radius, flame(heat + time * (256 - heat) / 256));
        }
    }

    fn gun(&mut self, gun: &Gun, ticks: u32) {
        /// Ticks for which a gun explodes, and then burns before it only smoulders.
        const BURSTING: u32 = 42;
        const BURNING: u32 = 420;
        let (centre, size) = (gun.centre(), gun.kind.half_size);
        if gun.posture == Posture::Dropped {
            return;
        } else if gun.beam > 0 {
            let tip = (gun.position + gun.heading.offset(gun.beam.into())).at_height(70);
            return self.paint(Shape::Burst, tip, 70 + (ticks % 3 * 14) as i32, WHITE_HOT);
        } else if let Some(age) = boss::falling_for(gun, ticks) {
            let (nth, time) = ((age / BURST_TICKS) as i32, age % BURST_TICKS * 256 / BURST_TICKS);
            let place = gun.position + Angle::EAST.turned(nth * 25_000).offset(size + 60);
            return self.explosion(place.at_height(centre.y + nth % 3 * 90), 190, time as i32);
        } else if let Some(destroyed_at) = gun.destroyed_at {
            let fall = if gun.kind.conduct.is_some() { FALL_TICKS } else { 0 };
            let age = ticks.wrapping_sub(destroyed_at) - fall;
            return match age {
                ..BURSTING => self.explosion(centre, 170 + size, (age * 256 / BURSTING) as i32),
                _ => self.plume(centre, size.min(190), if age < BURNING { 0 } else { 170 }, ticks),
            };
        }
        let drop = if gun.kind.flies() { size * 3 / 8 } else { 0 };
        let muzzle = (gun.position + gun.heading.offset(size + 60)).at_height(centre.y - drop);
        if gun.recoil > RECOIL_TICKS / 2 {
            self.paint(Shape::Burst, muzzle, 11 * i32::from(gun.recoil), WHITE_HOT);
        } else if gun.lock.wind_up() > 0 {
            let charge = gun.lock.wind_up();
            self.paint(
                Shape::Star,
                muzzle,
                40 + scaled(70, charge),
                DANGER.mix(Color::WHITE, charge / 2),
            );
        }
        let overheated = gun.posture == Posture::Sunk;
        if overheated && !gun.kind.flies() {
            return self.halo(Point3 { y: centre.y + size, ..centre }, size, ticks, YELLOW_HOT);
        } else if gun.posture == Posture::Away {
            return;
        }
        if overheated || gun.health <= gun.kind.full_health() / 3 {
            self.plume(
                Point3 { y: centre.y + size / 2, ..centre },
                size.min(170) * 3 / 4,
                150,
                ticks,
            );
        }
    }

    /// Stars that go round `centre`.
    #[inline(never)]
    fn halo(&mut self, centre: Point3, reach: i32, ticks: u32, color: Color) {
        for star in 0..3 {
            let heading = Angle((ticks as u16).wrapping_mul(700)).turned(star * 0x5555);
            let twinkle = (heading + heading).offset(12).x.units();
            self.paint(
                Shape::Star,
                (centre.ground() + heading.offset(reach)).at_height(centre.y),
                44 + twinkle,
                color,
            );
        }
    }

    /// Specks that drift up through the air. Each repeats across the world, so those near the
    /// player are always the same few.
    #[inline(never)]
    fn motes(&mut self, ticks: u32, color: Color) {
        const REPEAT: i32 = 2048;
        let fade = self.view.fade;
        for mote in 0..10_u32 {
            let clock = ticks.wrapping_add(mote * 77);
            let (time, seed) =
                ((clock % 256) as i32, (clock / 256 * 16 + mote).wrapping_mul(0x9E37_79B9));
            let near = |player: i32, place: u32| {
                player + ((place as i32 - player) & (REPEAT - 1)) - REPEAT / 2
            };
            let sway = Angle::EAST.turned(time * 400).offset(50);
            let place =
                Point::from_units(near(fade.x, seed >> 20), near(fade.z, seed >> 8 & 0xFFF)) + sway;
            let brightness = (time.min(255 - time) * 4).min(255) as u8;
            self.paint(Shape::Glow, place.at_height(120 + time), 26, color.with_alpha(brightness));
        }
    }
}

/// The colour of fire as it cools from 0 to 256, by when it is smoke and has thinned away.
pub fn flame(time: i32) -> Color {
    let part = |from: i32, length: i32| ((time - from) * 255 / length).clamp(0, 255) as u8;
    match time {
        ..45 => WHITE_HOT.mix(YELLOW_HOT, part(0, 45)),
        45..130 => YELLOW_HOT.mix(RED_HOT, part(45, 85)),
        _ => RED_HOT.mix(SMOKE, part(130, 50)).with_alpha(u8::MAX - part(160, 96)),
    }
}

/// Sprites go over everything, since a blast must show over the wall that hides it. They spend the
/// `milliseconds` that the rest of the frame has left, and this gives what they took.
#[inline(never)]
pub fn draw(
    frame: &FrameViews,
    particles: &[Sprite],
    milliseconds: f32,
    list: &mut DrawList,
) -> f32 {
    let (world, ticks) = (frame.world, frame.world.ticks());
    let milliseconds_left = milliseconds / frame.views.len() as i32 as f32;
    let mut spent = 0.0;
    list.set_material(&materials::SPARKS);
    for culled @ Culled { view, visible } in frame.culled_views() {
        view.enter(list);
        let mut brush = Brush { view, list, count_left: view.detail.sprites, milliseconds_left };
        for blast in world.blasts().iter().rev() {
            let time = i32::from(blast.age) * 256 / i32::from(BLAST_TICKS);
            brush.explosion(blast.position.at_height(0), BLAST_RADIUS, time);
        }
        for (gun, _) in guns::near(frame, culled).filter(|(_, near)| near.in_picture) {
            if brush.count_left > 0 {
                brush.gun(gun, ticks);
            }
        }
        // A swatted pellet is a comet, and the longer for being well timed.
        let swats = world
            .shots()
            .iter()
            .take_while(|_| world.field().has_spoon)
            .filter(|it| it.is_swatted());
        for shot in swats {
            let is_sweet = shot.damage == SWEET_SWAT.1;
            for behind in (1..=shot.age.min(if is_sweet { 4 } else { 2 })).rev().map(i32::from) {
                let place = (shot.position - shot.velocity * behind).at_height(shot.centre().y);
                let color = if is_sweet { flame(30 * behind) } else { WHITE_HOT.with_alpha(190) };
                brush.paint(Shape::Burst, place, 84 - 13 * behind, color);
            }
        }
        // In versus, one that has bounced leaves a trail that says whose it is.
        let bounced = world
            .shots()
            .iter()
            .take_while(|_| party::is_wanted(world))
            .filter(|it| it.bounces > 0);
        for (shot, owner) in bounced.filter_map(|it| Some((it, it.owner()?))) {
            let color = frame.actors[usize::from(owner)].hero.color();
            for behind in (1..=(shot.age / 2).min(2)).map(i32::from) {
                let place = (shot.position - shot.velocity * 2 * behind).at_height(shot.centre().y);
                brush.paint(Shape::Puff, place, 100 - 22 * behind, color);
            }
        }
        for sprite in particles {
            if brush.count_left == 0 {
                break;
            }
            let [x, y, z] = sprite.position;
            let at = Point3 { x: x.into(), y: y.into(), z: z.into() };
            if view.fade.at(at.x, at.z) > 0 {
                brush.paint(sprite.shape, at, sprite.radius.into(), sprite.color);
            }
        }
        for player in world
            .players()
            .iter()
            .filter(|player| matches!(player.status, PlayerStatus::Fallen { .. }))
        {
            match world.contest().haunt_of(player.index).map(|it| it.spit_wait) {
                None => {
                    let head = (player.position - player.facing.offset(90)).at_height(200);
                    brush.halo(head, 95, ticks, YELLOW_HOT);
                }
                // A ghost's stars say that it can spit.
                Some(0) => brush.halo(party::top_of(world, player), 190, ticks, DANGER),
                Some(_) => {}
            }
        }
        if view.detail.is_large {
            for goal in visible.goals.iter().take(4).filter(|_| world.goal().shut.is_none()) {
                let [x, _, z] = goal.position.map(i32::from);
                brush.halo(Point3 { x, y: 150, z }, 220, ticks / 2, WHITE_HOT);
            }
            brush.motes(ticks, frame.theme.motes);
        }
        spent += milliseconds_left - brush.milliseconds_left;
    }
    spent
}
