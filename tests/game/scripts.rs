//! Scripts and their replays are read from the ROM as they run, however long they are.

use flakehouse::game::{Mode, Setup};
use flakehouse::stages::CAMPAIGN;
use playtest::{Recording, Trial};

/// Well over 64 KiB each of text and of replays, and the state that each replay should end in.
fn long_trial() -> (Trial, Vec<String>) {
    let recording = Recording::of_bots(&CAMPAIGN[0].maze(), Setup::new(Mode::Coop, 4));
    let mut trial = Trial::new(" pads held ;;\r\n".repeat(5000));
    // Replays that are begun and left push the last one far into the ROM.
    for _ in 0..=(64 << 10) / recording.replay.len() {
        trial = trial.replay(&recording);
    }
    let long = Recording::of_bots(&CAMPAIGN[14].maze(), Setup::new(Mode::Coop, 4));
    assert!(long.replay.len() > flakehouse::script::REPLAY_BUFFER_BYTES, "it must take two reads");
    let states = [&recording, &long].map(|it| format!("clear {:08x}", it.hash)).into();
    (trial.then("until clear; state").replay(&long).then("until clear; state"), states)
}

#[test]
fn a_long_script_runs_on_the_host() {
    let (trial, states) = long_trial();
    assert_eq!(trial.on_host().values("state: "), states);
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_long_script_runs_in_ares() {
    let (trial, states) = long_trial();
    assert_eq!(trial.ares().unwrap().run().unwrap().values("state: ").collect::<Vec<_>>(), states);
}

#[test]
#[should_panic = "a script line has 256 bytes or more"]
fn an_overlong_line_is_refused_and_not_cut() {
    Trial::new(format!("ahead {}1", "0".repeat(9000))).on_host();
}
