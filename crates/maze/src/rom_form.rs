//! A maze as bytes in a ROM. `docs/formats.md` has the layout.

use crate::model::MAX_CELLS;
use crate::{Aim, Cell, Edge, Flaw, GoalRule, MAX_SIZE, Maze, Position, Settings, Side, Theme};

/// The version that [`Maze::to_bytes`] writes, and the newest that [`Maze::from_bytes`] reads.
pub const ROM_FORM_VERSION: u8 = 1;

const FIXED_BYTES: usize = 10;
const TEXT_BYTES: usize = 3 + 32 + 32 + 96;
/// The length of the largest maze's ROM form.
pub const MAX_ROM_BYTES: usize = FIXED_BYTES + TEXT_BYTES + 2 * MAX_SIZE as usize + 2 * MAX_CELLS;

const EDGES: [Edge; 3] = [Edge::Open, Edge::Wall, Edge::Mirror];
const EAST_SHIFT: u16 = 14;
const SOUTH_SHIFT: u16 = 12;
const EDGE_MASK: u16 = 0b11;

/// Why bytes are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// A later release wrote them.
    #[error("the maze is in format {0}, which is newer than this release reads")]
    Newer(u8),
    /// They end early, run on, or hold a value that nothing writes.
    #[error("the maze's data is damaged")]
    Damaged,
    /// They describe a maze that cannot be played.
    #[error(transparent)]
    Unplayable(#[from] Flaw),
}

impl Maze {
    /// Its ROM form.
    pub fn to_bytes(&self) -> heapless::Vec<u8, MAX_ROM_BYTES> {
        let Settings { name, author, hint, time, par, theme, aim, goal } = &self.settings;
        let mut bytes = heapless::Vec::new();
        bytes.extend([
            ROM_FORM_VERSION,
            self.width(),
            self.height(),
            *theme as u8,
            *aim as u8,
            *goal as u8,
        ]);
        bytes
            .extend([time, par].into_iter().flat_map(|seconds| seconds.unwrap_or(0).to_be_bytes()));
        for text in [name.as_str(), author, hint] {
            bytes.extend([text.len() as u8]);
            bytes.extend(text.bytes());
        }
        bytes.extend(
            self.north_and_west_rim().map(|(position, side)| self.cell(position).edge(side) as u8),
        );
        bytes.extend(
            self.positions().flat_map(|position| cell_word(self.cell(position)).to_be_bytes()),
        );
        bytes
    }

    /// Reads a ROM form. Whatever the bytes, the result is an error or a maze that can be played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut input = Input(bytes);
        match input.byte()? {
            ROM_FORM_VERSION => {}
            0 => return Err(DecodeError::Damaged),
            newer => return Err(DecodeError::Newer(newer)),
        }
        let mut maze = Self::new(input.byte()?, input.byte()?)?;
        maze.settings = Settings {
            theme: choose(&Theme::ALL, input.byte()?.into())?,
            aim: choose(&Aim::ALL, input.byte()?.into())?,
            goal: choose(&GoalRule::ALL, input.byte()?.into())?,
            time: input.seconds()?,
            par: input.seconds()?,
            name: input.text()?,
            author: input.text()?,
            hint: input.text()?,
        };
        for (position, side) in maze.north_and_west_rim() {
            let edge = choose(&EDGES, input.byte()?.into())?;
            maze.set_edge(position, side, edge);
            intact(edge != Edge::Open)?;
        }
        for position in maze.positions() {
            let word = input.word()?;
            maze.set_edge(position, Side::East, choose(&EDGES, word >> EAST_SHIFT)?);
            maze.set_edge(position, Side::South, choose(&EDGES, word >> SOUTH_SHIFT & EDGE_MASK)?);
            for mark in Cell::unpack(word) {
                maze.add_mark(position, mark);
            }
            // An open rim, or a gap between marks, does not come back as it was written.
            intact(cell_word(maze.cell(position)) == word)?;
        }
        intact(input.0.is_empty())?;
        maze.validate()?;
        Ok(maze)
    }

    /// The edges that are no cell's east or south side.
    fn north_and_west_rim(&self) -> impl Iterator<Item = (Position, Side)> + use<> {
        let north = (0..self.width()).map(|column| (Position::new(column, 0), Side::North));
        north.chain((0..self.height()).map(|row| (Position::new(0, row), Side::West)))
    }
}

fn cell_word(cell: Cell) -> u16 {
    (cell.edge(Side::East) as u16) << EAST_SHIFT
        | (cell.edge(Side::South) as u16) << SOUTH_SHIFT
        | cell.marks
}

fn choose<T: Copy>(choices: &[T], index: u16) -> Result<T, DecodeError> {
    choices.get(usize::from(index)).copied().ok_or(DecodeError::Damaged)
}

fn intact(holds: bool) -> Result<(), DecodeError> {
    if holds { Ok(()) } else { Err(DecodeError::Damaged) }
}

/// The bytes not yet read.
struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn byte(&mut self) -> Result<u8, DecodeError> {
        self.0.split_off_first().copied().ok_or(DecodeError::Damaged)
    }

    fn word(&mut self) -> Result<u16, DecodeError> {
        Ok(u16::from_be_bytes([self.byte()?, self.byte()?]))
    }

    fn seconds(&mut self) -> Result<Option<u16>, DecodeError> {
        Ok(Some(self.word()?).filter(|&seconds| seconds != 0))
    }

    fn text<const N: usize>(&mut self) -> Result<heapless::String<N>, DecodeError> {
        let length = usize::from(self.byte()?);
        let bytes = self.0.split_off(..length).ok_or(DecodeError::Damaged)?;
        str::from_utf8(bytes).ok().and_then(|text| text.try_into().ok()).ok_or(DecodeError::Damaged)
    }
}
