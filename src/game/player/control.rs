//! Player control: from a pad to running, facing, firing and the help view.

use joybus::{Buttons, Pad};

use super::MAX_PLAYERS;
use crate::game::angle::Angle;
use crate::game::events::EventKind;
use crate::game::units::{Fixed, Point, TICKS_PER_SECOND};
use crate::game::world::World;

/// Units a tick at full tilt.
pub const TOP_SPEED: i32 = 30;
/// The tilt that gives top speed. A worn stick reaches no further.
pub const FULL_TILT: i32 = 60;
/// Ticks between pellets while A is held.
pub const PELLET_RELOAD: u8 = 11;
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

impl World {
    /// Step 2.
    pub(crate) fn control_players(&mut self, pads: &[Pad; MAX_PLAYERS]) {
        let running = self.is_running();
        for (index, &pad) in pads.iter().enumerate().take(self.players.len()) {
            let player = &mut self.players[index];
            let pressed = pad.buttons - player.held;
            player.held = pad.buttons;
            for timer in [
                &mut player.safety,
                &mut player.stagger,
                &mut player.pellet_reload,
                &mut player.shell_reload,
            ] {
                *timer = timer.saturating_sub(1);
            }
            let able = running && player.is_playing() && player.stagger == 0;
            self.use_help(index, able, pressed.contains(Buttons::R));
            let pad =
                if able && self.players[index].help_ticks == 0 { pad } else { Pad::default() };
            self.run(index, pad);
            self.use_weapons(index, pad.buttons);
        }
    }

    fn run(&mut self, index: usize, pad: Pad) {
        let player = &mut self.players[index];
        let run = wanted_run(pad, self.setup.controls[index].dead_zone);
        let course = self.cameras[index].course_for(run.map(|(stick, _)| stick));
        let run = course.zip(run.map(|(_, speed)| speed));
        let wanted = run.map_or(Point::ZERO, |(direction, speed)| direction.offset(speed));
        let change = wanted - player.velocity;
        let settled = change.x.abs().max(change.z.abs()) < Fixed::from_units(1);
        player.velocity = if settled { wanted } else { player.velocity + change * 3 / 8 };
        if let Some((direction, _)) = run
            && !pad.buttons.intersects(Buttons::Z | Buttons::L)
        {
            player.facing = player.facing.toward(direction, TURN_RATE);
        }
    }

    fn use_help(&mut self, index: usize, able: bool, pressed: bool) {
        let player = &mut self.players[index];
        let event = if player.help_ticks > 0 {
            player.help_ticks = if pressed || !able { 0 } else { player.help_ticks - 1 };
            (player.help_ticks == 0).then_some(EventKind::HelpFell)
        } else if !(able && pressed) {
            None
        } else if player.helps == 0 {
            Some(EventKind::HelpRefused)
        } else {
            player.helps -= 1;
            player.help_ticks = HELP_TICKS;
            player.velocity = Point::ZERO;
            player.nearest_goal = self.goal.nearest(self.map, player.position);
            Some(EventKind::HelpRose)
        };
        if let Some(event) = event {
            self.events.report(event, player.chest(), Some(index as u8));
        }
    }

    fn use_weapons(&mut self, index: usize, held: Buttons) {
        let player = &self.players[index];
        let fires = held.contains(Buttons::A) && player.pellet_reload == 0;
        let lobs = held.contains(Buttons::B) && player.shell_reload == 0;
        // Between shots the sight is only for show, so the players take turns to look.
        if fires || self.ticks as usize % MAX_PLAYERS == index {
            let sighted =
                self.sight_gun(player.position, player.facing).filter(|_| player.is_playing());
            self.players[index].sighted_gun = sighted.map(|gun| gun as u8);
        }
        if fires {
            self.players[index].pellet_reload = PELLET_RELOAD;
            self.fire_pellet(index, self.assisted_aim(index));
        }
        if lobs {
            self.players[index].shell_reload = SHELL_RELOAD;
            self.lob_shell(index);
        }
    }
}
