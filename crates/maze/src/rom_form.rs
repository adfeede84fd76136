//! A maze as bytes in a ROM. `docs/formats.md` has the layout.
//!
//! A maze is written in the oldest form that holds it, so that as many releases as can be will play it.

use crate::edges::is_lasting;
use crate::model::MAX_CELLS;
use crate::{
    Aim, EXTRAS, Edge, Flaw, Floor, GoalRule, MARKS_PER_CELL, MAX_SIZE, Maze, Position, SIGNS,
    Settings, Side, Theme, Thing,
};

/// The newest version that is written and read.
pub const ROM_FORM_VERSION: u8 = 2;

const HEAD_BYTES: usize = 10 + 3 + 32 + 32 + 96;
/// The settings, but for the signs' words, lie within this many bytes of the start.
pub const SETTINGS_BYTES: usize = HEAD_BYTES + 1 + 2 * EXTRAS.len();
const MAX_EDGES: usize = 2 * MAX_SIZE as usize + 2 * MAX_CELLS;
/// No maze's ROM form is longer.
pub const MAX_ROM_BYTES: usize =
    SETTINGS_BYTES + 2 * MAX_EDGES + (3 + 2 * MARKS_PER_CELL) * MAX_CELLS + SIGNS * (2 + 96);

type Bytes = heapless::Vec<u8, MAX_ROM_BYTES>;

/// What form 1 has codes for. Its codes 1 to 9 are troopers, and these things follow.
const FIRST_EDGES: [Edge; 3] = [Edge::Open, Edge::Wall, Edge::Mirror];
const FIRST_THINGS: [Thing; 6] =
    [Thing::Start, Thing::Goal, Thing::Flake, Thing::Turret, Thing::Fortress, Thing::GreatFortress];

/// Why bytes are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// A later release wrote them.
    #[error("the maze is in format {0}, which is newer than this release reads")]
    Newer(u8),
    /// A later release wrote them, with a kind of edge, floor, thing or setting that it added.
    #[error("the maze has something in it that is newer than this release")]
    NewerKind,
    /// They end early, run on, or hold a value that nothing writes.
    #[error("the maze's data is damaged")]
    Damaged,
    /// They describe a maze that cannot be played.
    #[error(transparent)]
    Unplayable(#[from] Flaw),
}

impl Maze {
    /// Its ROM form.
    pub fn to_bytes(&self) -> Bytes {
        self.first_form().unwrap_or_else(|| self.second_form())
    }

    fn head(&self, version: u8) -> Bytes {
        let Settings { name, author, hint, time, par, theme, aim, goal, .. } = &self.settings;
        let mut bytes = heapless::Vec::new();
        bytes.extend([version, self.width(), self.height(), *theme as u8, *aim as u8, *goal as u8]);
        bytes
            .extend([time, par].into_iter().flat_map(|seconds| seconds.unwrap_or(0).to_be_bytes()));
        for text in [name.as_str(), author, hint] {
            bytes.extend([text.len() as u8]);
            bytes.extend(text.bytes());
        }
        bytes
    }

    fn first_form(&self) -> Option<Bytes> {
        let is_plain = self.settings.extras().next().is_none()
            && self.settings.signs.iter().all(|words| words.is_empty());
        let mut bytes = is_plain.then(|| self.head(1))?;
        for (position, side) in self.north_and_west_rim() {
            bytes.extend([self.first_edge_code(position, side)? as u8]);
        }
        for position in self.positions() {
            bytes.extend(self.first_cell_word(position)?.to_be_bytes());
        }
        Some(bytes)
    }

    fn first_edge_code(&self, position: Position, side: Side) -> Option<u16> {
        Some(FIRST_EDGES.iter().position(|&edge| edge == self.edge(position, side))? as u16)
    }

    fn first_cell_word(&self, position: Position) -> Option<u16> {
        let cell = Some(self.cell(position)).filter(|cell| cell.floor == Floor::Plain)?;
        let [east, south] =
            [Side::East, Side::South].map(|side| self.first_edge_code(position, side));
        cell.things().enumerate().try_fold(east? << 14 | south? << 12, |word, (slot, thing)| {
            let code = match thing {
                Thing::Troopers(count) => count.into(),
                _ => 10 + FIRST_THINGS.iter().position(|&known| known == thing)? as u16,
            };
            Some(word | code << (4 * slot))
        })
    }

    /// Form 2, even if form 1 would hold it.
    pub fn second_form(&self) -> Bytes {
        let mut bytes = self.head(2);
        bytes.extend([self.settings.extras().count() as u8]);
        bytes.extend(self.settings.extras().flatten());
        bytes.extend(
            self.edges().places().flat_map(|(cell, side)| self.edge(cell, side).to_bytes()),
        );
        for cell in self.positions().map(|position| self.cell(position)) {
            bytes.extend(cell.floor.to_bytes().into_iter().chain([cell.things().count() as u8]));
            bytes.extend(cell.things().flat_map(Thing::to_bytes));
        }
        for (digit, words) in (1..).zip(&self.settings.signs).filter(|it| !it.1.is_empty()) {
            bytes.extend([digit, words.len() as u8].into_iter().chain(words.bytes()));
        }
        bytes
    }

    /// Reads a ROM form. Whatever the bytes, the result is an error or a maze that can be played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut maze = Self::EMPTY;
        maze.decode(bytes)?;
        maze.validate()?;
        Ok(maze)
    }

    /// Reads a ROM form in place, which saves a console several copies of 12 KiB, and leaves
    /// [`Self::validate`] to the caller. After an error, the maze is only partly read.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<(), DecodeError> {
        let mut input = Unread(bytes);
        let [version, width, height] = self.settings.read(&mut input)?;
        self.clear(width, height)?;
        let read_cells = if version == 1 { Self::read_first_form } else { Self::read_second_form };
        read_cells(self, &mut input)?;
        intact(input.0.is_empty())
    }

    fn read_first_form(&mut self, input: &mut Unread) -> Result<(), DecodeError> {
        for (position, side) in self.north_and_west_rim() {
            self.restore_edge(position, side, choose(&FIRST_EDGES, input.byte()?.into())?)?;
        }
        for position in self.positions() {
            let word = input.word()?;
            self.restore_edge(position, Side::East, choose(&FIRST_EDGES, word >> 14)?)?;
            self.restore_edge(position, Side::South, choose(&FIRST_EDGES, word >> 12 & 3)?)?;
            let mut codes = word & 0xFFF;
            while codes != 0 {
                let thing = match codes & 0xF {
                    code @ 10.. => choose(&FIRST_THINGS, code - 10)?,
                    count => Thing::Troopers(count as u8),
                };
                intact(self.add_thing(position, thing))?;
                codes >>= 4;
            }
        }
        Ok(())
    }

    fn read_second_form(&mut self, input: &mut Unread) -> Result<(), DecodeError> {
        let mut edge = || input.kind(Edge::ROWS.len(), Edge::from_bytes);
        for (position, side) in self.north_and_west_rim() {
            self.restore_edge(position, side, edge()?)?;
        }
        for position in self.positions() {
            self.restore_edge(position, Side::East, edge()?)?;
            self.restore_edge(position, Side::South, edge()?)?;
        }
        for position in self.positions() {
            intact(self.set_floor(position, input.kind(Floor::ROWS.len(), Floor::from_bytes)?))?;
            for _ in 0..input.byte()? {
                intact(
                    self.add_thing(position, input.kind(Thing::ROWS.len(), Thing::from_bytes)?),
                )?;
            }
        }
        for (digit, words) in (1..).zip(&mut self.settings.signs) {
            if let Some(rest) = input.0.strip_prefix(&[digit]) {
                input.0 = rest;
                *words = input.text()?;
                intact(!words.is_empty())?;
            }
        }
        Ok(())
    }

    /// An edge that the rim turns away was never written.
    #[inline(always)]
    fn restore_edge(
        &mut self,
        position: Position,
        side: Side,
        edge: Edge,
    ) -> Result<(), DecodeError> {
        self.set_edge(position, side, edge);
        intact(self.neighbour(position, side).is_some() || is_lasting(edge))
    }

    /// The edges that are no cell's east or south side.
    fn north_and_west_rim(&self) -> impl Iterator<Item = (Position, Side)> + use<> {
        self.edges().places().take(usize::from(self.width() + self.height()))
    }
}

impl Settings {
    /// Those of a ROM form, of which the first [`SETTINGS_BYTES`] are enough. The signs are left blank.
    pub fn peek(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut settings = Self::DEFAULT;
        settings.read(&mut Unread(bytes)).map(|_| settings)
    }

    /// Returns the version, the width and the height.
    fn read(&mut self, input: &mut Unread) -> Result<[u8; 3], DecodeError> {
        let version = match input.byte()? {
            0 => return Err(DecodeError::Damaged),
            known @ ..=ROM_FORM_VERSION => known,
            newer => return Err(DecodeError::Newer(newer)),
        };
        let first_bytes = [version, input.byte()?, input.byte()?];
        *self = Self {
            theme: choose(&Theme::ALL, input.byte()?.into())?,
            aim: choose(&Aim::ALL, input.byte()?.into())?,
            goal: choose(&GoalRule::ALL, input.byte()?.into())?,
            time: input.seconds()?,
            par: input.seconds()?,
            name: input.text()?,
            author: input.text()?,
            hint: input.text()?,
            ..Self::DEFAULT
        };
        let mut last = None;
        for _ in 0..if version == 1 { 0 } else { input.byte()? } {
            let [code, value] = input.word()?.to_be_bytes();
            intact(value != 0 && last.replace(code) < Some(code))?;
            if !EXTRAS.get(usize::from(code)).is_some_and(|extra| extra.set(self, value)) {
                return Err(DecodeError::NewerKind);
            }
        }
        Ok(first_bytes)
    }
}

fn choose<T: Copy>(choices: &[T], index: u16) -> Result<T, DecodeError> {
    choices.get(usize::from(index)).copied().ok_or(DecodeError::Damaged)
}

fn intact(holds: bool) -> Result<(), DecodeError> {
    if holds { Ok(()) } else { Err(DecodeError::Damaged) }
}

/// The bytes not yet read.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    fn byte(&mut self) -> Result<u8, DecodeError> {
        self.0.split_off_first().copied().ok_or(DecodeError::Damaged)
    }

    fn word(&mut self) -> Result<u16, DecodeError> {
        let (word, rest) = self.0.split_first_chunk().ok_or(DecodeError::Damaged)?;
        self.0 = rest;
        Ok(u16::from_be_bytes(*word))
    }

    /// One of a table that has `known` rows.
    #[inline(always)]
    fn kind<T>(
        &mut self,
        known: usize,
        read: impl Fn([u8; 2]) -> Option<T>,
    ) -> Result<T, DecodeError> {
        let bytes = self.word()?.to_be_bytes();
        let is_newer = usize::from(bytes[0]) >= known;
        read(bytes).ok_or(if is_newer { DecodeError::NewerKind } else { DecodeError::Damaged })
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
