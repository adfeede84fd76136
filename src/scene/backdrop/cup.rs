//! The cup's scenes: the trophy on show, and the podium at the end.

use rdp::geometry::{Matrix, Vector};
use rdp::{Color, DrawList};

use super::set::{self, FRONT, part};
use crate::assets::models::{cup, stage};
use crate::game::Angle;
use crate::game::player::animation::Motion;
use crate::scene::hero::{Build, Hero};
use crate::scene::pose::wave;
use crate::scene::theme::look;

/// Behind the trophy and the tally.
pub const SKY: [Color; 2] = [Color::hex(0xFF_C8_E0), Color::hex(0x78_30_C0)];

/// It turns a little from side to side, so that both handles always show.
fn draw_trophy(foot: Vector, size: f32, ticks: u32, list: &mut DrawList) {
    let turn = Matrix::yaw(FRONT.turned((7000.0 * wave(ticks, 256)) as i32).0);
    list.geometry().draw(
        cup::TROPHY,
        &(turn * Matrix::scale(size, size, size)).at(foot),
        Color::WHITE,
    );
}

/// The trophy on a cake stand, in the right third of the screen.
pub fn trophy(list: &mut DrawList, ticks: u32) {
    set::sky(SKY, 10, ticks, list);
    set::camera(Vector::new(0.0, 520.0, 1900.0), Vector::new(0.0, 110.0, 0.0), list);
    set::spotlight(list);
    set::prop(stage::STAND, [420, 0, 0], 0, 10, list);
    draw_trophy(Vector::new(420.0, 0.0, 0.0), 0.95, ticks, list);
}

/// Heroes on the podium, best first, of whom the first `champions` share the top step and wear crowns. The
/// camera draws back from them.
pub fn podium(list: &mut DrawList, ticks: u32, heroes: &[Hero], champions: usize) {
    const STEPS: [[i16; 3]; 3] = [[-292, 160, 0], [292, 110, 0], [600, 0, 160]];
    let (look, high) = (look(super::PODIUM_THEME), 1.0 - part(ticks, 0, 70));
    let (rise, drift) = (high * high, 120.0 * wave(ticks, 1024));
    set::sky(look.sky, 40, ticks, list);
    set::camera(
        Vector::new(drift, 760.0 + 200.0 * rise, 2520.0 - 800.0 * rise),
        Vector::new(0.0, 255.0 + 190.0 * rise, 0.0),
        list,
    );
    super::fireworks(ticks, list);
    set::floor(look, &look.floor, list);
    set::shadows([-200.0, 200.0].map(|x| (Vector::new(x, 0.0, 40.0), 330)), list);
    set::spotlight(list);
    set::prop(stage::PODIUM, [0; 3], FRONT.0, 10, list);
    for (nth, &hero) in heroes.iter().enumerate() {
        let age = ticks.wrapping_add(21 * nth as u32);
        let actor = match nth.checked_sub(champions) {
            None => {
                let x = (2 * nth as i16 + 1 - champions as i16) * 105;
                set::actor(hero, [x, 220, 0].into(), FRONT, Motion::Cheer, age)
            }
            Some(step @ ..2) => {
                set::actor(hero, STEPS[step].into(), FRONT, Motion::Stand, age * 3 / 2)
            }
            Some(_) => {
                let age = ticks.saturating_sub(50).min(u16::MAX.into());
                set::actor(hero, STEPS[2].into(), Angle::EIGHTH, Motion::Collapse, age)
            }
        };
        actor.draw(Build::Fine, None, Color::WHITE, list.geometry());
        if nth < champions {
            actor.draw_crown(list.geometry());
        }
    }
    set::prop(stage::STAND, [-610, 120, 160], 0, 10, list);
    draw_trophy(Vector::new(-610.0, 120.0, 160.0), 0.95, ticks, list);
    set::walls(look, list);
}
