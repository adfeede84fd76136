//! The way through the menus, and what they do to the save.

use crate::seeing::panel_spans;
use crate::tour;
use archive::Start;
use flakehouse::save::{Category, Status};
use flakehouse::session::MazeId;
use flakehouse::stages::{CAMPAIGN, Medals, StageId};
use playtest::{Host, Trial};
use std::collections::BTreeSet;

const DAMAGED_CHIP: [[u8; 8]; 64] = [[0x5A; 8]; 64];
/// From the title to the Classic tour's first stage.
const INTO_PLAY: &str = "press A; press DOWN; press DOWN; press A; press A; press A; press A";
/// Long enough for any save to be written.
const SAVE: &str = "live 400";

fn host() -> Host {
    Trial::default().host()
}

fn restarted(host: &Host) -> Host {
    Trial::default().host_with(host.chip.as_ref().map(|chip| chip.0))
}

#[test]
fn six_presses_of_a_reach_play_from_any_port_with_any_chip_even_during_the_demo() {
    for chip in [Host::BLANK_CHIP, None, Some(DAMAGED_CHIP)] {
        for (port, wait) in [(1, 1), (4, 1), (2, 600)] {
            let press = format!("hold {port} A; ahead 1; hold {port} -; ahead 1;");
            let mut host = Trial::default().host_with(chip);
            host.play(&format!(
                "pull 1; pull 2; pull 3; pull 4; hold {port} -; ahead {wait}; {}",
                press.repeat(6)
            ));
            assert_eq!(host.app.screen(), "play");
            assert_eq!(host.app.session.party.seats[0].port, port - 1);
        }
    }
}

#[test]
fn the_tour_logs_every_screen() {
    let host = tour::trial().then("press B; press B; press B; press B; until demo").on_host();
    let pack = crate::packs::pack()
        .then("custom 5; pads racer; until clear; ahead 110; press A")
        .on_host();
    let logged: BTreeSet<_> = [&host, &pack].iter().flat_map(|it| it.values("screen: ")).collect();
    assert_eq!(logged, flakehouse::screens::NAMES.iter().copied().collect());
}

#[test]
fn the_demo_clears_its_stage_and_sets_no_record() {
    let mut host = host();
    host.play("until demo; until title");
    assert_eq!(host.app.session.round.world.outcome(), Some(flakehouse::game::Outcome::Cleared));
    assert!(!host.app.session.save.record(StageId(1), Category::Solo).is_cleared);
}

#[test]
fn pause_stops_the_world_and_offers_resume_restart_and_quit() {
    let paused = || {
        let mut host = host();
        host.play("stage 1; ahead 200; press START; ahead 50");
        assert_eq!((host.app.screen(), host.app.session.round.world.ticks()), ("pause", 200));
        host
    };
    let after = |script| {
        let mut host = paused();
        host.play(script);
        (host.app.screen(), host.app.session.round.world.ticks())
    };
    assert_eq!(after("press START"), ("play", 201));
    assert_eq!(after("press DOWN; press A"), ("play", 1));
    assert_eq!(after("press UP; press A").0, "stages");
}

#[test]
fn a_pulled_pad_pauses_until_it_or_a_spare_is_back() {
    let mut host = host();
    host.play("stage 1 2; ahead 200; pull 2; ahead 1; press A");
    assert_eq!(host.app.screen(), "pause");
    host.play("pull 2; hold 4 A; ahead 1; hold 4 -; press START");
    assert_eq!((host.app.screen(), host.app.session.party.seats[1].port), ("play", 3));
}

#[test]
fn game_over_offers_a_retry() {
    let mut host = host();
    host.play("stage 1; until game-over; ahead 60; press A");
    assert_eq!(
        (host.app.screen(), host.app.session.round.world.clock().seconds_left()),
        ("play", 61)
    );
}

#[test]
fn a_clear_is_saved_opens_the_next_stage_and_leaves_a_ghost() {
    let mut host = host();
    host.play(&format!("{INTO_PLAY}; pads collector; until clear; {SAVE}"));
    let ticks = host.app.session.round.world.clock().played;
    let mut next_day = restarted(&host);
    let record = next_day.app.session.save.record(StageId(1), Category::Solo);
    assert_eq!(record.best_ticks, Some(ticks));
    assert!(record.medals.contains(Medals::ALL_FLAKES | Medals::NO_HITS));
    assert!(next_day.play(INTO_PLAY).app.session.round.id == MazeId::Stage(StageId(2)));

    let picture = |host: &mut Host| host.play("stage 1; ahead 110").draw().commands.len();
    assert!(
        picture(&mut host) > picture(&mut next_day),
        "only the console that stayed on has a ghost to draw"
    );
}

#[test]
fn a_locked_stage_cannot_be_chosen() {
    assert_eq!(
        host()
            .play(
                "press A; press DOWN; press DOWN; press A; press A; press A; press RIGHT; press A"
            )
            .app
            .screen(),
        "stages"
    );
}

#[test]
fn options_are_saved_and_reach_the_round() {
    let mut host = host();
    host.play(&format!("press A; press UP; press UP; press UP; press A; press UP; press UP; press A; press UP; press A; press UP; press RIGHT; {SAVE}"));
    let controls = restarted(&host).play(INTO_PLAY).app.session.round.world.setup().controls[0];
    assert_eq!(
        (controls.dead_zone, controls.reversed_camera, controls.steady_camera),
        (9, true, false)
    );
}

#[test]
fn options_changed_in_the_pause_take_effect_at_once() {
    let mut host = host();
    let is_steady = |host: &Host| host.app.session.round.world.setup().controls[0].steady_camera;
    assert!(is_steady(host.play("stage 1; ahead 200; press START; press UP; press UP; press A")));
    assert!(!is_steady(host.play("press UP; press UP; press A")));
    assert_eq!(host.play("press B").app.screen(), "pause");
    assert_eq!(host.play("press B").app.screen(), "play");
}

#[test]
fn the_pause_s_map_has_only_what_has_been_near() {
    let mut host = host();
    let mut count = |script| {
        let round = &host.play(script).app.session.round;
        round.world.maze().positions().filter(|&grid| round.explored.has(grid)).count()
    };
    let (first, later) = (count("stage 7; ahead 10"), count("pads collector; ahead 600"));
    assert!(first == 9 && later > 25, "{first}, {later}");
}

#[test]
fn erasing_takes_a_yes() {
    let keeps_after = |answer: &str| {
        let mut host = host();
        host.play(&format!("unlock; press A; press UP; press UP; press UP; press A; press UP; press A; {answer}; {SAVE}"));
        restarted(&host).app.session.save.is_open(&CAMPAIGN[1])
    };
    assert_eq!(["press A", "press B", "press DOWN; press A"].map(keeps_after), [true, true, false]);
}

#[test]
fn a_damaged_save_is_overwritten_only_on_the_players_word() {
    let mut host = Trial::default().host_with(Some(DAMAGED_CHIP));
    host.play(&format!("press A; {INTO_PLAY}; pads racer; until clear; {SAVE}"));
    assert_eq!(host.chip.as_ref().unwrap().0, DAMAGED_CHIP);
    let mut host = restarted(&host);
    host.play(&format!("press A; press DOWN; press A; {SAVE}"));
    assert_eq!(restarted(&host).app.saver.status(), Status::Saved);
}

#[test]
fn a_rom_that_starts_in_a_maze_first_says_that_it_cannot_save() {
    let trial = Trial::default().maze(&CAMPAIGN[0].maze()).starting(Start::Maze);
    for (chip, screens) in [
        (Host::BLANK_CHIP, &["play"][..]),
        (Some(DAMAGED_CHIP), &["notice", "play"]),
        (None, &["notice", "play"]),
    ] {
        assert_eq!(trial.host_with(chip).play("press A").values("screen: "), screens);
    }
}

#[test]
fn a_maze_s_trial_offers_nothing_that_would_be_saved() {
    let trial = Trial::default().maze(&CAMPAIGN[0].maze()).starting(Start::Trial);
    let to_menu = "press START; press UP; press A; press B; press B;";
    let opened = (0..7).map(|rows| {
        let script = format!("{to_menu} {} press A", "press DOWN;".repeat(rows));
        trial.host().play(&script).app.screen()
    });
    assert_eq!(BTreeSet::from_iter(opened), ["controls", "credits", "custom-mode"].into());
}

#[test]
fn the_longest_hint_leaves_the_pause_menu_uncovered() {
    let panels_with = |hint: &str, script: &str| {
        let mut maze = CAMPAIGN[0].maze();
        maze.settings.hint = hint.try_into().unwrap();
        panel_spans(&Trial::new(script).maze(&maze).on_host().draw().commands)
    };
    for word in [1, 12, 15, 96] {
        let hint = format!("{} ", "W".repeat(word)).repeat(96);
        let panels = panels_with(&hint[..96], "custom 1; ahead 400; press START");
        let (hint_top, menu_top, menu_bottom) = (panels[0][1], panels[1][1], panels[1][3]);
        assert!(16 <= menu_top && menu_bottom <= hint_top, "{word}: {panels:?}");
    }
}

#[test]
fn motors_run_for_a_hit_and_never_in_pause() {
    let (trial, mut has_run) = (Trial::new("stage 16 4; pads racer; live 3000"), false);
    trial.host().run(&trial.script(), |host, _| {
        if !has_run && host.app.motors().contains(&true) {
            has_run = true;
            assert_eq!(host.play("press START").app.motors(), [false; 4]);
        }
    });
    assert!(has_run);
}

#[test]
fn a_maze_from_a_later_release_is_not_called_damaged() {
    let form = CAMPAIGN[0].maze().to_bytes();
    for (version, fault) in [(3, archive::Error::NewerEntry), (0, archive::Error::Damaged)] {
        let trial = Trial::default().maze_bytes("Later", &[&[version], &form[1..]].concat());
        let host = trial.starting(Start::Maze).then("ahead 1").on_host();
        assert_eq!((host.app.screen(), host.app.session.maze_fault), ("notice", Some(fault)));
    }
}
