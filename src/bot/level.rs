//! How good a rival is. Levels differ in reaction, aim and cunning, and never in the rules.

use crate::game::Angle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// A level's figures. Its chances are in percent.
pub struct Temper {
    /// The ticks from a thing's being shown to its being acted on.
    pub late: u8,
    /// The most that its aim is off by.
    pub aim_error: Angle,
    /// For how much of the time it cares to shoot, to defend itself, and to try tricks.
    pub keenness: u32,
    pub wariness: u32,
    pub cunning: u32,
    /// The chance that it stops to wonder as it comes into a grid.
    pub doubt: u32,
    /// How much further it will go after a foe who wears the crown.
    pub envy: i32,
}

const TEMPERS: [Temper; 3] = {
    const fn temper(late: u8, degrees: i32, chances: [u32; 4], envy: i32) -> Temper {
        let [keenness, wariness, cunning, doubt] = chances;
        Temper {
            late,
            aim_error: Angle::from_degrees(degrees),
            keenness,
            wariness,
            cunning,
            doubt,
            envy,
        }
    }
    [
        temper(24, 18, [65, 55, 35, 14], 700),
        temper(16, 9, [95, 90, 80, 2], 700),
        temper(8, 2, [100, 100, 100, 0], 2000),
    ]
};

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
        }
    }

    pub const fn temper(self) -> &'static Temper {
        &TEMPERS[self as usize]
    }
}
