//! Replays end in the same state in ares as on the host, and look as they should on the way.

use crate::pictures::assert_frames;
use playtest::{Recording, Trial};
use scenarios::Scenario;

fn assert_agree(scenarios: &[&Scenario]) -> Vec<String> {
    let recordings: Vec<_> =
        scenarios.iter().map(|scenario| Recording::of_scenario(scenario)).collect();
    let trial = recordings.iter().fold(
        Trial::default(),
        |trial, recording @ Recording { name, showcase, ticks, .. }| {
            trial
                .replay(recording)
                .then(format!("ahead {showcase}; frame {name}; ahead {}; state", ticks - showcase))
        },
    );
    let run = trial.ares().unwrap().run().unwrap();
    let (screens, hashes): (Vec<_>, Vec<_>) =
        run.values("state: ").map(|state| state.split_once(' ').unwrap()).unzip();
    assert_eq!(
        hashes,
        recordings.iter().map(|recording| format!("{:08x}", recording.hash)).collect::<Vec<_>>()
    );
    assert_frames(&run, scenarios.iter().map(|scenario| scenario.name));
    screens.into_iter().map(String::from).collect()
}

#[test]
#[ignore = "needs an emulator: make test"]
fn runs_through_the_maze_agree() {
    use scenarios::{CLEAR, HELP_VIEW, TIME_OUT, ZONE_EDGE};
    assert_eq!(
        assert_agree(&[&CLEAR, &TIME_OUT, &ZONE_EDGE, &HELP_VIEW]),
        ["clear", "game-over", "play", "play"]
    );
}

#[test]
#[ignore = "needs an emulator: make test"]
fn fights_agree() {
    use scenarios::{
        BANK_SHOT, DRAWN_FIRE, GREAT_FORTRESS, LONG_SHOT, SCATTER, STRESS, VERSUS_ROUND,
    };
    let screens = assert_agree(&[
        &VERSUS_ROUND,
        &LONG_SHOT,
        &DRAWN_FIRE,
        &SCATTER,
        &BANK_SHOT,
        &GREAT_FORTRESS,
        &STRESS,
    ]);
    assert_eq!(screens[0], "results");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn toys_agree() {
    assert_agree(&[&scenarios::PLAYROOM, &scenarios::PLAYROOM_PARTY]);
}
