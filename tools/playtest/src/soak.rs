//! Random input on four pads through every screen, in ares and on the host.

use crate::Trial;
use anyhow::{Result, ensure};
use flakehouse::game::TICKS_PER_SECOND;
use flakehouse::stages::CAMPAIGN;
use std::collections::BTreeSet;
use std::time::Duration;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// What a soak went through.
pub struct Soak {
    pub screens: BTreeSet<String>,
    /// Seconds that passed on the emulated console, which is running ahead.
    pub console_seconds: u32,
}

/// Soaks for that many minutes of game time, drawing a frame after every `stride` ticks.
pub fn trial(minutes: u32, stride: u32) -> Trial {
    let mut trial =
        Trial::new("ahead 500; ahead 100 50; unlock; wrap; time").maze(&CAMPAIGN[1].maze());
    for minute in 0..minutes {
        // Random hands seldom win, so bots are given a turn at the screens that lie beyond a win.
        let lead_in = match minute % 6 {
            1 => "stage 16 4; pads racer; until clear; ahead 100; press A",
            2 => "arena 1 2 2; pads racer; until results",
            3 => "stage 1 3; pads held; until game-over",
            4 => "custom 1 4; ahead 200; press START; press UP; press A",
            5 => "endless 9 4",
            _ => "",
        };
        trial = trial.then(format!("{lead_in}; pads random; ahead {MINUTE} {stride}; state; time"));
    }
    trial
}

/// Fails on any fault or `[unusual]` line, and unless ares crosses the counter's wrap and ends each
/// minute in the host's state.
pub fn run(minutes: u32, stride: u32) -> Result<Soak> {
    let trial = trial(minutes, stride);
    let host = trial.on_host();
    let deadline = Duration::from_secs(180 + 40 * u64::from(minutes));
    let run = trial.then("uptime").ares()?.deadline(deadline).run()?;
    for prefix in ["state: ", "screen: "] {
        let lines: Vec<_> = run.values(prefix).collect();
        ensure!(
            lines == host.values(prefix),
            "ares logged {lines:?} and the host {:?}",
            host.values(prefix)
        );
    }
    let times = run.values("time: ").map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    ensure!(times.windows(2).any(|pair| pair[1] < pair[0]), "the CPU's counter never wrapped");
    let screens = run.values("screen: ").map(String::from).collect();
    Ok(Soak { screens, console_seconds: run.value("uptime: ")?.parse::<u32>()? / TICKS_PER_SECOND })
}
