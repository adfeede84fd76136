//! Frames missed outside play, by someone who goes through the menus as fast as a pad repeats.

use super::{Figures, WARM_UP_TICKS, in_ares, reading, warm_up};
use crate::Trial;
use anyhow::{Result, ensure};
use maze::{MAX_DIFFICULTY, MAX_SIZE};
use scenarios::HEAVY_MAZES;

/// More than two pages of the list.
const LARGE_MAZES: u32 = 18;

/// To the end of the only round of a cup, which is won by a rival.
const ONE_ROUND_CUP: &str = "press A; press DOWN; press A; press A; press A; press RIGHT; press UP; press LEFT; press LEFT; press A; until tally";

/// The way to a screen, what is then tapped there or held for so many ticks, and the screen that it ends on.
const WALKS: [(&str, &str, &str); 18] = [
    ("", "A UP A B UP A B UP A LEFT DOWN B", "menu"),
    ("press A; press UP; press UP; press UP; press UP", "A A A A DOWN*120", "custom"),
    ("press A; press UP; press UP; press UP; press UP", "A A A A RIGHT*40 LEFT*40 UP*40", "custom"),
    ("unlock; press A; press DOWN; press DOWN", "A A A RIGHT*60 DOWN*60", "stages"),
    ("press A", "A A A -*700", "opening"),
    ("unlock; press A", "A A A RIGHT*120 DOWN*40", "map"),
    ("unlock; press A; press DOWN", "A RIGHT A Z RIGHT DOWN*140", "arenas"),
    ("press A; press DOWN", "A R A DOWN A RIGHT*40 B A A RIGHT*40 DOWN RIGHT*40", "cup"),
    ("press A; press DOWN; press A; press A; press A; press A", "-*200 R R R R -*60", "card"),
    (
        "arena 1; press START; press UP; press A; press RIGHT; press A",
        "LEFT -*100 LEFT -*100",
        "card",
    ),
    (ONE_ROUND_CUP, "-*200", "tally"),
    (ONE_ROUND_CUP, "-*640", "podium"),
    ("press A; press DOWN; press DOWN; press DOWN", "A A A Z UP*30", "endless"),
    ("scenario stress", "START DOWN DOWN", "pause"),
    ("stage 1 4; pads racer; until clear", "-*200", "clear"),
    ("arena 1 4; pads racer; until results", "-*60", "results"),
    ("stage 1; until game-over", "-*40", "game-over"),
    ("stage 16; pads racer; until clear; ahead 100", "A -*60", "ending"),
];

fn trial(way: &str, presses: &str) -> Result<Trial> {
    let large =
        (0..LARGE_MAZES).map(|seed| maze::generate(MAX_SIZE, MAX_SIZE, seed, MAX_DIFFICULTY));
    let mazes = large.chain(HEAVY_MAZES.iter().map(|maze| (maze.build)()));
    let trial = mazes.fold(Trial::parse(way, &[])?, |trial, maze| trial.maze(&maze));
    let mut trial = trial.then("hold 1 -").then(warm_up(WARM_UP_TICKS));
    for press in presses.split(' ') {
        let (buttons, ticks) = press.split_once('*').unwrap_or((press, "2"));
        trial = trial.then(format!("hold 1 {buttons}; live {ticks}; hold 1 -; live 4"));
    }
    Ok(trial.then("gauges; state"))
}

pub fn measure(figures: &mut Figures) -> Result<()> {
    let trials = WALKS.iter().map(|(way, presses, _)| trial(way, presses));
    let runs = in_ares(&trials.collect::<Result<Vec<_>>>()?)?;
    for ((way, presses, screen), run) in WALKS.into_iter().zip(runs) {
        let (state, costs) = (run.value("state: ")?, super::last(&run, "gauges: ")?);
        ensure!(
            state.split(' ').next() == Some(screen),
            "'{presses}' led to {state}, not {screen}"
        );
        println!("  {screen}, by {presses} after '{way}'\n    {costs}");
        figures.add("missed_frames_menus", reading(costs, "missed")?);
        figures.add("dropped_draws_menus", reading(costs, "dropped")?);
    }
    Ok(())
}
