//! The game's music.

use maze::Theme;
use n64kit::sound::Music;

use crate::assets::sound::music;

/// A piece of music. All repeat but the two jingles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// The title and the menus.
    Title,
    /// The pantry's stages.
    Pantry,
    /// The garden's stages.
    Garden,
    /// The foundry's stages.
    Foundry,
    /// The palace's stages.
    Palace,
    /// The fight with the great fortress.
    Boss,
    /// The ending and the credits.
    Ending,
    /// The jingle for a cleared stage or a finished round.
    Clear,
    /// The jingle for a lost game.
    GameOver,
}

impl Tune {
    /// Every piece.
    pub const ALL: [Self; 9] = [
        Self::Title,
        Self::Pantry,
        Self::Garden,
        Self::Foundry,
        Self::Palace,
        Self::Boss,
        Self::Ending,
        Self::Clear,
        Self::GameOver,
    ];

    /// The music of a theme's stages.
    pub fn of_theme(theme: Theme) -> Self {
        match theme {
            Theme::Pantry => Self::Pantry,
            Theme::Garden => Self::Garden,
            Theme::Foundry => Self::Foundry,
            Theme::Palace => Self::Palace,
        }
    }

    /// Its notes and instruments.
    pub fn music(self) -> &'static Music {
        match self {
            Self::Title => &music::TITLE,
            Self::Pantry => &music::PANTRY,
            Self::Garden => &music::GARDEN,
            Self::Foundry => &music::FOUNDRY,
            Self::Palace => &music::PALACE,
            Self::Boss => &music::BOSS,
            Self::Ending => &music::ENDING,
            Self::Clear => &music::CLEAR,
            Self::GameOver => &music::GAME_OVER,
        }
    }
}
