//! `make bench`: every figure measured afresh, and held to its budget.

mod editor;
mod kit;
mod lag;
mod loading;
mod menus;
mod play;
mod table;
pub mod window;

use crate::search::Search;
use crate::{Recording, Trial, parallel};
use anyhow::{Context, Result};
use clap::ValueEnum;
use emulator::{Ares, Run, built};
use scenarios::{LARGE_MAZE, SMALL_MAZE};
use std::time::{Duration, Instant};
use table::Figures;

/// Frames drawn before any are measured, to fill the caches and the queue.
const WARM_UP_TICKS: u32 = 8;
/// For one run of ares, on a busy machine.
const DEADLINE: Duration = Duration::from_secs(900);

/// Figures that are measured together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// The microcode on a few meshes
    Geometry,
    /// The sound's share of the CPU
    Mixer,
    /// A tick with many troopers and shots
    Crowd,
    /// The same surroundings in a small maze and a large one
    Sizes,
    /// Starting the game, and starting a stage
    Loading,
    /// From a press to the picture
    Lag,
    /// Missed frames outside play
    Menus,
    /// The worst frames that the search finds
    Play,
    /// The same scenes with the RDP held back
    SlowRdp,
    /// The maze editor in Chromium: opening it, and checking a stroke
    Editor,
    /// Real seconds from a new game to its picture, and from an edit
    Kit,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Bench {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// Search much harder, and measure more scenes for longer
    #[arg(long)]
    full: bool,
}

impl Bench {
    /// Writes build/bench.json, and then fails if any figure is over its budget.
    pub fn run(&self) -> Result<()> {
        let parts = if self.parts.is_empty() { Part::value_variants() } else { &self.parts };
        let (mut figures, mut scenes) = (Figures::default(), None);
        let started = Instant::now();
        let search = || {
            let effort = Search::THOROUGH.effort * if self.full { 10 } else { 1 };
            let findings = Search { effort, ..Search::THOROUGH }.run();
            println!("{:>3} s: the search has ended", started.elapsed().as_secs());
            play::Scenes::choose(&findings, self.full)
        };
        for part in parts {
            println!("{:>3} s: measuring {part:?}", started.elapsed().as_secs());
            let figures = &mut figures;
            match part {
                Part::Geometry => own_rom("sheet", figures),
                Part::Mixer => own_rom("mixer", figures),
                Part::Crowd => own_rom("crowd", figures),
                Part::Sizes => sizes(figures),
                Part::Loading => loading::measure(figures),
                Part::Editor => editor::measure(figures),
                Part::Kit => kit::measure(figures),
                Part::Lag => lag::measure(figures),
                Part::Menus => menus::measure(figures),
                Part::Play => scenes.get_or_insert_with(search).measure(figures),
                Part::SlowRdp => scenes.get_or_insert_with(search).measure_slowed(figures),
            }?;
        }
        println!("{:>3} s in all", started.elapsed().as_secs());
        std::fs::write(built("bench.json"), figures.json())?;
        figures.judge(parts)
    }
}

/// Runs a ROM that logs its own figures, as `bench: NAME VALUE`.
fn own_rom(name: &str, figures: &mut Figures) -> Result<()> {
    let run = Ares::new(built(format!("roms/{name}.z64"))).deadline(DEADLINE).run()?;
    for line in run.values("bench: ") {
        let (name, value) = line.split_once(' ').context("a figure is a name and a value")?;
        figures.add(name, value.parse()?);
    }
    Ok(())
}

fn sizes(figures: &mut Figures) -> Result<()> {
    let cases = [("frame_cpu_10x10", &SMALL_MAZE), ("frame_cpu_32x32", &LARGE_MAZE)];
    let trials = cases.map(|(_, scenario)| {
        let recording = Recording::of_scenario(scenario);
        let (first, ticks) = (recording.showcase, recording.ticks - recording.showcase);
        Trial::default().replay(&recording).then(format!(
            "ahead {}; {}; live {ticks}; gauges",
            first - WARM_UP_TICKS,
            warm_up(WARM_UP_TICKS)
        ))
    });
    for ((name, _), run) in cases.into_iter().zip(in_ares(&trials)?) {
        figures.add(name, reading(last(&run, "gauges: ")?, "game")?);
    }
    Ok(())
}

/// Commands that draw a frame for each of so many ticks, and then clear the gauges. A frame's costs
/// are known two frames later, so some requests come between: they draw frames without ticks.
fn warm_up(ticks: u32) -> String {
    format!("ahead {ticks} 1; uptime; uptime; uptime; gauges")
}

/// ares counts the same cycles however busy the machine is, so several can run at once.
fn in_ares(trials: &[Trial]) -> Result<Vec<Run>> {
    parallel::map(trials, |trial| trial.ares()?.deadline(DEADLINE).run()).into_iter().collect()
}

/// What follows `prefix` in the last line that starts with it.
fn last<'a>(run: &'a Run, prefix: &str) -> Result<&'a str> {
    run.values(prefix).last().with_context(|| format!("no line starts with {prefix}"))
}

/// The number after `key=` in a line of the log.
pub fn reading(line: &str, key: &str) -> Result<f64> {
    let value = line.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    Ok(value.with_context(|| format!("no {key} in {line}"))?.parse()?)
}
