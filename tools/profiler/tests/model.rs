//! The model against ares, on the ROM as it is shipped.

use anyhow::{Context, Result};
use playtest::Trial;
use profiler::{Profile, Program};

#[test]
#[ignore = "needs an emulator: make test"]
fn the_model_plays_the_game_that_ares_does_in_nearly_as_many_cycles() -> Result<()> {
    // ares has four Rumble Paks, which take most of a second to examine. The model has none.
    let trial = Trial::new(
        "arena 3 2 2; pads collector; ahead 300; live 60; gauges; live 12; gauges; state",
    );
    let in_ares = trial.ares()?.run()?;
    let program = Program::open(&emulator::built("flakehouse.elf"))?;
    let profile = Profile::record(&program, trial.then("quit").rom("flakehouse.z64")?.bytes())?;
    assert!(profile.log.contains(&format!("state: {}", in_ares.value("state: ")?)));

    let (counted, modelled) = (peak_cycles(&in_ares.lines)?, peak_cycles(&profile.log)?);
    assert!(modelled.abs_diff(counted) < counted / 20, "{modelled} against {counted}");
    // The game's gauge also takes in the frame that logs it.
    let profiled = profile.frames.iter().map(|frame| frame.total.cycles).max().unwrap_or(0);
    assert!(profiled.abs_diff(modelled) < modelled / 5, "{profiled} against {modelled}");
    let worst = profile.worst_frame();
    assert_eq!(worst.missed_data.len() as u64, worst.total.data_misses);
    Ok(())
}

fn peak_cycles(log: &[String]) -> Result<u64> {
    let gauges = log.iter().rfind(|line| line.starts_with("gauges: ")).context("no gauges")?;
    Ok(gauges.split(' ').find_map(|it| it.strip_prefix("cpu=")).context("no cycles")?.parse()?)
}
