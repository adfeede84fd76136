//! The self-test ROM: the game, with a script that checks a console against the reference frames.

use crate::{DrawnFrame, Recording, Trial};
use anyhow::Result;
use emulator::Picture;
use flakehouse::script::{DRILLS, Drill, Timed, picture_checksum};
use scenarios::Scenario;
use std::path::Path;

/// Each has a reference frame at its showcase tick.
const SCENARIOS: [&Scenario; 7] = [
    &scenarios::ZONE_EDGE,
    &scenarios::HELP_VIEW,
    &scenarios::LONG_SHOT,
    &scenarios::SCATTER,
    &scenarios::BANK_SHOT,
    &scenarios::GREAT_FORTRESS,
    &scenarios::STRESS,
];
/// Each replay's last two seconds are shown; the rest is run ahead.
const SHOWN_TICKS: u32 = 120;

/// The script, expecting the pictures in the folder `frames` and the host's states.
pub fn trial(frames: &Path, shown: bool) -> Result<Trial> {
    // The reference frames have all their detail, however slow a console proves.
    let mut trial = Trial::new("thrift 0");
    for scenario in SCENARIOS {
        let recording = Recording::of_scenario(scenario);
        let mut host = Trial::default()
            .replay(&recording)
            .then(format!("ahead {}", recording.showcase))
            .on_host();
        let microseconds =
            (validate::fill_time(&host.draw().commands).milliseconds() * 1000.0) as u32;
        let pixels = Picture::open(frames.join(format!("{}.png", scenario.name)))?.pixels;
        let pixels = pixels
            .into_iter()
            .map(|[red, green, blue]| rdp::Color::new(red, green, blue, 0).to_rgba16());
        let live = if shown { recording.showcase.min(SHOWN_TICKS) } else { 0 };
        trial = trial.replay(&recording).then(format!(
            "ahead {}; live {live}; expect {} {} {} {microseconds}",
            recording.showcase - live,
            scenario.name,
            host.app.hash(),
            picture_checksum(pixels),
        ));
    }
    for (number, drill) in (1..).zip(&DRILLS) {
        let work = validate::fill_time(&draw(drill).commands).total();
        let cycles =
            if drill.timed == Timed::QuietRdp { work.quiet_cycles() } else { work.cycles() };
        let microseconds = 1000.0 * cycles / validate::CYCLES_PER_MILLISECOND;
        trial = trial.then(format!("drill {number} {microseconds:.0}"));
    }
    Ok(trial.then("report"))
}

pub fn draw(drill: &Drill) -> DrawnFrame {
    DrawnFrame::of(flakehouse::assets::BLOB, drill.draw)
}
