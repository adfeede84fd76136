//! A hit: what made it, where, and what came of it.

use serde::Serialize;

use super::angle::Angle;
use super::bodies::Who;
use super::units::Point3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Pellet,
    /// A pellet that has bounced.
    Bounced,
    /// A pellet that was swatted, or a popper's: it does the harm of so many, and began at that gun.
    Swat {
        damage: u8,
        first_gun: Option<u8>,
    },
    /// A charger, running it down.
    Charge,
    /// The spoon itself.
    Spoon,
    /// A beam, which no shield stops.
    Burn,
    /// There is no floor under it.
    Fall,
    /// With the way from the blast to its victim, in whole units.
    Blast {
        dx: i32,
        dz: i32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub force: Force,
    /// Who fired.
    pub source: Who,
    /// Where the shot ended, and the way that it was flying.
    pub at: Point3,
    pub heading: Angle,
}

impl Hit {
    /// Whether it is a pellet that `gun` fired, however it has come back.
    pub fn is_own_fire_of(&self, gun: u8) -> bool {
        self.source == Who::Gun(gun)
            || matches!(self.force, Force::Swat { first_gun, .. } if first_gun == Some(gun))
    }

    /// The way that it pushes its victim.
    pub fn push(&self) -> Angle {
        match self.force {
            Force::Blast { dx, dz } => Angle::of(dx, dz),
            _ => self.heading,
        }
    }
}

/// What came of a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    None,
    Hurt,
    /// This hit was its end.
    Destroyed,
}

/// What last harmed a player, or knocked it with a spoon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub cause: Cause,
    /// The player who dealt it, if one did.
    pub by: Option<u8>,
    /// The world's tick.
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cause {
    Pellet,
    Bounce,
    Swat,
    Shell,
    Spoon,
    Charge,
    Burn,
    Fall,
}

impl Blow {
    pub(super) fn of(hit: &Hit, at: u32) -> Self {
        let by = hit.source.player();
        let cause = match hit.force {
            Force::Swat { .. } if by.is_some() => Cause::Swat,
            Force::Pellet | Force::Swat { .. } => Cause::Pellet,
            Force::Bounced => Cause::Bounce,
            Force::Blast { .. } => Cause::Shell,
            Force::Spoon => Cause::Spoon,
            Force::Charge => Cause::Charge,
            Force::Burn => Cause::Burn,
            Force::Fall => Cause::Fall,
        };
        Self { cause, by, at }
    }
}
