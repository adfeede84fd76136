//! Runs a script appended to the ROM, and does for it what only the console layer can.

use super::stopwatch::{self, microseconds};
use archive::{Directory, EntryKind, ReadAt};
use flakehouse::app::{App, Platform};
use flakehouse::interface::gauges::FrameCosts;
use flakehouse::script::{self, DRILLS, Observation, Report, Request, Script};
use joybus::Pads;
use n64::{Ares, Audio, BUS_WAIT_CYCLES, Graphics, Instant, MemoryUse, StaticCell, log};
use rdp::DrawList;

static PROBE: StaticCell<Probe> = StaticCell::new();

pub struct Probe {
    script: Script,
    request: Option<Request>,
    worst: FrameCosts,
    /// When ares began to count this frame's uses of the bus, once the script has asked for that.
    counting_since: Option<Instant>,
    /// The last frame had no tick, and spent its time on writing the gauges to the log.
    has_logged: bool,
    uptime_ticks: u32,
    report: Report,
}

impl Probe {
    /// There is none in the ROM that players get.
    pub fn find(rom: &mut dyn ReadAt) -> Option<&'static mut Self> {
        let entry = Directory::open(rom).ok()?.entry(rom, EntryKind::Script, 0).ok()?;
        entry.check(rom).expect("the script is whole");
        Some(PROBE.init(|| Self {
            script: Script::new(entry.extent(), rom),
            request: None,
            worst: FrameCosts::default(),
            counting_since: None,
            has_logged: false,
            uptime_ticks: 0,
            report: Report::default(),
        }))
    }

    #[inline(never)]
    pub fn run(
        &mut self,
        app: &mut App,
        due_ticks: u32,
        pads: &Pads,
        platform: &mut dyn Platform,
        costs: &FrameCosts,
    ) {
        let console_cycles = self.counting_since.as_mut().map_or(0, |start| {
            let accesses = Ares::assume().finish_profile(*start).bus_accesses();
            *start = Ares::assume().start_profile();
            costs.cpu_cycles.saturating_add(accesses.saturating_mul(BUS_WAIT_CYCLES))
        });
        self.worst.include(&match core::mem::take(&mut self.has_logged) {
            true => FrameCosts { cpu_cycles: 0, game_cycles: 0, ..*costs },
            false => FrameCosts { console_cycles, ..*costs },
        });
        if let Some(thrift) = self.script.thrift {
            app.session.round.scene.set_thrift(thrift);
        }
        self.uptime_ticks += due_ticks;
        self.request = self.script.run(app, due_ticks, pads, platform);
    }

    /// The cycles that the script has the RDP take over this frame.
    pub fn rdp_hold(&self, app: &App, rom: &mut dyn ReadAt) -> u32 {
        self.script.rdp_hold(app, rom)
    }

    /// Draws a drill or the self-test's findings, if the script wants one in place of the game.
    #[inline(never)]
    pub fn draw_instead(&self, list: &mut DrawList) -> bool {
        match self.request {
            Some(Request::Drill { index, .. }) => (DRILLS[index].draw)(list),
            _ if self.script.is_reporting => self.report.draw(list),
            _ => return false,
        }
        true
    }

    /// Does what the script asked for, now that its frame is on its way. A script that dumps or
    /// quits is the word that this is ares: those instructions hang other emulators.
    #[inline(never)]
    pub fn answer(&mut self, app: &App, graphics: &mut Graphics, audio: &Audio) {
        match self.request.take() {
            None => {}
            Some(Request::Frame(name)) => Ares::assume().dump_frame(&name, graphics),
            Some(Request::List(name)) => Ares::assume().dump(&name, graphics.last_output()),
            Some(Request::Quit) => Ares::assume().quit(),
            Some(Request::Bus) => self.counting_since = Some(Ares::assume().start_profile()),
            Some(Request::Digest) => {
                let words = graphics.last_output();
                log!(
                    "digest: {} {:08x}",
                    words.len(),
                    script::checksum(words.iter().map(|word| word.to_be_bytes()))
                );
            }
            Some(Request::Gauges) => {
                self.has_logged = true;
                log!("gauges: {} gaps={}", core::mem::take(&mut self.worst), audio.gaps())
            }
            Some(Request::Time) => {
                graphics.last_output();
                log!("time: {}", Instant::BOOT.elapsed_cycles());
            }
            Some(Request::Uptime) => log!("uptime: {}", self.uptime_ticks),
            Some(Request::Wrap) => Instant::wrap_soon(),
            Some(Request::Memory) => {
                let MemoryUse { ram_bytes, stack_bytes, .. } = MemoryUse::measure();
                log!("memory: ram={ram_bytes} stack={stack_bytes}");
            }
            Some(Request::Drill { index, modelled_microseconds }) => {
                let drill = &DRILLS[index];
                let [found, modelled] =
                    stopwatch::time(drill.timed, modelled_microseconds, graphics);
                self.report.drills[index] = [found, modelled];
                log!("drill: {found} {modelled} {}", drill.name);
            }
            Some(Request::Expect(expected)) => {
                let picture = script::picture_checksum(graphics.pixels());
                let gauges = graphics.gauges();
                let found = Observation {
                    state: app.hash(),
                    picture,
                    rdp_microseconds: microseconds(gauges.rdp_clock),
                    busy_microseconds: microseconds(gauges.rdp_busy),
                };
                self.report.add(expected.clone(), found);
                log!("self-test: {} after {}", self.report.verdict(), expected.name);
            }
        }
    }
}
