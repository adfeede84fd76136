//! What a mode decides, and the referee that applies it.

use crate::game::camera::Cameras;
use crate::game::clock::Outcome;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::player::{Player, PlayerStatus};
use crate::game::setup::MAX_PLAYERS;
use crate::game::units::{Point, TICKS_PER_SECOND};

const QUICK_RETURN_TICKS: u8 = 45;

pub struct Rules {
    /// Each player's side. Fire from one's own only pushes.
    pub teams: [u8; MAX_PLAYERS],
    /// How many flakes a hit spills.
    pub spilled_by_a_hit: u8,
    /// The speed that carries a finisher on toward the middle of the plate.
    pub glide: i32,
    /// What a fallen player's return takes from the clock.
    pub return_seconds: u32,
    /// Where the fallen one of these players returns.
    pub return_place: fn(fallen: &Player, &[Player], &Field) -> Point,
    /// How the game has ended, if it has.
    pub judge: fn(&[Player], &Field) -> Option<Outcome>,
}

impl Rules {
    /// Step 8.
    pub(crate) fn clear_or_game_over(
        &self,
        players: &mut [Player],
        cameras: &mut Cameras,
        goal: &Goal,
        field: &mut Field,
    ) {
        if field.outcome.is_some() {
            field.clock.over_for = field.clock.over_for.saturating_add(1);
            return;
        } else if field.clock.ready > 0 {
            return field.clock.count_ready(&mut field.events);
        }
        let before = field.clock;
        field.clock.spend(1);
        players.iter_mut().for_each(|player| goal.against_player(player, self.glide, field));
        // With nobody left to play, there is nothing to wait for but the fall itself.
        let is_idle = field.checkpoint.is_some() && !players.iter().any(Player::is_playing);
        for index in 0..players.len() {
            let PlayerStatus::Fallen { returns_in } = &mut players[index].status else { continue };
            *returns_in = (*returns_in - 1).min(if is_idle { QUICK_RETURN_TICKS } else { u8::MAX });
            if *returns_in == 0 {
                let place = (self.return_place)(&players[index], players, field);
                field.clock.spend(self.return_seconds * TICKS_PER_SECOND);
                players[index].revive(place, field);
                cameras[index].cut_to(place);
            }
        }
        field.outcome = (self.judge)(players, field);
        let news = match field.outcome {
            Some(Outcome::Cleared | Outcome::RoundOver { .. }) => Some(EventKind::StageCleared),
            Some(Outcome::OutOfTime | Outcome::OutOfHearts) => Some(EventKind::GameOver),
            None => field.clock.news_since(&before),
        };
        news.into_iter().for_each(|kind| field.events.announce(kind));
    }
}
