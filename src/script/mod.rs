//! Scripts, which drive the ROM as it is shipped in tests, benchmarks and the self-test.
//!
//! A script is appended to the ROM like a custom maze: commands, one to a line or between
//! semicolons, and after a zero byte any replays. The host runs the same script with the same code,
//! so each side is a check on the other.

mod command;
mod random_pads;
mod report;

pub use command::{Expectation, Request};
pub use report::{Observation, Report};

use crate::app::{App, Course, Party, Rom};
use crate::bot::Team;
use crate::game::{Mode, TICKS_PER_SECOND};
use crate::replay::{Playback, Replay};
use crate::save::{self, Medals};
use crate::screens::Play;
use crate::stages::{ARENAS, CAMPAIGN, Code};
use command::{Collection, Command, Source};
use core::fmt::Arguments;
use joybus::{Buttons, PORTS, Pad, Pads};
use random_pads::RandomPads;

/// The longest script, with its replay.
pub const MAX_BYTES: usize = 64 << 10;

/// Longer than any clock that the game ships with.
const MOST_TICKS_TO_WAIT: u32 = 20 * 60 * TICKS_PER_SECOND;

/// Takes one line for the log.
pub type Log<'log> = &'log mut dyn FnMut(Arguments);

/// Advances the game by a tick, and logs any change of screen.
pub fn tick(app: &mut App, pads: &Pads, rom: &mut Rom, log: Log) {
    if let Some(screen) = app.tick(pads, rom) {
        log(format_args!("screen: {screen}"));
    }
}

/// A script being run. A fault in it is a panic: only tests and the build write scripts.
pub struct Script<'bytes> {
    lines: core::str::Split<'bytes, [char; 2]>,
    replay_bytes: &'bytes [u8],
    replay: Option<Playback<'bytes>>,
    /// An `ahead` or `live` that has ticks left.
    running: Option<Command<'bytes>>,
    source: Source,
    held: Pads,
    /// Made afresh for each round.
    bots: Option<Team>,
    random: RandomPads,
    has_ended: bool,
    /// Set by `report`.
    pub is_reporting: bool,
}

impl<'bytes> Script<'bytes> {
    pub fn new(bytes: &'bytes [u8]) -> Self {
        let mut parts = bytes.splitn(2, |byte| *byte == 0);
        let text =
            core::str::from_utf8(parts.next().unwrap_or_default()).expect("a script is text");
        Self {
            lines: text.split(['\n', ';']),
            replay_bytes: parts.next().unwrap_or_default(),
            replay: None,
            running: None,
            source: Source::Held,
            held: [Some(Pad::default()); PORTS],
            bots: None,
            random: RandomPads::new(),
            has_ended: false,
            is_reporting: false,
        }
    }

    /// Runs until a frame should be drawn, and returns anything that is to be done after that.
    /// Past its end a script lets the game run on in real time.
    pub fn run(
        &mut self,
        app: &mut App,
        due_ticks: u32,
        real: &Pads,
        rom: &mut Rom,
        log: Log,
    ) -> Option<Request<'bytes>> {
        if app.context.ticks == 0 {
            self.play(1, app, real, rom, log);
        }
        loop {
            let resumed = self.running.take();
            let Some(command) = resumed.or_else(|| self.next_command()) else {
                let due = if core::mem::replace(&mut self.has_ended, true) { due_ticks } else { 0 };
                self.play(due, app, real, rom, log);
                return None;
            };
            match command {
                Command::Start { collection, number, people, rivals } => {
                    self.start(collection, number, Party::of(people, rivals), app, rom, log);
                }
                Command::StartReplay { offset, length } => {
                    self.start_replay(&self.replay_bytes[offset..][..length], app, log);
                }
                Command::Unlock => unlock(app),
                Command::Pads(source) => (self.source, self.bots) = (source, None),
                Command::Hold { port, pad } => (self.held[port], self.source) = (pad, Source::Held),
                Command::Press(buttons) => {
                    for buttons in [buttons, Buttons::empty()] {
                        self.held[0] = Some(Pad { buttons, ..Pad::default() });
                        tick(app, &self.held, rom, log);
                    }
                }
                Command::Ahead { ticks, stride } => {
                    self.play(ticks.min(stride), app, real, rom, log);
                    if ticks > stride {
                        self.running = Some(Command::Ahead { ticks: ticks - stride, stride });
                        return None;
                    }
                }
                Command::Until(screen) => {
                    let deadline = app.context.ticks + MOST_TICKS_TO_WAIT;
                    while app.screen() != screen {
                        assert!(app.context.ticks < deadline, "the script never came to {screen}");
                        self.play(1, app, real, rom, log);
                    }
                }
                Command::Live { ticks: 0 } => {}
                Command::Live { ticks } => {
                    // Time that earlier commands took is not owed.
                    let due = if resumed.is_some() { due_ticks.min(ticks) } else { 1 };
                    self.play(due, app, real, rom, log);
                    self.running = Some(Command::Live { ticks: ticks - due });
                    return None;
                }
                Command::State => log(format_args!("state: {} {:08x}", app.screen(), app.hash())),
                Command::Report => self.is_reporting = true,
                Command::Request(request) => return Some(request),
            }
        }
    }

    /// Whether every line has been run.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn next_command(&mut self) -> Option<Command<'bytes>> {
        let line = self.lines.find(|line| !line.trim().is_empty())?;
        Some(Command::parse(line).unwrap_or_else(|| panic!("bad script line: {line}")))
    }

    fn play(&mut self, ticks: u32, app: &mut App, real: &Pads, rom: &mut Rom, log: Log) {
        for _ in 0..ticks {
            let world = &app.context.round.world;
            let pads = match self.source {
                Source::Real => *real,
                Source::Held => self.held,
                Source::Random => self.random.next(),
                Source::Replay => {
                    self.replay.as_mut().and_then(Iterator::next).unwrap_or_default().map(Some)
                }
                Source::Bot(style) if app.screen() == "play" => {
                    if world.ticks() == 0 {
                        self.bots = None;
                    }
                    self.bots.get_or_insert_with(|| Team::new(style, 0)).pads(world).map(Some)
                }
                Source::Bot(_) => [Some(Pad::default()); PORTS],
            };
            tick(app, &pads, rom, log);
        }
    }

    fn start(
        &mut self,
        collection: Collection,
        number: u16,
        party: Party,
        app: &mut App,
        rom: &mut Rom,
        log: Log,
    ) {
        let (index, code) = (usize::from(number - 1), Code::from_bits(0));
        let (course, maze) = match collection {
            Collection::Stage => (Course::Stage(index), CAMPAIGN[index].maze()),
            Collection::Arena => (Course::Arena(index), ARENAS[index].maze()),
            Collection::Endless => (Course::Endless { code, level: number }, code.maze(number)),
            Collection::Custom | Collection::CustomVersus => (
                Course::Custom { index, versus: collection == Collection::CustomVersus },
                app.context.custom_mazes.maze(rom, index).expect("the script's maze is packed"),
            ),
        };
        app.context.party = party;
        let screen = Play::begin(course, &maze, &mut app.context);
        log(format_args!("screen: {}", app.show(screen)));
    }

    fn start_replay(&mut self, bytes: &'bytes [u8], app: &mut App, log: Log) {
        let replay = Replay::open(bytes).expect("the script has a replay");
        let (maze, setup) = (replay.maze().expect("the replay is whole"), replay.setup);
        let course = Course::Custom { index: 0, versus: setup.mode == Mode::Versus };
        app.context.party = Party::of(setup.players.into(), 0);
        app.context.round.ghosts.forget();
        app.context.round.begin(course, &maze, setup, &app.context.party);
        log(format_args!("screen: {}", app.show(Play.into())));
        (self.replay, self.source) = (Some(replay.pads()), Source::Replay);
    }
}

/// A CRC-32 of all the bytes.
pub fn checksum<const BYTES: usize>(pieces: impl Iterator<Item = [u8; BYTES]>) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    pieces.for_each(|piece| digest.update(&piece));
    digest.finalize()
}

/// The checksum of 16-bit pixels. The lowest bit is not colour, so it is left out.
pub fn picture_checksum(pixels: impl Iterator<Item = u16>) -> u32 {
    checksum(pixels.map(|pixel| (pixel >> 1).to_be_bytes()))
}

/// Opens every stage, as if each had been cleared in ten minutes.
fn unlock(app: &mut App) {
    for stage in 0..save::STAGES {
        app.context.save.record_clear(stage, save::Party::Solo, 36_000, Medals::empty());
    }
}
