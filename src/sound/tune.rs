//! The game's music.

use maze::{Theme, Thing};
use n64kit::sound::Music;

use crate::assets::sound::music;

/// A piece of music. All repeat but the three jingles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// The title and the menus.
    Title,
    /// The pantry's odd stages.
    Pantry,
    /// Its even stages.
    PantryPolka,
    /// The garden's odd stages.
    Garden,
    /// Its even stages.
    GardenJig,
    /// The foundry's odd stages.
    Foundry,
    /// Its even stages.
    FoundryShift,
    /// The palace's odd stages.
    Palace,
    /// Its even stages.
    PalaceMinuet,
    /// The fight with the great fortress.
    Boss,
    /// The pantry's boss.
    PepperMill,
    /// The garden's boss.
    StagKing,
    /// The foundry's boss.
    WaffleIron,
    /// The palace's boss.
    Reflection,
    /// The ending and the credits.
    Ending,
    /// The jingle for a cleared stage or a finished round.
    Clear,
    /// The jingle for a lost game.
    GameOver,
    /// The jingle for the winner of a cup.
    Fanfare,
}

impl Tune {
    /// Every piece.
    pub const ALL: [Self; 18] = [
        Self::Title,
        Self::Pantry,
        Self::PantryPolka,
        Self::Garden,
        Self::GardenJig,
        Self::Foundry,
        Self::FoundryShift,
        Self::Palace,
        Self::PalaceMinuet,
        Self::Boss,
        Self::PepperMill,
        Self::StagKing,
        Self::WaffleIron,
        Self::Reflection,
        Self::Ending,
        Self::Clear,
        Self::GameOver,
        Self::Fanfare,
    ];

    /// The music of a theme's stage with that number. Odd and even stages take turns.
    pub fn of_stage(theme: Theme, number: u16) -> Self {
        let [odd, even] = match theme {
            Theme::Pantry => [Self::Pantry, Self::PantryPolka],
            Theme::Garden => [Self::Garden, Self::GardenJig],
            Theme::Foundry => [Self::Foundry, Self::FoundryShift],
            Theme::Palace => [Self::Palace, Self::PalaceMinuet],
        };
        if number.is_multiple_of(2) { even } else { odd }
    }

    /// The music of a maze with that boss in it.
    pub fn of_boss(boss: Thing) -> Self {
        match boss {
            Thing::PepperMill => Self::PepperMill,
            Thing::StagKing => Self::StagKing,
            Thing::WaffleIron => Self::WaffleIron,
            Thing::Reflection => Self::Reflection,
            _ => Self::Boss,
        }
    }

    /// Its notes and instruments.
    pub fn music(self) -> &'static Music {
        match self {
            Self::Title => &music::TITLE,
            Self::Pantry => &music::PANTRY,
            Self::PantryPolka => &music::PANTRY_POLKA,
            Self::Garden => &music::GARDEN,
            Self::GardenJig => &music::GARDEN_JIG,
            Self::Foundry => &music::FOUNDRY,
            Self::FoundryShift => &music::FOUNDRY_SHIFT,
            Self::Palace => &music::PALACE,
            Self::PalaceMinuet => &music::PALACE_MINUET,
            Self::Boss => &music::BOSS,
            Self::PepperMill => &music::PEPPER_MILL,
            Self::StagKing => &music::STAG_KING,
            Self::WaffleIron => &music::WAFFLE_IRON,
            Self::Reflection => &music::REFLECTION,
            Self::Ending => &music::ENDING,
            Self::Clear => &music::CLEAR,
            Self::GameOver => &music::GAME_OVER,
            Self::Fanfare => &music::FANFARE,
        }
    }
}
