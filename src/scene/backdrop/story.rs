//! The campaign's first scene and its last, at the breakfast table.
//!
//! Toasty's reflection steps out of the looking glass, takes the bowl, and scatters its golden flakes.
//! The heroes follow with a spoon. In the end it has a place at the table.

use maze::Theme;
use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::set::{self, FRONT, between, part, towards};
use crate::assets::models::bowl::BOWL;
use crate::assets::models::spoon;
use crate::assets::models::story::{GLASS, PANE};
use crate::game::Angle;
use crate::game::player::animation::Motion;
use crate::scene::hero::{Build, Change, Hero};
use crate::scene::looks::golden_flake;
use crate::scene::pose::wave;
use crate::scene::theme::look;
use crate::scene::view::{rounded, short};

pub const THEME: Theme = Theme::Pantry;

/// The ticks at which things happen in the opening.
pub const STIRS: u32 = 110;
pub const STEPS_OUT: u32 = 160;
pub const POUNCES: u32 = 270;
pub const SNATCHES: u32 = 300;
pub const FLEES: u32 = 400;
pub const IS_GONE: u32 = 450;
pub const SPOON_LANDS: u32 = 520;
pub const CHASE: u32 = 610;
pub const END: u32 = 770;

const SEATS: [[i16; 3]; 4] = [[-150, 0, 430], [-520, 0, 330], [-700, 0, -20], [-440, 0, -280]];
const TABLE: Vector = Vector::new(-240.0, 0.0, 40.0);
const MIRROR: Vector = Vector::new(560.0, 0.0, -470.0);
const BEFORE_MIRROR: Vector = Vector::new(470.0, 0.0, -60.0);
const BY_BOWL: Vector = Vector::new(60.0, 0.0, 20.0);
const SHADOWY: Color = Color::hex(0x80_68_FF);

struct Role {
    hero: Hero,
    place: Vector,
    facing: Angle,
    /// With the ticks that it has gone on for.
    motion: (Motion, u32),
    size: f32,
    tint: Color,
}

impl Role {
    fn draw(&self, list: &mut DrawList) {
        if self.size > 0.05 {
            let actor =
                set::actor(self.hero, self.place, self.facing, self.motion.0, self.motion.1);
            let change =
                Change { scale: Vector::new(self.size, self.size, self.size), place: actor.place };
            actor.draw(Build::Fine, Some(&change), self.tint, list.geometry());
        }
    }
}

/// Draws the room and those in it, and leaves the light on for more.
fn stage(roles: &[Role], (focus, gloom): (f32, f32), glow: Color, ticks: u32, list: &mut DrawList) {
    let look = look(THEME);
    let sky = look.sky.map(|color| color.mix(Color::hex(0x90_80_C8), (gloom * 230.0) as u8));
    set::sky(sky, 60, ticks, list);
    set::camera(Vector::new(focus * 0.5, 850.0, 2500.0), Vector::new(focus, 270.0, 0.0), list);
    set::floor(look, &look.floor, list);
    set::shadows(roles.iter().map(|role| (role.place, (125.0 * role.size) as i32)), list);
    set::walls(look, list);
    set::spotlight(list);
    let mirror = Instance { yaw: FRONT.turned(2500).0, ..Instance::at(short(rounded(MIRROR))) };
    list.geometry().draw_instance(GLASS, mirror);
    list.geometry().draw_instance(PANE, Instance { tint: glow, ..mirror });
    roles.iter().for_each(|role| role.draw(list));
}

fn villain(ticks: u32) -> Role {
    let (place, facing, motion) = match ticks {
        ..POUNCES => {
            let out = part(ticks, STEPS_OUT, STEPS_OUT + 50);
            (
                between(MIRROR, BEFORE_MIRROR, out),
                FRONT.turned(5000),
                if out < 1.0 { Motion::Walk } else { Motion::Cheer },
            )
        }
        POUNCES..SNATCHES => (
            between(BEFORE_MIRROR, BY_BOWL, part(ticks, POUNCES, SNATCHES)),
            Angle::WEST,
            Motion::Run,
        ),
        SNATCHES..FLEES => (BY_BOWL, FRONT, Motion::Cheer),
        _ => (
            between(BY_BOWL, MIRROR, part(ticks, FLEES, IS_GONE)),
            towards(BY_BOWL, MIRROR),
            Motion::Run,
        ),
    };
    let size =
        1.35 * (part(ticks, STEPS_OUT - 20, STEPS_OUT + 20) - part(ticks, IS_GONE - 14, IS_GONE));
    Role { hero: Hero::Toasty, place, facing, motion: (motion, ticks), size, tint: SHADOWY }
}

fn victim(hero: Hero, ticks: u32) -> Role {
    let (seat, own) = (Vector::from(SEATS[hero as usize]), 19 * hero as u32);
    let sets_off = CHASE + own;
    let (facing, motion) = match ticks {
        ..STIRS => {
            (towards(seat, TABLE + Vector::new(0.0, 0.0, 300.0)), (Motion::Cheer, ticks + own))
        }
        STIRS..SNATCHES => (towards(seat, BEFORE_MIRROR), (Motion::Stand, ticks + own)),
        SNATCHES..SPOON_LANDS => (towards(seat, BY_BOWL), (Motion::Collapse, ticks - SNATCHES)),
        _ if ticks < sets_off => (FRONT, (Motion::Cheer, ticks - SPOON_LANDS + own)),
        _ => (towards(seat, MIRROR), (Motion::Run, ticks)),
    };
    let (place, size) = (
        between(seat, MIRROR, part(ticks, sets_off, sets_off + 64)),
        1.0 - part(ticks, sets_off + 52, sets_off + 64),
    );
    Role { hero, place, facing, motion, size, tint: Color::WHITE }
}

pub fn opening(list: &mut DrawList, ticks: u32) {
    let [toasty, milky, sunny, brewster] = Hero::ALL.map(|hero| victim(hero, ticks));
    let roles = [toasty, milky, sunny, brewster, villain(ticks)];
    let gloom = part(ticks, STIRS, STEPS_OUT) - part(ticks, SPOON_LANDS - 10, SPOON_LANDS + 30);
    let focus = -160.0
        + 260.0 * (part(ticks, STIRS - 20, STEPS_OUT) - 0.5 * part(ticks, POUNCES, SNATCHES));
    let glow = Color::WHITE.mix(SHADOWY, (gloom * (170.0 + 80.0 * wave(ticks, 16))) as u8);
    stage(&roles, (focus, gloom), glow, ticks, list);

    let (thief, lifted) = (&roles[4], part(ticks, SNATCHES, SNATCHES + 12));
    let bowl = between(TABLE, thief.place + Vector::Y * (270.0 * thief.size), lifted);
    if ticks < IS_GONE - 2 {
        set::prop(
            BOWL,
            short(rounded(bowl)),
            0xE000,
            if ticks < FLEES { 11 } else { (thief.size * 8.0) as u16 },
            list,
        );
    }
    // The golden flakes circle over the bowl, and then fly to the ends of the house.
    let flown = part(ticks, SNATCHES + 20, FLEES + 10);
    for flake in (0..6).filter(|_| flown < 1.0) {
        let heading = Angle((ticks as u16).wrapping_mul(200)).turned(flake * 0x2AAA);
        let (x, z) = heading.offset(150 + (flown * 1500.0) as i32).units();
        let place = bowl + Vector::new(x as f32, 330.0 + flown * 650.0, z as f32 * 0.6);
        golden_flake::draw(
            place,
            (FRONT.0, ticks + 20 * flake as u32),
            0.42 + 0.4 * flown,
            true,
            Color::WHITE,
            list.geometry(),
        );
    }
    let (bearer, falling) = (&roles[0], 1.0 - part(ticks, SPOON_LANDS - 36, SPOON_LANDS));
    if falling < 1.0 && bearer.size > 0.05 {
        let (size, tumble) =
            (1.5 * bearer.size, 0x3400_u16.wrapping_add((falling * 100_000.0) as u32 as u16));
        let hand = bearer.place
            + Vector::new(110.0, 150.0 + 1100.0 * falling * falling, 70.0) * bearer.size;
        let turn = Matrix::pitch(tumble) * Matrix::roll(0x4000) * Matrix::scale(size, size, size);
        list.geometry().draw(spoon::NEAR, &turn.at(hand), Color::WHITE);
    }
}

/// A golden flake circles the bowl for every four that have been found.
pub fn breakfast(list: &mut DrawList, ticks: u32, golden_flakes: u8) {
    let cheering = |hero: Hero, place: Vector, tint: Color, own: u32| {
        let (facing, motion) = (
            towards(place, TABLE + Vector::new(0.0, 0.0, 900.0)),
            (Motion::Cheer, ticks.wrapping_add(own)),
        );
        Role { hero, place, facing, motion, size: 1.0, tint }
    };
    let [toasty, milky, sunny, brewster] = Hero::ALL
        .map(|hero| cheering(hero, SEATS[hero as usize].into(), Color::WHITE, 23 * hero as u32));
    let guest =
        cheering(Hero::Toasty, Vector::new(170.0, 0.0, 280.0), SHADOWY.mix(Color::WHITE, 70), 0);
    stage(
        &[toasty, milky, sunny, brewster, guest],
        (-60.0 + 80.0 * wave(ticks, 1024), 0.0),
        Color::WHITE,
        ticks,
        list,
    );
    set::prop(BOWL, short(rounded(TABLE)), 0xE000, 13, list);
    let count = i32::from(golden_flakes.div_ceil(4));
    for flake in 0..count {
        let (x, z) = Angle((ticks as u16).wrapping_mul(120))
            .turned(flake * 0x1_0000 / count)
            .offset(230)
            .units();
        let place = TABLE + Vector::new(x as f32, 400.0, z as f32);
        golden_flake::draw(place, (FRONT.0, ticks), 0.42, false, Color::WHITE, list.geometry());
    }
    set::falling_flakes(8, 0.0, 2000, -760.0, ticks, list);
}
