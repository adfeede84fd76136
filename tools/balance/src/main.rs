//! `make balance`, and the same for a world, a stage or the party.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use balance::figures::Figures;
use balance::party::figures::{ArenaFigures, Sample};
use balance::stage::{Stage, files};
use balance::table::{ROWS, Row};
use balance::visit::{MOST_ATTEMPTS, visit};
use balance::{parallel, party, report};
use clap::Parser;
use flakehouse::game::Rule;
use pilot::{Abilities, Brief, Senses};
use serde_json::{Map, Value};

/// Plays stages and arenas with models of a player, and prints each figure beside its range.
#[derive(Parser)]
struct Arguments {
    /// Each a file, a folder, a stage's id, a world or `classic`. Or `party`, and then any arenas' files.
    /// With none, the whole new campaign and the party.
    stages: Vec<String>,
    /// First visits to each stage by each model. [default: 40 for the whole campaign, or else 8]
    /// In the party, the model's rounds of each sort in each arena under each rule. [default: 12]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: Option<u32>,
    /// Rounds among equal rivals, in each arena for each number of players. With 0 there are none.
    #[arg(long, default_value_t = 800, value_parser = clap::value_parser!(u32).range(0..=100_000))]
    rounds: u32,
    /// Play the party only under `classic`, `bowl`, `ricochet` or `golden`.
    #[arg(long, value_parser = rule)]
    rule: Option<Rule>,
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

fn rule(word: &str) -> Result<Rule> {
    Rule::from_word(word).context("it is classic, bowl, ricochet or golden")
}

fn ability(word: &str) -> Result<Abilities> {
    Abilities::named(word).context("there is no such ability")
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let is_whole = arguments.stages.is_empty();
    let mut words: Vec<_> = arguments.stages.iter().map(String::as_str).collect();
    let is_party = words.first() == Some(&"party");
    words.drain(..usize::from(is_party));
    let stages = read(if is_whole { &["house"] } else { &words })?;
    ensure!(words.is_empty() || !stages.is_empty(), "there are no such stages");
    ensure!(!is_party || arguments.trace.is_none(), "only a stage can be traced");
    ensure!(
        is_party || is_whole || arguments.rule.is_none(),
        "only `party` is played under a rule"
    );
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

    let mut verdict = Verdict::default();
    if !is_party {
        let runs = arguments.runs.unwrap_or(if is_whole { 40 } else { 8 });
        let figures = parallel::map(&stages, |stage| Figures::measure(stage, runs));
        println!("{}", report::stages(&figures));
        verdict.add(ROWS, &figures, is_whole);
    }
    if is_party || is_whole {
        let is_all = words.is_empty();
        let arenas = if is_all { read(&["arenas"])? } else { stages };
        let rules = arguments.rule.map_or(Rule::ALL.into(), |rule| vec![rule]);
        let sample = Sample { rounds: arguments.rounds, runs: arguments.runs.unwrap_or(12) };
        let figures: Vec<_> =
            arenas.iter().map(|it| ArenaFigures::measure(it, &rules, sample)).collect();
        println!("{}", party::report::arenas(&figures));
        verdict.add(party::ROWS, &figures, is_whole);
    }
    println!("{}These are the figures of models of a player, and not of people.", verdict.text);
    if let Some(path) = &arguments.json {
        fs::write(path, format!("{:#}\n", Value::from(verdict.json)))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    ensure!(verdict.outside.is_empty(), "outside its range: {}", verdict.outside.join(", "));
    Ok(())
}

fn read(words: &[&str]) -> Result<Vec<Stage>> {
    let mut stages = Vec::new();
    for word in words {
        for path in files(word)? {
            stages.push(Stage::read(&path)?);
        }
    }
    Ok(stages)
}

/// The rows that have been measured.
#[derive(Default)]
struct Verdict {
    text: String,
    json: Map<String, Value>,
    outside: Vec<&'static str>,
}

impl Verdict {
    fn add<Each>(&mut self, rows: &[Row<Each>], figures: &[Each], is_whole: bool) {
        self.text += &report::rows(rows, figures, is_whole);
        self.json.extend(report::json(rows, figures));
        self.outside
            .extend(rows.iter().filter(|row| !row.is_met(figures, is_whole)).map(|row| row.name));
    }
}
