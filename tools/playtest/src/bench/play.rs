//! The worst frames that the search found, measured in ares.

use super::window::Window;
use super::{Figures, in_ares, last, reading};
use crate::parallel;
use crate::search::{self, Finding, Findings, Measure, Plan};
use anyhow::{Context, Result, ensure};
use flakehouse::scene::Thrift;

/// The ticks measured before a finding, and after it.
const REACH: [u32; 2] = [45, 15];
const FULL_REACH: [u32; 2] = [240, 120];
/// How many mazes of each ranking the full benchmark measures.
const FULL_LEADERS: usize = 3;
/// How many times the model the slow RDP takes.
const SLOWNESS: f64 = 1.5;
/// Scenes whose last second is measured whatever the search finds, since its guess at the CPU's cycles is rough.
const FIXTURES: &str = include_str!("fixtures.txt");

pub struct Scenes {
    windows: Vec<Window>,
    /// The dearest frame for the RDP, and the one with the most drops.
    slowest: Finding,
    fullest: Finding,
}

impl Scenes {
    pub fn choose(findings: &Findings, full: bool) -> Self {
        let (leaders, reach) = if full { (FULL_LEADERS, FULL_REACH) } else { (1, REACH) };
        let fixture = |script| Window::around(&Plan::parse(script).expect("it is a plan"), [60, 0]);
        let mut windows: Vec<_> = FIXTURES.lines().map(fixture).collect();
        let timed = findings.budgeted().filter(|(ranking, _)| ranking.measure != Measure::Drops);
        for found in timed.flat_map(|(_, ranked)| ranked.iter().take(leaders)) {
            if !windows.iter().any(|window| window.shows(&found.plan)) {
                windows.push(Window::around(&found.plan, reach));
            }
        }
        let worst = |measure| {
            let ranked = findings.budgeted().filter(|(ranking, _)| ranking.measure == measure);
            let firsts = ranked.map(|(_, ranked)| &ranked[0]);
            firsts.max_by(|left, right| left.value.total_cmp(&right.value)).cloned()
        };
        let [slowest, fullest] = [Measure::Rdp, Measure::Drops]
            .map(|measure| worst(measure).expect("every search weighs the known scenes"));
        Self { windows, slowest, fullest }
    }

    pub fn measure(&self, figures: &mut Figures) -> Result<()> {
        let trials: Vec<_> = self.windows.iter().map(|window| window.trial(None)).collect();
        for (window, run) in self.windows.iter().zip(in_ares(&trials)?) {
            let (costs, views) = (window.costs(&run)?, window.views);
            println!("  {window}\n    {costs}");
            let gauge = |key| reading(costs, key);
            ensure!(
                gauge("thrift")? == 0.0,
                "the governor acted, so the search weighed other frames"
            );
            figures.add(&format!("missed_frames_{views}p"), gauge("missed")?);
            figures.add("dropped_draws", gauge("dropped")?);
            figures.peak(&format!("cpu_peak_{views}p"), gauge("cpu")?);
            figures.peak(&format!("rsp_peak_{views}p"), gauge("rsp")?);
            figures.peak("cpu_peak_console", gauge("console")?);
            figures.peak("ram_bytes", reading(last(&run, "memory: ")?, "ram")?);
        }
        let Finding { value, plan, .. } = &self.fullest;
        println!("  {} dropped on the host in '{plan}'", value.floor());
        figures.add("dropped_draws", value.floor());

        let Finding { value, plan, .. } = &self.slowest;
        let milliseconds = modelled_from_ares(plan)?;
        println!("  {value:.2} ms on the host, and {milliseconds:.2} from ares, in '{plan}'");
        // The search draws each frame by itself, but the scene's detail also depends on those before.
        let in_sequence = parallel::map(&self.windows, |window| window.on_host(Thrift::NONE));
        let mut peak = value.max(milliseconds);
        for (window, frames) in self.windows.iter().zip(&in_sequence) {
            let most = frames.iter().map(|frame| frame.rdp.milliseconds()).fold(0.0, f64::max);
            if most > peak {
                println!("  {most:.2} ms on the host in {window}");
                peak = most;
            }
        }
        for name in ["rdp_ms_peak_console", "rdp_ms_peak_modelled"] {
            figures.peak(name, peak);
        }
        Ok(())
    }

    pub fn measure_slowed(&self, figures: &mut Figures) -> Result<()> {
        let trials = parallel::map(&self.windows, |window| window.trial(Some(SLOWNESS)));
        let (mut missed, mut frames) = (0.0, 0.0);
        for (window, run) in self.windows.iter().zip(in_ares(&trials)?) {
            let costs = window.costs(&run)?;
            println!("  {window}\n    {costs}");
            ensure!(reading(costs, "rdp")? > 0.0, "the RDP was not held back");
            missed += reading(costs, "missed")?;
            frames += window.ticks.len() as f64;
            figures.peak("thrift_peak_slow_rdp", reading(costs, "thrift")?);
        }
        figures.add("missed_percent_slow_rdp", 100.0 * missed / frames);
        Ok(())
    }
}

/// The RDP's time for what the microcode itself makes of the plan's last frame.
fn modelled_from_ares(plan: &Plan) -> Result<f64> {
    let mut pads = Vec::new();
    search::play(plan, |_, _, held| pads.push(held));
    let trial = plan.opening_trial().pads(&pads).then(format!("ahead {}; list worst", pads.len()));
    let list = in_ares(&[trial])?[0].words("worst")?;
    validate::check(&list).with_context(|| format!("in '{plan}'"))?;
    Ok(validate::fill_time(&list).milliseconds())
}
