//! The rules that a versus round can be played under, as menus name them. `modes` has what each does.

use maze::Maze;
use serde::Serialize;

/// A maze with fewer flakes than this has too little to carry.
const FEWEST_FLAKES_FOR_BOWL: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Rule {
    #[default]
    Classic,
    Bowl,
    Ricochet,
    GoldenFlake,
}

impl Rule {
    /// Every rule; `rule as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Bowl, Self::Ricochet, Self::GoldenFlake];

    pub const fn name(self) -> &'static str {
        ["Classic", "Bowl", "Ricochet", "Golden flake"][self as usize]
    }

    /// How a script writes it.
    pub const fn word(self) -> &'static str {
        ["classic", "bowl", "ricochet", "golden"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.word() == word)
    }

    /// What to do, in one line of the small font.
    pub const fn line(self) -> &'static str {
        match self {
            Self::Classic => "Eat the most, then race to the plate",
            Self::Bowl => "Carry flakes home to your bowl",
            Self::Ricochet => "Survive! Only bounced shots hurt",
            Self::GoldenFlake => "Hold the golden flake to score",
        }
    }

    /// How it settles a tie, likewise.
    pub const fn tie_line(self) -> &'static str {
        match self {
            Self::Classic => "Tie: whoever reached the plate",
            Self::Bowl => "Tie: whoever banked last",
            Self::Ricochet => "Tie: whoever landed more hits",
            Self::GoldenFlake => "Tie: whoever scored last",
        }
    }

    /// Whether the maze has the marks that it needs. Every maze has starts for bowls, and a goal for the
    /// golden flake to lie on.
    pub fn fits(self, maze: &Maze) -> bool {
        match self {
            Self::Classic | Self::GoldenFlake => true,
            Self::Bowl => maze.census().flakes >= FEWEST_FLAKES_FOR_BOWL,
            Self::Ricochet => maze.census().mirrors > 0,
        }
    }

    /// Why a maze does not fit, for a menu to say.
    pub const fn need(self) -> &'static str {
        match self {
            Self::Classic | Self::GoldenFlake => "",
            Self::Bowl => "Needs four flakes",
            Self::Ricochet => "Needs a standing mirror",
        }
    }
}
