//! Playing a plan on the host, and weighing its frames.

use super::plan::Plan;
use crate::{DrawnFrame, Host};
use flakehouse::replay::PlayerPads;
use flakehouse::session::Round;
use maze::Position;

/// A way to rank frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Measure {
    /// Milliseconds, by the console model
    Rdp,
    /// Cycles, by the microcode's simulator
    Rsp,
    /// A rough guess at cycles, which is good only for ranking
    Cpu,
    /// Draws dropped. The fraction is how full the frame's list is
    Drops,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Rdp, Self::Rsp, Self::Cpu, Self::Drops];
}

/// The worst frame of a game by one measure.
#[derive(Clone, Debug)]
pub struct Finding {
    pub measure: Measure,
    pub value: f64,
    pub views: usize,
    /// It ends at that frame.
    pub plan: Plan,
    /// Where the first player then is.
    pub cell: Position,
}

/// Plays a plan, and after each tick calls `watch` with the count of them and the pads of the last.
/// It stops early if play does.
pub fn play(plan: &Plan, mut watch: impl FnMut(&mut Host, u32, PlayerPads)) {
    let trial = plan.live_trial();
    let mut host = trial.host();
    let mut script = host.load(&trial.script());
    for tick in 1..=plan.ticks() {
        host.step(&mut script);
        if host.app.screen() != "play" {
            break;
        }
        watch(&mut host, tick, script.last_pads().map(Option::unwrap_or_default));
    }
    host.retire();
}

/// The worst by each measure of every `stride`th frame from the tick `first` on.
pub fn weigh(plan: &Plan, first: u32, stride: u32) -> Vec<Finding> {
    let mut worst: [Option<Finding>; Measure::ALL.len()] = Default::default();
    let mut busiest = None;
    play(plan, |host, tick, _| {
        if tick < first || !(plan.ticks() - tick).is_multiple_of(stride) {
            return;
        }
        host.app.session.round.scene.forget_frames();
        let drawn = host.draw();
        let round = &host.app.session.round;
        for (measure, worst) in Measure::ALL.into_iter().zip(&mut worst) {
            let value = estimate(measure, &drawn, round);
            if worst.as_ref().is_none_or(|worst| value > worst.value) {
                let cell = round.world.map().grid_at(round.world.players()[0].position);
                let (views, plan) = (round.views, plan.ending_at(tick));
                *worst = Some(Finding { measure, value, views, plan, cell });
                if measure == Measure::Rsp {
                    busiest = Some((drawn.list.clone(), host.assets.memory.clone()));
                }
            }
        }
    });
    // The simulator is too slow for every frame.
    if let Some((finding, (list, assets))) = worst[Measure::Rsp as usize].as_mut().zip(busiest) {
        finding.value = validate::simulate(&list, &assets, Host::OUTPUT_WORDS).cycles as f64;
    }
    worst.into_iter().flatten().collect()
}

fn estimate(measure: Measure, drawn: &DrawnFrame, round: &Round) -> f64 {
    let (world, list, commands) = (&round.world, drawn.list.len(), drawn.commands.len());
    match measure {
        Measure::Rdp => validate::fill_time(&drawn.commands).milliseconds(),
        Measure::Rsp => (10 * commands + 80 * list) as f64,
        Measure::Cpu => {
            let (awake, rivals) = (world.troopers_awake(), world.players().len() - round.views);
            (330 * list + 700 * awake as usize + 900 * world.shots().len() + 20_000 * rivals) as f64
        }
        Measure::Drops => f64::from(drawn.dropped) + list as f64 / (Host::LIST_WORDS + 1) as f64,
    }
}
