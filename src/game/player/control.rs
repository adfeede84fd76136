//! Player control: from a pad to running, facing, firing and the help view.

use joybus::{Buttons, Pad};
use maze::Framing;

use super::{Player, TOP_SPEED};
use crate::game::aim;
use crate::game::angle::Angle;
use crate::game::bodies::Who;
use crate::game::camera::Camera;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::shots::{PELLET_RELOAD, SHELL_RANGE, Shot, Shots};
use crate::game::units::{Point, TICKS_PER_SECOND};

/// The tilt that gives top speed. A worn stick reaches no further.
pub const FULL_TILT: i32 = 60;
/// Ticks between shells.
pub const SHELL_RELOAD: u8 = TICKS_PER_SECOND as u8;
/// The longest help view.
pub const HELP_TICKS: u16 = 5 * TICKS_PER_SECOND as u16;

/// A larger dead zone would leave no room for walking.
const WIDEST_DEAD_ZONE: i32 = FULL_TILT - 10;
const TURN_RATE: Angle = Angle::from_degrees(30);

/// The way that a pad points, clockwise from up, and the speed that it asks for.
pub fn wanted_run(pad: Pad, dead_zone: u8) -> Option<(Angle, i32)> {
    let axis =
        |more, less| i32::from(pad.buttons.contains(more)) - i32::from(pad.buttons.contains(less));
    let (right, up) = match (axis(Buttons::RIGHT, Buttons::LEFT), axis(Buttons::UP, Buttons::DOWN))
    {
        (0, 0) => (i32::from(pad.stick_x), i32::from(pad.stick_y)),
        (right, up) => (right * FULL_TILT, up * FULL_TILT),
    };
    let dead_zone = i32::from(dead_zone).min(WIDEST_DEAD_ZONE);
    let tilt_squared = right * right + up * up;
    let speed = if tilt_squared >= FULL_TILT * FULL_TILT {
        TOP_SPEED
    } else if tilt_squared > dead_zone * dead_zone {
        ((tilt_squared.isqrt() - dead_zone) * TOP_SPEED / (FULL_TILT - dead_zone)).max(1)
    } else {
        return None;
    };
    Some((Angle::of(up, right), speed))
}

/// Step 2.
pub(crate) fn obey(
    pads: &[Pad],
    players: &mut [Player],
    cameras: &mut [Camera],
    goal: &Goal,
    shots: &mut Shots,
    field: &mut Field,
) {
    for ((player, camera), &pad) in players.iter_mut().zip(cameras).zip(pads) {
        let pressed = pad.buttons - Buttons::from_bits_retain(player.held);
        player.held = pad.buttons.bits();
        for timer in [
            &mut player.safety,
            &mut player.stagger,
            &mut player.pellet_reload,
            &mut player.pellet_wait,
            &mut player.shell_reload,
        ] {
            *timer = timer.saturating_sub(1);
        }
        let able = field.is_running() && player.is_on_foot() && player.stagger == 0;
        // A fixed camera cannot rise, and the hero would stand rooted for nothing.
        let wants_help = pressed.contains(Buttons::R) && field.framing != Framing::Fixed;
        use_help(player, able, wants_help, goal, field);
        let pad = if able && player.help_ticks == 0 { pad } else { Pad::default() };
        if field.has_spoon {
            let is_pressed = (pressed & pad.buttons).contains(Buttons::Z);
            let is_steadied = pad.buttons.intersects(Buttons::Z | Buttons::L);
            player.spoon.obey(is_pressed, is_steadied, field.setup.mode);
        }
        run(player, pad, field.setup.controls[usize::from(player.index)].dead_zone, camera);
        let held = if player.has_gold { Buttons::empty() } else { pad.buttons - field.disarmed };
        use_weapons(player, held, shots, field);
    }
}

fn run(player: &mut Player, pad: Pad, dead_zone: u8, camera: &mut Camera) {
    let run = wanted_run(pad, dead_zone);
    let run = camera.heading_for(run.map(|(stick, _)| stick)).zip(run.map(|(_, speed)| speed));
    let step =
        |(direction, speed): (Angle, i32)| direction.offset(speed * player.top_speed() / TOP_SPEED);
    player.accelerate(run.map_or(Point::ZERO, step));
    if let Some((direction, _)) = run
        && !pad.buttons.intersects(Buttons::Z | Buttons::L)
    {
        player.facing = player.facing.toward(direction, TURN_RATE);
    }
}

fn use_help(player: &mut Player, able: bool, pressed: bool, goal: &Goal, field: &mut Field) {
    if player.help_ticks > 0 {
        player.help_ticks = if pressed || !able { 0 } else { player.help_ticks - 1 };
        if player.help_ticks == 0 {
            player.report(EventKind::HelpFell, field);
        }
    } else if able && pressed && player.helps == 0 {
        player.report(EventKind::HelpRefused, field);
    } else if able && pressed {
        player.helps -= 1;
        player.help_ticks = HELP_TICKS;
        player.velocity = Point::ZERO;
        player.nearest_goal = goal.nearest(field.map, player.position);
        player.report(EventKind::HelpRose, field);
    }
}

fn use_weapons(player: &mut Player, held: Buttons, shots: &mut Shots, field: &mut Field) {
    let fires = held.contains(Buttons::A) && player.pellet_reload == 0 && player.pellet_wait == 0;
    // Between shots the sight is only for show, so the players take turns to look.
    if fires || field.is_turn_of(player.index.into()) {
        let sighted = aim::sight_gun(player.position, player.facing, field);
        player.sighted_gun = sighted
            .and_then(|body| body.who.gun())
            .filter(|_| player.is_playing() && !field.disarmed.contains(Buttons::A));
    }
    if fires {
        (player.pellet_reload, player.pellet_wait) = (PELLET_RELOAD, field.pellet_pace);
        shots.launch(aim::pellet_of(player, field));
        player.report(EventKind::PelletFired, field);
    }
    if held.contains(Buttons::B) && player.shell_reload == 0 {
        player.shell_reload = SHELL_RELOAD;
        let landing = player.position + player.facing.offset(SHELL_RANGE);
        shots.launch(Shot::lobbed(Who::Player(player.index), player.chest(), landing));
        player.report(EventKind::ShellLobbed, field);
    }
}
