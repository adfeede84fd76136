//! A script stands in for the pads, the clock and the sound output, so this test has none.

use emulator::{Ares, Key, built};
use std::time::Duration;

#[test]
#[ignore = "needs an emulator: make test"]
fn a_real_key_starts_a_round_and_the_catch_reaches_the_speakers() {
    let mut session = Ares::new(built("roms/template.z64")).record_sound().start().unwrap();
    session.wait_for("best: 0").unwrap();
    session.hold(Key::Start).unwrap();
    session.wait_for("score: 1").unwrap();
    session.linger(Duration::from_secs(2)).unwrap();
    let sound = session.stop().unwrap().sound;
    assert!(sound.iter().any(|[left, right]| left.abs() > 0.02 && right.abs() > 0.02));
}
