//! One shot, and the ways to send one off.

use maze::{Aim, LANE_CELLS};
use serde::Serialize;

use crate::game::angle::Angle;
pub use crate::game::bodies::CHEST_HEIGHT;
use crate::game::bodies::Who;
use crate::game::collision::{LONGEST_STEP, Walls};
use crate::game::setup::MAX_PLAYERS;
use crate::game::units::{Fixed, Point, Point3};
use crate::game::zones::GRID;

pub const MAX_SHOTS: usize = 168;
/// The most shots that guns may have in the air; past that they fire blanks. The rest of the pool
/// is more than four players can fill, so enemy fire never stops a player from shooting.
pub const MAX_ENEMY_SHOTS: usize = 128;
/// How far a player's pellet flies, before any bounce.
pub const PELLET_RANGE: i32 = 1100;
/// Units a tick.
pub const PELLET_SPEED: i32 = 50;
pub const GUN_PELLET_SPEED: i32 = 46;
/// That of a popper's pellet, and of any gun's where the heroes have spoons.
pub const SLOW_PELLET_SPEED: i32 = 26;
/// The speed of a swatted pellet and the harm that it does, in pellets: plain, and well timed.
pub const PLAIN_SWAT: (i32, u8) = (40, 4);
pub const SWEET_SWAT: (i32, u8) = (LONGEST_STEP, 8);
/// How far a swatted pellet or a popper's flies, and any pellet from a standing mirror.
pub const LANE_RANGE: i32 = LANE_CELLS as i32 * GRID + 150;
/// How far a player lobs a shell.
pub const SHELL_RANGE: i32 = 600;
/// Ticks between a player's pellets while A is held.
pub const PELLET_RELOAD: u8 = 11;
/// Half the side of the box that shots hit on a player: a little less than the hero, to be kind.
pub const PLAYER_HALF_SIZE: i32 = 85;

const GUN_PELLET_RANGE: i32 = 1250;
/// A slow one lasts long enough to come back off a mirror.
const SLOW_PELLET_RANGE: i32 = 1700;
const POPPED_DAMAGE: u8 = 3;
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
    /// Its height, leaving out a shell's arc, and what each tick adds to that, in 256ths.
    pub(in crate::game) altitude: Fixed,
    pub(in crate::game) climb: i16,
    /// The height at which a pellet stops climbing or diving, or that of a shell's arc.
    pub(in crate::game) level: i16,
    pub kind: ShotKind,
    /// Who fired it.
    pub source: Who,
    /// Ticks flown, and the age at which it ends.
    pub age: u8,
    pub life: u8,
    pub bounces: u8,
    /// The harm that it does, in pellets.
    pub damage: u8,
    /// The place among the guns of the one that fired it before it was swatted, or [`NO_GUN`].
    first_gun: u8,
}

const NO_GUN: u8 = u8::MAX;
const _: () = assert!(size_of::<Shot>() == 32, "two lines of the data cache");

impl Shot {
    /// The player who fired it, if one did.
    pub const fn owner(&self) -> Option<u8> {
        self.source.player()
    }

    pub const fn is_swatted(&self) -> bool {
        self.damage > 1 && self.owner().is_some()
    }

    /// The gun that it began at, whoever has swatted it since.
    pub fn first_gun(&self) -> Option<u8> {
        self.source.gun().or(Some(self.first_gun).filter(|&gun| gun != NO_GUN))
    }

    /// Units a tick along the ground.
    pub fn speed(&self) -> i32 {
        match (self.owner(), self.damage) {
            (Some(_), 1) => PELLET_SPEED,
            _ => ((self.velocity * 8).length() + 4) / 8,
        }
    }

    /// Sends it off afresh from where it is, with a lane's range.
    pub(in crate::game) fn send(&mut self, heading: Angle, speed: i32) {
        let life = (LANE_RANGE / speed.max(1)).min(u8::MAX.into());
        (self.velocity, self.age, self.life) = (heading.offset(speed), 0, life as u8);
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
        let (free, level) = (
            self.altitude + Fixed(i32::from(self.climb) * ticks),
            Fixed::from_units(self.level.into()),
        );
        if self.climb > 0 { free.min(level) } else { free.max(level) }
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
            climb: 0,
            level: 0,
            kind,
            source,
            age: 0,
            life: life as u8,
            bounces: 0,
            damage: 1,
            first_gun: NO_GUN,
        }
    }

    fn shell(source: Who, from: Point3, landing: Point, ticks: u8) -> Self {
        let ticks = i32::from(ticks);
        let shell =
            Self::new(ShotKind::Shell, source, from, (landing - from.ground()) / ticks, ticks);
        Self { climb: short(-shell.altitude / ticks), level: SHELL_ARC, ..shell }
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

    /// A pellet that began at the gun `first`, as a player's spoon sends it off.
    pub(in crate::game) fn swatted(
        source: Who,
        from: Point3,
        heading: Angle,
        first: Option<u8>,
        is_sweet: bool,
    ) -> Self {
        let (speed, damage) = if is_sweet { SWEET_SWAT } else { PLAIN_SWAT };
        let first_gun = first.unwrap_or(NO_GUN);
        let mut pellet = Self { damage, first_gun, ..Self::pellet(source, from, heading) };
        pellet.send(heading, speed);
        pellet
    }

    /// A popper's pellet. It counts as having bounced, so that it hits guns, and so it starts clear of its own.
    pub(in crate::game) fn popped(
        source: Who,
        from: Point3,
        heading: Angle,
        half_size: i32,
    ) -> Self {
        let muzzle = (from.ground() + heading.offset(half_size)).at_height(from.y);
        let mut pellet =
            Self { damage: POPPED_DAMAGE, bounces: 1, ..Self::pellet(source, muzzle, heading) };
        pellet.send(heading, SLOW_PELLET_SPEED);
        pellet
    }

    /// A ghost's pellet, from a mirror: as slow as a popper's, and likewise counted as having bounced.
    pub(in crate::game) fn spat(source: Who, from: Point3, heading: Angle) -> Self {
        let mut pellet = Self { bounces: 1, ..Self::pellet(source, from, heading) };
        pellet.send(heading, SLOW_PELLET_SPEED);
        pellet
    }

    /// The same pellet, climbing to meet a body in the air.
    pub(in crate::game) fn rising_to(self, target: Point3, walls: &Walls) -> Self {
        let distance = (target.ground() - self.position).length().max(4 * PELLET_SPEED);
        let climb = (Fixed::from_units(target.y) - self.altitude) * self.speed() / distance;
        let open = walls.in_line_of_fire(self.position, target.ground());
        let climb = if open { climb } else { climb.max(Fixed::from_units(STEEP_CLIMB)) };
        Self { climb: short(climb), level: target.y as i16, ..self }
    }

    /// A gun's pellet for `target`, aimed in the way that the maze picks.
    pub(in crate::game) fn aimed(
        source: Who,
        muzzle: Point3,
        target: Point3,
        aim: Aim,
        is_slow: bool,
    ) -> Option<Self> {
        let (speed, range) = match is_slow {
            true => (SLOW_PELLET_SPEED, SLOW_PELLET_RANGE),
            false => (GUN_PELLET_SPEED, GUN_PELLET_RANGE),
        };
        let offset = target - muzzle;
        let (_, [x, climb, z]) = aimed_flight(offset, speed)?;
        let shot = Self::new(ShotKind::Pellet, source, muzzle, Point { x, z }, range / speed);
        Some(match aim {
            Aim::Aimed => Self { climb: short(climb), ..shot },
            Aim::Lanes => {
                let velocity = Angle::of(offset.x, offset.z).nearest_eighth().offset(speed);
                Self { velocity, ..shot }.diving(speed, offset.ground().length())
            }
        })
    }

    /// The same pellet, of that speed, down at chest height well before it has gone `distance`. There
    /// it can be read against the floor.
    pub(in crate::game) fn diving(self, speed: i32, distance: i32) -> Self {
        let drop = Fixed::from_units(CHEST_HEIGHT) - self.altitude;
        let climb = drop * speed / (distance * 2 / 3).max(4 * speed);
        Self { climb: short(climb), level: CHEST_HEIGHT as i16, ..self }
    }
}

fn short(climb: Fixed) -> i16 {
    climb.0.clamp(i16::MIN.into(), i16::MAX.into()) as i16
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
