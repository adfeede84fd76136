//! Plays every stage on the host, to model the RDP's time and find the frames worth measuring.

use crate::{Recording, Trial};
use flakehouse::game::{Mode, Rect, Setup};
use flakehouse::stages::{ARENAS, CAMPAIGN};
use indicatif::ProgressBar;
use scenarios::STRESS;
use std::{sync::Mutex, thread};

/// One frame's load. All but the RDP's time are only for ranking.
#[derive(Clone, Copy)]
pub struct Load {
    pub tick: u32,
    pub rdp_milliseconds: f64,
    pub cpu: usize,
    pub rsp: usize,
    pub dropped: u32,
}

pub struct Surveyed {
    pub recording: Recording,
    pub loads: Vec<Load>,
}

/// A replay of every stage and arena for every number of players, and the stress scene.
fn recordings() -> Vec<Recording> {
    let mut recordings = vec![Recording::of_scenario(&STRESS)];
    for players in 1..=4 {
        let together = Setup::new(if players == 1 { Mode::Solo } else { Mode::Coop }, players);
        recordings.extend(CAMPAIGN.iter().map(|stage| Recording::of_bots(&stage.maze(), together)));
        let against = ARENAS.iter().filter(|_| players > 1);
        recordings.extend(
            against
                .map(|arena| Recording::of_bots(&arena.maze(), Setup::new(Mode::Versus, players))),
        );
    }
    recordings
}

/// The loads of every `stride`th frame in the ticks from `first` on.
pub fn loads(recording: &Recording, first: u32, ticks: u32, stride: u32) -> Vec<Load> {
    let trial =
        Trial::default().replay(recording).then(format!("ahead {first}; ahead {ticks} {stride}"));
    let mut loads = Vec::new();
    trial.host().run(&trial.script(), |host, _| {
        let drawing = host.draw();
        let world = &host.app.session.round.world;
        let near = |player: &flakehouse::game::Player| {
            world.troopers_in(Rect::around(player.position, 1800)).count()
        };
        let movers = world.players().iter().map(near).sum::<usize>() + 2 * world.shots().len();
        loads.push(Load {
            tick: world.ticks(),
            rdp_milliseconds: validate::fill_time(&drawing.commands).milliseconds(),
            cpu: drawing.list.len() + 4 * movers,
            rsp: drawing.commands.len() + 20 * drawing.list.len(),
            dropped: drawing.dropped,
        });
    });
    loads
}

pub fn survey(stride: u32) -> Vec<Surveyed> {
    let recordings = recordings();
    let progress = ProgressBar::new(recordings.len() as u64);
    let (waiting, surveyed) = (Mutex::new(recordings), Mutex::new(Vec::new()));
    let next = || waiting.lock().unwrap().pop();
    let work = || {
        while let Some(recording) = next() {
            let loads = loads(&recording, 0, recording.ticks, stride);
            surveyed.lock().unwrap().push(Surveyed { recording, loads });
            progress.inc(1);
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let mut surveyed = surveyed.into_inner().unwrap();
    progress.finish_and_clear();
    // So that ties rank the same on every machine.
    surveyed.sort_by_key(|each| (each.recording.players, each.recording.name.clone()));
    surveyed
}
