//! The menus' sound effects, and how much an effect matters when there are more than voices.

use n64kit::sound::Patch;

use crate::assets::sound::effects;

/// An effect takes a voice only from one of its own priority or a lower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    Background,
    /// Comes in dozens, and nobody misses one.
    Chatter,
    Action,
    /// Something that a player should act on, or has earned.
    Warning,
    /// Changes the state of the game.
    News,
    /// Answers a button outside play, whatever is still ringing.
    Menu,
}

/// An effect of the menus. Those of play are in `listener.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The cursor moves.
    MenuMove,
    /// A menu item is chosen.
    MenuChoose,
    /// A menu is left.
    MenuBack,
    /// What was asked for cannot be had.
    MenuRefuse,
    /// A medal is awarded.
    Medal,
    /// A record is broken.
    Record,
    /// The game is paused.
    Pause,
    /// A player joins.
    Join,
    /// A figure counts up by one.
    Tally,
    /// In the opening: somebody goes through the looking glass, and the bowl is taken.
    ThroughTheGlass,
    Snatch,
}

impl Effect {
    pub(super) fn patch_and_priority(self) -> (&'static Patch, Priority) {
        use Priority::*;
        match self {
            Self::MenuMove => (&effects::MENU_MOVE, Menu),
            Self::MenuChoose => (&effects::MENU_CHOOSE, Menu),
            Self::MenuBack => (&effects::MENU_BACK, Menu),
            Self::MenuRefuse => (&effects::MENU_REFUSE, Menu),
            Self::Medal => (&effects::MEDAL, Menu),
            Self::Record => (&effects::RECORD, Menu),
            Self::Pause => (&effects::PAUSE, Menu),
            Self::Join => (&effects::JOIN, Menu),
            Self::ThroughTheGlass => (&effects::HELP_FALL, Menu),
            Self::Snatch => (&effects::SPILL, Menu),
            Self::Tally => (&effects::TALLY, Chatter),
        }
    }
}
