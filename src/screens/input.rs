//! Pads as screens read them: presses, with the stick as a D-pad that repeats when held.
//!
//! Whatever is held when a screen opens was meant for the screen before, so it does nothing until it
//! is let go.

use crate::session::Party;
use joybus::{Buttons, PORTS, Pad, Pads};

/// Buttons that choose.
pub const CONFIRM: Buttons = Buttons::A.union(Buttons::START);
const DIRECTIONS: Buttons =
    Buttons::UP.union(Buttons::DOWN).union(Buttons::LEFT).union(Buttons::RIGHT);
/// The tilt that presses a direction: two thirds of what a worn stick reaches.
const STICK_PRESS: i16 = 40;
/// The tilt that lets go again. A stick that drifts within the widest dead zone still gets there.
const STICK_RELEASE: i16 = 30;
const REPEAT_AFTER_TICKS: u8 = 22;
const REPEAT_TICKS: u8 = 6;

/// Input from before the screen opened, which has not been let go since.
#[derive(Clone, Copy, Default)]
struct Leftover {
    buttons: Buttons,
    /// The way that the stick pointed.
    stick: Buttons,
}

#[derive(Clone, Copy, Default)]
struct PortInput {
    /// The direction that the stick is pressing, if any.
    stick: Buttons,
    /// A menu waits for the stick to come back to the middle.
    in_menu: Leftover,
    /// Play waits only for it to point another way, since a runner never lets it rest.
    in_play: Leftover,
    held: Buttons,
    pressed: Buttons,
    ticks_to_repeat: u8,
}

impl PortInput {
    fn update(&mut self, pad: Pad) {
        self.stick = stick_direction(pad, self.stick);
        self.in_play.buttons &= pad.buttons;
        self.in_play.stick &= self.stick;
        self.in_menu.buttons &= pad.buttons;
        if self.stick.is_empty() {
            self.in_menu.stick = Buttons::empty();
        }
        let stick = if self.in_menu.stick.is_empty() { self.stick } else { Buttons::empty() };
        let held = (pad.buttons - self.in_menu.buttons) | stick;
        (self.pressed, self.held) = (held - self.held, held);
        if self.pressed.intersects(DIRECTIONS) {
            self.ticks_to_repeat = REPEAT_AFTER_TICKS;
        } else if self.ticks_to_repeat == 0 {
            self.ticks_to_repeat = REPEAT_TICKS;
            self.pressed |= held & DIRECTIONS;
        }
        self.ticks_to_repeat -= 1;
    }

    fn leftover(&self, pad: &Option<Pad>) -> Leftover {
        Leftover { buttons: pad.unwrap_or_default().buttons, stick: self.stick }
    }
}

/// What the pads did in this tick.
#[derive(Default)]
pub struct PadInput {
    pub pads: Pads,
    ports: [PortInput; PORTS],
}

impl PadInput {
    /// Takes this tick's pads.
    pub fn update(&mut self, pads: &Pads) {
        self.pads = *pads;
        for (port, pad) in self.ports.iter_mut().zip(pads) {
            port.update(pad.unwrap_or_default());
        }
    }

    /// Keeps what is held now from every menu, until it is let go.
    pub fn withhold_from_menus(&mut self) {
        for (port, pad) in self.ports.iter_mut().zip(&self.pads) {
            (port.in_menu, port.pressed) = (port.leftover(pad), Buttons::empty());
        }
    }

    /// Keeps what is held now from play, until it is let go.
    pub fn withhold_from_play(&mut self) {
        for (port, pad) in self.ports.iter_mut().zip(&self.pads) {
            port.in_play = port.leftover(pad);
        }
    }

    /// Forgets this tick's presses in the ports that are not `heard`.
    pub fn hear_only(&mut self, heard: impl Fn(usize) -> bool) {
        for (_, port) in self.ports.iter_mut().enumerate().filter(|(index, _)| !heard(*index)) {
            port.pressed = Buttons::empty();
        }
    }

    /// The pads as play gets them.
    pub fn in_play(&self) -> Pads {
        core::array::from_fn(|index| {
            let (pad, leftover) = (self.pads[index]?, self.ports[index].in_play);
            let stick = if leftover.stick.is_empty() { pad } else { Pad::default() };
            Some(Pad { buttons: pad.buttons - leftover.buttons, ..stick })
        })
    }

    /// What was newly pressed in one port.
    pub fn pressed_in(&self, port: usize) -> Buttons {
        self.ports[port].pressed
    }

    /// What was newly pressed in any port.
    pub fn pressed(&self) -> Buttons {
        self.ports.iter().map(|port| port.pressed).collect()
    }

    /// The ports in which one of `buttons` was newly pressed.
    pub fn ports_pressing(&self, buttons: Buttons) -> impl Iterator<Item = usize> {
        (0..PORTS).filter(move |&port| self.pressed_in(port).intersects(buttons))
    }

    /// The first of `party` who has just pressed one of `buttons`.
    pub fn player_pressing(&self, buttons: Buttons, party: &Party) -> Option<usize> {
        self.ports_pressing(buttons).find_map(|port| party.player_in(port))
    }

    /// Whether no port has a pad.
    pub fn are_absent(&self) -> bool {
        self.pads.iter().all(Option::is_none)
    }

    /// Whether some pad holds all of `held` and has just pressed `last`.
    pub fn chord(&self, held: Buttons, last: Buttons) -> bool {
        self.ports.iter().any(|port| port.held.contains(held) && port.pressed.contains(last))
    }
}

/// -1 for left, 1 for right, or 0.
pub fn across(pressed: Buttons) -> isize {
    isize::from(pressed.contains(Buttons::RIGHT)) - isize::from(pressed.contains(Buttons::LEFT))
}

/// -1 for up, 1 for down, or 0.
pub fn down(pressed: Buttons) -> isize {
    isize::from(pressed.contains(Buttons::DOWN)) - isize::from(pressed.contains(Buttons::UP))
}

/// `index` moved by `step` round a ring of `count`.
pub fn wrapped(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count as isize) as usize
}

/// The direction that a stick presses. It keeps the one from `before` until it is well out of it, so
/// that a wobble at the threshold, or on a diagonal, is not a run of presses.
fn stick_direction(pad: Pad, before: Buttons) -> Buttons {
    let (x, y) = (i16::from(pad.stick_x), i16::from(pad.stick_y));
    let tilts = [(Buttons::RIGHT, x), (Buttons::LEFT, -x), (Buttons::UP, y), (Buttons::DOWN, -y)];
    let favour = |way| if way == before { STICK_PRESS - STICK_RELEASE - 1 } else { 0 };
    let tilts = tilts.map(|(way, tilt)| (way, tilt + favour(way)));
    let most = tilts.into_iter().filter(|&(_, tilt)| tilt >= STICK_PRESS).max_by_key(|it| it.1);
    most.map_or(Buttons::empty(), |(way, _)| way)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    /// The ticks at which pad 4 presses something, and what.
    fn presses(pads: impl IntoIterator<Item = Pad>) -> Vec<(usize, Buttons)> {
        let mut input = PadInput::default();
        let pressed = pads.into_iter().map(|pad| {
            input.update(&[None, None, None, Some(pad)]);
            input.pressed()
        });
        pressed.enumerate().filter(|(_, pressed)| !pressed.is_empty()).collect()
    }

    fn stick((stick_x, stick_y): (i8, i8)) -> Pad {
        Pad { stick_x, stick_y, ..Pad::default() }
    }

    #[test]
    fn a_held_stick_repeats_and_a_held_button_does_not() {
        assert_eq!(
            presses([Pad { buttons: Buttons::A, ..stick((10, -60)) }; 30]),
            [(0, Buttons::A | Buttons::DOWN), (22, Buttons::DOWN), (28, Buttons::DOWN)]
        );
    }

    #[test]
    fn a_wobble_at_the_threshold_or_on_a_diagonal_is_one_press() {
        let wobble = [(0, -39), (0, -41), (0, -31), (0, -41), (52, -50), (50, -52), (55, -48)];
        assert_eq!(presses(wobble.map(stick)), [(1, Buttons::DOWN)]);
        let twice = [(0, -41), (0, -30), (0, -41), (60, -45)];
        let expected = [(0, Buttons::DOWN), (2, Buttons::DOWN), (3, Buttons::RIGHT)];
        assert_eq!(presses(twice.map(stick)), expected);
    }
}
