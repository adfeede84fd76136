//! Solo, co-op and versus: the clock, the return of the fallen, and how a game ends.

use super::events::EventKind;
use super::player::{HEARTS, MAX_PLAYERS, SAFETY_TICKS, Status};
use super::units::TICKS_PER_SECOND;
use super::world::World;

/// The ready count has this many beats, each of this many ticks.
pub const READY_BEATS: u8 = 3;
pub const READY_BEAT_TICKS: u8 = 30;
/// The music hurries for this many last seconds.
pub const HURRY_SECONDS: u32 = 20;
/// Seconds taken from a co-op clock when a fallen player returns.
pub const RETURN_COST_SECONDS: u32 = 10;
/// What the first to the goal scores in versus.
pub const GOAL_BONUS: u8 = 5;

/// The clock is heard for this many last seconds.
const TICKING_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solo,
    Coop,
    Versus,
}

/// One player's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    /// The stick's tilt that counts as none.
    pub dead_zone: u8,
    /// Swaps C-left and C-right.
    pub reversed_camera: bool,
}

impl Controls {
    pub const DEFAULT: Self = Self { dead_zone: 8, reversed_camera: false };
}

/// Everything but the maze and the pads that decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// From 1 to [`MAX_PLAYERS`], computer rivals included; a world holds any other to that range.
    pub players: u8,
    pub seed: u32,
    pub controls: [Controls; MAX_PLAYERS],
}

impl Setup {
    pub const SOLO: Self = Self::new(Mode::Solo, 1);

    /// With seed 0 and the default controls.
    pub const fn new(mode: Mode, players: u8) -> Self {
        Self { mode, players, seed: 0, controls: [Controls::DEFAULT; MAX_PLAYERS] }
    }
}

/// Some of the players, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSet(pub u8);

impl PlayerSet {
    pub const fn contains(self, player: u8) -> bool {
        self.0 >> player & 1 != 0
    }

    pub const fn insert(&mut self, player: u8) {
        self.0 |= 1 << player;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Solo or co-op: everyone reached the goal.
    Cleared,
    OutOfTime,
    /// Solo or co-op: nobody is left standing.
    OutOfHearts,
    /// Versus, ended by the goal or the clock. The best score wins; between equals, whoever reached
    /// the goal. More than one winner is a draw.
    RoundOver {
        winners: PlayerSet,
    },
}

/// A game's times, all in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Left of the ready count.
    pub ready: u8,
    /// Left to play.
    pub left: u32,
    /// Taken so far, with the cost of returns: the time that is held against par.
    pub played: u32,
    /// Since the outcome.
    pub over_for: u16,
}

impl Clock {
    pub(super) const fn new(seconds: u16) -> Self {
        let left = seconds as u32 * TICKS_PER_SECOND;
        Self { ready: READY_BEATS * READY_BEAT_TICKS, left, played: 0, over_for: 0 }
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

    fn spend(&mut self, ticks: u32) {
        let ticks = ticks.min(self.left);
        self.left -= ticks;
        self.played += ticks;
    }
}

impl World {
    /// Step 8.
    pub(crate) fn clear_or_game_over(&mut self) {
        if self.outcome.is_some() {
            self.clock.over_for = self.clock.over_for.saturating_add(1);
        } else if self.clock.ready > 0 {
            self.count_ready();
        } else {
            let before = self.clock;
            self.clock.spend(1);
            self.players_against_goal();
            self.return_the_fallen();
            self.outcome = self.judge();
            self.announce_changes(before);
        }
    }

    fn count_ready(&mut self) {
        if self.clock.ready.is_multiple_of(READY_BEAT_TICKS) {
            self.events.announce(EventKind::Ready);
        }
        self.clock.ready -= 1;
        if self.clock.ready == 0 {
            self.events.announce(EventKind::Go);
        }
    }

    fn announce_changes(&mut self, before: Clock) {
        let seconds = self.clock.seconds_left();
        self.events.announce(match self.outcome {
            Some(Outcome::Cleared | Outcome::RoundOver { .. }) => EventKind::StageCleared,
            Some(Outcome::OutOfTime | Outcome::OutOfHearts) => EventKind::GameOver,
            None if self.clock.is_hurrying() && !before.is_hurrying() => EventKind::Hurry,
            None if seconds <= TICKING_SECONDS && seconds < before.seconds_left() => {
                EventKind::ClockTick
            }
            None => return,
        });
    }

    fn return_the_fallen(&mut self) {
        for index in 0..self.players.len() {
            let Status::Fallen { returns_in } = &mut self.players[index].status else { continue };
            *returns_in -= 1;
            if *returns_in > 0 {
                continue;
            }
            let position = if self.setup.mode == Mode::Versus {
                self.players[index].start
            } else {
                self.clock.spend(RETURN_COST_SECONDS * TICKS_PER_SECOND);
                // A friend in a part of the maze that is walled off from this one is no help.
                let fallen = &self.players[index];
                let friends =
                    || self.players.iter().filter(|friend| friend.region == fallen.region);
                let at_goal = || friends().find(|it| matches!(it.status, Status::Finished { .. }));
                let friend = friends().find(|friend| friend.is_playing()).or_else(at_goal);
                friend.map_or(fallen.start, |friend| friend.position)
            };
            let player = &mut self.players[index];
            (player.status, player.hearts, player.position) = (Status::Playing, HEARTS, position);
            player.safety = SAFETY_TICKS - super::player::animation::HIT_TICKS;
            // A cut, since a pan across the maze would pass over ground that is culled.
            (self.cameras[index].anchor, self.cameras[index].watched) = (position, (0, 0));
            self.events.report(EventKind::PlayerReturned, player.chest(), Some(index as u8));
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let statuses = || self.players.iter().map(|player| player.status);
        let finished = |status| matches!(status, Status::Finished { .. });
        if self.setup.mode == Mode::Versus {
            let over = self.clock.left == 0 || statuses().any(finished);
            over.then(|| Outcome::RoundOver { winners: self.leaders() })
        } else if statuses().all(finished) {
            Some(Outcome::Cleared)
        } else if statuses().all(|status| matches!(status, Status::Fallen { .. })) {
            Some(Outcome::OutOfHearts)
        } else {
            (self.clock.left == 0).then_some(Outcome::OutOfTime)
        }
    }

    /// A player's place in versus as things stand: 0 is first, and equals share a place.
    pub fn place_of(&self, index: usize) -> u8 {
        let standing = |index: usize| {
            let player = &self.players[index];
            (player.score(), matches!(player.status, Status::Finished { .. }))
        };
        (0..self.players.len()).filter(|&other| standing(other) > standing(index)).count() as u8
    }

    fn leaders(&self) -> PlayerSet {
        let leaders = (0..self.players.len()).filter(|&index| self.place_of(index) == 0);
        PlayerSet(leaders.map(|index| 1 << index).sum())
    }
}
