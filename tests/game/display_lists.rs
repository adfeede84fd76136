//! What the RDP is sent keeps a console's rules: from the reference geometry, and from the microcode.

use crate::tour;
use playtest::{Recording, Trial};
use rdp::command::{Command, opcode};
use scenarios::{BANK_SHOT, STRESS, Scenario};
use std::collections::BTreeSet;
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

/// The RDP's model counts on it.
#[test]
#[ignore = "needs an emulator: make test"]
fn each_picture_and_the_depth_buffer_has_a_bank_of_ram_to_itself() {
    const FRAMES: u32 = 6;
    const LAST_BYTE: u32 = 320 * 240 * 2 - 1;

    let trial = (0..FRAMES)
        .fold(Trial::new("stage 1"), |trial, frame| trial.then(format!("ahead 1; list {frame}")));
    let run = trial.ares().unwrap().run().unwrap();
    let mut buffers = BTreeSet::new();
    for list in (0..FRAMES).map(|frame| run.words(&frame.to_string()).unwrap()) {
        let firsts = validate::commands(&list).map(|words| words[0]);
        let images = firsts.filter(|word| {
            matches!((word >> 56) as u8 & 0x3F, opcode::SET_COLOR_IMAGE | opcode::SET_DEPTH_IMAGE)
        });
        buffers.extend(images.map(|word| word as u32));
    }
    let banks = buffers.iter().map(|start| [start >> 20, (start + LAST_BYTE) >> 20]);
    assert_eq!(banks.collect::<Vec<_>>(), [[0; 2], [1; 2], [2; 2], [3; 2]], "{buffers:x?}");
}
