//! Some seconds of a game, to be played in real time in ares.

use super::{WARM_UP_TICKS, last, warm_up};
use crate::Trial;
use crate::search::{self, Plan};
use anyhow::{Result, ensure};
use emulator::Run;
use flakehouse::replay::PlayerPads;
use flakehouse::scene::Thrift;
use std::fmt;
use std::ops::Range;

pub struct ModelledFrame {
    /// Since power-on. The world's own count can stand still.
    pub tick: u32,
    pub rdp: validate::Work,
}

pub struct Window {
    /// It ends with the window.
    plan: Plan,
    /// The pads of each tick. ares replays these, so that no bot's thinking is measured but a rival's.
    pads: Vec<PlayerPads>,
    /// The ticks that are measured, counted as the plan does.
    pub ticks: Range<u32>,
    pub views: usize,
    hash: u32,
}

impl Window {
    /// So many ticks before and after the end of `plan`, as far as play lasts.
    pub fn around(plan: &Plan, [before, after]: [u32; 2]) -> Self {
        let (mut pads, mut views, mut hash) = (Vec::new(), 0, 0);
        search::play(&plan.ending_at(plan.ticks() + after), |host, tick, held| {
            pads.push(held);
            if tick >= plan.ticks() {
                (views, hash) = (host.app.session.round.views, host.app.hash());
            }
        });
        let ticks = plan.ticks().saturating_sub(before)..pads.len() as u32;
        Self { plan: plan.ending_at(ticks.end), pads, ticks, views, hash }
    }

    /// Whether the last frame of `plan` is one of those measured.
    pub fn shows(&self, plan: &Plan) -> bool {
        self.ticks.contains(&plan.ticks()) && self.plan.ending_at(plan.ticks()) == *plan
    }

    /// The ticks that are run without drawing, before the warm-up.
    fn lead_in(&self) -> u32 {
        self.ticks.start.saturating_sub(WARM_UP_TICKS)
    }

    /// It logs the window's costs last. With a `slowness`, the RDP takes that many times what the
    /// model gives for each frame, at whatever thrift the game chooses.
    pub fn trial(&self, slowness: Option<f64>) -> Trial {
        let mut trial = self.plan.opening_trial().pads(&self.pads).then("bus");
        if let Some(slowness) = slowness {
            let levels: Vec<_> = (0..=Thrift::MOST.0).map(|it| self.on_host(Thrift(it))).collect();
            let at = |frame: usize| levels.iter().map(move |level| level[frame].rdp.cycles());
            let table = (0..levels[0].len()).flat_map(at).map(|cycles| (cycles * slowness) as u32);
            trial = trial.rdp_holds(levels[0][0].tick, &table.collect::<Vec<_>>());
        }
        trial
            .then(format!("ahead {}", self.lead_in()))
            .then(warm_up(self.ticks.start - self.lead_in()))
            .then(format!("live {}; gauges; state; memory", self.ticks.len()))
    }

    /// Every frame from the warm-up on, drawn one after another as the ROM draws them.
    pub fn on_host(&self, thrift: Thrift) -> Vec<ModelledFrame> {
        let lead_in = self.lead_in();
        let script =
            format!("thrift {}; ahead {lead_in}; live {}", thrift.0, self.ticks.end - lead_in);
        let trial = self.plan.opening_trial().pads(&self.pads).then(script);
        let (mut host, mut frames) = (trial.host(), Vec::new());
        host.run(&trial.script(), |host, _| {
            let (drawn, tick) = (host.draw(), host.app.session.ticks);
            frames.push(ModelledFrame { tick, rdp: validate::fill_time(&drawn.commands).total() });
        });
        host.retire();
        frames
    }

    /// The gauges' line of a run of [`Self::trial`]. It fails unless ares played the host's game.
    pub fn costs<'a>(&self, run: &'a Run) -> Result<&'a str> {
        let state = run.value("state: ")?;
        ensure!(state == format!("play {:08x}", self.hash), "ares ended {self} in {state}");
        last(run, "gauges: ")
    }
}

impl fmt::Display for Window {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the last {} ticks of '{}'", self.ticks.len(), self.plan)
    }
}
