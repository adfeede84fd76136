//! Versus: flakes score, a hit spills some, and the first to the goal ends the round with a bonus.

use super::rules::Rules;
use crate::game::clock::Outcome;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::setup::PlayerSet;

/// What the first to the goal scores.
pub const GOAL_BONUS: u8 = 5;

pub static VERSUS: Rules = Rules {
    teams: [0, 1, 2, 3],
    spilled_by_a_hit: 3,
    glide: 22,
    return_seconds: 0,
    return_place: |fallen, _, _| fallen.start,
    judge,
};

impl Player {
    /// Flakes held, and the bonus for reaching the goal.
    pub const fn score(&self) -> u8 {
        self.flakes + if self.has_finished() { GOAL_BONUS } else { 0 }
    }
}

/// A player's place as things stand: 0 is first, and equals share a place.
pub fn place_of(player: &Player, players: &[Player]) -> u8 {
    let standing = |player: &Player| (player.score(), player.has_finished());
    players.iter().filter(|other| standing(other) > standing(player)).count() as u8
}

fn judge(players: &[Player], field: &Field) -> Option<Outcome> {
    let leaders = players.iter().filter(|player| place_of(player, players) == 0);
    let is_over = field.clock.left == 0 || players.iter().any(Player::has_finished);
    is_over
        .then(|| Outcome::RoundOver { winners: PlayerSet(leaders.map(|it| 1 << it.index).sum()) })
}
