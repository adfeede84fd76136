//! What a screen can ask the app to do.

use crate::save::Options;
use crate::session::{MazeId, Party};

#[derive(Clone)]
pub enum Action {
    Open(Destination),
    /// Go on from the title: by any warning about the save, to the main menu or the ROM's first maze.
    Proceed,
    /// Make this the party, and let it choose a maze, with the cursor on that one.
    Seat(Party, MazeId),
    /// Load the maze that the cursor has moved to.
    Preview(MazeId),
    Begin(MazeId),
    /// Begin the round again.
    Restart,
    /// Leave the round, for the screen on which its maze was chosen.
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

/// What a notice is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    NoChip,
    DamagedSave,
    NewerSave,
    Erase,
    NoCustomMazes,
    /// The custom mazes cannot be read.
    BadMazes(archive::Error),
}
