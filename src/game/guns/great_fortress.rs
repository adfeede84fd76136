//! The great fortress: a fight in three phases, each a round of attacks that ends with the
//! fortress sinking to cool. Aloft its armour lets little through; sunk it is wide open.
//! It uses the common lock-on, so every attack is announced and a friend can draw it.

use super::Gun;
use crate::game::angle::Angle;
use crate::game::events::{EventKind, Events};
use crate::game::units::Point;
use crate::game::world::World;

/// Pellets that it takes while aloft.
pub const HEALTH: u8 = 240;
pub const PHASES: u8 = 3;
/// It outranges the player: there is no safe place to shoot it from.
pub const RANGE: i32 = 1450;
/// The height of its centre, aloft and sunk.
pub const ALTITUDE: i32 = 470;
pub const SUNK_ALTITUDE: i32 = 300;
/// A fan has this many pellets each side of the middle one, this far apart.
pub const FAN_WING: i32 = 2;
pub const FAN_GAP: Angle = Angle::from_degrees(26);
/// Pellets in a ring.
pub const RING_PELLETS: i32 = 12;

/// Slow enough to step between.
const PELLET_SPEED: i32 = 22;
const SHIELD_TICKS: u8 = 110;
const SUNK_TICKS: u8 = 170;
const CLIMB_RATE: i16 = 6;
/// It flies a figure of eight this far to each side of its grid.
pub(super) const PATROL_REACH: i32 = 520;
/// The outer shells of a barrage land this far from the middle one, leaving the diagonals free.
const BARRAGE_REACH: i32 = 640;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Pellets spread about the heading.
    Fan,
    /// Shells in a cross about the target.
    Barrage,
    /// Pellets all round, one of them along the heading.
    Ring,
}

/// What sets a phase apart.
struct Phase {
    round: &'static [Attack],
    rest_ticks: u8,
    patrol_rate: Angle,
}

const PHASE: [Phase; PHASES as usize] = {
    use Attack::*;
    [
        Phase { round: &[Fan, Fan, Fan], rest_ticks: 60, patrol_rate: Angle(60) },
        Phase { round: &[Barrage, Fan, Barrage, Fan], rest_ticks: 50, patrol_rate: Angle(85) },
        Phase { round: &[Ring, Fan, Barrage, Ring, Ring], rest_ticks: 35, patrol_rate: Angle(110) },
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Attacking,
    /// Low, still and silent: it takes three times the damage, and blasts reach it.
    Sunk,
    /// Between phases: nothing harms it.
    Shielded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GreatFortress {
    /// From 0; each takes a third of its health.
    pub phase: u8,
    pub stance: Stance,
    /// Ticks left of being sunk or shielded.
    pub stance_ticks: u8,
    /// How many attacks of this round are done.
    pub(in crate::game) step: u8,
}

impl GreatFortress {
    pub(super) const FRESH: Self =
        Self { phase: 0, stance: Stance::Attacking, stance_ticks: 0, step: 0 };

    /// What the wind-up under way will end in.
    pub fn next_attack(&self) -> Attack {
        let round = PHASE[usize::from(self.phase)].round;
        round[usize::from(self.step) % round.len()]
    }

    pub(super) const fn damage_from(self, damage: u8) -> u8 {
        match self.stance {
            Stance::Attacking => damage,
            Stance::Sunk => 3 * damage,
            Stance::Shielded => 0,
        }
    }
}

pub(super) fn patrol_offset(patrol: Angle) -> Point {
    Point { x: patrol.offset(PATROL_REACH).z, z: (patrol + patrol).offset(PATROL_REACH / 2).z }
}

/// One tick of its flight and its changes of stance.
#[inline(never)]
pub(super) fn fly(gun: &mut Gun, events: &mut Events) {
    let centre = gun.centre();
    let Some(great) = &mut gun.great else { return };
    let phase = (HEALTH - gun.health) / (HEALTH / PHASES);
    great.stance_ticks = great.stance_ticks.saturating_sub(1);
    if phase > great.phase {
        *great =
            GreatFortress { phase, stance: Stance::Shielded, stance_ticks: SHIELD_TICKS, step: 0 };
        gun.lock.rest(SHIELD_TICKS);
        events.report(EventKind::GreatFortressEnraged, centre, None);
    } else if great.stance_ticks == 0 {
        great.stance = Stance::Attacking;
    }

    let phase = &PHASE[usize::from(great.phase)];
    if usize::from(great.step) == phase.round.len() && gun.recoil == 0 {
        (great.stance, great.stance_ticks, great.step) = (Stance::Sunk, SUNK_TICKS, 0);
        gun.lock.rest(SUNK_TICKS + phase.rest_ticks / 2);
        events.report(EventKind::GreatFortressSank, centre, None);
    }
    if great.stance == Stance::Sunk {
        gun.height = (gun.height - CLIMB_RATE).max(SUNK_ALTITUDE as i16);
    } else {
        gun.height = (gun.height + CLIMB_RATE).min(ALTITUDE as i16);
        gun.patrol = gun.patrol + phase.patrol_rate;
        gun.position = gun.home + patrol_offset(gun.patrol);
    }
}

impl World {
    #[inline(never)]
    pub(super) fn great_fortress_attacks(&mut self, id: usize, target: u8) -> EventKind {
        let gun = &mut self.guns[id];
        let (muzzle, heading) = (gun.centre(), gun.heading);
        let great = gun.great.get_or_insert(GreatFortress::FRESH);
        let attack = great.next_attack();
        great.step += 1;
        gun.lock.rest(PHASE[usize::from(great.phase)].rest_ticks);

        let mark = self.players[usize::from(target)].position;
        let (pellets, gap) = match attack {
            Attack::Fan => (-FAN_WING..FAN_WING + 1, i32::from(FAN_GAP.0)),
            Attack::Ring => (0..RING_PELLETS, 0x10000 / RING_PELLETS),
            Attack::Barrage => {
                self.drop_shell(muzzle, mark);
                for side in [Angle::EAST, Angle::SOUTH, Angle::WEST, Angle::NORTH] {
                    self.drop_shell(muzzle, mark + side.offset(BARRAGE_REACH));
                }
                return EventKind::ShellDropped;
            }
        };
        let distance = (mark - muzzle.ground()).length();
        for pellet in pellets {
            // They are down at chest height in good time, where they can be read against the floor.
            self.fire_level(
                muzzle,
                heading.turned(pellet * gap),
                PELLET_SPEED,
                distance * 2 / 3,
                RANGE,
            );
        }
        EventKind::GunFired
    }
}
