//! What a mode decides, and the referee that applies it.

use super::standings::{Standing, Standings};
use crate::game::camera::Cameras;
use crate::game::clock::Outcome;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::player::{Player, PlayerStatus};
use crate::game::units::{Point, TICKS_PER_SECOND};

const QUICK_RETURN_TICKS: u8 = 45;

/// Where the fallen one of these players returns.
pub type ReturnPlace = fn(fallen: &Player, &[Player], &Field) -> Point;

pub struct Rules {
    /// Hearts that a player has beyond the usual.
    pub extra_hearts: u8,
    /// Ticks between pellets, if that is longer than a reload.
    pub pellet_pace: u8,
    /// How many flakes a hit spills.
    pub spilled_by_a_hit: u8,
    /// The speed that carries a finisher on toward the middle of the plate.
    pub glide: i32,
    /// What a fallen player's return takes from the clock.
    pub return_seconds: u32,
    /// There is none if the fallen stay out.
    pub return_place: Option<ReturnPlace>,
    /// How one player stands, and how the tie-breaks of two on one side make one.
    pub standing: fn(&Player) -> Standing,
    pub join_tie_breaks: fn(u32, u32) -> u32,
    /// How the game has ended, if it has.
    pub judge: fn(&Rules, &[Player], &Field) -> Option<Outcome>,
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
            let Some(return_place) = self.return_place else { continue };
            *returns_in = (*returns_in - 1).min(if is_idle { QUICK_RETURN_TICKS } else { u8::MAX });
            if *returns_in == 0 {
                let place = return_place(&players[index], players, field);
                field.clock.spend(self.return_seconds * TICKS_PER_SECOND);
                players[index].revive(place, field);
                cameras[index].cut_to(place);
            }
        }
        field.outcome = (self.judge)(self, players, field);
        let news = match field.outcome {
            Some(Outcome::Cleared | Outcome::RoundOver { .. }) => Some(EventKind::StageCleared),
            Some(Outcome::OutOfTime | Outcome::OutOfHearts) => Some(EventKind::GameOver),
            None => field.clock.news_since(&before),
        };
        news.into_iter().for_each(|kind| field.events.announce(kind));
    }

    /// How each player's side stands.
    pub fn standings(&self, players: &[Player], field: &Field) -> Standings {
        Standings::of(players, &field.teams, self.standing, self.join_tie_breaks)
    }

    /// The end of a versus round, as things stand.
    pub(super) fn round_over(&self, players: &[Player], field: &Field) -> Outcome {
        Outcome::RoundOver { winners: self.standings(players, field).winners() }
    }
}
