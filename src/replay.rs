//! Replays: a maze, a setup and everyone's pads, which together decide a whole game.
//!
//! | Bytes | Holds, big-endian |
//! |---|---|
//! | 4 | `FHRP` |
//! | 1 | the version, 2 |
//! | 1, 1 | the mode (0 solo, 1 co-op, 2 versus) and the number of players |
//! | 4 | the seed |
//! | 4 x 2 | each seat's dead zone, and 1 if its camera is reversed |
//! | 1, 4, 4, 1 | the rule, each seat's team and handicap, and the rotation of starts. Version 1 lacks these |
//! | 4 | the world's hash after the last tick |
//! | 2, then that many | the maze's ROM form |
//! | the rest | runs of ticks in which no pad changes |
//!
//! A run is its length, from 1 to 255; a byte in which bit `2n` says that player `n`'s buttons have
//! changed, and bit `2n + 1` the stick; and two bytes for each bit that is set, from the lowest.

use core::fmt;

use joybus::{Buttons, Pad};
use maze::Maze;

use crate::game::{Handicap, MAX_PLAYERS, Mode, PadOptions, Rule, Setup, Terms};

/// The title's attract demo. `cargo run -p playtest -- record-demo` has the bot play it afresh.
pub static DEMO: &[u8] = include_bytes!("../assets/demo.replay");

pub const MAGIC: [u8; 4] = *b"FHRP";
pub const VERSION: u8 = 2;
const MODES: [Mode; 3] = [Mode::Solo, Mode::Coop, Mode::Versus];

/// The most bytes before the first run, and in one run.
pub const MAX_HEAD_BYTES: usize = 35 + maze::MAX_ROM_BYTES;
pub const MAX_RUN_BYTES: usize = 2 + size_of::<Fields>();

/// Everyone's pads in one tick, by player.
pub type PlayerPads = [Pad; MAX_PLAYERS];
/// The pads as a run stores them: buttons and stick for each player in turn.
pub type Fields = [[u8; 2]; 2 * MAX_PLAYERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    NotAReplay,
    /// It has this version, which this program does not know.
    Version(u8),
    Damaged,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAReplay => formatter.write_str("this is not a replay"),
            Self::Version(version) => {
                write!(formatter, "the replay has version {version}, not {VERSION}")
            }
            Self::Damaged => formatter.write_str("the replay is damaged or cut short"),
        }
    }
}

impl core::error::Error for ReplayError {}

/// A replay that is read where it lies.
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    pub setup: Setup,
    /// What [`World::hash`](crate::game::World::hash) gave at the end of the recording.
    pub final_hash: u32,
    maze: &'a [u8],
    pub runs: &'a [u8],
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ReplayError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(ReplayError::Damaged)?;
    *bytes = rest;
    Ok(*taken)
}

impl<'a> Replay<'a> {
    /// Opens a whole replay, and checks every run.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let replay = Self::open_head(bytes)?;
        let (mut runs, mut playback) = (replay.runs, Playback::default());
        while !runs.is_empty() {
            playback.read_run(&mut runs)?;
        }
        Ok(replay)
    }

    /// Opens a replay whose runs need not all be in `bytes`.
    pub fn open_head(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let bytes = &mut bytes.strip_prefix(&MAGIC).ok_or(ReplayError::NotAReplay)?;
        let [version] = take(bytes)?;
        if !(1..=VERSION).contains(&version) {
            return Err(ReplayError::Version(version));
        }
        let [mode, players] = take(bytes)?;
        let mut setup =
            Setup::new(*MODES.get(usize::from(mode)).ok_or(ReplayError::Damaged)?, players);
        setup.seed = u32::from_be_bytes(take(bytes)?);
        for controls in &mut setup.controls {
            let [dead_zone, camera] = take(bytes)?;
            *controls = PadOptions {
                dead_zone,
                reversed_camera: camera & 1 != 0,
                steady_camera: camera & 2 != 0,
            };
        }
        if version > 1 {
            let [rule] = take(bytes)?;
            setup.terms = Terms {
                rule: *Rule::ALL.get(usize::from(rule)).ok_or(ReplayError::Damaged)?,
                teams: take(bytes)?,
                handicaps: take(bytes)?.map(|steps| Handicap::new(steps.cast_signed())),
                rotation: u8::from_be_bytes(take(bytes)?),
            };
        }
        let final_hash = u32::from_be_bytes(take(bytes)?);
        let maze_length = u16::from_be_bytes(take(bytes)?).into();
        let (maze, runs) = bytes.split_at_checked(maze_length).ok_or(ReplayError::Damaged)?;
        Ok(Self { setup, final_hash, maze, runs })
    }

    pub fn maze(&self) -> Result<Maze, ReplayError> {
        Maze::from_bytes(self.maze).map_err(|_| ReplayError::Damaged)
    }

    /// The pads for each tick from the first.
    pub fn pads(&self) -> impl Iterator<Item = PlayerPads> + use<'a> {
        let (mut runs, mut playback) = (self.runs, Playback::default());
        core::iter::from_fn(move || playback.next(&mut runs))
    }
}

/// The run that a replay has reached.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    fields: Fields,
    ticks_left: u8,
}

impl Playback {
    /// The next tick's pads. When the run is over, it takes another from the front of `runs`.
    pub fn next(&mut self, runs: &mut &[u8]) -> Option<PlayerPads> {
        if self.ticks_left == 0 {
            self.read_run(runs).ok()?;
        }
        self.ticks_left -= 1;
        Some(core::array::from_fn(|player| {
            let buttons = Buttons::from_bits_retain(u16::from_be_bytes(self.fields[2 * player]));
            let [stick_x, stick_y] = self.fields[2 * player + 1].map(u8::cast_signed);
            Pad { buttons, stick_x, stick_y }
        }))
    }

    fn read_run(&mut self, runs: &mut &[u8]) -> Result<(), ReplayError> {
        let [ticks @ 1..=u8::MAX, changed] = take(runs)? else {
            return Err(ReplayError::Damaged);
        };
        for (bit, field) in self.fields.iter_mut().enumerate() {
            if changed >> bit & 1 != 0 {
                *field = take(runs)?;
            }
        }
        self.ticks_left = ticks;
        Ok(())
    }
}
