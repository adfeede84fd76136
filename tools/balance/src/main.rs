//! `make balance`, and the same for a world or a stage.

use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use balance::figures::Figures;
use balance::report;
use balance::stage::{Stage, files};
use balance::table::ROWS;
use balance::visit::{MOST_ATTEMPTS, visit};
use clap::Parser;
use pilot::{Abilities, Brief, Senses};

/// Plays stages with two models of a player, and prints each figure beside its range.
#[derive(Parser)]
struct Arguments {
    /// Each a file, a folder, a stage's id, a world or `classic`. With none, the whole new campaign.
    stages: Vec<String>,
    /// First visits to each stage by each model. [default: 40 for the whole campaign, or else 8]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: Option<u32>,
    /// Write the figures to this file too.
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// In place of figures, tell of one visit by `perfect`, `competent` or `sloppy`.
    #[arg(long, value_name = "PLAYER", value_parser = senses)]
    trace: Option<Senses>,
    /// Which visit to trace.
    #[arg(long, default_value_t = 0, requires = "trace")]
    seed: u16,
    /// How many play in it.
    #[arg(long, default_value_t = 1, requires = "trace", value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Play it as the mirrored campaign has it.
    #[arg(long, requires = "trace")]
    mirrored: bool,
    /// Go for every flake, the golden one too.
    #[arg(long, requires = "trace")]
    collect: bool,
    /// An ability that they must do without.
    #[arg(long, value_name = "ABILITY", requires = "trace", value_parser = ability)]
    deny: Option<Abilities>,
}

fn senses(word: &str) -> Result<Senses> {
    Senses::ALL.into_iter().find(|it| it.name == word).context("it is perfect, competent or sloppy")
}

fn ability(word: &str) -> Result<Abilities> {
    Abilities::named(word).context("there is no such ability")
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let is_whole = arguments.stages.is_empty();
    let mut stages = Vec::new();
    for word in arguments.stages.iter().map(String::as_str).chain(is_whole.then_some("house")) {
        for path in files(word)? {
            stages.push(Stage::read(&path)?);
        }
    }
    ensure!(is_whole || !stages.is_empty(), "there are no such stages");
    stages.iter().flat_map(|stage| &stage.warnings).for_each(|warning| eprintln!("{warning}"));
    if let Some(senses) = arguments.trace {
        let denied = arguments.deny.unwrap_or_default();
        let brief = Brief {
            denied,
            collects: arguments.collect,
            ..Brief::new(senses, arguments.seed.into())
        };
        for stage in &stages {
            let maze = match arguments.mirrored {
                true => &flakehouse::stages::Stage::mirror(&stage.maze),
                false => &stage.maze,
            };
            let attempts = if senses.knows_all { 1 } else { MOST_ATTEMPTS };
            for (number, attempt) in (1..).zip(visit(maze, brief, arguments.players, attempts)) {
                println!("{}, attempt {number}\n{}", stage.title(), report::trace(&attempt));
            }
        }
        return Ok(());
    }

    let figures = measure(&stages, arguments.runs.unwrap_or(if is_whole { 40 } else { 8 }));
    print!("{}\n{}", report::stages(&figures), report::rows(&figures, is_whole));
    if let Some(path) = &arguments.json {
        fs::write(path, format!("{:#}\n", report::json(&figures)))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let outside = ROWS.iter().filter(|row| !row.is_met(&figures, is_whole));
    let outside: Vec<_> = outside.map(|row| row.name).collect();
    ensure!(outside.is_empty(), "outside its range: {}", outside.join(", "));
    Ok(())
}

/// A stage at a time on each core.
fn measure(stages: &[Stage], runs: u32) -> Vec<Figures> {
    let mut figures = vec![Figures::default(); stages.len()];
    let waiting = Mutex::new(stages.iter().zip(&mut figures));
    let next = || waiting.lock().expect("no work is done under the lock").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((stage, figures)) = next() {
                    *figures = Figures::measure(stage, runs);
                }
            });
        }
    });
    figures
}
