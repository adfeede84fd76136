//! What there is to play: the campaign, the versus arenas and the endless mode.

mod catalogue;
mod endless;
mod medals;

pub use catalogue::{
    ARENAS, CAMPAIGN, Chapter, FIRST_HOUSE_ID, HOUSE, Opens, Stage, StageId, Tour, catalogue,
};
pub use endless::{BadCode, CODE_ALPHABET, CODE_LENGTH, EndlessCode};
pub use medals::Medals;
