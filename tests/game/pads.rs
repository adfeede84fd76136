//! Input does only what its owner meant: nothing held over, and nothing from a pad with no say.

use flakehouse::session::MazeId;
use flakehouse::stages::CAMPAIGN;
use playtest::{Host, Trial};

/// From the title to the question "Erase records?", with some to erase.
const TO_ERASE: &str = "unlock; press A; press UP; press UP; press UP; press A; press UP; press A";

fn after(script: &str) -> Host {
    Trial::new(script).on_host()
}

/// The screen, and the round's age in ticks.
fn place(host: &Host) -> (&'static str, u32) {
    (host.app.screen(), host.app.session.round.world.ticks())
}

#[test]
fn start_resumes_however_long_the_stick_stays_tilted_and_wherever_the_cursor_is() {
    for (ticks, stick) in (0..60).flat_map(|ticks| [(ticks, "0 70"), (ticks, "0 -70")]) {
        let host = after(&format!(
            "stage 1; ahead 95; hold 1 - {stick}; ahead 30; hold 1 START {stick}; ahead 2;
             hold 1 - {stick}; ahead {ticks}; hold 1 -; ahead 9; press A"
        ));
        assert_eq!(place(&host), ("play", 126), "the cursor stayed on Resume");
    }
    for way in ["UP", "DOWN"] {
        let host = after(&format!("stage 1; ahead 125; press START; press {way}; press START"));
        assert_eq!(place(&host), ("play", 126));
    }
}

#[test]
fn a_stick_that_rolls_round_without_resting_moves_no_cursor() {
    let host = after(
        "stage 1; hold 1 - 70 0; ahead 125; hold 1 START 70 0; ahead 1;
         hold 1 - 50 50; ahead 2; hold 1 - 0 70; ahead 40; press A",
    );
    assert_eq!(place(&host), ("play", 126));
}

#[test]
fn the_pause_menu_obeys_whoever_paused_and_any_player_may_resume() {
    let paused = "stage 1 2; ahead 300; hold 2 START; ahead 1; hold 2 -; ahead 1";
    let then = |more: &str| place(&after(&format!("{paused}; {more}")));
    assert_eq!(then("press UP; press A; press B"), ("pause", 300));
    assert_eq!(then("press START"), ("play", 301));
    assert_eq!(then("hold 2 UP; ahead 1; hold 2 A; ahead 1").0, "stages");
    assert_eq!(then("hold 3 START; ahead 1"), ("pause", 300));
}

#[test]
fn when_a_pad_is_pulled_a_friend_quits_only_after_taking_the_menu() {
    let pulled = "stage 1 2; ahead 300; pull 2; ahead 1";
    assert_eq!(after(&format!("{pulled}; press UP; press A")).app.screen(), "pause");
    assert_eq!(after(&format!("{pulled}; press START; press UP; press A")).app.screen(), "stages");
}

#[test]
fn an_unseated_pad_steers_nothing_of_those_who_are_playing() {
    let mash =
        "hold 4 - 0 -45; ahead 30; hold 4 A; ahead 1; hold 4 B; ahead 1; hold 4 START; ahead 1";
    for (way, screen) in [
        ("stage 1; ahead 100", "play"),
        ("stage 1; ahead 100; press START", "pause"),
        ("stage 1; pads racer; until clear; ahead 110", "clear"),
        ("stage 1; until game-over; ahead 70", "game-over"),
        ("press A; press DOWN; press A; press A; press A", "cup"),
        ("press A; press DOWN; press DOWN; press A; press A; press A", "stages"),
    ] {
        assert_eq!(after(&format!("{way}; {mash}")).app.screen(), screen);
    }
}

#[test]
fn a_spare_pad_takes_an_empty_seat_in_any_menu_of_the_party() {
    let press = "hold 3 A; ahead 1; hold 3 -; ahead 1";
    let mut host = after(&format!(
        "press A; press DOWN; press DOWN; press A; press A; press A; pull 1; {press}"
    ));
    assert_eq!(host.app.screen(), "stages");
    assert_eq!(host.play(&format!("pull 1; {press}")).app.screen(), "play");
}

#[test]
fn another_pad_erases_nothing_until_it_has_taken_over() {
    let keeps =
        |more: &str| after(&format!("{TO_ERASE}; {more}")).app.session.save.is_open(&CAMPAIGN[1]);
    assert!(keeps("hold 4 - 0 -45; ahead 3; press A"));
    assert!(keeps("press DOWN; hold 4 A; ahead 3"));
    assert!(!keeps("hold 4 A; ahead 1; hold 4 DOWN; ahead 1; hold 4 A; ahead 1"));
}

#[test]
fn what_is_held_as_a_result_s_menu_opens_moves_no_cursor() {
    for (way, ticks) in [("pads racer; until clear", 100), ("until game-over", 60)] {
        let script = format!("stage 1; {way}; ahead 5; hold 1 UP 0 70; ahead {ticks}; ahead 17");
        for extra in 0..12 {
            assert_eq!(after(&format!("{script}; ahead {extra}; press A")).app.screen(), "play");
        }
    }
}

#[test]
fn what_closes_the_pause_menu_does_nothing_in_play_until_it_is_pressed_again() {
    for button in ["A", "B"] {
        let mut host =
            after(&format!("stage 1; ahead 120; press START; hold 1 {button} 0 70; ahead 9"));
        let world = &host.app.session.round.world;
        assert_eq!((host.app.screen(), world.shots().len()), ("play", 0));
        assert_eq!(world.players()[0].velocity.length(), 0);
        host.play(&format!("hold 1 -; ahead 1; hold 1 {button} 0 70; ahead 2"));
        let world = &host.app.session.round.world;
        assert!(world.shots().len() == 1 && world.players()[0].velocity.length() > 0);
    }
}

#[test]
fn restart_takes_an_endless_run_back_to_its_first_maze() {
    let host = after(
        "endless 1; pads racer; until clear; ahead 200; pads held; press A; ahead 2780;
         press START; press DOWN; press A; pads racer; until clear",
    );
    assert!(matches!(host.app.session.round.id, MazeId::Endless { level: 1, .. }));
    assert_eq!(host.app.session.save.endless().level, 1);
}
