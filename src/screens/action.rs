//! What a screen can ask the app to do.

use crate::game::Rule;
use crate::save::Options;
use crate::session::{MazeId, Party, Plan};

#[derive(Clone)]
pub enum Action {
    Open(Destination),
    /// Go on from the title: by any warning about the save, to the main menu or the ROM's first maze.
    Proceed,
    /// Make this the party, and let it choose a maze, with the cursor on that one.
    Seat(Party, MazeId),
    /// Make this the party, and let it plan a cup.
    SeatForCup(Party),
    StartCup(Plan),
    /// Go on to a cup's next round: by the shuffle, or to the list of arenas.
    NextRound,
    SetRule(Rule),
    /// Take that maze for versus: by its card, if there is a rule to tell or to choose.
    Choose(MazeId),
    /// Have a rival play for this player, whose pad is out.
    StandIn(usize),
    /// Enter the finished round of versus in any cup, and show its result.
    RecordRound,
    /// Load the maze that the cursor has moved to.
    Preview(MazeId),
    Begin(MazeId),
    /// Begin the round again.
    Restart,
    /// Leave the round, for the screen on which its maze was chosen. It ends any cup.
    Quit,
    /// Enter the cleared round in the records, and celebrate it.
    RecordClear,
    SetOptions(Options),
    /// Erase the records, and go back to the options.
    Erase,
    /// Write a new game over a save that cannot be read, and proceed.
    Overwrite,
}

/// A screen, and what it needs to open.
#[derive(Clone, Copy)]
pub enum Destination {
    Title,
    Demo,
    Notice(Topic),
    /// With the cursor on that item.
    MainMenu(MenuItem),
    Options,
    Controls,
    Credits,
    CustomMode,
    /// With only the leader on a stand.
    Join(PlayKind),
    /// With the party as it was.
    Rejoin(PlayKind),
    /// The screen on which that maze is chosen, with the cursor on it.
    Chooser(MazeId),
    /// The campaign's first scene, which leads into that stage.
    Opening(MazeId),
    Play,
    Pause {
        owner: usize,
        unplugged: Option<usize>,
    },
    Clear {
        is_record: bool,
    },
    Results,
    CupMenu,
    /// For a round in that maze, which is loaded.
    RuleCard(MazeId),
    Tally,
    Podium,
    GameOver,
    Ending,
    /// The times of the custom mazes.
    PackEnd,
}

impl From<Destination> for Action {
    fn from(destination: Destination) -> Self {
        Self::Open(destination)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    Campaign,
    Classic,
    Versus,
    Endless,
    Custom,
    Options,
    Controls,
    Credits,
}

/// What a party gathers for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayKind {
    Campaign,
    Classic,
    Versus,
    Endless,
    Custom { versus: bool },
}

impl PlayKind {
    pub const fn is_versus(self) -> bool {
        matches!(self, Self::Versus | Self::Custom { versus: true })
    }
}

/// What a notice is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    NoChip,
    DamagedSave,
    NewerSave,
    Erase,
    EndCup,
    /// No maze in a cup's pool has the marks for its rule.
    NothingFits,
    NoCustomMazes,
    /// The custom mazes cannot be read.
    BadMazes(archive::Error),
}
