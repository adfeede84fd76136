//! Golden flake: whoever holds it scores, and cannot fire. A hit or a knock sends it flying.

use serde::Serialize;

use super::party::PARTY;
use super::rules::Rules;
use crate::game::angle::Angle;
use crate::game::corn_flake::FLAKE_RADIUS;
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::player::flight::arc;
use crate::game::player::{Cause, Player};
use crate::game::setup::MAX_PLAYERS;
use crate::game::units::{Point, TICKS_PER_SECOND};

pub static GOLDEN_FLAKE: Rules = PARTY;

/// It scores double for the clock's last ticks.
pub const DOUBLE_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// A hero this near takes it.
pub const GOLD_REACH: i32 = 220;

/// What it takes from its holder's speed, so that a chase ends.
const WEIGHT: u8 = 4;
/// A spoon cannot knock it from one who has held it for less than this.
const GRIP_TICKS: u32 = 50;
/// For this long after a blow, its victim cannot take it.
const DAZED_TICKS: u32 = 80;
const FLIGHT_TICKS: u8 = 30;
const FLIGHT_SPEED: i32 = 18;
/// Left lying for this long, it goes back to the middle, since it may be out of everyone's reach.
const PATIENCE: u32 = 8 * TICKS_PER_SECOND;

#[derive(Clone, Serialize)]
pub struct Gold {
    pub holder: Option<u8>,
    /// Where it is, held or not.
    pub position: Point,
    /// The tick at which it was last taken or lost.
    pub since: u32,
    middle: Point,
    /// The ticks left of its flight, and its step.
    flight: (u8, Point),
    /// Ticks that each player has held it for. Parts of a second are kept, so a short hold is never wasted.
    held: [u16; MAX_PLAYERS],
}

impl Gold {
    pub(super) const fn new(middle: Point) -> Self {
        let flight = (0, Point::ZERO);
        Self { holder: None, position: middle, since: 0, middle, flight, held: [0; MAX_PLAYERS] }
    }

    /// Its height above its resting place.
    pub const fn hop(&self) -> i32 {
        arc(self.flight.0, FLIGHT_TICKS)
    }

    pub const fn is_double(field: &Field) -> bool {
        field.clock.left <= DOUBLE_TICKS
    }

    pub(super) fn act(&mut self, players: &mut [Player], field: &mut Field) {
        if field.clock.left == DOUBLE_TICKS {
            field.events.announce(EventKind::FinaleAnnounced);
        }
        match self.holder {
            Some(holder) => self.be_held(&mut players[usize::from(holder)], field),
            None => self.lie(players, field),
        }
        for player in players {
            player.has_gold = self.holder == Some(player.index);
            player.burden = if player.has_gold { WEIGHT } else { 0 };
            player.nearest_goal = self.position;
        }
    }

    fn be_held(&mut self, holder: &mut Player, field: &mut Field) {
        self.position = holder.position;
        let is_loosened = holder.blow.is_some_and(|blow| {
            blow.at == field.ticks
                && (blow.cause != Cause::Spoon || field.ticks - self.since >= GRIP_TICKS)
        });
        if is_loosened {
            // To one side, where neither the victim nor the attacker is heading.
            let side =
                [Angle::QUARTER, Angle::QUARTER + Angle::HALF][field.random.below(2) as usize];
            let step = (Angle::along(holder.push) + side).offset(FLIGHT_SPEED);
            (self.holder, self.since, self.flight) = (None, field.ticks, (FLIGHT_TICKS, step));
            return holder.report(EventKind::GoldLost, field);
        }
        let held = &mut self.held[usize::from(holder.index)];
        *held += 1 + u16::from(Self::is_double(field));
        if *held >= TICKS_PER_SECOND as u16 {
            *held -= TICKS_PER_SECOND as u16;
            holder.gain(1, field);
            holder.report(EventKind::GoldScored, field);
        }
    }

    fn lie(&mut self, players: &[Player], field: &mut Field) {
        if self.flight.0 > 0 {
            self.flight.0 -= 1;
            self.position = field.walls.slide(self.position, self.flight.1, FLAKE_RADIUS);
            return;
        }
        let is_lost =
            field.holes.swallow(self.position, field.map) || field.ticks - self.since > PATIENCE;
        if is_lost && self.position != self.middle {
            (self.position, self.flight) = (self.middle, (FLIGHT_TICKS / 2, Point::ZERO));
            return field.events.report(EventKind::GoldLost, self.middle.at_height(150), None);
        }
        let is_able = |player: &&Player| {
            player.is_on_foot() && player.blow.is_none_or(|it| field.ticks - it.at >= DAZED_TICKS)
        };
        let gap = |player: &Player| (player.position - self.position).length_squared();
        // The first in line is drawn by lot, so that a dead heat favours no seat.
        let first = field.random.below(players.len() as u32) as usize;
        let able = players[first..].iter().chain(&players[..first]).filter(is_able);
        if let Some(taker) = able.min_by_key(|it| gap(it)).filter(|it| gap(it) < GOLD_REACH.pow(2))
            && field.walls.in_line_of_fire(taker.position, self.position)
        {
            (self.holder, self.since) = (Some(taker.index), field.ticks);
            taker.report(EventKind::GoldTaken, field);
        }
    }
}
