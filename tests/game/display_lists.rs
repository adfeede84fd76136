//! What the RDP is sent keeps a console's rules: from the reference geometry, and from the microcode.

use crate::tour;
use playtest::{Recording, Trial};
use rdp::command::Command;
use scenarios::{BANK_SHOT, STRESS, Scenario};
use validate::Rule;

const REPLAY_TICKS: u32 = 120;

#[test]
fn every_screen_is_valid_and_whole_and_nothing_is_dropped() {
    let (trial, mut screens) = (tour::trial(), 0);
    trial.host().run(&trial.script(), |host, request| {
        let drawing = host.draw();
        assert_eq!(
            (validate::check(&drawing.commands), drawing.dropped),
            (Ok(()), 0),
            "{request:?}"
        );
        let gap = validate::first_unpainted(&drawing.commands, rdp::Rectangle::SCREEN);
        assert_eq!(gap, None, "{request:?}");
        screens += 1;
    });
    assert_eq!(screens, tour::STOPS.len());
}

/// Every frame of the two seconds that lead up to a scenario's best moment, read back from ares.
fn microcode_lists(scenario: &Scenario) -> Vec<Vec<u64>> {
    let recording = Recording::of_scenario(scenario);
    let lead_in = recording.showcase.saturating_sub(REPLAY_TICKS);
    let trial = Trial::default().replay(&recording).then(format!("ahead {lead_in}"));
    let trial =
        (0..REPLAY_TICKS).fold(trial, |trial, tick| trial.then(format!("ahead 1; list {tick}")));
    let run = trial.ares().unwrap().run().unwrap();
    (0..REPLAY_TICKS).map(|tick| run.words(&tick.to_string()).unwrap()).collect()
}

fn assert_valid_only_with_every_sync(lists: &[Vec<u64>]) {
    for (frame, list) in lists.iter().enumerate() {
        assert_eq!(validate::check(list), Ok(()), "frame {frame}");
    }
    for (sync, rule) in [
        (Command::SyncPipe, Rule::MissingSyncPipe),
        (Command::SyncTile, Rule::MissingSyncTile),
        (Command::SyncLoad, Rule::MissingSyncLoad),
        (Command::SyncFull, Rule::SyncFullNotLast),
    ] {
        let without = validate::commands(&lists[0]).filter(|words| *words != [sync.encode()]);
        let list: Vec<u64> = without.flatten().copied().collect();
        assert_eq!(validate::check(&list).map_err(|violation| violation.rule), Err(rule));
    }
}

#[test]
#[ignore = "needs an emulator: make test"]
fn every_frame_of_a_one_player_replay_is_valid() {
    assert_valid_only_with_every_sync(&microcode_lists(&BANK_SHOT));
}

#[test]
#[ignore = "needs an emulator: make test"]
fn every_frame_of_a_four_player_replay_is_valid() {
    assert_valid_only_with_every_sync(&microcode_lists(&STRESS));
}
