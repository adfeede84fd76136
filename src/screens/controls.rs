//! Pads as menus read them: presses, with the stick as a D-pad that repeats when held.

use joybus::{Buttons, PORTS, Pad, Pads};

/// Buttons that choose.
pub const CONFIRM: Buttons = Buttons::A.union(Buttons::START);
const DIRECTIONS: Buttons =
    Buttons::UP.union(Buttons::DOWN).union(Buttons::LEFT).union(Buttons::RIGHT);
/// Two thirds of what a worn stick reaches.
const STICK_PRESS: u8 = 40;
const REPEAT_AFTER_TICKS: u8 = 22;
const REPEAT_TICKS: u8 = 6;

#[derive(Clone, Copy, Default)]
struct Port {
    held: Buttons,
    pressed: Buttons,
    ticks_to_repeat: u8,
}

/// What the pads did in this tick.
#[derive(Default)]
pub struct Controls {
    pub pads: Pads,
    ports: [Port; PORTS],
}

impl Controls {
    /// Takes this tick's pads.
    pub fn update(&mut self, pads: &Pads) {
        self.pads = *pads;
        for (port, pad) in self.ports.iter_mut().zip(pads) {
            let held = pad.map_or(Buttons::empty(), |pad| pad.buttons | stick_direction(pad));
            port.pressed = held - port.held;
            port.held = held;
            if port.pressed.intersects(DIRECTIONS) {
                port.ticks_to_repeat = REPEAT_AFTER_TICKS;
            } else if port.ticks_to_repeat == 0 {
                port.ticks_to_repeat = REPEAT_TICKS;
                port.pressed |= held & DIRECTIONS;
            }
            port.ticks_to_repeat -= 1;
        }
    }

    /// What was newly pressed in one port.
    pub fn pressed_in(&self, port: usize) -> Buttons {
        self.ports[port].pressed
    }

    /// What was newly pressed in any port.
    pub fn pressed(&self) -> Buttons {
        self.ports.iter().map(|port| port.pressed).collect()
    }

    /// The first port in which one of `buttons` was newly pressed.
    pub fn port_pressing(&self, buttons: Buttons) -> Option<usize> {
        self.ports.iter().position(|port| port.pressed.intersects(buttons))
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

fn stick_direction(pad: Pad) -> Buttons {
    let (x, y) = (pad.stick_x.unsigned_abs(), pad.stick_y.unsigned_abs());
    match (x.max(y) >= STICK_PRESS, x > y) {
        (false, _) => Buttons::empty(),
        (true, true) if pad.stick_x > 0 => Buttons::RIGHT,
        (true, true) => Buttons::LEFT,
        (true, false) if pad.stick_y > 0 => Buttons::UP,
        (true, false) => Buttons::DOWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn a_held_stick_repeats_and_a_held_button_does_not() {
        let mut controls = Controls::default();
        let pad = Pad { buttons: Buttons::A, stick_x: 10, stick_y: -60 };
        let presses: Vec<_> = (0..30)
            .filter_map(|tick| {
                controls.update(&[None, None, None, Some(pad)]);
                (!controls.pressed().is_empty()).then(|| (tick, controls.pressed()))
            })
            .collect();
        assert_eq!(
            presses,
            [(0, Buttons::A | Buttons::DOWN), (22, Buttons::DOWN), (28, Buttons::DOWN)]
        );
    }
}
