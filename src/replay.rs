//! Replays: a maze, a setup and everyone's pads, which together decide a whole game.
//!
//! | Bytes | Holds, big-endian |
//! |---|---|
//! | 4 | `FHRP` |
//! | 1 | the version, 1 |
//! | 1, 1 | the mode (0 solo, 1 co-op, 2 versus) and the number of players |
//! | 4 | the seed |
//! | 4 x 2 | each seat's dead zone, and 1 if its camera is reversed |
//! | 4 | the world's hash after the last tick |
//! | 2, then that many | the maze's ROM form |
//! | the rest | runs of ticks in which no pad changes |
//!
//! A run is its length, from 1 to 255; a byte in which bit `2n` says that player `n`'s buttons have
//! changed, and bit `2n + 1` the stick; and two bytes for each bit that is set, from the lowest.

use core::fmt;

use joybus::{Buttons, Pad};
use maze::Maze;

use crate::game::{MAX_PLAYERS, Mode, PadOptions, Setup};

/// The title's attract demo. `cargo run --example record-demo` has the bot play it afresh.
pub static DEMO: &[u8] = include_bytes!("../assets/demo.replay");

const MAGIC: [u8; 4] = *b"FHRP";
const VERSION: u8 = 1;
const MODES: [Mode; 3] = [Mode::Solo, Mode::Coop, Mode::Versus];

type Pads = [Pad; MAX_PLAYERS];
/// The pads as a run stores them: buttons and stick for each player in turn.
type Fields = [[u8; 2]; 2 * MAX_PLAYERS];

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
    runs: &'a [u8],
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ReplayError> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(ReplayError::Damaged)?;
    *bytes = rest;
    Ok(*taken)
}

impl<'a> Replay<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let bytes = &mut bytes.strip_prefix(&MAGIC).ok_or(ReplayError::NotAReplay)?;
        let [version] = take(bytes)?;
        if version != VERSION {
            return Err(ReplayError::Version(version));
        }
        let [mode, players] = take(bytes)?;
        let mut setup =
            Setup::new(*MODES.get(usize::from(mode)).ok_or(ReplayError::Damaged)?, players);
        setup.seed = u32::from_be_bytes(take(bytes)?);
        for controls in &mut setup.controls {
            let [dead_zone, reversed] = take(bytes)?;
            *controls = PadOptions { dead_zone, reversed_camera: reversed != 0 };
        }
        let final_hash = u32::from_be_bytes(take(bytes)?);
        let maze_length = u16::from_be_bytes(take(bytes)?).into();
        let (maze, runs) = bytes.split_at_checked(maze_length).ok_or(ReplayError::Damaged)?;
        let replay = Self { setup, final_hash, maze, runs };
        let mut playback = replay.pads();
        while !playback.runs.is_empty() {
            playback.next_run()?;
        }
        Ok(replay)
    }

    pub fn maze(&self) -> Result<Maze, ReplayError> {
        Maze::from_bytes(self.maze).map_err(|_| ReplayError::Damaged)
    }

    /// The pads for each tick from the first.
    pub fn pads(&self) -> Playback<'a> {
        Playback { runs: self.runs, fields: Fields::default(), ticks_left: 0 }
    }
}

/// A place in a replay.
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    runs: &'a [u8],
    fields: Fields,
    ticks_left: u8,
}

impl Playback<'_> {
    fn next_run(&mut self) -> Result<(), ReplayError> {
        let [ticks @ 1..=u8::MAX, changed] = take(&mut self.runs)? else {
            return Err(ReplayError::Damaged);
        };
        self.ticks_left = ticks;
        for (bit, field) in self.fields.iter_mut().enumerate() {
            if changed >> bit & 1 != 0 {
                *field = take(&mut self.runs)?;
            }
        }
        Ok(())
    }
}

impl Iterator for Playback<'_> {
    type Item = Pads;

    fn next(&mut self) -> Option<Pads> {
        if self.ticks_left == 0 {
            self.next_run().ok()?;
        }
        self.ticks_left -= 1;
        Some(core::array::from_fn(|player| {
            let buttons = Buttons::from_bits_retain(u16::from_be_bytes(self.fields[2 * player]));
            let [stick_x, stick_y] = self.fields[2 * player + 1].map(u8::cast_signed);
            Pad { buttons, stick_x, stick_y }
        }))
    }
}

/// Writes the replay of a game that `pads` played to a world with `final_hash`.
pub fn write(
    maze: &Maze,
    setup: &Setup,
    pads: &[Pads],
    final_hash: u32,
    output: &mut impl Extend<u8>,
) {
    let maze = maze.to_bytes();
    output.extend(MAGIC.into_iter().chain([VERSION, setup.mode as u8, setup.players]));
    output.extend(setup.seed.to_be_bytes());
    output.extend(
        setup.controls.iter().flat_map(|seat| [seat.dead_zone, seat.reversed_camera.into()]),
    );
    output.extend(final_hash.to_be_bytes().into_iter().chain((maze.len() as u16).to_be_bytes()));
    output.extend(maze);

    let mut before = Fields::default();
    for run in pads.chunk_by(|one, next| one == next).flat_map(|run| run.chunks(u8::MAX.into())) {
        let fields: Fields = core::array::from_fn(|bit| match (run[0][bit / 2], bit % 2) {
            (pad, 0) => pad.buttons.bits().to_be_bytes(),
            (pad, _) => [pad.stick_x, pad.stick_y].map(i8::cast_unsigned),
        });
        let changed = (0..fields.len()).filter(|&bit| fields[bit] != before[bit]);
        output.extend([run.len() as u8, changed.clone().map(|bit| 1 << bit).sum()]);
        output.extend(changed.flat_map(|bit| fields[bit]));
        before = fields;
    }
}
