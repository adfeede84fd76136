//! The timing of a hero's spoon. `spoon.rs` has what a swing does.

use serde::Serialize;

use crate::game::setup::Mode;

/// A swat in a swing's first ticks is well timed. It goes on swatting for longer, and then must be drawn back.
pub const SWEET_TICKS: u8 = 4;
pub const SWATTING_TICKS: u8 = 18;
pub const SWING_TICKS: u8 = 24;

/// In versus, a swing that swats nothing leaves its hero open for this long, or nobody need time one.
pub const WINDED_TICKS: u8 = 26;

/// A press this near a swing's end begins the next.
const EARLY_TICKS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spoon {
    /// Ticks since the swing began, up to [`SWING_TICKS`].
    age: u8,
    /// The same as it looks. A swat puts the spoon back in front, where the pellet leaves it.
    spin: u8,
    /// Ticks until the next may begin.
    wait: u8,
    /// Whether this swing has swatted. If so the next may begin at once.
    pub has_swatted: bool,
    is_wanted: bool,
    /// Ticks for which the facing has been held.
    pub steadied: u8,
}

impl Spoon {
    pub(super) const AT_REST: Self = Self {
        age: SWING_TICKS,
        spin: SWING_TICKS,
        wait: 0,
        has_swatted: false,
        is_wanted: false,
        steadied: 0,
    };

    /// The ticks since the swing under way began.
    pub const fn swing(&self) -> Option<u8> {
        if self.age < SWING_TICKS { Some(self.age) } else { None }
    }

    /// How far through its spin the hero is seen to be, in ticks.
    pub const fn spin(&self) -> Option<u8> {
        if self.spin < SWING_TICKS { Some(self.spin) } else { None }
    }

    /// Whether a press would swing it at once.
    pub const fn is_ready(&self) -> bool {
        self.wait == 0 || self.has_swatted
    }

    /// Whether the facing has been held for longer than a press, so that the line of fire shows.
    pub const fn is_aiming(&self) -> bool {
        self.steadied > 10
    }

    pub(in crate::game) const fn follow_through(&mut self) {
        (self.has_swatted, self.spin) = (true, 1);
    }

    pub(super) fn obey(&mut self, is_pressed: bool, is_steadied: bool, mode: Mode) {
        self.wait = self.wait.saturating_sub(1);
        (self.age, self.spin) = (SWING_TICKS.min(self.age + 1), SWING_TICKS.min(self.spin + 1));
        self.steadied = if is_steadied { self.steadied.saturating_add(1) } else { 0 };
        self.is_wanted |= is_pressed && (self.is_ready() || self.wait <= EARLY_TICKS);
        if self.is_wanted && self.is_ready() {
            (self.age, self.spin, self.has_swatted, self.is_wanted) = (0, 0, false, false);
            self.wait = SWING_TICKS + if mode == Mode::Versus { WINDED_TICKS } else { 0 };
        }
    }
}
