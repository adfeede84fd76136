//! Keeps the chip up to date, one exchange a frame.
//!
//! A save is a *pass*: one snapshot goes to the worse copy and then to the other, each block read
//! back before the next. So one copy is whole at every moment, and when the pass ends both are.

use joybus::Eeprom;

use super::Format;
use super::copy::{Contents, IMAGE_BLOCKS, SaveCopy};

/// Frames that a block may take. A healthy chip needs two at most.
const BUSY_FRAMES_LIMIT: u8 = 30;
/// Polls at power-on, which follow each other at once: far more than 20 ms of them.
const BUSY_POLLS_AT_LOAD: u32 = 256;
/// Times that a block is written before the chip is given up on.
const WRITE_ATTEMPTS: u8 = 3;

/// What the player may need to be told about saving.
///
/// ```
/// use n64kit::save::*;
/// # #[derive(Clone, Default, PartialEq)]
/// # struct Best(u8);
/// # impl Format for Best {
/// #     const SIGNATURE: [u8; 7] = *b"MY GAME";
/// #     const VERSION: u8 = 1;
/// #     fn encode(&self, body: &mut Payload) { body[0] = self.0 }
/// #     fn decode(_: u8, body: &Payload) -> Option<Self> { Some(Self(body[0])) }
/// # }
///
/// assert_eq!(Saver::<Best>::without_chip().status(), Status::NoChip);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The chip holds everything.
    Saved,
    /// A save is under way.
    Saving,
    /// There is no chip, or it never answered. Nothing will be saved.
    NoChip,
    /// Neither copy can be read. Nothing is written until [`Saver::overwrite`].
    Damaged,
    /// A later version of the game saved here. Nothing is written until [`Saver::overwrite`].
    Newer,
    /// The chip stayed busy or did not keep a block. The next change tries again.
    Failed,
}

/// The next exchange of a pass.
#[derive(Clone, Copy)]
enum Exchange {
    Write,
    Poll { frames: u8 },
    ReadBack,
}

/// Loads the save at power-on and writes every later change.
///
/// ```
/// use n64kit::save::*;
/// # #[derive(Clone, Default, PartialEq)]
/// # struct Best(u8);
/// # impl Format for Best {
/// #     const SIGNATURE: [u8; 7] = *b"MY GAME";
/// #     const VERSION: u8 = 1;
/// #     fn encode(&self, body: &mut Payload) { body[0] = self.0 }
/// #     fn decode(_: u8, body: &Payload) -> Option<Self> { Some(Self(body[0])) }
/// # }
///
/// let mut chip = MockChip::filled(0x5A);
/// let (mut saver, best) = Saver::<Best>::load(&mut chip);
/// assert_eq!(saver.status(), Status::Damaged);
/// saver.overwrite();
/// saver.step(&best, &mut chip);
/// saver.stop();
/// saver.step(&best, &mut chip);
/// assert_eq!(chip.writes, 1);
/// ```
pub struct Saver<T> {
    status: Status,
    stopped: bool,
    /// The two halves as last read from the chip.
    on_chip: [SaveCopy; 2],
    /// The half that a pass writes first: never the only good one.
    first_half: usize,
    /// The newest data that the game has shown us.
    latest: T,
    /// Whether a pass is owed after the one under way.
    pass_owed: bool,
    generation: u32,
    /// What the pass under way puts in both halves.
    snapshot: SaveCopy,
    /// The block that the pass has reached, or `None` between passes.
    block: Option<u8>,
    next: Exchange,
    attempts: u8,
}

impl<T: Format> Saver<T> {
    /// For a cartridge with no chip.
    pub fn without_chip() -> Self {
        Self {
            status: Status::NoChip,
            stopped: false,
            on_chip: [SaveCopy::EMPTY; 2],
            first_half: 0,
            latest: T::default(),
            pass_owed: false,
            generation: 0,
            snapshot: SaveCopy::EMPTY,
            block: None,
            next: Exchange::Write,
            attempts: 0,
        }
    }

    /// Reads the whole chip, in 65 exchanges, and gives its save or else a new game.
    ///
    /// A save of an earlier version is rewritten by the steps that follow.
    pub fn load(eeprom: &mut impl Eeprom) -> (Self, T) {
        let mut saver = Self::without_chip();
        if (0..BUSY_POLLS_AT_LOAD).any(|_| !eeprom.is_busy()) {
            let blocks = saver.on_chip.iter_mut().flat_map(|half| &mut half.0);
            for (index, block) in (0..).zip(blocks) {
                *block = eeprom.read(index);
            }
            saver.status = saver.examine();
        }
        let data = saver.latest.clone();
        (saver, data)
    }

    /// What the player may need to be told.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The player agrees to lose a damaged or newer save. Does nothing in any other state.
    pub fn overwrite(&mut self) {
        if matches!(self.status, Status::Damaged | Status::Newer) {
            self.status = Status::Saving;
            self.pass_owed = true;
        }
    }

    /// Reset was pressed: the block in flight finishes by itself, and no other is begun.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Call once a frame. Makes at most one exchange with the chip, and none if it is up to date.
    pub fn step(&mut self, data: &T, eeprom: &mut impl Eeprom) {
        if self.stopped {
            return;
        }
        self.note(data);
        if self.status != Status::Saving {
            return;
        }
        if self.block.is_none() && self.pass_owed {
            self.begin_pass();
        }
        if let Some(block) = self.block {
            self.exchange(block, eeprom);
        }
        if self.block.is_none() && !self.pass_owed {
            self.status = Status::Saved;
        }
    }

    /// Takes in any change to the data, without touching the chip.
    #[inline(always)]
    pub(crate) fn note(&mut self, data: &T) {
        if *data != self.latest {
            self.latest = data.clone();
            self.pass_owed = true;
            if matches!(self.status, Status::Saved | Status::Failed) {
                self.status = Status::Saving;
            }
        }
    }

    /// Chooses between the halves just read.
    fn examine(&mut self) -> Status {
        use Contents::{Good, Invalid, Newer};
        let [front, back] = &self.on_chip;
        let (best_half, data, generation) = match (front.decode(), back.decode()) {
            (_, Newer) => return Status::Newer,
            (Newer, _) => {
                self.first_half = 1;
                return Status::Newer;
            }
            // A first save begins at the back. A file that is cut short keeps its front, and so can
            // never be taken for one.
            (Invalid, Invalid) if back.may_be_first_save::<T>() && front.is_blank() => {
                self.first_half = 1;
                return Status::Saved;
            }
            (Invalid, Invalid) => return Status::Damaged,
            (Good { data, generation }, Invalid) => (0, data, generation),
            (Good { data, generation }, Good { generation: other, .. }) if generation > other => {
                (0, data, generation)
            }
            (_, Good { data, generation }) => (1, data, generation),
        };
        self.latest = data;
        self.generation = generation;
        self.first_half = 1 - best_half;
        if self.on_chip[best_half].version() < T::VERSION {
            // An ordinary pass: the old copy is kept until the new one is whole.
            self.begin_pass();
        } else {
            // A pass that was cut short is finished now, so that there are two copies again.
            self.snapshot = self.on_chip[best_half].clone();
            self.block = self.first_stale_block();
        }
        if self.block.is_some() { Status::Saving } else { Status::Saved }
    }

    fn begin_pass(&mut self) {
        self.pass_owed = false;
        self.generation = self.generation.wrapping_add(1);
        self.snapshot = SaveCopy::encode(&self.latest, self.generation);
        self.block = self.first_stale_block();
    }

    /// In rising order within a half, so that the signature goes first and the checksum last.
    fn first_stale_block(&self) -> Option<u8> {
        [self.first_half, 1 - self.first_half].into_iter().find_map(|half| {
            let mut pairs = self.on_chip[half].0.iter().zip(&self.snapshot.0);
            let stale = pairs.position(|(held, wanted)| held != wanted)?;
            Some((half * IMAGE_BLOCKS + stale) as u8)
        })
    }

    fn exchange(&mut self, block: u8, eeprom: &mut impl Eeprom) {
        let (half, place) = (usize::from(block) / IMAGE_BLOCKS, usize::from(block) % IMAGE_BLOCKS);
        let wanted = self.snapshot.0[place];
        self.next = match self.next {
            Exchange::Write => {
                eeprom.start_write(block, wanted);
                self.attempts += 1;
                Exchange::Poll { frames: 0 }
            }
            Exchange::Poll { .. } if !eeprom.is_busy() => Exchange::ReadBack,
            Exchange::Poll { frames: BUSY_FRAMES_LIMIT } => {
                self.status = Status::Failed;
                Exchange::Poll { frames: 0 }
            }
            Exchange::Poll { frames } => Exchange::Poll { frames: frames + 1 },
            Exchange::ReadBack => {
                if eeprom.read(block) == wanted {
                    self.on_chip[half].0[place] = wanted;
                    self.attempts = 0;
                    self.block = self.first_stale_block();
                } else if self.attempts == WRITE_ATTEMPTS {
                    // Going on could put the other copy at risk.
                    self.status = Status::Failed;
                    self.attempts = 0;
                }
                Exchange::Write
            }
        };
    }
}
