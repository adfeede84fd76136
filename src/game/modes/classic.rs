//! Classic versus: flakes score, a hit spills some, and the first to the goal ends the round with a bonus.

use super::rules::Rules;
use super::standings::Standing;
use crate::game::clock::Outcome;
use crate::game::corn_flake::Flakes;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::units::TICKS_PER_SECOND;

/// What the first to the goal scores.
pub const GOAL_BONUS: u8 = 5;
/// Ticks between helpings, and how many follow the flakes that a round begins with.
pub const HELPING_TICKS: u32 = 8 * TICKS_PER_SECOND;
const HELPINGS: u32 = 8;

pub static CLASSIC: Rules = Rules {
    extra_hearts: 0,
    pellet_pace: 0,
    spilled_by_a_hit: 3,
    glide: 22,
    return_seconds: 0,
    return_place: Some(|fallen, _, _| fallen.start),
    standing: |player| Standing {
        score: player.score().into(),
        tie_break: player.has_finished().into(),
        ..Standing::default()
    },
    join_tie_breaks: u32::max,
    judge,
};

impl Player {
    /// Flakes held, and the bonus for reaching the goal.
    pub const fn score(&self) -> u8 {
        self.flakes + if self.has_finished() { GOAL_BONUS } else { 0 }
    }
}

fn judge(rules: &Rules, players: &[Player], field: &Field) -> Option<Outcome> {
    let is_over = field.clock.left == 0 || players.iter().any(Player::has_finished);
    is_over.then(|| rules.round_over(players, field))
}

/// A maze on one screen would be eaten bare in seconds, so its flakes come in helpings. These are the ticks
/// until the next, if one is to come. The goal waits for the last.
pub fn next_helping(field: &Field) -> Option<u32> {
    let played = field.clock.played;
    (played <= HELPINGS * HELPING_TICKS)
        .then(|| played.max(1).next_multiple_of(HELPING_TICKS) - played)
}

pub(super) fn serve(flakes: &mut Flakes, field: &mut Field) {
    if next_helping(field) == Some(0) {
        flakes.serve(field);
    }
}
