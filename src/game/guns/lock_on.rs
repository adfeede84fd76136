//! The lock-on that every gun shares: whom it is after, and when it fires.

use serde::Serialize;

use crate::game::setup::{MAX_PLAYERS, PlayerSet};
use crate::game::units::TICKS_PER_SECOND;

/// A player nearer than this provokes a turret or a flying fortress.
pub const LOCK_RANGE: i32 = 700;
/// How long a lock is shown before the shot.
pub const WIND_UP_TICKS: u8 = TICKS_PER_SECOND as u8 / 2;

/// What a tick of lock-on calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockNews {
    Nothing,
    /// The lock went to this player.
    Locked(u8),
    /// Fire at this player.
    Fire(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LockOn {
    /// The players in range, in the order that they came. The last holds the lock.
    arrivals: heapless::Vec<u8, MAX_PLAYERS, u8>,
    in_range: PlayerSet,
    wound: u8,
    resting: u8,
}

impl LockOn {
    /// The player who is locked on to.
    pub fn target(&self) -> Option<u8> {
        self.arrivals.last().copied()
    }

    /// How near the next shot is, from 0 (no lock, or resting after a shot) to 255.
    pub const fn wind_up(&self) -> u8 {
        (self.wound as u32 * 255 / (WIND_UP_TICKS as u32 - 1)) as u8
    }

    /// Holds fire for a while.
    pub(super) const fn rest(&mut self, ticks: u8) {
        (self.wound, self.resting) = (0, ticks);
    }

    /// Gives the lock to whoever in range has gone longest without it.
    pub(super) fn pass_on(&mut self) {
        let count = self.arrivals.len();
        self.arrivals.rotate_left(count.min(1));
    }

    /// Shows the wind-up of a gun that fires in so many ticks, at nobody.
    pub(super) const fn count_down(&mut self, ticks: u8) {
        self.wound = WIND_UP_TICKS.saturating_sub(ticks);
    }

    /// Whether the next update will fire, if the target stays.
    pub(super) const fn is_about_to_fire(&self) -> bool {
        self.wound == WIND_UP_TICKS - 1
    }

    /// One tick. `in_range` is none when the gun has not looked.
    #[inline]
    pub(super) fn update(&mut self, in_range: Option<PlayerSet>) -> LockNews {
        self.resting = self.resting.saturating_sub(1);
        let before = self.target();
        if let Some(in_range) = in_range.filter(|&in_range| in_range != self.in_range) {
            self.change_arrivals(in_range);
        }
        match self.target() {
            // Each new target gets the whole warning.
            target if target != before => {
                self.wound = 0;
                target.map_or(LockNews::Nothing, LockNews::Locked)
            }
            Some(target) if self.resting == 0 => {
                self.wound = (self.wound + 1) % WIND_UP_TICKS;
                if self.wound == 0 { LockNews::Fire(target) } else { LockNews::Nothing }
            }
            _ => LockNews::Nothing,
        }
    }

    #[cold]
    fn change_arrivals(&mut self, in_range: PlayerSet) {
        self.arrivals.retain(|&player| in_range.contains(player));
        let is_new = |&player: &u8| in_range.contains(player) && !self.in_range.contains(player);
        self.arrivals.extend((0..MAX_PLAYERS as u8).filter(is_new));
        self.in_range = in_range;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_shows_for_half_a_second_before_the_shot() {
        let mut lock = LockOn::default();
        assert_eq!(lock.update(Some(PlayerSet(0))), LockNews::Nothing);
        assert_eq!(lock.update(Some(PlayerSet(0b100))), LockNews::Locked(2));
        for _ in 1..30 {
            assert_eq!(lock.update(Some(PlayerSet(0b100))), LockNews::Nothing);
        }
        assert_eq!(lock.wind_up(), 255);
        assert_eq!(lock.update(Some(PlayerSet(0b100))), LockNews::Fire(2));
    }

    #[test]
    fn the_latest_arrival_still_in_range_holds_the_lock() {
        let mut lock = LockOn::default();
        let steps = [
            (0b1000, 3),
            (0b1001, 0),
            (0b1101, 2),
            (0b1101, 2),
            (0b1001, 0),
            (0b1011, 1),
            (0b1010, 1),
            (0b1000, 3),
        ];
        for (in_range, target) in steps {
            lock.update(Some(PlayerSet(in_range)));
            assert_eq!(lock.target(), Some(target), "with {in_range:04b} in range");
        }
        lock.update(Some(PlayerSet(0)));
        assert_eq!((lock.target(), lock.wind_up()), (None, 0));
    }
}
