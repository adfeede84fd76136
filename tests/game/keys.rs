//! The ROM exactly as shipped, played with real key presses.

use emulator::{Ares, Key, Session, built};
use std::time::Duration;

/// Holds a key until the game answers, since frames are slow here and a tap can fall between two.
fn press_for(session: &mut Session, key: Key, screen: &str) {
    session.hold(key).unwrap();
    assert_eq!(session.wait_for("screen: ").unwrap(), format!("screen: {screen}"));
    session.release(key).unwrap();
    session.linger(Duration::from_secs(1)).unwrap();
}

#[test]
#[ignore = "needs an emulator: make test"]
fn keys_lead_from_the_title_into_play_and_its_pause() {
    let mut session = Ares::new(built("flakehouse.z64")).start().unwrap();
    assert_eq!(session.wait_for("screen: ").unwrap(), "screen: title");
    press_for(&mut session, Key::A, "menu");
    press_for(&mut session, Key::A, "join");
    // Getting ready changes no screen, so press on until each comes up.
    for screen in ["screen: opening", "screen: play"] {
        while session.so_far().values(screen).next().is_none() {
            session.tap(Key::A).unwrap();
            session.wait_at_most(screen, Duration::from_secs(3)).unwrap();
        }
    }
    session.hold(Key::Start).unwrap();
    session.wait_for("screen: pause").unwrap();
    session.release(Key::Start).unwrap();
    session.linger(Duration::from_secs(1)).unwrap();
    press_for(&mut session, Key::B, "play");
    let run = session.stop().unwrap();
    assert_eq!(
        run.values("screen: ").collect::<Vec<_>>(),
        ["title", "menu", "join", "opening", "play", "pause", "play"]
    );
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_held_key_leads_against_a_belt_over_a_switch_and_through_its_door() {
    let file = "o---o---o---o---o
| S   <  L1 1 G |
o---o---o---o---o
|               |
o---o---o---o---o";
    let maze = maze::text::parse(file.as_bytes(), "").unwrap();
    let trial = playtest::Trial::new("pads real; live 3600").maze(&maze);
    let mut session = trial.starting(archive::Start::Maze).ares().unwrap().start().unwrap();
    session.wait_for("screen: play").unwrap();
    session.linger(Duration::from_secs(2)).unwrap();
    session.hold(Key::StickUp).unwrap();
    assert_eq!(session.wait_for("screen: ").unwrap(), "screen: clear");
}
