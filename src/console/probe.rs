//! Runs a script appended to the ROM, and does for it what only the console layer can.

use archive::{Directory, EntryKind, ReadAt};
use flakehouse::app::{App, Platform};
use flakehouse::interface::gauges::FrameCosts;
use flakehouse::script::{self, Observation, Report, Request, Script};
use joybus::Pads;
use n64::{Ares, Audio, Graphics, Instant, MemoryUse, StaticCell, log};

static PROBE: StaticCell<Probe> = StaticCell::new();
/// The RDP's clock runs at 62.5 MHz.
const RDP_CYCLES_IN_TWO_MICROSECONDS: u32 = 125;

pub struct Probe {
    script: Script,
    request: Option<Request>,
    worst: FrameCosts,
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
            uptime_ticks: 0,
            report: Report::default(),
        }))
    }

    pub fn run(
        &mut self,
        app: &mut App,
        due_ticks: u32,
        pads: &Pads,
        platform: &mut dyn Platform,
        costs: &FrameCosts,
    ) {
        self.worst.include(costs);
        self.uptime_ticks += due_ticks;
        self.request = self.script.run(app, due_ticks, pads, platform);
    }

    /// The self-test's findings, once the script shows them.
    pub fn report(&self) -> Option<&Report> {
        self.script.is_reporting.then_some(&self.report)
    }

    /// Does what the script asked for, now that its frame is on its way. A script that dumps or
    /// quits is the word that this is ares: those instructions hang other emulators.
    pub fn answer(&mut self, app: &App, graphics: &mut Graphics, audio: &Audio) {
        match self.request.take() {
            None => {}
            Some(Request::Frame(name)) => Ares::assume().dump_frame(&name, graphics),
            Some(Request::List(name)) => Ares::assume().dump(&name, graphics.last_output()),
            Some(Request::Quit) => Ares::assume().quit(),
            Some(Request::Digest) => {
                let words = graphics.last_output();
                log!(
                    "digest: {} {:08x}",
                    words.len(),
                    script::checksum(words.iter().map(|word| word.to_be_bytes()))
                );
            }
            Some(Request::Gauges) => {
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
            Some(Request::Expect(expected)) => {
                let picture = script::picture_checksum(graphics.pixels());
                let rdp_microseconds =
                    graphics.gauges().rdp_clock * 2 / RDP_CYCLES_IN_TWO_MICROSECONDS;
                let found = Observation { state: app.hash(), picture, rdp_microseconds };
                self.report.add(expected.clone(), found);
                log!("self-test: {} after {}", self.report.verdict(), expected.name);
            }
        }
    }
}
