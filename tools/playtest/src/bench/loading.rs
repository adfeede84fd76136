//! How long the player waits for the title, and for a stage.

use super::{Figures, in_ares};
use crate::{Trial, search};
use anyhow::{Context, Result};
use flakehouse::stages::{CAMPAIGN, EndlessCode};
use scenarios::HEAVY_MAZES;

const CYCLES_PER_MILLISECOND: f64 = 93_750.0;
/// `time` is logged once a frame is drawn, and that is at most two retraces before it is shown.
const MILLISECONDS_TO_SHOW: f64 = 2.0 * 1000.0 / 60.0;

/// Every stage, arena and heavy maze, and some of the largest endless ones, for four.
fn openings() -> Vec<String> {
    let stages = search::stages().map(|stage| format!("stage {} 4", stage.id.0));
    let arenas = search::rounds(1);
    let heavy = HEAVY_MAZES.iter().map(|maze| format!("heavy {} 4", maze.name));
    let endless =
        (35..=50).map(|level| format!("endless {level} 4 0 {}", EndlessCode::drawn_at(level)));
    stages.chain(arenas).chain(heavy).chain(endless).collect()
}

pub fn measure(figures: &mut Figures) -> Result<()> {
    let (openings, mut script) = (openings(), String::from("time"));
    for opening in &openings {
        // Each follows a stage of another theme, so that its textures and its music have to be read.
        let theme = Trial::parse(opening, &[])?.on_host().app.session.maze.settings.theme;
        let other = CAMPAIGN.iter().find(|stage| stage.maze().settings.theme != theme);
        let other = other.context("the campaign has one theme")?.id.0;
        script += &format!("\nstage {other}; time; {opening}; time");
    }
    let run = in_ares(&[Trial::parse(&script, &[])?])?.remove(0);
    let times = run.values("time: ").map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let milliseconds = |cycles: f64| cycles / CYCLES_PER_MILLISECOND + MILLISECONDS_TO_SHOW;
    figures.add("boot_ms", milliseconds(times[0]));
    let waits = times[1..].as_chunks().0.iter().map(|[before, after]| milliseconds(after - before));
    let mut waits: Vec<_> = waits.zip(&openings).collect();
    waits.sort_by(|left, right| right.0.total_cmp(&left.0));
    for (wait, opening) in waits.iter().take(5) {
        println!("  {wait:.0} ms for '{opening}'");
    }
    figures.add("stage_load_ms", waits[0].0);
    Ok(())
}
