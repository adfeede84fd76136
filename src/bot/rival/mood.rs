//! How a rival feels for a second or so. This is what keeps it from doing the same thing twice.

use crate::bot::level::Temper;
use crate::game::random::Random;
use crate::game::{Angle, PlayerSet};

/// A mood lasts for at least the first of these ticks, and up to the second more.
const LASTS: (u32, u32) = (40, 50);

#[derive(Clone, Copy)]
pub struct Mood {
    pub is_keen: bool,
    pub is_wary: bool,
    pub is_cunning: bool,
    pub aim_error: Angle,
    /// A quarter turn, to the side that it circles and sidesteps by.
    pub aside: Angle,
    /// Those whom it picks on, because they wear the crown.
    pub envied: PlayerSet,
    pub until: u32,
}

impl Mood {
    pub const NONE: Self = Self {
        is_keen: false,
        is_wary: false,
        is_cunning: false,
        aim_error: Angle(0),
        aside: Angle::QUARTER,
        envied: PlayerSet(0),
        until: 0,
    };

    #[cold]
    pub fn next(temper: &Temper, now: u32, random: &mut Random) -> Self {
        let chances = [temper.keenness, temper.wariness, temper.cunning, 50];
        let [is_keen, is_wary, is_cunning, is_left] = chances.map(|it| random.below(100) < it);
        Self {
            is_keen,
            is_wary,
            is_cunning,
            aim_error: Angle(0).turned(random.spread(temper.aim_error.0.into())),
            aside: if is_left { Angle(0) - Angle::QUARTER } else { Angle::QUARTER },
            envied: PlayerSet(0),
            until: now + LASTS.0 + random.below(LASTS.1),
        }
    }
}
