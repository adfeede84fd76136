//! The ROM that owners of a console run, and the drills with which it times the model's rows.

use emulator::{Ares, built};
use flakehouse::script::DRILLS;
use playtest::self_test;
use rdp::command::opcode::{LOAD_TILE, SYNC_LOAD, SYNC_PIPE, SYNC_TILE};
use std::path::Path;

#[test]
fn each_drill_keeps_the_rules_and_does_what_the_manual_says() {
    // Primitives and spans; then pipe syncs, tile syncs, load syncs and loads.
    let expected = [
        [4, 960, 0, 0, 0, 0],
        [80, 19_200, 0, 0, 0, 0],
        [80, 19_200, 0, 0, 0, 0],
        [32, 7_680, 0, 0, 0, 0],
        [81, 19_440, 1, 0, 0, 0],
        [2_560, 5_120, 0, 0, 0, 1],
        [16, 3_840, 0, 0, 0, 0],
        [400, 25_600, 0, 0, 0, 1],
        [2_000, 2_000, 1_999, 0, 0, 0],
        [1_200, 1_200, 0, 0, 1_199, 1_200],
        [1_200, 1_200, 0, 1_199, 1_199, 1_200],
        [600, 600, 0, 0, 599, 600],
    ];
    let crowded = [expected[0]; 3];
    for (drill, expected) in DRILLS.iter().zip(expected.into_iter().chain(crowded)) {
        let drawn = self_test::draw(drill);
        assert_eq!((validate::check(&drawn.commands), drawn.dropped), (Ok(()), 0));
        let work = validate::fill_time(&drawn.commands).total();
        let counts = [SYNC_PIPE, SYNC_TILE, SYNC_LOAD, LOAD_TILE].map(|opcode| {
            let commands = validate::commands(&drawn.commands);
            commands.filter(|words| (words[0] >> 56) as u8 == opcode).count() as u32
        });
        let found = [&[work.primitives, work.spans][..], &counts].concat();
        assert_eq!(found, expected, "{}", drill.name);
    }
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_self_test_passes_and_can_fail() {
    let trial = self_test::trial(Path::new("tests/frames"), false).unwrap();
    let run = trial.then("frame report; expect planted 0 0 0").ares().unwrap().run().unwrap();
    run.frame("report").unwrap().save(built("shots/self-test.png")).unwrap();

    let drills: Vec<_> = run.values("drill: ").collect();
    assert_eq!(drills.len(), DRILLS.len());
    // Of all the drills, only this one takes time in ares.
    let miss = drills.iter().find_map(|line| line.strip_suffix(" 64000 CPU miss")).unwrap();
    assert!((38_000..46_000).contains(&miss.parse().unwrap()), "{miss}");

    let verdicts: Vec<_> = run.values("self-test: ").collect();
    assert_eq!(verdicts[verdicts.len() - 2..], ["PASS after stress", "FAIL after planted"]);
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_self_test_rom_starts_by_itself_and_passes() {
    let mut session = Ares::new(built("flakehouse-selftest.z64")).start().unwrap();
    for name in
        ["zone-edge", "help-view", "long-shot", "scatter", "bank-shot", "great-fortress", "stress"]
    {
        assert_eq!(
            session.wait_for("self-test: ").unwrap(),
            format!("self-test: PASS after {name}")
        );
    }
}
