//! What some work costs the CPU.

use crate::model::CODE_MISS;
use std::ops::{AddAssign, Sub};

/// What a console is taken to wait for the bus at each access, and ares does not.
const BUS_WAIT: u64 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// As ares counts them.
    pub cycles: u64,
    pub instructions: u64,
    pub code_misses: u64,
    pub data_misses: u64,
    pub write_backs: u64,
    pub uncached_stores: u64,
}

impl Cost {
    pub fn console_cycles(&self) -> u64 {
        let accesses =
            self.code_misses + self.data_misses + self.write_backs + self.uncached_stores;
        self.cycles + BUS_WAIT * accesses
    }

    /// The same work, were its code to miss the cache that often.
    pub(crate) fn with_code_misses(self, code_misses: u64) -> Self {
        let cycles = self.cycles - CODE_MISS * self.code_misses + CODE_MISS * code_misses;
        Self { cycles, code_misses, ..self }
    }

    #[inline]
    pub(crate) fn combine(self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            cycles: how(self.cycles, other.cycles),
            instructions: how(self.instructions, other.instructions),
            code_misses: how(self.code_misses, other.code_misses),
            data_misses: how(self.data_misses, other.data_misses),
            write_backs: how(self.write_backs, other.write_backs),
            uncached_stores: how(self.uncached_stores, other.uncached_stores),
        }
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = self.combine(other, |one, other| one + other);
    }
}

impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one - other)
    }
}
