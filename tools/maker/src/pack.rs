//! The mazes in a ROM: reading them, and making a ROM with others.

use archive::{EntryKind, Item, Label, NAME_BYTES, Start};
use game_rom::{GameRom, Source};
use maze::text::{keys, mark_of, spelled, write};
use maze::{Maze, Settings};

use crate::{FileKind, value_of};

/// Why a ROM could not be read, or could not take a pack.
#[derive(Debug, thiserror::Error)]
pub enum RomError {
    /// It is a file of this kind.
    #[error("not a Nintendo 64 ROM (.z64, .v64 or .n64): it is {0}")]
    AnotherKind(FileKind),
    /// It is not a whole ROM of the game, or has no room.
    #[error(transparent)]
    Rom(#[from] game_rom::Error),
    /// The maze of that name has those things, which the ROM's game does not know.
    #[error(
        "\"{0}\" has toys or new settings ({1}), which this ROM, of the first release, would call damaged: use a newer ROM"
    )]
    TooNew(String, String),
    /// The maze of that number, from 1, was damaged when it was read.
    #[error(
        "maze number {0} of the ROM is damaged, so it cannot be kept: pack the others without it"
    )]
    DamagedMaze(usize),
    /// The title or the author is too long.
    #[error("a pack's {0} has at most {NAME_BYTES} characters, and this one has {1}")]
    TooLong(&'static str, usize),
}

/// One maze of a pack, as a ROM stores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    /// What the menu calls it.
    pub name: String,
    /// The file that it was packed from, if that is known.
    pub source: Option<Source>,
    /// None if it is damaged.
    form: Option<Vec<u8>>,
}

impl Packed {
    /// That of a maze that can be played.
    pub fn of(maze: &Maze) -> Self {
        let (name, form) = (maze.settings.name.to_string(), Some(maze.to_bytes().to_vec()));
        Self { name, source: None, form }
    }

    /// Its maze, or why that cannot be read.
    pub fn maze(&self) -> Result<Maze, String> {
        let form = self.form.as_ref().ok_or("the maze's data is damaged")?;
        Maze::from_bytes(form).map_err(|error| error.to_string())
    }

    /// The same as a maze file.
    pub fn text(&self) -> Result<String, String> {
        self.maze().map(|maze| write(&maze))
    }

    /// Its ROM form, unless that is damaged.
    pub fn form(&self) -> Option<&[u8]> {
        self.form.as_deref()
    }
}

/// All that a maker adds to a ROM.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// What it is called, or empty.
    pub title: String,
    /// Who made it, or empty.
    pub author: String,
    /// Whether the ROM boots straight into the first maze.
    pub boots_into_maze: bool,
    /// In the order of the menu.
    pub mazes: Vec<Packed>,
}

/// One of the game's ROMs, of any release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rom(GameRom);

impl Rom {
    /// Takes the contents of a ROM file, in any byte order.
    pub fn open(bytes: Vec<u8>) -> Result<Self, RomError> {
        match FileKind::of(&bytes, "") {
            FileKind::GameRom | FileKind::AnotherRom(_) | FileKind::Unknown => {
                Ok(Self(GameRom::from_bytes(bytes)?))
            }
            kind => Err(RomError::AnotherKind(kind)),
        }
    }

    /// The contents of its `.z64` file.
    pub fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    /// The ROM itself.
    pub fn game(&self) -> &GameRom {
        &self.0
    }

    /// Whether its game knows only the first release's marks and settings, and does not show a pack's title.
    pub fn is_first_release(&self) -> bool {
        self.0.is_first_release()
    }

    /// What has been added to it. A damaged title is left blank.
    pub fn pack(&self) -> Pack {
        Pack::within(self.bytes()).expect("the directory was read as the ROM was opened")
    }

    /// The same ROM with this pack in place of its own.
    pub fn with(&self, pack: &Pack) -> Result<Self, RomError> {
        let starts = pack.boots_into_maze && !pack.mazes.is_empty();
        self.starting(pack, if starts { Start::Maze } else { Start::Title })
    }

    /// A copy that offers only this maze, and whose save is to be thrown away.
    pub fn trial_of(&self, maze: &Maze) -> Result<Self, RomError> {
        self.starting(&Pack { mazes: vec![Packed::of(maze)], ..Pack::default() }, Start::Trial)
    }

    fn starting(&self, pack: &Pack, start: Start) -> Result<Self, RomError> {
        let mut items = Vec::new();
        for (number, packed) in (1..).zip(&pack.mazes) {
            let data = packed.form().ok_or(RomError::DamagedMaze(number))?;
            if self.is_first_release() && data.first() != Some(&1) {
                let novelties = packed.maze().map_or_else(|cause| cause, |maze| novelties(&maze));
                return Err(RomError::TooNew(packed.name.clone(), novelties));
            }
            items.push(Item { name: &packed.name, data });
        }
        let fitted = |what, text: &str| match spelled(text) {
            text if text.len() > NAME_BYTES => Err(RomError::TooLong(what, text.len())),
            text => Ok(text),
        };
        let label = Label::new(&fitted("title", &pack.title)?, &fitted("author", &pack.author)?);
        let rom = self.0.with_pack(&items, start, &label.map_err(game_rom::Error::from)?)?;
        if pack.mazes.iter().all(|packed| packed.source.is_none()) {
            return Ok(Self(rom));
        }
        let sources = pack.mazes.iter().map(|packed| packed.source.unwrap_or(Source::UNKNOWN));
        Ok(Self(rom.with_sources(&sources.collect::<Vec<_>>())?))
    }
}

impl Pack {
    /// That of a ROM's contents in the console's byte order, whatever the state of its program.
    pub fn within(mut rom: &[u8]) -> Result<Self, RomError> {
        let directory = archive::Directory::open(&mut rom).map_err(game_rom::Error::from)?;
        let label = directory.label(&mut rom).unwrap_or_default();
        let sources = game_rom::sources(rom).unwrap_or_default();
        let packed = |(index, entry): (usize, game_rom::Entry)| {
            let name = directory.entry(&mut { rom }, EntryKind::Maze, index);
            Packed {
                name: name.as_ref().map_or("(damaged)", |entry| entry.name()).into(),
                source: sources.get(index).copied().filter(|&it| it != Source::UNKNOWN),
                form: entry.ok().map(|(_, form)| form),
            }
        };
        Ok(Self {
            title: label.title().into(),
            author: label.author().into(),
            boots_into_maze: directory.starts_in_maze(),
            mazes: game_rom::entries(rom, EntryKind::Maze)?
                .into_iter()
                .enumerate()
                .map(packed)
                .collect(),
        })
    }
}

/// The marks and settings of a maze that the first release lacks.
fn novelties(maze: &Maze) -> String {
    const FIRST_MARKS: &str = " |!SGFTAB";
    const FIRST_KEYS: usize = 8;
    let is_new = |&kind: &maze::Kind| {
        !FIRST_MARKS.contains(&mark_of(kind))
            && !matches!(kind, maze::Kind::Thing(maze::Thing::Troopers(_)))
    };
    let kinds = maze.contents().map(|(.., kind)| kind).filter(is_new);
    let mut names: Vec<_> = kinds.map(|kind| kind.parts().0.name).collect();
    names.sort_unstable();
    names.dedup();
    let is_named = |key: &&str| value_of(&maze.settings, key) != value_of(&Settings::DEFAULT, key);
    names.extend(keys().skip(FIRST_KEYS).filter(is_named));
    names.join(", ")
}
