//! The modes. Each is one file, which says how players score, fall and finish.

mod rules;
mod together;
mod versus;

pub use self::rules::Rules;
pub use self::versus::{GOAL_BONUS, place_of};
use super::setup::Mode;

impl Mode {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Solo => &together::SOLO,
            Self::Coop => &together::COOP,
            Self::Versus => &versus::VERSUS,
        }
    }
}
