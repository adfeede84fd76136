//! The clock: the ready count, the time left, and how a game ended.

use serde::Serialize;

use super::events::{EventKind, Events};
use super::setup::PlayerSet;
use super::units::TICKS_PER_SECOND;

/// The ready count has this many beats, each of this many ticks.
pub const READY_BEATS: u8 = 3;
pub const READY_BEAT_TICKS: u8 = 30;
/// The music hurries for this many last seconds.
pub const HURRY_SECONDS: u32 = 20;
/// The clock is heard for this many last seconds.
const TICKING_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    /// Solo or co-op: everyone reached the goal.
    Cleared,
    OutOfTime,
    /// Solo or co-op: nobody is left standing.
    OutOfHearts,
    /// Versus. The winners are one side, or several in a draw: the world's standings say which.
    RoundOver {
        winners: PlayerSet,
    },
}

/// A game's times, all in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clock {
    /// Left of the ready count.
    pub ready: u8,
    /// Left to play.
    pub left: u32,
    /// Taken so far, with the cost of returns: the time that is held against par.
    pub played: u32,
    /// What flakes have added in all, and the time played when one last did.
    pub gained: u32,
    pub gained_at: u32,
    /// Since the outcome.
    pub over_for: u16,
}

impl Clock {
    pub(super) const fn new(seconds: u16) -> Self {
        let left = seconds as u32 * TICKS_PER_SECOND;
        Self {
            ready: READY_BEATS * READY_BEAT_TICKS,
            left,
            played: 0,
            gained: 0,
            gained_at: 0,
            over_for: 0,
        }
    }

    /// The number that the ready count shows: 3, 2, 1, and 0 once the clock runs.
    pub const fn ready_count(&self) -> u8 {
        self.ready.div_ceil(READY_BEAT_TICKS)
    }

    /// Whole seconds left, rounded up, so that it shows 0 only when time is out.
    pub const fn seconds_left(&self) -> u32 {
        self.left.div_ceil(TICKS_PER_SECOND)
    }

    pub const fn is_hurrying(&self) -> bool {
        self.left <= HURRY_SECONDS * TICKS_PER_SECOND
    }

    pub(super) fn spend(&mut self, ticks: u32) {
        let ticks = ticks.min(self.left);
        self.left -= ticks;
        self.played += ticks;
    }

    pub(super) fn gain(&mut self, seconds: u8) {
        let ticks = u32::from(seconds) * TICKS_PER_SECOND;
        (self.left, self.gained, self.gained_at) =
            (self.left + ticks, self.gained + ticks, self.played);
    }

    pub(super) fn count_ready(&mut self, events: &mut Events) {
        if self.ready.is_multiple_of(READY_BEAT_TICKS) {
            events.announce(EventKind::Ready);
        }
        self.ready -= 1;
        if self.ready == 0 {
            events.announce(EventKind::Go);
        }
    }

    /// What is to be heard of the time that has passed since `before`.
    pub(super) fn news_since(&self, before: &Self) -> Option<EventKind> {
        let seconds = self.seconds_left();
        if self.is_hurrying() && !before.is_hurrying() {
            return Some(EventKind::Hurry);
        }
        (seconds <= TICKING_SECONDS && seconds < before.seconds_left())
            .then_some(EventKind::ClockTick)
    }
}
