//! Alone or in co-op: one clock, and the stage is cleared when everyone is on the goal.

use super::rules::Rules;
use super::standings::Standing;
use crate::game::clock::Outcome;
use crate::game::field::Field;
use crate::game::player::{Player, PlayerStatus};
use crate::game::units::Point;

pub static SOLO: Rules = Rules { glide: 22, ..COOP };

pub static COOP: Rules = Rules {
    extra_hearts: 0,
    pellet_pace: 0,
    spilled_by_a_hit: 0,
    // Friends stay nearer the rim, to leave each other room.
    glide: 11,
    return_seconds: 10,
    return_place: Some(return_place),
    standing: |player| Standing { score: player.flakes.into(), ..Standing::default() },
    join_tie_breaks: u32::max,
    judge,
};

/// Beside a friend, or else at the checkpoint. A friend in a part of the maze that is walled off from this one is no help.
fn return_place(fallen: &Player, players: &[Player], field: &Field) -> Point {
    let friends = || players.iter().filter(|friend| friend.region == fallen.region);
    let on_goal = || friends().find(|friend| friend.has_finished());
    let friend = friends().find(|friend| friend.is_playing()).or_else(on_goal);
    friend.map_or(field.checkpoint.unwrap_or(fallen.start), Player::footing)
}

fn judge(_: &Rules, players: &[Player], field: &Field) -> Option<Outcome> {
    if players.iter().all(Player::has_finished) {
        Some(Outcome::Cleared)
    } else if field.checkpoint.is_none()
        && players.iter().all(|player| matches!(player.status, PlayerStatus::Fallen { .. }))
    {
        Some(Outcome::OutOfHearts)
    } else {
        (field.clock.left == 0).then_some(Outcome::OutOfTime)
    }
}
