//! The cup: its shuffle, its tally, its podium, and friends who come and go.

use crate::party::{gathered, seats, taps};
use crate::pictures::assert_frames;
use flakehouse::game::Rule;
use flakehouse::scene::Hero::{self, Brewster, Milky, Sunny, Toasty};
use flakehouse::session::MazeId;
use flakehouse::stages::ARENAS;
use maze::Maze;
use playtest::{Host, Trial};
use std::collections::BTreeSet;
use std::time::Duration;

/// Under Classic, whoever walks east first wins, and if nobody moves it is a draw.
const LANES: &str = "time: 5
o---o---o---o---o---o---o---o---o
| S   G                         |
o---o---o---o---o---o---o---o---o
| S   G                         |
o---o---o---o---o---o---o---o---o
| S   G                         |
o---o---o---o---o---o---o---o---o
| S   G                         |
o---o---o---o---o---o---o---o---o";

/// On the cup's menu: Classic, in the custom mazes.
const IN_LANES: &str = "press RIGHT; press DOWN; press RIGHT; press RIGHT;";
/// From play until the tally takes presses.
const TO_TALLY: &str = "until tally; ahead 140;";

fn lanes() -> Maze {
    maze::text::parse(LANES.as_bytes(), "Lanes").unwrap()
}

/// On the first card of a cup in [`LANES`].
fn cup_after(lobby: &str) -> Host {
    Trial::new(format!("{lobby} press A; {IN_LANES} press A")).maze(&lanes()).on_host()
}

/// Plays the round whose card is showing, with only that pad moving.
fn won_by(port: usize, host: &mut Host) -> &mut Host {
    host.play(&format!("press A; hold {port} - 0 70; {TO_TALLY}"))
}

fn wins(host: &Host) -> [u8; 4] {
    Hero::ALL.map(|hero| host.app.session.cup.as_ref().unwrap().wins(hero))
}

#[test]
fn the_first_to_three_takes_the_cup_and_one_press_begins_a_rematch() {
    let mut host = cup_after(&gathered(4));
    let mut starts = Vec::new();
    for (port, tally, leaders) in [
        (2, [0, 1, 0, 0], &[Milky][..]),
        (4, [0, 1, 0, 1], &[Milky, Brewster]),
        (4, [0, 1, 0, 2], &[Brewster]),
        (4, [0, 1, 0, 3], &[Brewster]),
    ] {
        assert_eq!(host.app.screen(), "card");
        won_by(port, &mut host);
        let (session, round) = (&host.app.session, &host.app.session.round);
        assert_eq!((wins(&host), &session.leaders()[..]), (tally, leaders));
        starts.push(round.world.players()[0].position.units().1);
        host.play("press A");
    }
    assert_eq!(BTreeSet::from_iter(starts).len(), 4, "the first player had each start once");
    assert_eq!(host.play("press A").app.screen(), "podium", "an early press skips nothing");
    host.play("ahead 60; press A; until play");
    assert_eq!((wins(&host), host.app.session.round.views), ([0; 4], 4));
}

#[test]
fn a_draw_scores_for_nobody() {
    let mut host = cup_after(&gathered(4));
    assert_eq!(wins(host.play(TO_TALLY)), [0; 4]);
    assert!(host.app.session.leaders().is_empty());
    assert_eq!(host.play("press A").app.screen(), "card");
}

#[test]
fn team_mates_win_together() {
    let mut host = cup_after(&(gathered(4) + &taps(1, "R DOWN A A B")));
    for port in [2, 1, 4, 2] {
        won_by(port, &mut host).play("press A");
    }
    assert_eq!((host.app.screen(), wins(&host)), ("podium", [1, 3, 1, 3]));
}

#[test]
fn a_rival_keeps_a_leaver_s_seat_and_wins_until_any_pad_takes_them_back() {
    let mut host = cup_after(&(gathered(3) + "press DOWN;"));
    won_by(1, &mut host).play("press L");
    assert_eq!(seats(&host), [(2, Milky), (3, Sunny)]);
    host.play(&format!("{} {TO_TALLY}", taps(2, "A A")));
    assert_eq!((host.app.session.round.views, wins(&host)), (2, [2, 0, 0, 0]));
    host.play(&taps(4, "A"));
    assert_eq!((host.app.screen(), seats(&host)[2]), ("tally", (4, Toasty)));
    host.play(&taps(1, "A A"));
    assert_eq!(seats(&host)[3], (1, Brewster), "with no rival left, a friend is one more player");
    assert_eq!(wins(won_by(4, &mut host)), [3, 0, 0, 0]);
}

#[test]
fn the_last_person_cannot_leave() {
    let mut host = cup_after(&gathered(1));
    assert_eq!(seats(host.play(&format!("{TO_TALLY} press L"))), [(1, Toasty)]);
}

#[test]
fn a_pulled_pad_loses_nothing_on_any_screen_even_if_it_comes_back_in_another_port() {
    for (way, screen, onward) in [
        ("", "tally", "press A; press A"),
        ("press A", "card", "press A"),
        ("press A; press A; ahead 100", "pause", "press START"),
    ] {
        let mut host = cup_after(&(gathered(2) + "press DOWN; press DOWN;"));
        won_by(2, &mut host).play(way);
        let hash = host.play("pull 2; ahead 1").app.hash();
        host.play("pull 2; ahead 900");
        assert_eq!(host.app.screen(), screen);
        assert!(screen != "pause" || host.app.hash() == hash, "the round stood still");
        host.play(&format!(
            "pull 2; hold 4 A; ahead 1; hold 4 -; {onward}; hold 4 - 0 70; {TO_TALLY}"
        ));
        assert_eq!((seats(&host), wins(&host)), (vec![(1, Toasty), (4, Milky)], [0, 2, 0, 0]));
    }
}

#[test]
fn friends_can_have_a_rival_play_for_a_pad_that_is_out_until_it_is_back() {
    let stood_in = || {
        let mut host = cup_after(&(gathered(2) + "press DOWN; press DOWN;"));
        assert_eq!(
            host.play("press A; pull 2; ahead 1; press START; press A").app.screen(),
            "play"
        );
        host
    };
    let mut host = stood_in();
    host.play(&format!("pull 2; {TO_TALLY}"));
    assert_eq!((seats(&host), wins(&host)), (vec![(1, Toasty)], [0, 1, 0, 0]));
    assert_eq!(seats(host.play(&taps(3, "A")))[1], (3, Milky));
    for port in [2, 4] {
        let mut host = stood_in();
        host.play(&format!("pull 2; {} {TO_TALLY}", taps(port, "A")));
        assert_eq!((seats(&host)[1], wins(&host)), ((port, Milky), [0; 4]), "the rival let go");
    }
}

#[test]
fn ending_a_cup_takes_a_yes() {
    for (answer, screen, is_kept) in
        [("A", "card", true), ("B", "card", true), ("DOWN A", "cup", false)]
    {
        let mut host = cup_after(&gathered(4));
        won_by(1, &mut host).play(&format!("press B; {}", taps(1, answer)));
        assert_eq!((host.app.screen(), host.app.session.cup.is_some()), (screen, is_kept));
    }
}

#[test]
fn the_shuffle_meets_every_open_maze_before_any_comes_again_with_a_rule_that_fits() {
    let mut solo = lanes();
    (solo.settings.name, solo.settings.modes) = ("Solo".try_into().unwrap(), maze::Modes::SOLO);
    let trial = Trial::default().maze(&lanes()).maze_bytes("Damaged", &[0; 9]).maze(&solo);
    let names = |arenas: &[flakehouse::stages::Stage]| arenas.iter().map(|it| it.name).collect();
    let all: Vec<&str> = [names(&ARENAS[..8]), vec!["Lanes"]].concat();
    let mut firsts = BTreeSet::new();
    for wait in 0..12 {
        for (pool, expected) in
            [("", names(&ARENAS[4..8])), ("press DOWN; press RIGHT;", all.clone())]
        {
            let mut host = trial.host();
            host.play(&format!("{} press A; {pool} ahead {wait}; press A", gathered(1)));
            let mut met = BTreeSet::new();
            for _ in 0..expected.len() {
                let session = &host.play("ahead 3").app.session;
                assert!(session.rule.fits(&session.maze));
                let name = session.maze.settings.name.to_string();
                assert!(session.rule == Rule::Classic || !all[..4].contains(&name.as_str()));
                firsts.extend(met.is_empty().then(|| name.clone()));
                met.insert(name);
                host.play("press R");
            }
            assert_eq!(met, expected.into_iter().map(String::from).collect());
            host.retire();
        }
    }
    assert!(firsts.len() >= 4, "{firsts:?}");
}

#[test]
fn shuffled_rules_take_turns() {
    let mut host = Trial::new(format!("{} press A; press A", gathered(4))).on_host();
    let mut rules = Vec::new();
    for _ in 0..5 {
        rules.push(host.play(TO_TALLY).app.session.round.world.rule());
        host.play("press A");
    }
    let kinds = Rule::ALL.iter().filter(|rule| rules.contains(rule)).count();
    assert!(rules.windows(2).all(|pair| pair[0] != pair[1]) && kinds >= 3, "{rules:?}");
}

#[test]
fn a_rule_that_fits_no_maze_is_said_so() {
    let plan = taps(1, "A RIGHT RIGHT DOWN RIGHT RIGHT A");
    let trial = Trial::new(format!("{} {plan} ahead 3", gathered(1)));
    let mut host = trial.maze(&lanes()).maze(&lanes()).on_host();
    assert_eq!((host.app.screen(), host.app.session.plan.rule), ("notice", Some(Rule::Bowl)));
    assert_eq!(host.play("press A").app.screen(), "cup");
}

#[test]
fn players_can_pick_each_round_s_arena_and_rule() {
    let script = format!("{} {}", gathered(4), taps(1, "A RIGHT DOWN LEFT A UP A"));
    let mut host = Trial::new(script).maze(&lanes()).on_host();
    assert_eq!(won_by(3, &mut host).play("press A").app.screen(), "arenas");
    let round = &host.play(&taps(1, "DOWN DOWN RIGHT A A")).app.session.round;
    assert_eq!((round.id, round.world.rule()), (MazeId::Arena(ARENAS[1].id), Rule::Bowl));
    assert_eq!(wins(&host), [0, 0, 1, 0]);
}

#[test]
fn only_a_full_cup_won_alone_on_equal_terms_earns_a_trophy_and_it_is_saved() {
    let trophies = |lobby: &str, plan: &str| {
        // The first start is the only one with a way to a goal, and each restart keeps it for the person.
        let text = LANES.replace("S   G", "S    ").replacen("S    ", "S   G", 1).replace(
            "o---o---o---o---o---o---o---o---o\n| S    ",
            "o---o---o---o---o---o---o---o   o\n| S    ",
        );
        let maze = maze::text::parse(text.as_bytes(), "").unwrap();
        let script = format!("{} {lobby} press A; {IN_LANES} {plan} press A", gathered(1));
        let mut host = Trial::new(script).maze(&maze).on_host();
        while host.app.screen() == "card" {
            host.app.session.rotation = 0;
            won_by(1, &mut host).play("press A");
        }
        host.play("live 400");
        let next_day = Trial::default().host_with(host.chip.as_ref().map(|chip| chip.0));
        [0, 1, 2].map(|level| next_day.app.session.save.has_trophy(level))
    };
    assert_eq!(trophies("", ""), [false, true, false]);
    assert_eq!(trophies(&taps(1, "R UP RIGHT A A B"), ""), [true, false, false]);
    for (lobby, plan) in [("R A B", "L"), ("DOWN", "L"), ("L", "DOWN LEFT")] {
        assert_eq!(trophies(&taps(1, lobby), &taps(1, plan)), [false; 3], "{lobby}, {plan}");
    }
}

/// Three people, who stand and watch, and a hard rival. The host plays it first to learn how many rounds it takes.
#[test]
#[ignore = "needs an emulator: make test"]
fn a_whole_four_player_cup_is_played_through_the_menus() {
    const ROUND: &str = "press A; until tally; ahead 150; state; press A;";
    let hard = taps(1, "R LEFT UP A B");
    let mut script = format!(
        "{} {hard} ahead 20; frame cup-lobby; press A; press A; ahead 75; frame cup-card;
         press A; until tally; ahead 150; frame cup-tally; press A;",
        gathered(3)
    );
    let mut host = Trial::new(&script).on_host();
    while host.app.screen() != "podium" {
        assert!(host.app.session.cup.as_ref().unwrap().rounds < 12, "{:?}", wins(&host));
        script += ROUND;
        host.play(ROUND);
    }
    assert_eq!(wins(&host).into_iter().max(), Some(3));
    let last =
        "ahead 150; frame cup-podium; press A; until play; ahead 240; frame cup-rematch; state";
    let ares = Trial::new(script + last).ares().unwrap();
    let run = ares.deadline(Duration::from_secs(600)).run().unwrap();
    host.play(last);
    for prefix in ["screen: ", "state: "] {
        assert_eq!(run.values(prefix).collect::<Vec<_>>(), host.values(prefix));
    }
    assert_frames(&run, ["cup-lobby", "cup-card", "cup-tally", "cup-podium", "cup-rematch"]);
}
