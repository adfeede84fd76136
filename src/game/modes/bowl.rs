//! Bowl: flakes count once they are carried home. A load slows its bearer, and a hit spills it.

use serde::Serialize;

use super::party::PARTY;
use super::rules::Rules;
use crate::game::corn_flake::Flakes;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::player::{Cause, Player};
use crate::game::setup::MAX_PLAYERS;
use crate::game::units::{Point, TICKS_PER_SECOND};

pub static BOWL: Rules = PARTY;

/// The most that a hero can carry.
pub const FULL_LOAD: u8 = 8;
/// A hero this near the middle of a bowl pours into it.
pub const BOWL_REACH: i32 = 260;
/// The shower falls from when the clock has this many ticks left, until it has that many.
pub const SHOWER_BEGINS: u32 = 20 * TICKS_PER_SECOND;
const SHOWER_ENDS: u32 = 7 * TICKS_PER_SECOND;
/// It is announced this long before.
pub const SHOWER_NOTICE: u32 = 3 * TICKS_PER_SECOND;

/// Ticks between helpings, between the shower's flakes, and between flakes that are poured.
const HELPING_TICKS: u32 = 12 * TICKS_PER_SECOND;
const SHOWER_TICKS: u32 = 24;
const POURING_TICKS: u32 = 4;
/// What each flake takes from its bearer's speed, in quarters of a unit a tick.
const WEIGHT: u8 = 6;
/// What a knock from a spoon spills.
const KNOCKED_LOOSE: u8 = 2;
/// For this long after a blow its victim gathers nothing, which gives the others first pick.
const DAZED_TICKS: u32 = 70;

#[derive(Clone, Serialize)]
pub struct Bowls {
    /// Where the shower falls.
    pub middle: Point,
    /// Where each player's bowl stands, and how many flakes have been poured into it.
    pub bowls: heapless::Vec<(Point, u16), MAX_PLAYERS>,
}

impl Bowls {
    pub(super) fn new(middle: Point, players: &[Player]) -> Self {
        Self { middle, bowls: players.iter().map(|player| (player.start, 0)).collect() }
    }

    /// The nearest bowl of that player's side: whose it is, and where.
    pub fn nearest(&self, player: &Player, field: &Field) -> (usize, Point) {
        let own = usize::from(player.index);
        let bowls = self.bowls.iter().map(|bowl| bowl.0).enumerate();
        let ours = bowls.filter(|bowl| field.teams[bowl.0] == field.teams[own]);
        ours.min_by_key(|bowl| (bowl.1 - player.position).length_squared())
            .unwrap_or((own, player.start))
    }

    pub const fn is_showering(field: &Field) -> bool {
        SHOWER_ENDS < field.clock.left && field.clock.left <= SHOWER_BEGINS
    }

    pub(super) fn act(&mut self, players: &mut [Player], flakes: &mut Flakes, field: &mut Field) {
        let (left, played) = (field.clock.left, field.clock.played);
        if left == SHOWER_BEGINS + SHOWER_NOTICE {
            field.events.announce(EventKind::FinaleAnnounced);
        } else if Self::is_showering(field) && left.is_multiple_of(SHOWER_TICKS) {
            flakes.shower(self.middle, field);
        } else if left > SHOWER_BEGINS && played > 0 && played.is_multiple_of(HELPING_TICKS) {
            flakes.serve(field);
        }
        for player in players {
            let blow = player.blow.filter(|blow| field.ticks - blow.at < DAZED_TICKS);
            if let Some(blow) = blow.filter(|blow| blow.at == field.ticks) {
                let spilled = if blow.cause == Cause::Spoon { KNOCKED_LOOSE } else { FULL_LOAD };
                flakes.scatter(spilled.min(player.flakes), player, field);
            }
            player.most_flakes = if blow.is_some() { 0 } else { FULL_LOAD };
            if player.flakes > 0 && field.ticks.is_multiple_of(POURING_TICKS) {
                self.pour(player, field);
            }
            player.burden = player.flakes * WEIGHT / 4;
            player.nearest_goal = player.start;
        }
    }

    fn pour(&mut self, player: &mut Player, field: &mut Field) {
        let (bowl, place) = self.nearest(player, field);
        if player.is_on_foot() && (place - player.position).length_squared() < BOWL_REACH.pow(2) {
            player.flakes -= 1;
            player.gain(1, field);
            self.bowls[bowl].1 += 1;
            field.events.report(EventKind::FlakeBanked, place.at_height(150), Some(player.index));
        }
    }
}
