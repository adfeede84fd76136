//! Scripts, which drive the ROM as it is shipped in tests, benchmarks and the self-test.
//!
//! A script is appended to the ROM like a custom maze: commands, one to a line or between
//! semicolons, and after a zero byte any replays. The host runs the same script with the same code,
//! so each side is a check on the other. A script drives the game from outside, as a player does.

mod command;
mod drills;
mod gathering;
mod random_pads;
mod rdp_holds;
mod reader;
mod report;

pub use command::{Expectation, Request};
pub use drills::{DRILLS, Drill, Timed};
pub use report::{Observation, Report};

use crate::app::{App, Platform};
use crate::bot::{Style, Team};
use crate::game::{Mode, TICKS_PER_SECOND, World};
use crate::replay::{MAX_HEAD_BYTES, MAX_RUN_BYTES, Playback, Replay};
use crate::save::Category;
use crate::scene::Thrift;
use crate::screens::{Action, Destination};
use crate::session::{MazeId, Party};
use crate::stages::{CAMPAIGN, HOUSE, Medals};
use archive::ReadAt;
use command::{PadSource, ScriptLine};
use core::ops::Range;
use gathering::Gathering;
use joybus::{Buttons, PORTS, Pad, Pads};
use random_pads::RandomPads;
use rdp_holds::RdpHolds;
use reader::RomReader;

/// A replay's head fits, with the runs of the two seconds that a benchmark measures.
pub const REPLAY_BUFFER_BYTES: usize = MAX_HEAD_BYTES + 128 * MAX_RUN_BYTES;
const MAX_LINE_BYTES: usize = 256;
/// Longer than any clock that the game ships with.
const MOST_TICKS_TO_WAIT: u32 = 20 * 60 * TICKS_PER_SECOND;

/// A script being run. A fault in it is a panic: only tests and the build write scripts.
pub struct Script {
    text: RomReader<{ 4 * MAX_LINE_BYTES }>,
    /// The part of the ROM after the text's zero byte.
    replays: Range<u32>,
    /// What is left of the replay that is playing.
    runs: RomReader<REPLAY_BUFFER_BYTES>,
    playback: Playback,
    /// An `ahead` or `live` that has ticks left.
    running: Option<ScriptLine>,
    source: PadSource,
    held: Pads,
    also: [Buttons; PORTS],
    last_pads: Pads,
    gathering: Gathering,
    /// Made afresh for each round.
    bots: Option<Team>,
    random: RandomPads,
    rdp_holds: RdpHolds,
    has_ended: bool,
    /// Set by `thrift`.
    pub thrift: Option<Thrift>,
    /// Set by `report`.
    pub is_reporting: bool,
}

impl Script {
    /// The script that fills that part of the ROM. It is read from there as it runs.
    pub fn new(part: Range<u32>, rom: &mut dyn ReadAt) -> Self {
        let mut text = RomReader::new(part.clone());
        let pass_text = |bytes: &mut &[u8]| {
            let length = bytes.iter().take_while(|&&byte| byte != 0).count();
            *bytes = &bytes[length..];
            length > 0
        };
        while text.read(1, rom, pass_text) {}
        let text_end = text.rest.start;
        text.rest = part.start..text_end;
        Self {
            text,
            replays: text_end + 1..part.end,
            runs: RomReader::new(0..0),
            playback: Playback::default(),
            running: None,
            source: PadSource::Held,
            held: [Some(Pad::default()); PORTS],
            also: [Buttons::empty(); PORTS],
            last_pads: [None; PORTS],
            gathering: Gathering::NOWHERE,
            bots: None,
            random: RandomPads::new(),
            rdp_holds: RdpHolds::NONE,
            has_ended: false,
            thrift: None,
            is_reporting: false,
        }
    }

    /// Runs until a frame should be drawn, and returns anything that is to be done after that.
    /// Past its end a script lets the game run on in real time.
    #[inline(never)]
    pub fn run(
        &mut self,
        app: &mut App,
        due_ticks: u32,
        real: &Pads,
        platform: &mut dyn Platform,
    ) -> Option<Request> {
        if app.session.ticks == 0 {
            self.play(1, app, real, platform);
        }
        loop {
            let is_resumed = self.running.is_some();
            let Some(line) = self.running.take().or_else(|| self.next_line(platform)) else {
                let due = if core::mem::replace(&mut self.has_ended, true) { due_ticks } else { 0 };
                self.play(due, app, real, platform);
                return None;
            };
            match line {
                ScriptLine::Start { maze, people, rivals, rule, level } => {
                    let mut party = Party::of(people, rivals);
                    party.entrants.iter_mut().for_each(|entrant| entrant.level = level);
                    app.session.seat(party, matches!(maze, MazeId::Arena(_)));
                    app.session.rule = rule;
                    app.perform(Action::Begin(maze), platform);
                    assert!(app.session.maze_fault.is_none(), "the script's maze is not packed");
                }
                ScriptLine::StartReplay { offset, length } => {
                    self.start_replay(offset, length, app, platform)
                }
                ScriptLine::HoldRdp { offset, first, ticks } => {
                    let start = self.replays.start + offset;
                    self.rdp_holds = RdpHolds { start, ticks: first..first + ticks };
                }
                ScriptLine::Thrift(thrift) => {
                    self.thrift = Some(thrift);
                    app.session.round.scene.set_thrift(thrift);
                }
                ScriptLine::Unlock => unlock(app),
                ScriptLine::PlayRuns { offset, length } => self.turn_to_runs(offset, length),
                ScriptLine::Pads(source) => {
                    (self.source, self.bots) = (source, None);
                    if let PadSource::Gather(cell) = source {
                        self.gathering = Gathering::at(cell, &app.session.round.world);
                    }
                }
                ScriptLine::Also(buttons) => self.also = buttons,
                ScriptLine::Hold { port, pad } => {
                    (self.held[port], self.source) = (pad, PadSource::Held)
                }
                ScriptLine::Press(buttons) => {
                    for buttons in [buttons, Buttons::empty()] {
                        self.held[0] = Some(Pad { buttons, ..Pad::default() });
                        app.tick(&self.held, platform);
                    }
                }
                ScriptLine::Ahead { ticks, stride } => {
                    self.play(ticks.min(stride), app, real, platform);
                    if ticks > stride {
                        self.running = Some(ScriptLine::Ahead { ticks: ticks - stride, stride });
                        return None;
                    }
                    // Reading now keeps the cartridge's time out of the frames that are measured next.
                    self.runs.refill(platform);
                }
                ScriptLine::Until(screen) => {
                    let deadline = app.session.ticks + MOST_TICKS_TO_WAIT;
                    while app.screen() != screen {
                        assert!(app.session.ticks < deadline, "the script never came to {screen}");
                        self.play(1, app, real, platform);
                    }
                }
                ScriptLine::Live { ticks: 0 } => {}
                ScriptLine::Live { ticks } => {
                    // Time that earlier commands took is not owed.
                    let due = if is_resumed { due_ticks.min(ticks) } else { 1 };
                    self.play(due, app, real, platform);
                    self.running = Some(ScriptLine::Live { ticks: ticks - due });
                    return None;
                }
                ScriptLine::State => {
                    platform.log(format_args!("state: {} {:08x}", app.screen(), app.hash()))
                }
                ScriptLine::Report => self.is_reporting = true,
                ScriptLine::Request(request) => {
                    // An expected picture must not depend on which frames were drawn before it.
                    if matches!(request, Request::Expect(_)) {
                        app.forget_frames();
                    }
                    return Some(request);
                }
            }
        }
    }

    /// Whether every line has been run.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The cycles that the RDP should be made to take over the frame that `app` would draw now.
    pub fn rdp_hold(&self, app: &App, rom: &mut dyn ReadAt) -> u32 {
        self.rdp_holds.cycles(app.session.ticks, app.session.round.scene.thrift(), rom)
    }

    /// What the pads' source gave for the last tick.
    pub fn last_pads(&self) -> Pads {
        self.last_pads
    }

    /// The next line that is not blank.
    #[inline(never)]
    fn next_line(&mut self, rom: &mut dyn ReadAt) -> Option<ScriptLine> {
        let take_line = |bytes: &mut &[u8]| {
            let length = bytes.iter().take_while(|byte| !b"\n;".contains(byte)).count();
            assert!(length < MAX_LINE_BYTES, "a script line has {MAX_LINE_BYTES} bytes or more");
            let line = str::from_utf8(&bytes[..length]).expect("a script is text").trim();
            *bytes = bytes.get(length + 1..).unwrap_or_default();
            let parse =
                || ScriptLine::parse(line).unwrap_or_else(|| panic!("bad script line: {line}"));
            (!line.is_empty()).then(parse)
        };
        while !self.text.rest.is_empty() {
            if let Some(line) = self.text.read(MAX_LINE_BYTES, rom, take_line) {
                return Some(line);
            }
        }
        None
    }

    fn play(&mut self, ticks: u32, app: &mut App, real: &Pads, platform: &mut dyn Platform) {
        for _ in 0..ticks {
            let world = &app.session.round.world;
            self.last_pads = match self.source {
                PadSource::Real => *real,
                PadSource::Held => self.held,
                PadSource::Gather(_) => self.gathering.pads(world).map(Some),
                PadSource::Random => self.random.next(),
                PadSource::Replay => {
                    let pads =
                        self.runs.read(MAX_RUN_BYTES, platform, |runs| self.playback.next(runs));
                    pads.unwrap_or_default().map(Some)
                }
                PadSource::Bot(style) if app.screen() == "play" => self.pads_of_bots(style, world),
                PadSource::Bot(_) => [Some(Pad::default()); PORTS],
            };
            for (pad, buttons) in self.last_pads.iter_mut().zip(self.also) {
                pad.iter_mut().for_each(|pad| pad.buttons |= buttons);
            }
            app.tick(&self.last_pads, platform);
        }
    }

    /// Out of line, so that no other source of pads has a team's room on the stack under each tick.
    #[inline(never)]
    fn pads_of_bots(&mut self, style: Style, world: &World) -> Pads {
        if world.ticks() == 0 {
            self.bots = None;
        }
        self.bots.get_or_insert_with(|| Team::new(style, 0)).pads(world).map(Some)
    }

    fn turn_to_runs(&mut self, offset: u32, length: u32) {
        let start = self.replays.start.saturating_add(offset);
        self.runs.rest = start..start.saturating_add(length);
        assert!(self.runs.rest.end <= self.replays.end, "the script has no such replay");
        (self.playback, self.source) = (Playback::default(), PadSource::Replay);
    }

    #[inline(never)]
    fn start_replay(
        &mut self,
        offset: u32,
        length: u32,
        app: &mut App,
        platform: &mut dyn Platform,
    ) {
        self.turn_to_runs(offset, length);
        let session = &mut app.session;
        let setup = self.runs.read(MAX_HEAD_BYTES, platform, |bytes| {
            let replay = Replay::open_head(bytes).expect("the script has a replay there");
            (session.maze, *bytes) = (replay.maze().expect("the replay is whole"), replay.runs);
            replay.setup
        });
        let id = MazeId::Custom { index: 0, versus: setup.mode == Mode::Versus };
        session.seat(Party::of(setup.players.into(), 0), false);
        session.round.ghosts.forget();
        session.round.begin(id, &session.maze, setup, &session.party);
        app.perform(Destination::Play.into(), platform);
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
    for stage in CAMPAIGN.iter().chain(&HOUSE) {
        app.session.save.records.enter(stage.id, Category::Solo, 36_000, Medals::empty());
    }
}
