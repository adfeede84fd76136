//! The endless mode: a short code gives a run of generated mazes, each larger or harder than the last.
//!
//! Friends share codes, so what a code gives must never change.

use core::fmt::{self, Write};
use core::str::FromStr;

use maze::Maze;

/// The letters of a code. With no vowels a code spells nothing, and none looks like a digit.
pub const CODE_ALPHABET: [u8; 16] = *b"CDFGHJKLMNPRTVWX";
pub const CODE_LENGTH: usize = 5;

const LETTER_BITS: usize = 4;
const CODE_BITS: usize = CODE_LENGTH * LETTER_BITS;

/// The side of the first maze and of the largest, in grids.
const FIRST_SIZE: u16 = 7;
const LARGEST_SIZE: u16 = 24;
/// Once size and difficulty have peaked, each level takes a hundredth off the clock's slack over
/// par, until this many hundredths are left.
const LEAST_SLACK_PERCENT: u32 = 40;

/// One of about a million runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndlessCode(u32);

impl EndlessCode {
    /// The code made of the low 20 bits. Any bits will do, such as a count of frames.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << CODE_BITS) - 1))
    }

    /// A code drawn from the moment of a button press.
    pub const fn drawn_at(ticks: u32) -> Self {
        const SCATTER: u32 = 0x9E37_79B1;
        Self::from_bits(ticks.wrapping_mul(SCATTER) >> (u32::BITS - CODE_BITS as u32))
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Its letters, in ASCII.
    pub fn letters(self) -> [u8; CODE_LENGTH] {
        core::array::from_fn(|place| {
            CODE_ALPHABET[(self.0 >> shift(place)) as usize % CODE_ALPHABET.len()]
        })
    }

    /// With the letter at `place` moved `steps` along the alphabet, and round its ends: how a pad types.
    pub const fn with_letter_turned(self, place: usize, steps: i32) -> Self {
        let mask = (CODE_ALPHABET.len() as u32 - 1) << shift(place);
        Self(self.0 & !mask | self.0.wrapping_add_signed(steps << shift(place)) & mask)
    }

    /// The maze of a level, counted from 1.
    pub fn maze(self, level: u16) -> Maze {
        let passed = level.saturating_sub(1);
        // Width and depth take turns to grow.
        let side = |growth: u16| (FIRST_SIZE + growth).min(LARGEST_SIZE) as u8;
        let (width, height) = (side(passed.div_ceil(2)), side(passed / 2));
        let difficulty = (1 + 2 * u32::from(passed) / 3).min(maze::MAX_DIFFICULTY.into()) as u8;
        let seed = self.0.wrapping_add(u32::from(passed) << CODE_BITS);
        let mut maze = maze::generate(width, height, seed, difficulty);

        let past_peak = passed.saturating_sub(2 * (LARGEST_SIZE - FIRST_SIZE));
        let percent = 100u32.saturating_sub(past_peak.into()).max(LEAST_SLACK_PERCENT);
        let par = maze.settings.par.unwrap_or(0);
        let slack = u32::from(maze.seconds().saturating_sub(par));
        maze.settings.time = Some(par + (slack * percent / 100) as u16);
        maze
    }
}

const fn shift(place: usize) -> usize {
    (CODE_LENGTH - 1 - place) * LETTER_BITS
}

impl fmt::Display for EndlessCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.letters().into_iter().try_for_each(|letter| formatter.write_char(letter.into()))
    }
}

/// Text that is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadCode;

impl fmt::Display for BadCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a code is {CODE_LENGTH} of the letters {}", CODE_ALPHABET.escape_ascii())
    }
}

impl core::error::Error for BadCode {}

impl FromStr for EndlessCode {
    type Err = BadCode;

    /// Takes either letter case, and spaces around the code.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters: [u8; CODE_LENGTH] = text.trim().as_bytes().try_into().map_err(|_| BadCode)?;
        letters.iter().try_fold(Self(0), |code, letter| {
            let value = CODE_ALPHABET.iter().position(|known| known.eq_ignore_ascii_case(letter));
            Ok(Self(code.0 << LETTER_BITS | value.ok_or(BadCode)? as u32))
        })
    }
}
