//! The generator's own random numbers, which must never change with a library's version.

use crate::{Maze, Position};

/// A counter passed through a mixing function, so neighbouring seeds give unrelated mazes.
pub(super) struct Dice(u32);

/// MurmurHash3's finaliser.
const fn mix(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(mix(seed))
    }

    /// A number from 0 to one less than `bound`, which is at most 65,536. It costs no division.
    pub fn below(&mut self, bound: u32) -> u32 {
        const GOLDEN_STEP: u32 = 0x9e37_79b9;
        self.0 = self.0.wrapping_add(GOLDEN_STEP);
        ((mix(self.0) >> 16) * bound) >> 16
    }

    pub fn one_in(&mut self, chances: u32) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn position(&mut self, maze: &Maze) -> Position {
        Position::new(self.below(maze.width().into()) as u8, self.below(maze.height().into()) as u8)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
