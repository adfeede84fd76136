//! One shot, and the ways to send one off.

use maze::Aim;
use serde::Serialize;

use crate::game::aim::PELLET_RANGE;
use crate::game::angle::Angle;
use crate::game::bodies::Who;
use crate::game::collision::{LONGEST_STEP, Walls};
use crate::game::setup::MAX_PLAYERS;
use crate::game::units::{Fixed, Point, Point3};

pub const MAX_SHOTS: usize = 168;
/// The most shots that guns may have in the air; past that they fire blanks. The rest of the pool
/// is more than four players can fill, so enemy fire never stops a player from shooting.
pub const MAX_ENEMY_SHOTS: usize = 128;
/// Units a tick.
pub const PELLET_SPEED: i32 = 50;
pub const GUN_PELLET_SPEED: i32 = 46;
/// How far a player lobs a shell.
pub const SHELL_RANGE: i32 = 600;
/// Ticks between a player's pellets while A is held.
pub const PELLET_RELOAD: u8 = 11;
/// Half the side of the box that shots hit on a player: a little less than the hero, to be kind.
pub const PLAYER_HALF_SIZE: i32 = 85;
/// The middle of a hero, and the height at which pellets fly.
pub const CHEST_HEIGHT: i32 = 115;

const GUN_PELLET_RANGE: i32 = 1250;
/// Ticks that a player's shell and a fortress's are in the air.
const LOB_TICKS: u8 = 32;
const DROP_TICKS: u8 = 60;
/// How far a shell's arc rises above the straight line.
const SHELL_ARC: i16 = 340;
/// The climb of a pellet that must clear a wall on its way to a fortress, even the nearest wall.
const STEEP_CLIMB: i32 = 56;
/// A bounce gives a pellet its range afresh, this many times.
pub(super) const MOST_BOUNCES: u8 = 3;
pub(super) const PELLET_TICKS: u8 = (PELLET_RANGE / PELLET_SPEED) as u8;

const _: () = {
    let longest_flight = (1 + MOST_BOUNCES) * PELLET_TICKS;
    let most_for_a_player = longest_flight.div_ceil(PELLET_RELOAD) as usize + 1;
    assert!(MAX_ENEMY_SHOTS + MAX_PLAYERS * most_for_a_player <= MAX_SHOTS);
    assert!(PELLET_SPEED <= LONGEST_STEP && GUN_PELLET_SPEED <= LONGEST_STEP);
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ShotKind {
    Pellet,
    Shell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[repr(align(16))]
pub struct Shot {
    pub position: Point,
    /// The step of one tick along the ground.
    pub velocity: Point,
    /// Its height, leaving out a shell's arc, and what each tick adds to that.
    pub(in crate::game) altitude: Fixed,
    pub(in crate::game) climb: Fixed,
    /// The height at which a pellet stops climbing or diving, or that of a shell's arc.
    pub(in crate::game) level: i16,
    pub kind: ShotKind,
    /// Who fired it.
    pub source: Who,
    /// Ticks flown, and the age at which it ends.
    pub age: u8,
    pub life: u8,
    pub bounces: u8,
}

impl Shot {
    /// The player who fired it, if one did.
    pub const fn owner(&self) -> Option<u8> {
        self.source.player()
    }

    pub fn centre(&self) -> Point3 {
        let arc = match self.kind {
            ShotKind::Pellet => 0,
            ShotKind::Shell => {
                let progress = i32::from(self.progress());
                (i32::from(self.level) * progress * (255 - progress)) >> 14
            }
        };
        self.position.at_height(self.altitude.units() + arc)
    }

    /// A pellet's height after `ticks` more of flight.
    pub fn height_after(&self, ticks: i32) -> i32 {
        self.altitude_after(ticks).units()
    }

    pub(super) fn altitude_after(&self, ticks: i32) -> Fixed {
        let (free, level) =
            (self.altitude + self.climb * ticks, Fixed::from_units(self.level.into()));
        if self.climb > Fixed::ZERO { free.min(level) } else { free.max(level) }
    }

    /// How much of its flight is done, from 0 to 255.
    pub fn progress(&self) -> u8 {
        (u32::from(self.age) * 255 / u32::from(self.life)) as u8
    }

    /// Where a shell will explode.
    pub fn landing(&self) -> Point {
        self.position + self.velocity * i32::from(self.life - self.age)
    }

    pub fn new(kind: ShotKind, source: Who, from: Point3, velocity: Point, life: i32) -> Self {
        Self {
            position: from.ground(),
            velocity,
            altitude: Fixed::from_units(from.y),
            climb: Fixed::ZERO,
            level: 0,
            kind,
            source,
            age: 0,
            life: life as u8,
            bounces: 0,
        }
    }

    fn shell(source: Who, from: Point3, landing: Point, ticks: u8) -> Self {
        let ticks = i32::from(ticks);
        let shell =
            Self::new(ShotKind::Shell, source, from, (landing - from.ground()) / ticks, ticks);
        Self { climb: -shell.altitude / ticks, level: SHELL_ARC, ..shell }
    }

    /// A fortress's shell.
    pub(in crate::game) fn dropped(source: Who, from: Point3, landing: Point) -> Self {
        Self::shell(source, from, landing, DROP_TICKS)
    }

    /// A player's shell.
    pub(in crate::game) fn lobbed(source: Who, from: Point3, landing: Point) -> Self {
        Self::shell(source, from, landing, LOB_TICKS)
    }

    /// A player's pellet.
    pub fn pellet(source: Who, from: Point3, direction: Angle) -> Self {
        Self::new(
            ShotKind::Pellet,
            source,
            from,
            direction.offset(PELLET_SPEED),
            PELLET_TICKS.into(),
        )
    }

    /// The same pellet, climbing to meet a body in the air.
    pub(in crate::game) fn rising_to(self, target: Point3, walls: &Walls) -> Self {
        let distance = (target.ground() - self.position).length().max(4 * PELLET_SPEED);
        let climb = (Fixed::from_units(target.y) - self.altitude) * PELLET_SPEED / distance;
        let open = walls.in_line_of_fire(self.position, target.ground());
        let climb = if open { climb } else { climb.max(Fixed::from_units(STEEP_CLIMB)) };
        Self { climb, level: target.y as i16, ..self }
    }

    /// A gun's pellet for `target`, aimed in the way that the maze picks.
    pub(in crate::game) fn aimed(
        source: Who,
        muzzle: Point3,
        target: Point3,
        aim: Aim,
    ) -> Option<Self> {
        let offset = target - muzzle;
        let (_, [x, climb, z]) = aimed_flight(offset, GUN_PELLET_SPEED)?;
        let life = GUN_PELLET_RANGE / GUN_PELLET_SPEED;
        let shot = Self::new(ShotKind::Pellet, source, muzzle, Point { x, z }, life);
        Some(match aim {
            Aim::Aimed => Self { climb, ..shot },
            Aim::Lanes => {
                let velocity =
                    Angle::of(offset.x, offset.z).nearest_eighth().offset(GUN_PELLET_SPEED);
                Self { velocity, ..shot }.diving(GUN_PELLET_SPEED, offset.ground().length())
            }
        })
    }

    /// The same pellet, of that speed, down at chest height well before it has gone `distance`. There
    /// it can be read against the floor.
    pub(in crate::game) fn diving(self, speed: i32, distance: i32) -> Self {
        let drop = Fixed::from_units(CHEST_HEIGHT) - self.altitude;
        let climb = drop * speed / (distance * 2 / 3).max(4 * speed);
        Self { climb, level: CHEST_HEIGHT as i16, ..self }
    }
}

/// The flight time, in 256ths of a tick, and the velocity that cover `offset` at `speed` units a
/// tick. There are none for a zero offset.
pub fn aimed_flight(offset: Point3, speed: i32) -> Option<(Fixed, [Fixed; 3])> {
    let time = Fixed::from_units(offset.length()) / speed;
    let velocity = |length: i32| Fixed((length << (2 * Fixed::FRACTION_BITS)) / time.0);
    (time > Fixed::ZERO).then(|| (time, [offset.x, offset.y, offset.z].map(velocity)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_aimed_shot_covers_its_offset_in_its_flight_time() {
        let (time, [x, y, z]) = aimed_flight(Point3 { x: 4, y: 0, z: 3 }, 2).unwrap();
        let in_256ths = |value: f32| Fixed((value * 256.0) as i32);
        assert_eq!((time, x, y, z), (in_256ths(2.5), in_256ths(1.6), Fixed::ZERO, in_256ths(1.2)));
    }

    #[test]
    fn a_zero_offset_fires_nothing() {
        assert_eq!(aimed_flight(Point3::default(), 2), None);
    }
}
