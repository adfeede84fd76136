//! The random stream of play. Looks keep their own, so drawing can never change a game.

use serde::Serialize;

/// A xorshift generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Random(u32);

impl Random {
    pub const fn new(seed: u32) -> Self {
        // Spreads small seeds out, and avoids the one state that xorshift never leaves.
        let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9);
        Self(if mixed == 0 { 1 } else { mixed })
    }

    pub const fn bits(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    /// A number from 0 up to `limit`, which is left out and is at most 65,536.
    pub const fn below(&mut self, limit: u32) -> u32 {
        ((self.bits() >> 16) * limit) >> 16
    }

    /// A number from `-reach` to `reach`.
    pub const fn spread(&mut self, reach: i32) -> i32 {
        self.below(2 * reach as u32 + 1) as i32 - reach
    }
}
