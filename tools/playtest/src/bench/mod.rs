//! `make bench`: every figure measured afresh, beside its baseline or budget.

mod survey;
mod table;

use crate::{Recording, Trial};
use anyhow::{Context, Result};
use emulator::{Ares, Run, built};
use flakehouse::game::TICKS_PER_SECOND;
use scenarios::{LARGE_MAZE, SMALL_MAZE, STRESS};
use std::collections::BTreeMap;
use std::time::Duration;
use survey::{Load, Surveyed};

/// ROMs that each log figures of their own, as `bench: NAME VALUE`.
const ROMS: [&str; 3] = ["sheet", "crowd", "mixer"];
const WINDOW_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Frames drawn before a window, to fill the caches and the queue.
const WARM_UP_TICKS: u32 = 8;
/// The quick run ranks one frame in this many, and then looks at every frame of the worst windows.
const QUICK_STRIDE: u32 = 5;
/// Windows measured for each way of ranking.
const WORST_WINDOWS: usize = 2;
const CPU_CYCLES_PER_MILLISECOND: f64 = 93_750.0;

/// Figures by name.
#[derive(Default)]
pub struct Figures(BTreeMap<String, f64>);

impl Figures {
    fn peak(&mut self, name: &str, value: f64) {
        let figure = self.0.entry(name.into()).or_default();
        *figure = figure.max(value);
    }

    fn add(&mut self, name: &str, value: f64) {
        *self.0.entry(name.into()).or_default() += value;
    }
}

/// Some ticks of a replay.
#[derive(Clone, Copy)]
struct Excerpt<'a> {
    recording: &'a Recording,
    first: u32,
    ticks: u32,
}

impl<'a> Excerpt<'a> {
    fn around(recording: &'a Recording, tick: u32) -> Self {
        let first =
            tick.saturating_sub(WINDOW_TICKS / 2).min(recording.ticks.saturating_sub(WINDOW_TICKS));
        Self { recording, first: first.max(WARM_UP_TICKS), ticks: WINDOW_TICKS }
    }

    fn whole(recording: &'a Recording) -> Self {
        Self { recording, first: WARM_UP_TICKS, ticks: recording.ticks - WARM_UP_TICKS }
    }

    fn measure(self) -> Result<Run> {
        let Self { recording, first, ticks } = self;
        let script = format!("ahead {}", first - WARM_UP_TICKS);
        let run = measure(Trial::default().replay(recording).then(script), ticks)?;
        let costs = run.values("gauges: ").last().unwrap_or_default();
        println!("  {}, {} players, from tick {first}: {costs}", recording.name, recording.players);
        Ok(run)
    }
}

/// Plays on from the end of `trial` for that many ticks in real time, with the gauges running.
fn measure(trial: Trial, ticks: u32) -> Result<Run> {
    let script = format!("live {WARM_UP_TICKS}; gauges; live {ticks}; gauges; memory");
    trial.then(script).ares()?.deadline(Duration::from_secs(u64::from(180 + ticks))).run()
}

/// The number after `key=` in the last line that starts with `prefix`.
pub fn reading(run: &Run, prefix: &str, key: &str) -> Result<f64> {
    let line =
        run.values(prefix).last().with_context(|| format!("no line starts with {prefix}"))?;
    let value = line.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    Ok(value.with_context(|| format!("no {key} in {line}"))?.parse()?)
}

/// The worst moments of the replays that `wanted` picks, one to a replay.
fn worst<'a>(
    surveyed: &'a [Surveyed],
    wanted: impl Fn(u8) -> bool,
    cost: impl Fn(&Load) -> f64,
) -> Vec<Excerpt<'a>> {
    let peak = |each: &'a Surveyed| {
        let load = each.loads.iter().max_by(|left, right| cost(left).total_cmp(&cost(right)))?;
        Some((cost(load), Excerpt::around(&each.recording, load.tick)))
    };
    let mut peaks: Vec<_> =
        surveyed.iter().filter(|each| wanted(each.recording.players)).filter_map(peak).collect();
    peaks.sort_by(|left, right| right.0.total_cmp(&left.0));
    peaks.into_iter().take(WORST_WINDOWS).map(|(_, window)| window).collect()
}

fn model_the_rdp(surveyed: &[Surveyed], figures: &mut Figures) {
    for Excerpt { recording, first, ticks } in
        worst(surveyed, |_| true, |load| load.rdp_milliseconds)
    {
        let loads = survey::loads(recording, first, ticks, 1);
        let peak = loads.iter().map(|load| load.rdp_milliseconds).fold(0.0, f64::max);
        println!(
            "  {}, {} players, from tick {first}: {peak:.2} ms modelled",
            recording.name, recording.players
        );
        figures.peak("rdp_ms_peak_modelled", peak);
    }
    for load in surveyed.iter().flat_map(|each| &each.loads) {
        figures.peak("rdp_ms_peak_modelled", load.rdp_milliseconds);
        figures.add("dropped_draws", load.dropped.into());
    }
}

fn note_play(run: &Run, views: u8, figures: &mut Figures) -> Result<()> {
    let gauge = |key| reading(run, "gauges: ", key);
    figures.add(&format!("missed_frames_{views}p"), gauge("missed")?);
    figures.add("dropped_draws", gauge("dropped")?);
    figures.peak(&format!("cpu_peak_{views}p"), gauge("cpu")?);
    figures.peak(&format!("rsp_peak_{views}p"), gauge("rsp")?);
    figures.peak("input_lag_frames", gauge("lag")?);
    figures.peak("ram_bytes", reading(run, "memory: ", "ram")?);
    Ok(())
}

fn measure_play(surveyed: &[Surveyed], full: bool, figures: &mut Figures) -> Result<()> {
    for views in [1, 4] {
        let of_views = surveyed
            .iter()
            .map(|each| &each.recording)
            .filter(|recording| recording.players == views);
        let mut windows: Vec<_> =
            of_views.filter(|each| full || each.name == STRESS.name).map(Excerpt::whole).collect();
        let ranks: [fn(&Load) -> f64; 2] = [|load| load.cpu as f64, |load| load.rsp as f64];
        for window in
            ranks.into_iter().flat_map(|rank| worst(surveyed, |players| players == views, rank))
        {
            let covers = |other: &Excerpt| {
                let middle = window.first + window.ticks / 2;
                std::ptr::eq(other.recording, window.recording)
                    && (other.first..other.first + other.ticks).contains(&middle)
            };
            if !windows.iter().any(covers) {
                windows.push(window);
            }
        }
        for window in windows {
            note_play(&window.measure()?, views, figures)?;
        }
    }
    // Rivals think on the console, so no replay has their cost.
    note_play(&measure(Trial::new("arena 4 1 3; ahead 200"), WINDOW_TICKS)?, 1, figures)
}

pub fn run(full: bool) -> Result<()> {
    let mut figures = Figures::default();
    println!("Running the benchmark ROMs");
    for rom in ROMS {
        for line in Ares::new(built(format!("roms/{rom}.z64"))).run()?.values("bench: ") {
            let (name, value) = line.split_once(' ').context("a figure is a name and a value")?;
            figures.add(name, value.parse()?);
        }
    }
    let boot = Trial::new("time").ares()?.run()?;
    figures.add("boot_ms", boot.value("time: ")?.parse::<f64>()? / CPU_CYCLES_PER_MILLISECOND);

    println!("Ranking the frames of every stage on the host");
    let surveyed = survey::survey(if full { 1 } else { QUICK_STRIDE });
    model_the_rdp(&surveyed, &mut figures);
    println!("Measuring in ares");
    measure_play(&surveyed, full, &mut figures)?;
    for (name, scenario) in [("frame_cpu_10x10", &SMALL_MAZE), ("frame_cpu_32x32", &LARGE_MAZE)] {
        let recording = Recording::of_scenario(scenario);
        let run = Excerpt::around(&recording, recording.showcase).measure()?;
        figures.add(name, reading(&run, "gauges: ", "game")?);
    }

    table::print(&figures)?;
    Ok(std::fs::write(built("bench.json"), table::json(&figures))?)
}
