//! One world of the campaign: a trail of plates across its floor, with a hero on one of them.

use maze::{Theme, Thing};
use rdp::geometry::{Instance, Vector, sine};
use rdp::{Color, DrawList};

use super::draw_actors;
use super::set::{self, FRONT};
use crate::assets::models::story::{CRUMB, PLATE};
use crate::game::player::animation::Motion;
use crate::game::{Angle, guns::kind_of};
use crate::scene::guns::{self, Finish};
use crate::scene::hero::Hero;
use crate::scene::looks::golden_flake;
use crate::scene::theme::look;
use crate::scene::view::{rounded, short};

pub const STOPS: usize = 8;
/// The ticks that the hero takes from one plate to the next.
pub const HOP_TICKS: u8 = 12;

/// Where a stage stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    pub is_open: bool,
    pub is_cleared: bool,
    pub has_golden_flake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldMap {
    pub theme: Theme,
    pub stops: [Stop; STOPS],
    /// It waits by the last plate until that is cleared.
    pub boss: Option<Thing>,
    pub hero: Hero,
    /// The plate that the hero is on or is making for, the one before, and the ticks still to go.
    pub at: usize,
    pub from: usize,
    pub hop_left: u8,
    pub is_mirrored: bool,
}

/// The trail winds from the front left to the back right: x and z.
const PLACES: [[i16; 2]; STOPS] = [
    [-760, 330],
    [-690, -130],
    [-350, -330],
    [-250, 120],
    [90, 380],
    [200, -60],
    [590, 280],
    [720, -190],
];
const PROPS: [[i16; 2]; 3] = [[-1060, -380], [120, -440], [1010, 380]];

pub fn draw(list: &mut DrawList, ticks: u32, map: &WorldMap) {
    const LOCKED: Color = Color::hex(0x70_68_88);
    const CLEARED: Color = Color::hex(0xFF_C0_38);
    let look = look(map.theme);
    let spot = |[x, z]: [i16; 2]| [if map.is_mirrored { -x } else { x }, 0, z];
    let place = |stop: usize| Vector::from(spot(PLACES[stop]));
    let left = f32::from(map.hop_left) / f32::from(HOP_TICKS);
    let ground = place(map.at) + (place(map.from) - place(map.at)) * left;

    set::sky(look.sky, 120, ticks, list);
    let target = Vector::new(ground.x * 0.1, 0.0, 150.0);
    set::camera(target + Vector::new(0.0, 2050.0, 2650.0), target, list);
    set::floor(look, &look.floor, list);
    set::shadows(PROPS.map(|it| (spot(it).into(), 170)), list);
    set::spotlight(list);
    for (prop, position) in look.props.iter().zip(PROPS) {
        set::prop(prop.plain, spot(position), 0x1800, 8, list);
    }
    for (index, stop) in map.stops.iter().enumerate() {
        let tint = match stop {
            Stop { is_cleared: true, .. } => CLEARED,
            Stop { is_open: true, .. } => Color::WHITE,
            _ => LOCKED,
        };
        let scale = Instance::FULL_SIZE / 4 * if index + 1 == STOPS { 5 } else { 4 };
        list.geometry()
            .draw_instance(PLATE, Instance { tint, scale, ..Instance::at(spot(PLACES[index])) });
        for part in [0.4, 0.6].into_iter().filter(|_| index > 0) {
            let between = place(index) + (place(index - 1) - place(index)) * part;
            let tint = if stop.is_open { Color::hex(0xFF_D0_40) } else { LOCKED };
            list.geometry()
                .draw_instance(CRUMB, Instance { tint, ..Instance::at(short(rounded(between))) });
        }
        if stop.has_golden_flake {
            let beside = place(index) + Vector::new(125.0, 90.0, 70.0);
            golden_flake::draw(
                beside,
                (FRONT.0, ticks),
                0.45,
                false,
                Color::WHITE,
                list.geometry(),
            );
        }
    }
    if let Some(kind) = map.boss.and_then(kind_of).filter(|_| !map.stops[STOPS - 1].is_cleared) {
        let behind =
            place(STOPS - 1) + Vector::new(0.0, if kind.flies() { 260.0 } else { 0.0 }, -270.0);
        let scale = (i32::from(Instance::FULL_SIZE) * 170 / kind.half_size.max(170)) as u16;
        let body = Instance { yaw: FRONT.0, scale, ..Instance::at(short(rounded(behind))) };
        guns::draw_model(
            kind,
            Finish { is_fine: true, has_depth: true },
            body,
            (ticks, FRONT),
            list.geometry(),
        );
    }
    let (motion, facing) = match map.hop_left {
        0 => (Motion::Stand, FRONT),
        _ => (Motion::Run, Angle::along(rounded(place(map.at) - place(map.from)).ground())),
    };
    let feet = ground + Vector::Y * (12.0 + 110.0 * sine((left * 32_768.0) as u16));
    draw_actors(&[set::actor(map.hero, feet, facing, motion, ticks)], list);
    set::walls(look, list);
}
