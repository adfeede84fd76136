//! The pictures behind the menus. Each fills the screen, and follows from the ticks since it began.

pub mod cup;
pub mod rules;
mod set;
pub mod story;
pub mod world_map;

use heapless::Vec;
use maze::Theme;
use rdp::geometry::{Instance, Vector, cosine, sine};
use rdp::{Color, DrawList};

use self::set::FRONT;
use super::crowd::Marcher;
use super::effects::{Shape, Sprite};
use super::guns::Finish;
use super::hero::{Actor, Build, Hero};
use super::pose::wave;
use super::theme::look;
use super::view::{rounded, short, vector};
use super::{guns, materials};
use crate::assets::models::{bowl::BOWL, fortress, stage};
use crate::game::guns::fortress::FORTRESS;
use crate::game::player::animation::Motion;
use crate::game::{Angle, MAX_PLAYERS};

pub const TITLE_THEME: Theme = Theme::Pantry;
pub const PODIUM_THEME: Theme = Theme::Palace;
pub const ENDING_THEME: Theme = Theme::Garden;

/// A place on the join screen that somebody has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stand {
    pub hero: Hero,
    /// Ticks since the player said ready, or won the round.
    pub cheers_for: Option<u32>,
    pub is_crowned: bool,
}

/// Behind those who are joining.
pub const MORNING: [Color; 2] = [Color::hex(0xB8_F0_FF), Color::hex(0x28_70_E0)];

fn draw_actors(actors: &[Actor], list: &mut DrawList) {
    actors.iter().for_each(|actor| actor.draw(Build::Fine, None, Color::WHITE, list.geometry()));
}

/// The heroes run round a bowl of flakes with troopers at their heels, low and to the right.
pub fn title(list: &mut DrawList, ticks: u32) {
    const FINE_WITH_DEPTH: Finish = Finish { is_fine: true, has_depth: true };
    const MIDDLE: Vector = Vector::new(300.0, 0.0, 0.0);
    let look = look(TITLE_THEME);
    set::sky(look.sky, 60, ticks, list);
    set::camera(
        Vector::new(40.0 * wave(ticks, 1024), 900.0, 2350.0),
        Vector::new(0.0, 300.0, 0.0),
        list,
    );
    set::floor(look, &look.floor, list);

    let lap = |behind: i32| {
        let angle =
            Angle::EAST.turned(behind * 0x1_0000 / 360) - Angle((ticks as u16).wrapping_mul(128));
        (
            MIDDLE + Vector::new(cosine(angle.0) * 400.0, 0.0, sine(angle.0) * 430.0),
            angle - Angle::QUARTER,
        )
    };
    let heroes = Hero::ALL.map(|hero| {
        let (place, facing) = lap(20 + 52 * hero as i32);
        set::actor(hero, place, facing, Motion::Run, ticks.wrapping_add(9 * hero as u32))
    });
    let troopers = [238, 264, 290].map(lap);
    let shadows = heroes
        .iter()
        .map(|actor| (vector(actor.place), 125))
        .chain(troopers.map(|(place, _)| (place, 70)));
    set::shadows(shadows.chain([(MIDDLE, 270)]), list);

    set::spotlight(list);
    draw_actors(&heroes, list);
    for (index, (place, heading)) in (0..).zip(troopers) {
        let beat = ticks.wrapping_add(5 * index);
        let position = short(rounded(place + Vector::Y * (24.0 * wave(beat, 16).abs())));
        let marcher = Marcher {
            position,
            heading,
            somersault: 0,
            left_foot: beat & 8 == 0,
            furious: false,
            opacity: 255,
        };
        marcher.draw_model(list.geometry());
    }
    set::prop(BOWL, short(rounded(MIDDLE)), 0xE000, 13, list);
    let drift = wave(ticks, 1024);
    let flight = Vector::new(560.0 + 120.0 * drift, 440.0 + 16.0 * wave(ticks, 128), -520.0);
    let body = Instance { yaw: FRONT.turned(5000).0, ..Instance::at(short(rounded(flight))) };
    guns::draw_model(&FORTRESS, FINE_WITH_DEPTH, body, (ticks, Angle::EAST), list.geometry());
    set::walls(look, list);
    set::falling_flakes(10, 0.0, 2000, -760.0, ticks, list);
}

/// A quiet corner of a theme, to lie behind lists.
pub fn menu(list: &mut DrawList, ticks: u32, theme: Theme) {
    const PROPS: [[i16; 3]; 3] = [[-640, 0, -300], [660, 0, -280], [520, 0, 420]];
    let look = look(theme);
    set::sky(look.sky, 50, ticks, list);
    set::camera(
        Vector::new(160.0 * wave(ticks, 2048), 900.0, 2350.0),
        Vector::new(0.0, 240.0, 0.0),
        list,
    );
    set::floor(look, &look.floor, list);
    set::shadows(PROPS.map(|place| (place.into(), 210)), list);
    set::spotlight(list);
    for (prop, position) in look.props.iter().zip(PROPS) {
        set::prop(prop.plain, position, 0x1800, 10, list);
    }
    set::walls(look, list);
}

/// Four cake stands, one in each quarter of the screen's width, and the heroes who have joined.
pub fn stands(
    list: &mut DrawList,
    ticks: u32,
    sky: [Color; 2],
    stands: &[Option<Stand>; MAX_PLAYERS],
) {
    const EMPTY: Color = Color::hex(0x88_98_C0);
    set::sky(sky, 10, ticks, list);
    set::camera(Vector::new(0.0, 520.0, 1900.0), Vector::new(0.0, 90.0, 0.0), list);
    set::spotlight(list);
    for (column, stand) in (0..).zip(stands) {
        let position = [(2 * column - 3) * 158, 0, 0];
        let tint = stand.map_or(EMPTY, |stand| Color::WHITE.mix(stand.hero.color(), 50));
        list.geometry().draw_instance(stage::STAND, Instance { tint, ..Instance::at(position) });
        if let Some(Stand { hero, cheers_for, is_crowned }) = *stand {
            let waiting = ticks.wrapping_add(131 * column as u32);
            let (motion, age) =
                cheers_for.map_or((Motion::Stand, waiting), |age| (Motion::Cheer, age));
            let facing = FRONT.turned(i32::from(2 * column - 3) * 1500);
            let actor = set::actor(hero, position.into(), facing, motion, age);
            actor.draw(Build::Fine, None, Color::WHITE, list.geometry());
            if is_crowned {
                actor.draw_crown(list.geometry());
            }
        }
    }
}

/// Heroes on a podium in the left half of the screen, each with its place, counted from 0.
pub fn podium(list: &mut DrawList, ticks: u32, places: &[(Hero, u8)]) {
    const STEPS: [[i16; 3]; MAX_PLAYERS] =
        [[0, 220, 0], [-292, 160, 0], [292, 110, 0], [330, 0, 620]];
    let look = look(PODIUM_THEME);
    set::sky(look.sky, 30, ticks, list);
    set::camera(Vector::new(430.0, 860.0, 2750.0), Vector::new(430.0, 250.0, 0.0), list);
    set::floor(look, &look.floor, list);
    set::shadows(
        [(Vector::new(-200.0, 0.0, 40.0), 330), (Vector::new(200.0, 0.0, 40.0), 330)],
        list,
    );
    set::spotlight(list);
    set::prop(stage::PODIUM, [0; 3], FRONT.0, 10, list);
    // Those who tie take the steps in turn, and behave as their place deserves.
    let mut ranked: Vec<(Hero, u8), MAX_PLAYERS> = Vec::new();
    for place in 0..MAX_PLAYERS as u8 {
        ranked.extend(places.iter().take(MAX_PLAYERS).filter(|entry| entry.1 == place).copied());
    }
    for (&(hero, place), step) in ranked.iter().zip(STEPS) {
        let (motion, age) = match place {
            0 => (Motion::Cheer, ticks),
            1 | 2 => (Motion::Stand, ticks.wrapping_add(200 * u32::from(place))),
            _ => (Motion::Collapse, ticks.min(u16::MAX.into())),
        };
        let facing = if motion == Motion::Collapse { Angle::EIGHTH } else { FRONT };
        draw_actors(&[set::actor(hero, step.into(), facing, motion, age)], list);
    }
    set::walls(look, list);
    set::falling_flakes(12, 0.0, 1000, -200.0, ticks, list);
}

/// Evening in the garden: the heroes cheer round the bowl, by the wreck of the great fortress.
pub fn ending(list: &mut DrawList, ticks: u32) {
    const PLACES: [[i16; 3]; 4] = [[-560, 0, 300], [-270, 0, 470], [270, 0, 470], [560, 0, 300]];
    let look = look(ENDING_THEME);
    set::sky(look.sky, -20, ticks, list);
    set::camera(
        Vector::new(200.0 * wave(ticks, 2048), 700.0, 2500.0),
        Vector::new(0.0, 400.0, 0.0),
        list,
    );
    fireworks(ticks, list);
    set::floor(look, &look.floor, list);
    set::shadows(
        PLACES.map(|place| (place.into(), 125)).into_iter().chain([(Vector::ZERO, 310)]),
        list,
    );
    set::spotlight(list);
    for (hero, place) in Hero::ALL.into_iter().zip(PLACES) {
        let (facing, age) =
            (FRONT.turned(i32::from(place[0]) * 8), ticks.wrapping_add(23 * hero as u32));
        draw_actors(&[set::actor(hero, place.into(), facing, Motion::Cheer, age)], list);
    }
    set::prop(BOWL, [0; 3], 0xE000, 15, list);
    set::prop(fortress::WRECK, [680, 0, -330], 0x6000, 17, list);
    set::prop(look.props[0].plain, [-740, 0, -380], 0, 14, list);
    set::walls(look, list);
    set::falling_flakes(6, 0.0, 300, 60.0, ticks, list);
}

fn fireworks(ticks: u32, list: &mut DrawList) {
    const LIFE: u32 = 96;
    const STARS: i32 = 12;
    list.set_material(&materials::SPARKS);
    for (rocket, hero) in (0..).zip(Hero::ALL) {
        let clock = ticks.wrapping_add(rocket * LIFE / 4);
        let (time, seed) = (
            (clock % LIFE * 256 / LIFE) as i32,
            (clock / LIFE * 4 + rocket).wrapping_mul(0x9E37_79B9),
        );
        let (x, y) =
            ((seed >> 21) as i32 - 1024, 640 + (seed >> 8 & 0x1FF) as i32 - time * time / 700);
        let color = Color::WHITE
            .mix(hero.color(), (time * 3).min(220) as u8)
            .with_alpha((768 - 3 * time).min(255) as u8);
        for star in 0..STARS {
            let reach = (256 - (256 - time).pow(3) / 0x1_0000) * (4 - star % 2) / 4;
            let (across, up) = Angle::EAST.turned(star * 0x1_0000 / STARS).offset(reach).units();
            let position = [(x + across) as i16, (y + up) as i16, -900];
            Sprite { shape: Shape::Star, position, radius: 56 - (time / 8) as i16, color }
                .draw(FRONT.0, list);
        }
    }
}
