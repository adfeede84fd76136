//! The sound effects, and how much each matters when there are more than voices.

use super::bank::Patch;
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

/// A sound effect.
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
    /// A beat of the ready count.
    Countdown,
    /// The clock starts.
    Go,
    /// The last 20 seconds begin.
    Hurry,
    /// One of the last seconds passes.
    ClockTick,
    /// A hero takes a step.
    Footstep,
    /// A corn flake is eaten.
    Flake,
    /// Corn flakes are spilled.
    Spill,
    /// The help view rises.
    HelpRise,
    /// The help view ends.
    HelpFall,
    /// The goal opens.
    GoalOpen,
    /// A hero touches a shut goal.
    GoalShut,
    /// A hero reaches the goal.
    GoalReached,
    /// A hero fires.
    Pellet,
    /// A hero lobs a shell.
    ShellLob,
    /// A gun locks on.
    LockOn,
    /// A gun fires.
    GunFire,
    /// A fortress drops a shell.
    ShellDrop,
    /// A pellet hits a wall.
    PelletStop,
    /// A pellet leaves a mirror.
    PelletBounce,
    /// A shell explodes.
    Blast,
    /// A gun is damaged.
    GunHit,
    /// A gun is destroyed.
    GunDestroyed,
    /// The great fortress begins its next phase.
    FortressEnraged,
    /// The great fortress sinks to cool.
    FortressSink,
    /// A trooper is thrown.
    TrooperHit,
    /// A trooper pops.
    TrooperPop,
    /// A hero is pushed.
    Shove,
    /// A hero loses a heart.
    Hurt,
    /// A hero loses the last heart.
    Fall,
    /// A fallen hero comes back.
    Return,
    /// The stage or the round is won.
    Cleared,
    /// The game is lost.
    GameOver,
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
            Self::Tally => (&effects::TALLY, Chatter),
            Self::Countdown => (&effects::COUNTDOWN, News),
            Self::Go => (&effects::GO, News),
            Self::Hurry => (&effects::HURRY, News),
            Self::ClockTick => (&effects::CLOCK_TICK, Warning),
            Self::Footstep => (&effects::FOOTSTEP, Background),
            Self::Flake => (&effects::FLAKE, Warning),
            Self::Spill => (&effects::SPILL, Warning),
            Self::HelpRise => (&effects::HELP_RISE, Action),
            Self::HelpFall => (&effects::HELP_FALL, Action),
            Self::GoalOpen => (&effects::GOAL_OPEN, News),
            Self::GoalShut => (&effects::GOAL_SHUT, Warning),
            Self::GoalReached => (&effects::GOAL_REACHED, News),
            Self::Pellet => (&effects::PELLET, Action),
            Self::ShellLob => (&effects::SHELL_LOB, Action),
            Self::LockOn => (&effects::LOCK_ON, Warning),
            Self::GunFire => (&effects::GUN_FIRE, Action),
            Self::ShellDrop => (&effects::SHELL_DROP, Warning),
            Self::PelletStop => (&effects::PELLET_STOP, Chatter),
            Self::PelletBounce => (&effects::PELLET_BOUNCE, Action),
            Self::Blast => (&effects::BLAST, Warning),
            Self::GunHit => (&effects::GUN_HIT, Action),
            Self::GunDestroyed => (&effects::GUN_DESTROYED, News),
            Self::FortressEnraged => (&effects::FORTRESS_ENRAGED, News),
            Self::FortressSink => (&effects::FORTRESS_SINK, News),
            Self::TrooperHit => (&effects::TROOPER_HIT, Chatter),
            Self::TrooperPop => (&effects::TROOPER_POP, Chatter),
            Self::Shove => (&effects::SHOVE, Action),
            Self::Hurt => (&effects::HURT, News),
            Self::Fall => (&effects::FALL, News),
            Self::Return => (&effects::RETURN, Warning),
            Self::Cleared => (&effects::CLEARED, News),
            Self::GameOver => (&effects::GAME_OVER, News),
        }
    }
}
