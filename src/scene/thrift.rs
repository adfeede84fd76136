//! How far the real clock has asked the scene to hold back.

use super::{bill, budget};

/// Each step takes a millisecond off the time that the scene plans to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thrift(pub u8);

impl Thrift {
    pub const NONE: Self = Self(0);
    /// Only what play needs is left.
    pub const MOST: Self = Self(8);

    /// The most that [`Scene::planned_cycles`](super::Scene::planned_cycles) comes to, while there is
    /// detail left to give up.
    pub fn budget_cycles(self) -> u32 {
        bill::cycles_with_hud(budget::allowance(self, false).rdp_milliseconds)
    }
}
