//! Each rule of versus as a short scene that repeats: the picture on the card before a round.

use maze::Theme;
use rdp::geometry::{Instance, Matrix, Vector};
use rdp::{Color, Depth, DrawList};

use super::set::{self, FRONT, between, part, towards};
use crate::assets::models::{bowl::BOWL, flake, goal, line, standing_mirror};
use crate::game::player::animation::Motion;
use crate::game::{Angle, Rule};
use crate::scene::effects::{Shape, Sprite};
use crate::scene::hero::{Build, Hero};
use crate::scene::looks::golden_flake;
use crate::scene::materials;
use crate::scene::theme::look;
use crate::scene::view::{rounded, short};

/// A scene begins again after this long.
const TICKS: u32 = 200;

/// A hero, a place, a facing, and a motion with its age.
type Role = (Hero, Vector, Angle, Motion, u32);

const fn at(x: f32, z: f32) -> Vector {
    Vector::new(x, 0.0, z)
}

/// The first two of `cast` show the rule, in a corner of `theme`.
pub fn draw(list: &mut DrawList, ticks: u32, rule: Rule, theme: Theme, cast: [Hero; 2]) {
    let look = look(theme);
    set::sky(look.sky, 80, ticks, list);
    set::camera(Vector::new(0.0, 1040.0, 2150.0), Vector::new(0.0, 100.0, 0.0), list);
    set::floor(look, &look.floor, list);
    set::walls(look, list);
    let scene = match rule {
        Rule::Classic => classic,
        Rule::Bowl => bowl,
        Rule::Ricochet => ricochet,
        Rule::GoldenFlake => golden,
    };
    scene(ticks % TICKS, cast, list);
}

/// It leaves the light on for props.
#[inline(never)]
fn play(roles: &[Role; 2], list: &mut DrawList) {
    set::shadows(roles.iter().map(|role| (role.1, 125)), list);
    set::spotlight(list);
    for &(hero, place, facing, motion, age) in roles {
        let actor = set::actor(hero, place, facing, motion, age);
        actor.draw(Build::Fine, None, Color::WHITE, list.geometry());
    }
}

/// Runs between two places until the tick `arrival`, and then does something else.
#[inline(never)]
fn runner(hero: Hero, [from, to]: [Vector; 2], arrival: u32, then: Motion, ticks: u32) -> Role {
    let place = between(from, to, part(ticks, 0, arrival));
    match ticks.checked_sub(arrival) {
        None => (hero, place, towards(from, to) + Angle(3000), Motion::Run, ticks),
        Some(age) => (hero, place, FRONT, then, age),
    }
}

#[inline(never)]
fn draw_flake(place: Vector, list: &mut DrawList) {
    list.set_material(&materials::FLAKE.depth(Depth::TestAndWrite));
    list.geometry().set_light(None);
    set::prop(flake::NEAR, short(rounded(place)), FRONT.0, 8, list);
}

#[inline(never)]
fn draw_spark(shape: Shape, place: Vector, radius: i16, color: Color, list: &mut DrawList) {
    list.set_material(&materials::SPARKS);
    list.geometry().set_light(None);
    Sprite { shape, position: short(rounded(place)), radius, color }.draw(FRONT.0, list);
}

/// One eats a row of flakes, and beats the other to the goal.
fn classic(ticks: u32, [first, second]: [Hero; 2], list: &mut DrawList) {
    const GOAL: Vector = at(480.0, 0.0);
    list.set_material(&materials::GOAL_MAT);
    list.geometry().set_light(None);
    set::prop(goal::MAT, short(rounded(GOAL)), 0, 10, list);
    let roles = [
        runner(first, [at(-520.0, 60.0), GOAL], 120, Motion::Cheer, ticks),
        runner(second, [at(-760.0, -240.0), at(40.0, -240.0)], 120, Motion::Stand, ticks),
    ];
    play(&roles, list);
    for x in [-300.0, -140.0, 20.0, 180.0].into_iter().filter(|&x| x > roles[0].1.x + 70.0) {
        draw_flake(Vector::new(x, 110.0, 50.0), list);
    }
    list.set_material(&materials::OPEN_PLATE.depth(Depth::TestAndWrite));
    list.geometry().set_light(None);
    let plate = GOAL + Vector::new(0.0, 190.0 + 130.0 * part(ticks, 80, 110), -160.0);
    list.geometry().draw(goal::OPEN, &Matrix::yaw(FRONT.0).at(plate), Color::WHITE);
}

/// One carries a stack of flakes to a bowl and tips them in, with the other at its heels.
fn bowl(ticks: u32, [first, second]: [Hero; 2], list: &mut DrawList) {
    const PLACE: Vector = at(470.0, 0.0);
    set::shadows([(PLACE, 230)], list);
    let roles = [
        runner(first, [at(-380.0, 60.0), at(130.0, 60.0)], 100, Motion::Cheer, ticks),
        runner(second, [at(-860.0, -60.0), at(-260.0, -60.0)], 110, Motion::Stand, ticks),
    ];
    play(&roles, list);
    set::prop(BOWL, short(rounded(PLACE)), 0xE000, 11, list);
    for nth in 0..3 {
        let (flown, sway) = (part(ticks, 120 - 10 * nth, 146 - 10 * nth), nth as f32);
        let carried = roles[0].1 + Vector::new(-50.0 * sway, 290.0 + 36.0 * sway, -8.0 * sway);
        let arc = Vector::Y * (400.0 * flown * (1.0 - flown));
        if flown < 1.0 {
            draw_flake(between(carried, PLACE + Vector::Y * 150.0, flown) + arc, list);
        }
    }
}

/// One banks a shot off a mirror, and fells the other.
fn ricochet(ticks: u32, [first, second]: [Hero; 2], list: &mut DrawList) {
    const PATH: [Vector; 3] = [at(-480.0, 130.0), at(0.0, -330.0), at(480.0, 130.0)];
    const HIT: u32 = 110;
    let (motion, age) =
        ticks.checked_sub(HIT).map_or((Motion::Stand, ticks), |age| (Motion::Collapse, age));
    let shooter = match ticks.checked_sub(HIT + 20) {
        None => (first, PATH[0], Angle::EAST, Motion::Stand, ticks),
        Some(age) => (first, PATH[0], FRONT, Motion::Cheer, age),
    };
    play(&[shooter, (second, PATH[2], FRONT.turned(5000), motion, age)], list);
    set::prop(standing_mirror::NEAR, [0, 0, -370], 0, 10, list);
    let along = |share: f32| {
        let leg = usize::from(share > 0.5);
        between(PATH[leg], PATH[leg + 1], 2.0 * share - leg as f32) + Vector::Y * 120.0
    };
    for bead in 2..9 {
        let place = Instance::at(short(rounded(along(bead as f32 / 10.0))));
        list.geometry().draw_instance(line::DOT, Instance { tint: first.color(), ..place });
    }
    let place = along(part(ticks, 30, HIT));
    if (36..HIT).contains(&ticks) {
        draw_spark(Shape::Glow, place, 110, first.color(), list);
        draw_spark(Shape::Star, place, 70, Color::WHITE, list);
    } else if (HIT..HIT + 14).contains(&ticks) {
        draw_spark(Shape::Burst, place, 110 + 9 * age as i16, Color::WHITE, list);
    }
}

/// One runs rings with the golden flake, and the other gives chase.
fn golden(ticks: u32, cast: [Hero; 2], list: &mut DrawList) {
    let roles = [0, 1].map(|nth| {
        let angle = Angle::WEST.turned(nth * 0x4400 - (ticks * 0x1_0000 / TICKS) as i32);
        let (x, z) = angle.offset(220).units();
        let place = at(x as f32 * 2.0, z as f32 - 40.0);
        (cast[nth as usize], place, angle - Angle::QUARTER, Motion::Run, ticks + 9 * nth as u32)
    });
    play(&roles, list);
    let prize = roles[0].1 + Vector::Y * 350.0;
    golden_flake::draw(prize, (FRONT.0, ticks), 0.6, true, Color::WHITE, list.geometry());
}
