//! Turns hits and blasts into short bursts of each player's Rumble Pak.

use maze::{Floor, Kind};

use crate::game::blasts::BLAST_RADIUS;
use crate::game::chargers::CHARGER;
use crate::game::chargers::stag_king::STAG_KING;
use crate::game::events::Cue;
use crate::game::guns::reflection::REFLECTION;
use crate::game::mirrors::MIRROR;
use crate::game::toys::beams::BEAM;
use crate::game::toys::glasses::GLASS;
use crate::game::toys::springs::SPRING;
use crate::game::{Event, EventKind, MAX_PLAYERS, Player, World};

// Bursts, in ticks. A motor needs about three to get going.
const TAP: u8 = 4;
const SWAT: u8 = 6;
const SWEET_SWAT: u8 = 12;
const SHOVE: u8 = 5;
const FAR_BLAST: u8 = 7;
const NEAR_BLAST: u8 = 14;
const HIT: u8 = 18;
const FALL: u8 = 30;

/// However much happens, a motor runs no longer than this, and then rests.
const LONGEST_RUN: u8 = 40;
const REST: u8 = 10;

/// A blast is felt at all within this distance.
const BLAST_REACH: i32 = 3 * BLAST_RADIUS;

#[derive(Clone, Copy, Default)]
struct Motor {
    ticks_left: u8,
    ticks_run: u8,
    resting: u8,
}

impl Motor {
    /// Runs on for a tick, and from now for at least `burst`.
    fn tick(&mut self, burst: u8) {
        self.ticks_run = if self.is_on() { self.ticks_run + 1 } else { 0 };
        self.resting =
            if self.ticks_run == LONGEST_RUN { REST } else { self.resting.saturating_sub(1) };
        self.ticks_left = self.ticks_left.saturating_sub(1).max(burst);
    }

    fn is_on(self) -> bool {
        self.ticks_left > 0 && self.resting == 0
    }
}

/// The motors of all players.
#[derive(Clone, Default)]
pub struct Bursts {
    motors: [Motor; MAX_PLAYERS],
}

impl Bursts {
    /// Takes in the last tick's events. Call it once a tick.
    pub fn feel(&mut self, world: &World) {
        self.feel_events(world.events(), world.players());
    }

    /// Ends every burst, as when the game is paused or left.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Whether each player's motor should be running.
    pub fn motors(&self) -> [bool; MAX_PLAYERS] {
        self.motors.map(Motor::is_on)
    }

    fn feel_events(&mut self, events: &[Event], players: &[Player]) {
        for (index, (motor, player)) in (0..).zip(self.motors.iter_mut().zip(players)) {
            motor.tick(events.iter().map(|event| burst(event, index, player)).max().unwrap_or(0));
        }
    }
}

/// How many ticks `player`, who is number `index`, feels `event` for.
fn burst(event: &Event, index: u8, player: &Player) -> u8 {
    let own = event.player == Some(index);
    match event.kind {
        EventKind::PlayerShoved if own => SHOVE,
        EventKind::Toy(SPRING, _) if own => SHOVE,
        EventKind::Toy(MIRROR, _) | EventKind::SpoonLanded if own => TAP,
        EventKind::Swatted if own => SWAT,
        EventKind::SwattedSweetly if own => SWEET_SWAT,
        EventKind::Toy(Kind::Floor(Floor::Wafer), _) if own => TAP,
        EventKind::Toy(BEAM | GLASS, _) if own => SHOVE,
        EventKind::Toy(REFLECTION, Cue::Start | Cue::Stop) => NEAR_BLAST,
        EventKind::FlakeBanked | EventKind::PelletGlanced | EventKind::GhostSpat if own => TAP,
        EventKind::GoldTaken | EventKind::GoldLost if own => SWEET_SWAT,
        EventKind::FloorCracked => FAR_BLAST,
        EventKind::FloorFell => NEAR_BLAST,
        EventKind::PlayerHit if own => HIT,
        EventKind::PlayerFell if own => FALL,
        EventKind::Toy(STAG_KING, _) => NEAR_BLAST,
        EventKind::Toy(CHARGER, Cue::Stop) | EventKind::Blast | EventKind::GunDestroyed => {
            match (event.position.ground() - player.position).length_squared() {
                square if square <= BLAST_RADIUS.pow(2) => NEAR_BLAST,
                square if square <= BLAST_REACH.pow(2) => FAR_BLAST,
                _ => 0,
            }
        }
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use joybus::{Buttons, Pad};

    use super::*;
    use crate::game::{Mode, Point, Setup};

    fn world() -> World {
        World::new(&maze::generate(10, 10, 1, 0), Setup::new(Mode::Coop, 4))
    }

    /// Four players in a row, 500 apart.
    fn players() -> [Player; 4] {
        let mut players = [world().players()[0]; 4];
        (0..).zip(&mut players).for_each(|(n, it)| it.position = Point::from_units(500 * n, 0));
        players
    }

    fn at_origin(kind: EventKind, player: u8) -> [Event; 1] {
        [Event { kind, position: Point::ZERO.at_height(0), player: Some(player) }]
    }

    #[test]
    fn a_hit_is_felt_by_its_victim_and_a_blast_by_whoever_is_near() {
        let ticks_on = |kind| {
            let (mut rumble, players, mut ticks) = (Bursts::default(), players(), [0; 4]);
            rumble.feel_events(&at_origin(kind, 2), &players);
            for _ in 0..100 {
                ticks.iter_mut().zip(rumble.motors()).for_each(|(sum, on)| *sum += u8::from(on));
                rumble.feel_events(&[], &players);
            }
            ticks
        };
        assert_eq!(ticks_on(EventKind::PlayerHit), [0, 0, HIT, 0]);
        assert_eq!(ticks_on(EventKind::Blast), [NEAR_BLAST, FAR_BLAST, 0, 0]);
        assert_eq!(ticks_on(EventKind::PelletFired), [0; 4]);
    }

    #[test]
    fn endless_blasts_still_come_in_bursts_and_stop_at_once() {
        let (mut rumble, players) = (Bursts::default(), players());
        for tick in 0..=200 {
            rumble.feel_events(&at_origin(EventKind::Blast, 0), &players);
            assert_eq!(rumble.motors()[0], tick % (LONGEST_RUN + REST) < LONGEST_RUN);
        }
        rumble.stop();
        assert_eq!(rumble.motors(), [false; 4]);
    }

    #[test]
    fn a_lobbed_shell_is_felt_when_it_lands() {
        let (mut world, mut rumble) = (world(), Bursts::default());
        let felt = (0..300).any(|_| {
            world.tick(&[Pad { buttons: Buttons::B, ..Pad::default() }; 4]);
            rumble.feel(&world);
            rumble.motors()[0]
        });
        assert!(felt && world.events().iter().any(|event| event.kind == EventKind::Blast));
    }
}
